-- A matrix with labelled rows and columns, read as m[a][b].

local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local tables = require "coincide.tables"

local matrix = {}

---@class coincide.Matrix
---@field [any] table<any, number> A row, by its label
local Matrix = {}

---@class coincide.MatrixOptions
---@field labels any[] Of the rows: distinct names or numbers
---@field columns? any[] The columns' labels; those of the rows by default
---@field cells table<integer, table<integer, number>> By place: `cells[i][j]`; any may be absent
---@field default? number What an absent cell is worth; by default it is undefined

local DECLARED = {
    { name = "labels", kind = "table", help = "The rows' labels" },
    { name = "columns", kind = "table", help = "The columns' labels" },
    { name = "cells", kind = "table", help = "The numbers, by row and column" },
    { name = "default", kind = "number", help = "What an absent cell is worth" },
}

-- Kept beside the matrices, so that any label can be a key.
local shapes = setmetatable({}, { __mode = "k" })

---@param self any
---@return { labels: any[], columns: any[], default: number? }
local function shape_of(self)
    if not shapes[self] then
        problems.fail "call a matrix's method with a colon, as in m:total()"
    end
    return shapes[self]
end

---@param labels any[]
---@param label any
local function fail_unknown(labels, label)
    local hint = problems.suggest(tostring(label), tables.map(labels, tostring))
    problems.fail('the matrix has no label "%s"; %s', label, hint)
end

---@param labels any[]
---@return any[] copy
---@return table<any, integer> places
local function check_labels(labels)
    local places = {}
    for i, label in ipairs(labels) do
        if places[label] or label ~= label or type(label) ~= "string" and type(label) ~= "number" then
            problems.fail("a matrix's labels must be distinct names or numbers, but one is %s", label)
        end
        places[label] = i
    end
    return table.move(labels, 1, #labels, 1, {}), places
end

local meta = { __name = "coincide.Matrix" }

---@param cells any
---@param columns any[]
---@return table<any, number>
local function labelled_row(cells, columns)
    local row = {}
    for j, value in pairs(type(cells) == "table" and cells or { [0] = cells }) do
        if columns[j] == nil or type(value) ~= "number" then
            problems.fail("a matrix's cells are lists of up to %d numbers, one list a row", #columns)
        end
        row[columns[j]] = value
    end
    return row
end

---@param how coincide.MatrixOptions
---@return coincide.Matrix
function matrix.new(how)
    local given = options.check(DECLARED, how, "coincide.matrix")
    if not given.labels or not given.cells or #given.cells > #given.labels then
        problems.fail "a matrix needs `labels`, and `cells` with a list of numbers for each label"
    end
    local labels = check_labels(given.labels)
    local columns, places = check_labels(given.columns or labels)
    local function absent(_, label)
        if not places[label] then
            fail_unknown(columns, label)
        end
        return given.default
    end
    local self, row_meta = {}, { __index = absent }
    for i, label in ipairs(labels) do
        -- A label may be a method's name too: its row then passes the call on.
        local method = Matrix[label] and function(_, ...)
            return Matrix[label](...)
        end
        local own_meta = method and { __index = absent, __call = method } or row_meta
        self[label] = setmetatable(labelled_row(given.cells[i], columns), own_meta)
    end
    shapes[self] = { labels = labels, columns = columns, default = given.default }
    return setmetatable(self, meta)
end

---@param value any
---@return boolean
function matrix.is(value)
    return shapes[value] ~= nil
end

---The labels of the rows, in order.
---```lua
---local m = coincide.matrix { labels = { "yes", "no" }, cells = { { 8, 1 }, { 1, 10 } } }
---for _, label in ipairs(m:labels()) do print(label, m[label][label]) end
---```
---@return any[]
function Matrix:labels()
    local labels = shape_of(self).labels
    return table.move(labels, 1, #labels, 1, {})
end

---The labels of the columns, in order.
---```lua
---local m = coincide.matrix { labels = { "ana" }, columns = { "worry", "relief" }, cells = { { 4, 7 } } }
---print(m:column_labels()[2])
---```
---@return any[]
function Matrix:column_labels()
    local columns = shape_of(self).columns
    return table.move(columns, 1, #columns, 1, {})
end

---The sum of a row.
---```lua
---print(coincide.matrix { labels = { "yes", "no" }, cells = { { 8, 1 }, { 2, 10 } } }:row_total "yes")
---```
---@param label any
---@return number
function Matrix:row_total(label)
    local shape, total = shape_of(self), 0
    local row = rawget(self, label) or fail_unknown(shape.labels, label)
    for _, column in ipairs(shape.columns) do
        total = total + (rawget(row, column) or shape.default or 0)
    end
    return total
end

---The sum of a column.
---```lua
---print(coincide.matrix { labels = { "yes", "no" }, cells = { { 8, 1 }, { 2, 10 } } }:column_total "yes")
---```
---@param label any
---@return number
function Matrix:column_total(label)
    local total = 0
    for _, row in ipairs(shape_of(self).labels) do
        total = total + (self[row][label] or 0)
    end
    return total
end

---The sum of all cells.
---```lua
---print(coincide.matrix { labels = { "yes", "no" }, cells = { { 8, 1 }, { 2, 10 } } }:total())
---```
---@return number
function Matrix:total()
    local total = 0
    for _, label in ipairs(shape_of(self).labels) do
        total = total + Matrix.row_total(self, label)
    end
    return total
end

function meta.__index(self, key)
    return Matrix[key] or fail_unknown(shapes[self].labels, key)
end

---Counts are shown as counts, even where they were summed as fractions.
---@param list table[]
---@return "integer"|"coefficient"
local function format_of(list)
    for _, row in ipairs(list) do
        for key, value in pairs(row) do
            if key ~= "label" and not math.tointeger(value) then
                return "coefficient"
            end
        end
    end
    return "integer"
end

---A row for each label, with the cells by their place.
---@param self coincide.Matrix
---@return coincide.Rows
function meta.__rows(self)
    local shape = shapes[self]
    local list = tables.map(shape.labels, function(label)
        ---@type table<integer|"label", any>
        local row = tables.map(shape.columns, function(column)
            return rawget(self[label], column) or shape.default
        end)
        row.label = tostring(label)
        return row
    end)
    local format = format_of(list)
    local columns = tables.map(shape.columns, function(column, j)
        return { key = j, title = tostring(column), format = format, align = "right" }
    end)
    table.insert(columns, 1, { key = "label", title = "" })
    return rows.list(list, columns)
end

function meta.__tostring(self)
    return tostring(meta.__rows(self))
end

---@type coincide.JsonShape
function meta.__json(self)
    local shape = shapes[self]
    local cells = tables.map(meta.__rows(self), function(row)
        return setmetatable(row, {
            __len = function()
                return #shape.columns
            end,
            __json = function()
                return row, "array"
            end,
        })
    end)
    return { labels = shape.labels, columns = shape.columns, cells = cells },
        "object",
        { "labels", "columns", "cells" }
end

return matrix
