-- The tables of `agree`, and the notes on the rows that they show.

local lines = require "coincide.agreement.lines"
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local tables = require "coincide.tables"
local words = require "coincide.words"

---@class coincide.Sheet
---@field report coincide.Document
---@field shown coincide.Result[] The rows in its tables so far
---@field seen table<coincide.Result, boolean>
local Sheet = {}
Sheet.__index = Sheet

local MOST_NAMED, MOST_NOTES = 6, 12

---@param report coincide.Document
---@return coincide.Sheet
function Sheet.new(report)
    return setmetatable({ report = report, shown = {}, seen = {} }, Sheet)
end

---@param row coincide.Result?
function Sheet:mention(row)
    if row and not self.seen[row] then
        self.seen[row], self.shown[#self.shown + 1] = true, row
    end
end

---A table's column that shows one measure of each line.
---@param column coincide.MeasureColumn
---@param cell fun(row: coincide.Result?): any
---@param title string?
---@param align "left"|"right"?
---@return coincide.TableColumn
function Sheet:column(column, cell, title, align)
    local function fill(line)
        local row = lines.row(line, column)
        self:mention(row)
        return cell(row)
    end
    return { title = title or column.title, align = align or "right", fill = fill }
end

---@param column coincide.MeasureColumn
---@return coincide.TableColumn, coincide.TableColumn?
function Sheet:interval_columns(column)
    return self:column(column, lines.interval_cell, nil, "left"),
        lines.has_verdicts(column) and self:column(column, lines.verdict_cell, "Verdict", "left") or nil
end

---@class coincide.TableColumn
---@field title string
---@field align "left"|"right"?
---@field fill fun(line: coincide.Line): any

---@param list coincide.Line[]
---@param heading string The title of the labels
---@param columns coincide.TableColumn[]
function Sheet:table(list, heading, columns)
    local cells = tables.map(list, function(line)
        ---@type table
        local row = tables.map(columns, function(column)
            return column.fill(line)
        end)
        row.label = line.label
        return row
    end)
    local declared = tables.map(columns, function(column, place)
        return { key = place, title = column.title, align = column.align }
    end)
    table.insert(declared, 1, { key = "label", title = heading })
    self.report:table(cells, declared)
end

---The segments or items that a line rests on, by the measure of it that sees the most.
---@type coincide.TableColumn
Sheet.COUNT = {
    title = "n",
    align = "right",
    fill = function(line)
        local most
        for _, row in pairs(line.by_measure) do
            most = row.n and math.max(most or 0, row.n) or most
        end
        return { text = most and words.integer(most) or numbers.ABSENT, value = most }
    end,
}

---@param row coincide.Result?
---@return table
local function coverage_cell(row)
    return { text = row and numbers.percent(row.coverage, 0) or "", value = row and row.coverage }
end

---One line a subject, with the measures side by side.
---@param list coincide.Line[]
---@param heading string
---@param columns coincide.MeasureColumn[]
function Sheet:side_by_side(list, heading, columns)
    local shown = { Sheet.COUNT }
    for _, column in ipairs(lines.filled(list, columns)) do
        shown[#shown + 1] = self:column(column, lines.value_cell)
    end
    local on_shared_text = lines.filled(list, columns, "coverage")[1]
    shown[#shown + 1] = on_shared_text and self:column(on_shared_text, coverage_cell, "Coded by two")
    self:table(list, heading, shown)
end

---@param list coincide.Line[]
---@param heading string
---@param columns coincide.TableColumn[]
---@return boolean
local function fits_a_line(list, heading, columns)
    local display = require "coincide.core.display"
    local function width(title, cell_of)
        local texts = tables.map(list, function(line)
            local cell = cell_of(line)
            return display.safe(type(cell) == "table" and cell.text or cell)
        end)
        return math.max(display.extent(texts), display.width(title))
    end
    local total = width(heading, function(line)
        return line.label
    end)
    for _, column in ipairs(columns) do
        total = total + #"  " + width(column.title, column.fill)
    end
    return total <= require("coincide.layout.text_table").WIDTH
end

---The intervals of some measures, each with its verdict beside it, in as few tables as fit a line.
---@param list coincide.Line[]
---@param heading string
---@param columns coincide.MeasureColumn[]
function Sheet:intervals(list, heading, columns)
    local shown = {}
    for _, column in ipairs(columns) do
        local own = { self:interval_columns(column) }
        local together = options.join(shown, own)
        if shown[1] and not fits_a_line(list, heading, together) then
            self:table(list, heading, shown)
            together = own
        end
        shown = together
    end
    self:table(list, heading, shown)
end

---@param list any[]
---@param item any
local function add_once(list, item)
    if not list[item] then
        list[item], list[#list + 1] = true, item
    end
end

---Rows with the same note are named together.
---@param shown coincide.Result[]
---@return { note: string, undefined: boolean, measures: string[], subjects: string[] }[]
local function by_note(shown)
    local groups = {}
    for _, row in ipairs(shown) do
        if row.note and not groups[row.note] then
            groups[row.note] = { note = row.note, undefined = not row.value, measures = {}, subjects = {} }
            groups[#groups + 1] = groups[row.note]
        end
        if row.note then
            local subject, group = row.name or "the project", lines.group_label(row)
            add_once(groups[row.note].measures, measures.named[row.measure].label)
            add_once(groups[row.note].subjects, group == "" and subject or ("%s (%s)"):format(subject, group))
        end
    end
    return groups
end

---Says why each dash is one, then what else a reader should know.
---@param shown coincide.Result[]
---@return string[]
function Sheet.sentences(shown)
    local undefined, others = {}, {}
    for _, group in ipairs(by_note(shown)) do
        local named = words.list(group.measures, MOST_NAMED)
        local subjects = words.list(group.subjects, MOST_NAMED)
        if group.undefined then
            undefined[#undefined + 1] = ("No %s for %s. %s"):format(
                named:gsub(" and ", " or "),
                subjects,
                group.note
            )
        else
            others[#others + 1] = ("%s (%s for %s)"):format(group.note, words.capital(named), subjects)
        end
    end
    local items = table.move(others, 1, math.min(#others, MOST_NOTES), #undefined + 1, undefined)
    if #others > MOST_NOTES then
        items[#items + 1] = ("And %s, in --format csv."):format(
            words.count(#others - MOST_NOTES, "more note")
        )
    end
    return items
end

function Sheet:notes()
    local items = Sheet.sentences(self.shown)
    if #items > 0 then
        self.report:heading "Notes"
        self.report:list(items)
    end
end

return Sheet
