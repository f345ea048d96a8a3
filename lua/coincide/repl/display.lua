-- How the REPL shows a value: by its own `__tostring` where it has one, else as Lua would spell it.

local layout = require "coincide.help.layout"
local safe = require("coincide.core.display").safe
local tables = require "coincide.tables"
local words = require "coincide.words"

local display = {}

local MOST_LINES, MOST_BYTES, MOST_ITEMS, DEEPEST, LONGEST_STRING = 40, 8000, 30, 3, 60

---@param value any
---@return boolean
local function prints_itself(value)
    local metatable = debug.getmetatable(value)
    return metatable ~= nil and rawget(metatable, "__tostring") ~= nil
end

---The start of a text, not cut within a character.
---@param text string
---@param bytes integer
---@return string
local function head(text, bytes)
    return #text <= bytes and text or (text:sub(1, bytes + 1):gsub("[^\128-\191][\128-\191]*$", ""))
end

---@param text string
---@return string
local function quoted(text)
    local shown = head(text, LONGEST_STRING)
    return ("%q"):format(shown):gsub("\\\n", "\\n") .. (#shown < #text and "..." or "")
end

---A table's keys: its list, then the rest in a stable order.
---@param value table
---@return any[] keys
---@return integer listed
local function keys_of(value)
    local keys, listed = {}, rawlen(value)
    for key in pairs(value) do
        if math.type(key) ~= "integer" or key < 1 or key > listed then
            keys[#keys + 1] = key
        end
    end
    table.sort(keys, tables.precedes)
    return keys, listed
end

local spell

---@param value table
---@param depth integer
---@return string[]
local function items_of(value, depth)
    local items = {}
    local keys, listed = keys_of(value)
    for i = 1, math.min(listed + #keys, MOST_ITEMS) do
        local key, label = i <= listed and i or keys[i - listed], ""
        if i > listed then
            local is_name = type(key) == "string" and key:find "^[%a_][%w_]*$" and key ~= "end"
            label = (is_name and key or "[" .. spell(key, DEEPEST) .. "]") .. " = "
        end
        items[i] = label .. spell(value[key], depth + 1)
    end
    local rest = listed + #keys - #items
    items[#items + 1] = rest > 0 and ("... %s more"):format(words.integer(rest)) or nil
    return items
end

---@param value any
---@param depth integer How many tables it lies within
---@return string
function spell(value, depth)
    if type(value) == "string" then
        return quoted(value)
    elseif type(value) ~= "table" or prints_itself(value) then
        return tostring(value)
    elseif depth >= DEEPEST then
        return "{...}"
    end
    local items = items_of(value, depth)
    local line = table.concat(items, ", ")
    if #line + 2 * depth + 4 <= layout.WIDTH and not line:find "\n" then
        return line == "" and "{}" or "{ " .. line .. " }"
    end
    return "{\n  " .. table.concat(items, ",\n"):gsub("\n", "\n  ") .. "\n}"
end

---@param text string
---@return string
local function cut_short(text)
    local stop = 0
    for _ = 1, MOST_LINES do
        stop = text:find("\n", stop + 1, true) or #text + 1
    end
    local shown = head(text:sub(1, stop - 1), MOST_BYTES)
    if #shown == #text then
        return text
    end
    local _, lines = text:sub(#shown + 1):gsub("\n", "")
    local rest = lines > 0 and words.count(lines, "more line") or "and more"
    return ("%s\n... %s; the whole value is in _"):format(shown, rest)
end

---The values of an entry, cut short when long, and safe for a terminal.
---@param ... any
---@return string
function display.values(...)
    local shown, separator = {}, "\t"
    for i = 1, select("#", ...) do
        local value = select(i, ...)
        shown[i] = safe(cut_short(type(value) == "string" and value or spell(value, 0)))
        separator = shown[i]:find "\n" and "\n" or separator
    end
    return table.concat(shown, separator)
end

return display
