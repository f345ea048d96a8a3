-- How the REPL shows a value: by its own `__tostring` where it has one, else as Lua would spell it.

local layout = require "coincide.help.layout"
local safe = require("coincide.core.display").safe
local tables = require "coincide.tables"
local words = require "coincide.words"

local display = {}

local MOST_LINES, LONGEST_LINE, MOST_ITEMS, DEEPEST, LONGEST_STRING = 60, 4000, 30, 3, 60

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

---Keeps the last line too, which closes a table or says how many rows there are.
---@param text string
---@return string
local function cut_short(text)
    local lines, count, last = {}, 0, ""
    for line in text:gmatch "[^\n]*" do
        count, last = count + 1, #line > LONGEST_LINE and head(line, LONGEST_LINE) .. "..." or line
        lines[#lines + 1] = count <= MOST_LINES and last or nil
    end
    if count > MOST_LINES then
        lines[MOST_LINES - 1] = ("... %s left out ..."):format(words.count(count - MOST_LINES + 1, "line"))
        lines[MOST_LINES] = last
    end
    return table.concat(lines, "\n")
end

---@param value any
---@return string
local function text_of(value)
    local entry = type(value) == "function" and require("coincide.help.catalog").of_function(value)
    if entry then
        return "function " .. require("coincide.help.catalog").signature(entry)
    end
    return type(value) == "string" and value or spell(value, 0)
end

---The values of an entry, cut short when long, and safe for a terminal.
---@param ... any
---@return string
function display.values(...)
    local shown, separator = {}, "\t"
    for i = 1, select("#", ...) do
        shown[i] = safe(cut_short(text_of((select(i, ...)))))
        separator = shown[i]:find "\n" and "\n" or separator
    end
    return table.concat(shown, separator)
end

return display
