-- What a row list can do. No method changes the list: each returns a new one, which shares its rows.

local cells = require "coincide.cells"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local tables = require "coincide.tables"

---@class coincide.Rows
---@field [integer] table
local Rows = {}

---A field's name, or a function that works a value out from a row.
---@alias coincide.Key string|fun(row: table): any

---@param self any
---@param method string
local function check_self(self, method)
    if not rows.is_list(self) then
        problems.fail("call it with a colon, as in rows:%s(...)", method)
    end
end

---@param self coincide.Rows
---@param key any
---@param method string
---@return fun(row: table): any
local function getter(self, key, method)
    check_self(self, method)
    if type(key) == "function" then
        return key
    elseif type(key) ~= "string" then
        problems.fail("rows:%s takes a field's name or a function, not a %s", method, type(key))
    end
    rows.check_field(self, key)
    return function(row)
        return row[key]
    end
end

---A value as something that compares by content: a pair of coders becomes its text, and NaN is absent.
---@param value any
---@return any
local function comparable(value)
    local kind = type(value)
    if kind == "table" and type(value.value) == "number" then
        return comparable(value.value)
    elseif kind == "table" or kind == "function" or kind == "userdata" or kind == "thread" then
        return cells.text(value)
    elseif value == value then
        return value
    end
end

---One stable pass. Only the distinct values are sorted, and without a Lua function to compare them.
---@param list table[]
---@param get fun(row: table): any
---@param descending boolean
---@return table[]
local function sorted_by(list, get, descending)
    local buckets, absent, sorted = {}, {}, {}
    for _, row in ipairs(list) do
        local value = comparable(get(row))
        local bucket = value == nil and absent or buckets[value]
        if bucket then
            bucket[#bucket + 1] = row
        else
            buckets[value] = { row }
        end
    end
    local values = tables.sorted_keys(buckets)
    for i = 1, #values do
        local bucket = buckets[values[descending and #values + 1 - i or i]]
        table.move(bucket, 1, #bucket, #sorted + 1, sorted)
    end
    return table.move(absent, 1, #absent, #sorted + 1, sorted)
end

---@param list table[]
---@param precedes fun(a: table, b: table): boolean
---@return table[]
local function sorted_with(list, precedes)
    local places = tables.map(list, function(_, place)
        return place
    end)
    table.sort(places, function(i, j)
        return precedes(list[i], list[j]) or i < j and not precedes(list[j], list[i])
    end)
    return tables.map(places, function(place)
        return list[place]
    end)
end

---Sorts by one or more fields, or by what functions give for each row; "-value" is descending. Ties keep
---their order, and absent values come last. A function of two rows compares them, as for `table.sort`.
---```lua
---print(project:agree { measure = "alpha_binary" }:sort("value", "name"):first(5))
---```
---@param ... coincide.Key|fun(a: table, b: table): boolean
---@return coincide.Rows
function Rows:sort(...)
    local sorted = self
    for i = math.max(select("#", ...), 1), 1, -1 do
        local key = select(i, ...)
        local field = type(key) == "string" and key:match "^%-(.+)"
        local get = getter(self, field or key, "sort")
        local compares = debug.getinfo(get, "u").nparams == 2
        sorted = compares and sorted_with(sorted, get) or sorted_by(sorted, get, field and true or false)
    end
    return rows.like(self, sorted)
end

---@param self coincide.Rows
---@param test any
---@param method string
---@return fun(row: table): any
local function predicate(self, test, method)
    if type(test) ~= "table" then
        return getter(self, test, method)
    end
    check_self(self, method)
    local wanted = {}
    for _, key in ipairs(tables.sorted_keys(test)) do
        rows.check_field(self, key)
        wanted[key] = comparable(test[key])
    end
    return function(row)
        for key, value in pairs(wanted) do
            if comparable(row[key]) ~= value then
                return false
            end
        end
        return true
    end
end

---Keeps the rows that a function accepts, that have the given values, or that have the named field.
---```lua
---local results = project:agree { measure = "alpha_binary" }:filter { scope = "code" }
---print(results:filter("value"):filter(function(row) return row.value < 0.8 end))
---```
---@param test coincide.Key|table<string, any>
---@return coincide.Rows
function Rows:filter(test)
    local accepts, kept = predicate(self, test, "filter"), {}
    for _, row in ipairs(self) do
        kept[#kept + 1] = accepts(row) and row or nil
    end
    return rows.like(self, kept)
end

---The first row that `filter` would keep, or nil.
---```lua
---print(project:agree():find { measure = "holsti", scope = "project" })
---```
---@param test coincide.Key|table<string, any>
---@return table?
function Rows:find(test)
    local accepts = predicate(self, test, "find")
    for _, row in ipairs(self) do
        if accepts(row) then
            return row
        end
    end
end

---The first rows, at most `count` of them.
---```lua
---print(project:segments():first(3))
---```
---@param count integer
---@return coincide.Rows
function Rows:first(count)
    check_self(self, "first")
    if type(count) ~= "number" or not math.tointeger(count) or count < 0 then
        problems.fail("rows:first takes how many rows to keep, not %s", count)
    end
    return rows.like(self, table.move(self, 1, math.min(count, #self), 1, {}))
end

---Makes a new row of each row. Where the function returns nothing, the row is left out.
---```lua
---print(project:segments():map(function(s) return { code = s.code, length = s.stop - s.start } end))
---```
---@param convert fun(row: table): table?
---@param columns (string|coincide.Column)[]? The new rows' fields, in order
---@return coincide.Rows
function Rows:map(convert, columns)
    local get, made = getter(self, convert, "map"), {}
    for _, row in ipairs(self) do
        made[#made + 1] = get(row)
    end
    return rows.checked(made, columns, "rows:map")
end

---The values of one field as a plain list, leaving out the absent ones.
---```lua
---print(table.concat(project:agree { measure = "cu_alpha" }:column "name", ", "))
---```
---@param key coincide.Key
---@return any[]
function Rows:column(key)
    local get, values = getter(self, key, "column"), {}
    for _, row in ipairs(self) do
        values[#values + 1] = get(row)
    end
    return values
end

local ABSENT = {}

---Gathers the rows that share a value, in the order of first appearance. Each group has that value as `key`,
---its `count`, and its `rows`.
---```lua
---for _, group in ipairs(project:segments():group "coder") do
---    print(group.key, group.count, group.rows[1].code)
---end
---```
---@param key coincide.Key
---@return coincide.Rows
function Rows:group(key)
    local get, groups, by_value = getter(self, key, "group"), {}, {}
    for _, row in ipairs(self) do
        local value = get(row)
        local identity = comparable(value)
        identity = identity == nil and ABSENT or identity
        local group = by_value[identity]
        if not group then
            group = { key = value, count = 0, rows = rows.like(self, {}) }
            groups[#groups + 1], by_value[identity] = group, group
        end
        group.count = group.count + 1
        group.rows[group.count] = row
    end
    return rows.list(groups, { "key", "count" })
end

local PIVOT = {
    { name = "rows", many = "repeat", help = "The fields that tell the new rows apart" },
    { name = "columns", help = "The field whose values become the columns" },
    { name = "value", kind = "any", default = "value", help = "What fills a cell" },
    { name = "combine", kind = "function", help = "Makes a cell of all the rows that fall in it" },
}

---@class coincide.PivotOptions
---@field rows string|string[] The fields that tell the new rows apart
---@field columns string The field whose values become the columns
---@field value? coincide.Key What fills a cell; "value" by default
---@field combine? fun(rows: coincide.Rows): any Makes a cell of all the rows that fall in it

---@param self coincide.Rows
---@param given table
---@return fun(cell: coincide.Rows): any
local function pivot_filler(self, given)
    local get = not given.combine and getter(self, given.value, "pivot")
    return given.combine
        or function(cell)
            if #cell > 1 then
                local advice = "name more fields in `rows`, filter first, or give a `combine` function"
                problems.fail("%d rows fall in one cell of the pivot; %s", #cell, advice)
            end
            return get and get(cell[1])
        end
end

---The new columns' keys by their title. One that is also the name of a leading field is told apart from it.
---@param self coincide.Rows
---@param given table
---@return table<string, string> keys
---@return string[] columns
local function pivot_columns(self, given)
    local keys, columns, leading = {}, {}, {}
    for i, key in ipairs(given.rows) do
        rows.check_field(self, key)
        columns[i], leading[key] = key, true
    end
    for _, group in ipairs(self:group(given.columns)) do
        local title = cells.text(group.key)
        if not keys[title] then
            keys[title] = leading[title] and ("%s (%s)"):format(title, given.columns) or title
            columns[#columns + 1] = keys[title]
        end
    end
    return keys, columns
end

---Turns the values of one field into columns, to set things side by side.
---```lua
---local results = project:agree { measure = { "holsti", "alpha_binary" } }:filter { scope = "code" }
---print(results:pivot { rows = "name", columns = "measure" })
---print(project:segments():pivot { rows = "code", columns = "coder", combine = rawlen })
---```
---@param how coincide.PivotOptions
---@return coincide.Rows
function Rows:pivot(how)
    check_self(self, "pivot")
    local given = options.check(PIVOT, how, "rows:pivot")
    if not given.rows or not given.columns then
        problems.fail 'rows:pivot needs two fields, as in { rows = "name", columns = "measure" }'
    end
    local fill, keys, columns = pivot_filler(self, given), pivot_columns(self, given)
    local lines = self:group(function(row)
        return table.concat(
            tables.map(given.rows, function(key)
                return ("%q"):format(comparable(row[key]))
            end),
            ","
        )
    end)
    return lines:map(function(line)
        local row = {}
        for _, key in ipairs(given.rows) do
            row[key] = line.rows[1][key]
        end
        for _, cell in
            ipairs(line.rows:group(function(source)
                return cells.text(source[given.columns])
            end))
        do
            row[keys[cell.key]] = fill(cell.rows)
        end
        return row
    end, columns)
end

return Rows
