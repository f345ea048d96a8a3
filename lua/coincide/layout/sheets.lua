-- A document as the plain tables of values that CSV and xlsx hold.

local cells = require "coincide.cells"
local rows = require "coincide.rows"

local sheets = {}

---@class coincide.SheetColumn
---@field title string
---@field values table<integer, string|number|boolean> By row; any may be absent
---@field percent boolean?
---@field shaded boolean? Part of a heat map

---@class coincide.Sheet
---@field name string
---@field length integer Its rows, less the titles
---@field [integer] coincide.SheetColumn

---@param row table
---@param column coincide.Column
---@return string|number|boolean?
local function plain_value(row, column)
    local value = cells.value(row, column)
    if value == nil or type(value) == "number" or type(value) == "boolean" then
        return value
    elseif type(value) ~= "table" or next(value) ~= nil then
        return cells.text(value)
    end
end

---@param list table[]
---@param column coincide.Column
---@return coincide.SheetColumn
local function sheet_column(list, column)
    local values, key, computed = {}, column.key, type(column.format) == "function"
    for i = 1, #list do
        local value = list[i][key]
        local kind = type(value)
        if kind == "string" or kind == "number" then
            values[i] = value
        elseif computed or value ~= nil then
            values[i] = plain_value(list[i], column)
        end
    end
    return { title = column.title, values = values, percent = column.format == "percent" }
end

---@param name string
---@param list table[]
---@param columns (string|coincide.Column)[]
---@return coincide.Sheet
local function make_sheet(name, list, columns)
    local sheet = { name = name, length = #list }
    for j, column in ipairs(columns) do
        sheet[j] = sheet_column(list, cells.column(column))
    end
    return sheet
end

---@param document coincide.Document
---@return coincide.Sheet[]
local function of_data(document)
    local found = {}
    for _, key in ipairs(document.keys) do
        local is_rows, list = pcall(rows.from, document.values[key], key)
        local columns = is_rows and rows.columns(list) or {}
        found[#found + 1] = #columns > 0 and make_sheet(key, list, columns) or nil
    end
    return found
end

---@param document coincide.Document
---@return coincide.Sheet[]
local function of_blocks(document)
    local found, heading = {}, nil
    for _, block in ipairs(document.blocks) do
        heading = block.kind == "heading" and block.text or heading
        if block.rows and #block.columns > 0 then
            local name = block.caption or heading or ("Table %d"):format(#found + 1)
            local sheet = make_sheet(name, block.rows, block.columns)
            for j = 2, #sheet do
                sheet[j].shaded = block.chart == "heatmap"
            end
            found[#found + 1] = sheet
        end
    end
    return found
end

---The row lists among the document's data; failing those, its tables and charts.
---@param document coincide.Document
---@return coincide.Sheet[]
function sheets.tables(document)
    local found = of_data(document)
    return #found > 0 and found or of_blocks(document)
end

---The document's words, a paragraph or item to a row.
---@param document coincide.Document
---@return coincide.Sheet
function sheets.notes(document)
    local list = { document.title and { text = document.title } }
    for _, block in ipairs(document.blocks) do
        for _, item in ipairs(block.items or { block.text and block }) do
            local label = item.label or item.source
            list[#list + 1] = { text = label and label .. ": " .. item.text or item.text }
        end
    end
    return make_sheet("Notes", list, { "text" })
end

return sheets
