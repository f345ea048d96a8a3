-- Lua values as JSON. A list, the empty table included, is an array; any other table is an object with its
-- keys sorted. A metatable's `__json`, a coincide.JsonShape, overrides both.

local core = require "coincide.core.json"
local tables = require "coincide.tables"

local json = {}

---@type coincide.JsonShape
local function shape(value)
    local meta = getmetatable(value)
    if type(meta) == "table" and meta.__json then
        return meta.__json(value)
    elseif type(value) ~= "table" then
        return meta and meta.__tostring and tostring(value) or type(value), "text"
    elseif tables.is_list(value) then
        return value, "array"
    end
    return value, "object", tables.sorted_keys(value)
end

---Marks a table as an object even when it is empty.
---@param fields table
---@param keys string[]? The keys to write, in order, absent ones as null; by default its own, sorted
---@return table fields
function json.object(fields, keys)
    return setmetatable(fields, {
        __json = function()
            return fields, "object", keys or tables.sorted_keys(fields)
        end,
    })
end

---@param value any
---@return string
function json.encode(value)
    return core.encode(value, shape)
end

return json
