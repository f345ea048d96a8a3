-- What a row list can do. No method changes the list: each returns a new one, which shares its rows.

local cells = require "coincide.cells"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local words = require "coincide.words"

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
    rows.check_field(self, key, method == "filter" or method == "find") -- these ask whether a row has it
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

local ABSENT = {}

---A value as a table's key.
---@param value any
---@return any
local function identity(value)
    value = comparable(value)
    return value == nil and ABSENT or value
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
        tables.append(sorted, buckets[values[descending and #values + 1 - i or i]])
    end
    return tables.append(sorted, absent)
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
        local descending = type(key) == "string" and key:find "^%-." ~= nil
        local get = getter(self, descending and key:sub(2) or key, "sort")
        local compares = debug.getinfo(get, "u").nparams == 2
        sorted = compares and sorted_with(sorted, get) or sorted_by(sorted, get, descending)
    end
    return rows.like(self, sorted)
end

---The full name that a code's short one stands for in a field, unless it is there as it is.
---@param self coincide.Rows
---@param key any
---@param name string
---@return string
local function full_name(self, key, name)
    local ending, found = "::" .. name, {}
    for _, row in ipairs(self) do
        local value = row[key]
        if value == name then
            return name
        elseif type(value) == "string" and value:sub(-#ending) == ending then
            found[value] = true
        end
    end
    local names = tables.sorted_keys(found)
    if #names > 1 then
        problems.fail('"%s" could mean %s; give the full name', name, words.list(names))
    end
    return names[1] or name
end

---What tests a field for a value. A list is matched in any order, or stands for any one of its items.
---@param self coincide.Rows
---@param key any
---@param wanted any
---@return fun(value: any): boolean
local function matcher(self, key, wanted)
    rows.check_field(self, key)
    local items = type(wanted) == "table" and #wanted > 0 and wanted or { wanted }
    local is_wanted = {}
    for _, item in ipairs(items) do
        local may_be_short = type(item) == "string" and (key == "code" or key == "name")
        is_wanted[may_be_short and full_name(self, key, item) or identity(item)] = true
    end
    return function(value)
        if type(value) ~= "table" or #value == 0 then
            return is_wanted[identity(value)]
        end
        for _, item in ipairs(value) do
            if not is_wanted[identity(item)] then
                return false
            end
        end
        return #value == #items
    end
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
    local matchers = {}
    for _, key in ipairs(tables.sorted_keys(test)) do
        matchers[key] = matcher(self, key, test[key])
    end
    return function(row)
        for key, matches in pairs(matchers) do
            if not matches(row[key]) then
                return false
            end
        end
        return true
    end
end

---Keeps the rows that a function accepts, that have the given values, or that have the named field. A list of
---values means any of them, a pair may be in either order, and a code's short name will do.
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
        local new = get(row)
        if new and type(new) ~= "table" then
            problems.fail("rows:map makes rows, not a %s; for a list of values, use rows:column", type(new))
        end
        made[#made + 1] = new or nil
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

---Gathers the rows that share a value, in the order of first appearance. Each group has that value as `key`,
---its `count`, and its `rows`.
---```lua
---for _, group in ipairs(project:segments():group "coder") do
---    print(group.key, group.count, group.rows[1].code)
---end
---```
---@param key coincide.Key
---@return coincide.Rows
function Rows:group(key, ...)
    if ... ~= nil then
        problems.fail "rows:group takes one field; group each group's `rows` by the next, or use pivot"
    end
    local get, groups, by_value = getter(self, key, "group"), {}, {}
    for _, row in ipairs(self) do
        local value = get(row)
        local id = identity(value)
        local group = by_value[id]
        if not group then
            group = { key = value, count = 0, rows = rows.like(self, {}) }
            groups[#groups + 1], by_value[id] = group, group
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

---@param get fun(row: table): any
---@return fun(cell: coincide.Rows): any
local function only_value(get)
    return function(cell)
        if #cell > 1 then
            local advice = "name more fields in `rows`, filter first, or give a `combine` function"
            problems.fail("%d rows fall in one cell of the pivot; %s", #cell, advice)
        end
        return get(cell[1])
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
    local fill = given.combine or only_value(getter(self, given.value, "pivot"))
    local keys, columns = pivot_columns(self, given)
    local function line_of(row)
        local parts = tables.map(given.rows, function(key)
            return ("%q"):format(comparable(row[key]))
        end)
        return table.concat(parts, ",")
    end
    local function column_of(row)
        return keys[cells.text(row[given.columns])]
    end
    return self:group(line_of):map(function(line)
        local row = {}
        for _, key in ipairs(given.rows) do
            row[key] = line.rows[1][key]
        end
        for _, cell in ipairs(line.rows:group(column_of)) do
            row[cell.key] = fill(cell.rows)
        end
        return row
    end, columns)
end

return Rows
