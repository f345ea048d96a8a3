-- The table of `agree` that lists the codes, weakest first.

local Sheet = require "coincide.agreement.sheet"
local lines = require "coincide.agreement.lines"
local options = require "coincide.options"
local words = require "coincide.words"

local MOST_CODES, MOST_UNUSED, LONG_NAME = 25, 12, 26

---A long name may break after its domain, which plain text would not do by itself.
---@param name string
---@param format string?
---@return string
local function label_of(name, format)
    if format == "text" and utf8.len(name) > LONG_NAME then
        return (name:gsub("::", "::\n", 1))
    end
    return name
end

---From the lowest value up, with the codes that have none last. Where not all can be shown, those too rare
---to judge make room for the others.
---@param codes coincide.Rows
---@param column coincide.MeasureColumn
---@param most integer
---@return coincide.Rows
local function weakest(codes, column, most)
    local function gives_way(line)
        local row = lines.row(line, column) or {}
        return not row.value or #codes > most and row.verdict == "too-few"
    end
    local function value_of(line)
        return (lines.row(line, column) or {}).value
    end
    return codes:sort(gives_way, value_of):first(most)
end

---The column that orders the codes and has their intervals: the first main one with values, else the last.
---@param page coincide.AgreementPage
---@param codes coincide.Line[]
---@return coincide.MeasureColumn?
local function leading_column(page, codes)
    local with_values = lines.filled(codes, page.columns, "value")
    return lines.filled(codes, page.main, "value")[1] or with_values[#with_values]
end

---@param page coincide.AgreementPage
---@param codes coincide.Rows
local function write_table(page, codes)
    local leading, columns = leading_column(page, codes), { Sheet.COUNT }
    for place, column in ipairs(lines.filled(codes, page.columns)) do
        -- The names need the room of the usual first share, which says much the same as Holsti's index.
        if column ~= leading and (place > 1 or page.given.measure) then
            columns[#columns + 1] = page.sheet:column(column, lines.value_cell)
        end
    end
    if leading then
        columns = options.join(columns, { page.sheet:interval_columns(leading) })
    end
    local shown = weakest(codes, leading or page.columns[1], page.given.scope and #codes or MOST_CODES)
    for _, line in ipairs(shown) do
        line.label = label_of(line.first.name, page.report.format)
    end
    page.sheet:table(shown, "Code", columns)
    if #shown < #codes then
        local more = words.count(#codes - #shown, "more code")
        page.report:text(("And %s; --scope code lists all."):format(more))
    end
end

---@param page coincide.AgreementPage
---@param codes coincide.Rows Of lines
return function(page, codes)
    local unused = {}
    local used = codes:filter(function(line)
        if line.first.status == "unused" then
            unused[#unused + 1] = line.first.name
        end
        return line.first.status ~= "unused"
    end)
    page.report:heading "Codes, weakest first"
    if #used > 0 then
        write_table(page, used)
    end
    if #unused > 0 then
        page.report:text(("Not used in the documents compared: %s."):format(words.list(unused, MOST_UNUSED)))
    end
end
