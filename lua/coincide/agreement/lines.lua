-- Result rows gathered into table lines, with the measures side by side.

local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local words = require "coincide.words"

local lines = {}

---@class coincide.Line The rows about one subject, in one group
---@field first coincide.Result
---@field by_measure table<string, coincide.Result>
---@field label string|table? What heads it
---@field overlaps boolean? Its domain allows overlapping codes

---@class coincide.MeasureColumn
---@field title string
---@field measures string[] The first that a line has fills its cell

-- Measures that stand in for each other from scope to scope share a column.
---@type coincide.MeasureColumn[]
local COLUMNS = {
    { title = "Agreed", measures = { "percent" } },
    { title = "Agreed on coded", measures = { "percent_coded" } },
    { title = "Holsti", measures = { "holsti" } },
    { title = "Kappa", measures = { "pooled_kappa", "kappa" } },
    { title = "α-binary", measures = { "alpha_binary" } },
    { title = "cu-α", measures = { "cu_alpha", "Cu_alpha" } },
}

-- Krippendorff's two thresholds colour the values; the verdict itself is always written out.
local STYLES = { reliable = "good", tentative = "warn", unreliable = "bad", ["too-few"] = "dim" }

local NARROW = 0.05

---Rows about one subject in one group arrive together.
---@param results coincide.Result[]
---@param project coincide.Project
---@return coincide.Rows
function lines.gather(results, project)
    local list = {}
    for _, row in ipairs(results) do
        local line = list[#list]
        if
            not line
            or line.first.scope ~= row.scope
            or line.first.name ~= row.name
            or line.by_measure[row.measure]
        then
            line = { first = row, by_measure = {} }
            line.overlaps = row.scope == "domain" and not project:domain(row.name).exclusive
            list[#list + 1] = line
        end
        line.by_measure[row.measure] = row
    end
    return rows.list(list)
end

---@param line coincide.Line
---@param column coincide.MeasureColumn
---@return coincide.Result?
function lines.row(line, column)
    local first, second = line.by_measure[column.measures[1]], line.by_measure[column.measures[2]]
    if line.overlaps and column.measures[1] == "cu_alpha" then
        return second or first
    end
    return first or second
end

---The columns of the usual table. Over many small positions nearly all is uncoded by both, so plain percent
---agreement says little and is left to the data formats.
---@param list coincide.Line[]
---@param project coincide.Project
---@return coincide.MeasureColumn[]
function lines.usual_columns(list, project)
    local percent = list[1].by_measure.percent
    local columns = table.move(COLUMNS, 1, #COLUMNS - (#project.domains == 0 and 1 or 0), 1, {})
    table.remove(columns, percent and percent.unit == "character" and 1 or 2)
    return columns
end

---The usual columns that get intervals and verdicts: the alphas, with kappa where excerpts were coded.
---@param list coincide.Line[]
---@return coincide.MeasureColumn[]
function lines.judged_columns(list)
    local kappa, binary, choice = table.unpack(COLUMNS, #COLUMNS - 2)
    local counted = lines.row(list[1], kappa)
    return counted and counted.unit == "excerpt" and { kappa, binary, choice } or { binary, choice }
end

---The same for lines about one subject, whatever their group.
---@param line coincide.Line
---@return string
function lines.subject(line)
    return line.first.scope .. " " .. (line.first.name or "")
end

---The measure that fills a line's cell.
---@param line coincide.Line
---@param column coincide.MeasureColumn
---@return string
function lines.title(line, column)
    return measures.named[assert(lines.row(line, column)).measure].label
end

---What `by` grouped a row on.
---@param row coincide.Result
---@return string
function lines.group_label(row)
    local parts = { row.pair and words.list(row.pair) or row.without }
    parts[#parts + 1] = row.round
    parts[#parts + 1] = row.document
    return table.concat(parts, ", ")
end

---A column for each measure that was asked for by name.
---@param chosen coincide.Measure[]
---@return coincide.MeasureColumn[]
function lines.named_columns(chosen)
    return tables.map(chosen, function(measure)
        return { title = words.capital(measure.label), measures = { measure.name } }
    end)
end

---The columns in which some line has a row, or if `field` is named, a row with that field.
---@param list coincide.Line[]
---@param columns coincide.MeasureColumn[]
---@param field string?
---@return coincide.MeasureColumn[]
function lines.filled(list, columns, field)
    local filled = {}
    for _, column in ipairs(columns) do
        for _, line in ipairs(list) do
            local row = lines.row(line, column)
            if row and row[field or "status"] then
                filled[#filled + 1] = column
                break
            end
        end
    end
    return filled
end

---@param row coincide.Result?
---@return string|table
function lines.value_cell(row)
    if not row then
        return ""
    end
    local format = row.measure:find "^percent" and numbers.percent or numbers.coefficient
    return { text = format(row.value), value = row.value, style = STYLES[row.verdict] }
end

---Two decimals, unless they would blur a narrow interval.
---@param row coincide.Result
---@return string
local function limits(row)
    if row.measure:find "^percent" then
        return ("[%s, %s]"):format(numbers.percent(row.low, 0), numbers.percent(row.high, 0))
    end
    local low, high = numbers.fixed(row.low, 2), numbers.fixed(row.high, 2)
    return row.high - row.low < NARROW and numbers.interval(row.low, row.high)
        or ("[%s, %s]"):format(low, high)
end

---"0.795 [0.62, 0.89]", or the status where there is no value.
---@param row coincide.Result?
---@return string|table
function lines.interval_cell(row)
    local cell = lines.value_cell(row)
    if row and (row.low or not row.value) then
        cell.text = cell.text .. " " .. (row.value and limits(row) or row.status)
    end
    return cell
end

---@param row coincide.Result?
---@return string|table
function lines.verdict_cell(row)
    return row and row.verdict and { text = row.verdict, style = STYLES[row.verdict] } or ""
end

---@param column coincide.MeasureColumn
---@return boolean
function lines.has_verdicts(column)
    return measures.named[column.measures[1]].scale ~= nil
end

return lines
