-- Row lists: plain arrays of tables that also sort, filter, group and pivot, and print as a table.

local cells = require "coincide.cells"
local problems = require "coincide.problems"
local result = require "coincide.result"
local tables = require "coincide.tables"

local rows = { RESULT_FIELDS = result.FIELDS }

local meta = { __name = "coincide.Rows" }

---The methods are loaded when one is first used.
---@param key any
---@return any
function meta.__index(_, key)
    return type(key) == "string" and require("coincide.row_methods")[key] or nil
end

-- Kept beside the lists, so that a list holds nothing but its rows.
local declared = setmetatable({}, { __mode = "k" })

---Makes an array of tables a row list, in place.
---@param array table[]
---@param columns (string|coincide.Column)[]? Its fields in order; by default, all that its rows have
---@return coincide.Rows
function rows.list(array, columns)
    declared[array] = columns
    if columns == result.FIELDS then
        for _, row in ipairs(array) do
            rows.result(row)
        end
    end
    return setmetatable(array, meta)
end

---Makes an array a row list with the columns of another.
---@param model table[]
---@param array table[]
---@return coincide.Rows
function rows.like(model, array)
    declared[array] = declared[model]
    return setmetatable(array, meta)
end

---Makes a table a result row, in place.
---@param row table
---@return coincide.Result
function rows.result(row)
    return setmetatable(row, result.meta)
end

---@param value any
---@return boolean
function rows.is_list(value)
    return getmetatable(value) == meta
end

---@param value any
---@return boolean
function rows.is_result(value)
    return getmetatable(value) == result.meta
end

---What a user gave as rows, checked: a list of tables, a result row, or a value with a `__rows` metamethod.
---@param list any
---@param owner string What takes it, for messages
---@return table[]
function rows.from(list, owner)
    local convert = (getmetatable(list) or {}).__rows
    if convert then
        return convert(list)
    elseif rows.is_result(list) then
        return { list }
    elseif type(list) ~= "table" then
        problems.fail("%s takes a list of rows, not a %s", owner, type(list))
    elseif #list == 0 and next(list) ~= nil then
        problems.fail("%s takes a list of rows; put a single row in braces", owner)
    end
    for i = 1, #list do
        if type(list[i]) ~= "table" then
            problems.fail("%s takes a list of rows, but row %d is a %s", owner, i, type(list[i]))
        end
    end
    return list
end

---A new row list of what a user gave.
---@param list any
---@param columns any
---@param owner string What takes them, for messages
---@return coincide.Rows
function rows.checked(list, columns, owner)
    list = rows.from(list, owner)
    if columns ~= nil and (type(columns) ~= "table" or #columns == 0 or not tables.is_list(columns)) then
        problems.fail('%s takes a list of columns, as in { "name", "value" }, or nil for all', owner)
    end
    local copy = table.move(list, 1, #list, 1, {})
    return columns and rows.list(copy, tables.map(columns, cells.column)) or rows.like(list, copy)
end

---@param list table[]
---@return boolean
local function holds_results(list)
    return declared[list] == result.FIELDS or not declared[list] and rows.is_result(list[1])
end

---The fields that any row has. Lua keeps no order among them: those that hold text lead, as labels.
---@param list table[]
---@return any[]
local function fields_found(list)
    local is_label = {}
    for i = 1, #list do
        for key, value in pairs(list[i]) do
            is_label[key] = is_label[key] or type(value) == "string" or type(key) == "number"
        end
    end
    local labels, others = {}, {}
    for _, key in ipairs(tables.sorted_keys(is_label)) do
        table.insert(is_label[key] and labels or others, key)
    end
    return tables.append(labels, others)
end

---All the columns of a list of rows, as data files hold them.
---@param list table[]
---@return (string|coincide.Column)[]
function rows.columns(list)
    return holds_results(list) and result.fields(list) or declared[list] or fields_found(list)
end

---@param list table[]
---@param key any
---@return boolean
function rows.any_has(list, key)
    for i = 1, #list do
        if list[i][key] ~= nil then
            return true
        end
    end
    return false
end

---@param row coincide.Result
---@param name string?
---@return string?
local function name_or_project(name, row)
    return name or row.scope == "project" and "(project)" or nil
end

---@param verdict string?
---@param row coincide.Result
---@return string?
local function verdict_or_status(verdict, row)
    return verdict or row.status ~= "ok" and row.status or nil
end

---The main fields of result rows that hold something. Groups take the room of `n` and the verdict.
---@param list coincide.Result[]
---@return (string|coincide.Column)[]
local function brief_columns(list)
    local columns = { "measure", { "name", format = name_or_project } }
    local function add_used(keys)
        for _, key in ipairs(keys) do
            columns[#columns + 1] = rows.any_has(list, key) and key or nil
        end
    end
    add_used(result.GROUPS)
    local grouped = #columns > 2
    columns[#columns + 1] = "value"
    add_used { "low", "high" }
    add_used(grouped and {} or { "n" })
    for _, row in ipairs(list) do
        if not row.value or row.verdict and not grouped then
            columns[#columns + 1] = { "verdict", format = verdict_or_status }
            break
        end
    end
    return columns
end

---The columns for a reader.
---@param list table[]
---@return (string|coincide.Column)[]
function rows.shown_columns(list)
    return holds_results(list) and brief_columns(list) or rows.columns(list)
end

---@param list table[]
---@return any[]
function rows.keys(list)
    return tables.map(rows.columns(list), function(column)
        return type(column) == "table" and (column.key or column[1]) or column
    end)
end

---Raises if a list has no such field, since it would quietly match nothing. Where its columns are not
---declared, or the field is `optional`, only a likely slip for another is refused.
---@param list table[]
---@param key any
---@param optional boolean?
function rows.check_field(list, key, optional)
    if type(key) ~= "string" or #list == 0 or rows.any_has(list, key) then
        return
    end
    local known = tables.map(rows.keys(list), tostring)
    for _, other in ipairs(known) do
        if other == key then
            return
        end
    end
    if holds_results(list) and (key == "code" or key == "domain") then
        problems.fail('results have no field "%s": it is their "name", and "scope" tells the kind', key)
    elseif declared[list] and not optional or require("coincide.core.system").nearest(key, known) then
        problems.fail('the rows have no field "%s"; %s', key, problems.suggest(key, known))
    end
end

---How a field is shown where a column does not say. The project's row has no name, but is not undefined.
---@param list table[]
---@param key any
---@return function?
function rows.default_format(list, key)
    return key == "name" and holds_results(list) and name_or_project or nil
end

---@type coincide.JsonShape
function meta.__json(list)
    return list, "array", rows.keys(list)
end

---@param list coincide.Rows
---@return string
function meta.__tostring(list)
    return require("coincide.layout.text_table").preview(list, rows.shown_columns(list))
end

return rows
