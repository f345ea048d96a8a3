-- The tables of coefficients that the ratings command shows.

local footnotes = require "coincide.ratings.footnotes"
local named = require("coincide.ratings.measures").named
local numbers = require "coincide.numbers"
local rows = require "coincide.rows"
local words = require "coincide.words"

local present = {}

---@type table<string, fun(value: any, row: coincide.Result): string?>
local FORMATS = {}

function FORMATS.measure(name)
    return named[name].label
end

function FORMATS.pair(pair)
    return words.list(pair)
end

function FORMATS.low(low, row)
    return numbers.interval(low, row.high)
end

function FORMATS.p(p)
    return p and p < 0.001 and "<0.001" or numbers.fixed(p, 3)
end

function FORMATS.verdict(verdict, row)
    return verdict or not row.value and row.status or ""
end

---@param lead "measure"|"pair"|"without"
---@return coincide.Column
local function lead_column(lead)
    return { key = lead, title = lead:gsub("^%l", string.upper), format = FORMATS[lead] }
end

---@param list coincide.Result[]
---@return string
local function interval_title(list)
    for _, row in ipairs(list) do
        if row.confidence then
            return ("%g%% CI"):format(100 * row.confidence)
        end
    end
    return "CI"
end

---@param list coincide.Result[]
---@param lead "measure"|"pair"|"without"
---@return coincide.Column[]
local function columns_for(list, lead)
    local columns =
        { lead_column(lead), { key = "value", title = "Value", format = "coefficient", align = "right" } }
    for _, column in ipairs {
        { key = "low", title = interval_title(list), format = FORMATS.low, align = "right" },
        { key = "se", title = "SE", format = "coefficient", align = "right" },
        { key = "p", format = FORMATS.p, align = "right" },
        { key = "n", format = "integer", align = "right" },
    } do
        columns[#columns + 1] = rows.any_has(list, column.key) and column or nil
    end
    for _, row in ipairs(list) do
        if row.verdict or not row.value then
            columns[#columns + 1] = { key = "verdict", title = "Verdict", format = FORMATS.verdict }
            break
        end
    end
    return columns
end

---The coefficients for all the coders together.
---@param report coincide.Document
---@param list coincide.Result[]
function present.whole(report, list)
    report:table(list, columns_for(list, "measure"))
    footnotes.notes(report, list, footnotes.symbol)
    footnotes.methods(report, list, footnotes.symbol)
end

---@type coincide.RowText
local function group_of(row)
    return row.pair and words.list(row.pair) or "Without " .. row.without
end

---A line for each group, and a column for each measure. Each group has the same measures in the same order.
---@param report coincide.Document
---@param list coincide.Result[]
---@param by "pair"|"without"
---@param caption string
local function add_grid(report, list, by, caption)
    local grid, columns, telling = {}, { lead_column(by) }, {}
    for _, row in ipairs(list) do
        if row.measure == list[1].measure then
            grid[#grid + 1] = { [by] = row[by], n = 0 }
        end
        grid[#grid][row.measure], grid[#grid].n = row.value, math.max(grid[#grid].n, row.n or 0)
        if #grid == 1 then
            local title = footnotes.symbol(row)
            columns[#columns + 1] =
                { key = row.measure, title = title, format = "coefficient", align = "right" }
        end
        telling[#telling + 1] = (not row.value or row.low and not named[row.measure].complete) and row or nil
    end
    columns[#columns + 1] = { key = "n", format = "integer" }
    report:table(grid, columns, { caption = caption })
    footnotes.notes(report, telling, group_of)
    report:text(
        "For their intervals and verdicts, name one --measure, or add --format csv.",
        { style = "dim" }
    )
end

---The coefficients for each pair of coders, or without each coder.
---@param report coincide.Document
---@param list coincide.Result[]
---@param by "pair"|"without"
function present.groups(report, list, by)
    local subject = by == "pair" and "for each pair of coders" or "leaving out each coder in turn"
    if #list == 0 then
        report:text "No two coders rated the same item."
    elseif list[1].measure ~= list[#list].measure then
        add_grid(report, list, by, "Coefficients " .. subject)
    else
        report:table(
            list,
            columns_for(list, by),
            { caption = named[list[1].measure].label .. " " .. subject }
        )
        footnotes.notes(report, list, group_of)
        footnotes.methods(report, list, group_of)
    end
end

return present
