-- Looking at Lua tables in an order that is the same on every run.

local tables = {}

local RANK = { number = 1, string = 2, boolean = 3 }

---An order over values of mixed types: numbers, then text, then false and true, then the rest as equals.
---@param a any
---@param b any
---@return boolean
function tables.precedes(a, b)
    local first, second = RANK[type(a)] or 4, RANK[type(b)] or 4
    if first ~= second then
        return first < second
    end
    return first <= RANK.string and a < b or first == RANK.boolean and b and not a
end

---A table's keys in that order. Numbers and text are sorted apart, which needs no Lua function to compare.
---@param fields table
---@return any[]
function tables.sorted_keys(fields)
    local keys, texts, others = {}, {}, {}
    for key in pairs(fields) do
        local list = type(key) == "number" and keys or type(key) == "string" and texts or others
        list[#list + 1] = key
    end
    table.sort(keys)
    table.sort(texts)
    table.sort(others, tables.precedes)
    return tables.append(tables.append(keys, texts), others)
end

---Whether a table has no keys but the places from 1 to its length.
---@param value table
---@return boolean
function tables.is_list(value)
    local length = #value
    for key in next, value do
        if math.type(key) ~= "integer" or key < 1 or key > length then
            return false
        end
    end
    return true
end

---@generic T
---@param list T[]
---@param convert fun(item: T, place: integer): any
---@return any[]
function tables.map(list, convert)
    local converted = {}
    for i = 1, #list do
        converted[i] = convert(list[i], i)
    end
    return converted
end

---Adds the items of one list to the end of another.
---@generic T
---@param list T[]
---@param more T[]
---@return T[] list
function tables.append(list, more)
    return table.move(more, 1, #more, #list + 1, list)
end

return tables
