-- Options declared as data. One declaration serves a Lua method, the command line, help and completion.

local problems = require "coincide.problems"

local options = {}

---@class coincide.Option
---@field name string As in Lua; `read_by` is `--read-by` on the command line
---@field help string
---@field kind? "string"|"number"|"integer"|"boolean"|"function"|"table"|"any" A string if absent
---@field many? "repeat"|"commas" It takes a list, typed as a repeated option or with commas
---@field choices? string[]
---@field min? number
---@field max? number
---@field default? any
---@field placeholder? string What stands for the value in `--help`
---@field short? string A one-letter form for the command line
---@field names? "coders"|"domains"|"codes"|"documents"|"rounds" The project's list that completes it

---Several lists of declarations as one. A declaration that two of them share stands once.
---@generic T
---@param ... T[]
---@return T[]
function options.join(...)
    local joined, seen = {}, {}
    for _, list in ipairs { ... } do
        for _, option in ipairs(list) do
            joined[#joined + 1] = not seen[option] and option or nil
            seen[option] = true
        end
    end
    return joined
end

---The values in `given` that the declarations name.
---@param declared coincide.Option[]
---@param given table<string, any>
---@return table<string, any>
function options.pick(declared, given)
    local picked = {}
    for _, option in ipairs(declared) do
        picked[option.name] = given[option.name]
    end
    return picked
end

---A copy of `given` with some values changed.
---@param given table<string, any>
---@param changes table<string, any>
---@return table<string, any>
function options.with(given, changes)
    local copy = {}
    for _, source in ipairs { given, changes } do
        for name, value in pairs(source) do
            copy[name] = value
        end
    end
    return copy
end

---@param option coincide.Option
---@param value any
---@return number
local function check_number(option, value)
    local whole = option.kind == "integer"
    local number = type(value) == "number" and (whole and math.tointeger(value) or not whole and value)
    if not number or number - number ~= 0 then
        problems.fail("%s must be a %s, not %s", option.name, whole and "whole number" or "number", value)
    elseif number < (option.min or number) then
        problems.fail("%s must be at least %s, not %s", option.name, option.min, number)
    elseif number > (option.max or number) then
        problems.fail("%s must be at most %s, not %s", option.name, option.max, number)
    end
    return number --[[@as number]]
end

---@param option coincide.Option
---@param value any
---@return any
local function check_one(option, value)
    local kind = option.kind or "string"
    if kind == "number" or kind == "integer" then
        return check_number(option, value)
    elseif kind == "string" and type(value) == "number" then
        value = tostring(value) -- names are always text: round = 2 means the round "2"
    elseif kind ~= "any" and type(value) ~= kind then
        problems.fail("%s must be a %s, not a %s", option.name, kind, type(value))
    end
    for _, choice in ipairs(option.choices or { value }) do
        if choice == value then
            return value
        end
    end
    local hint = problems.suggest(tostring(value), option.choices or {})
    problems.fail('%s cannot be "%s"; %s', option.name, value, hint)
end

---@param option coincide.Option
---@param value any
---@return any[]
local function check_many(option, value)
    local list = {}
    for i, item in ipairs(type(value) == "table" and value or { value }) do
        list[i] = check_one(option, item)
    end
    if #list == 0 then
        problems.fail("%s is an empty list; give it a value or leave it out", option.name)
    end
    return list
end

---@param declared coincide.Option[]
---@param name any
---@param owner string
---@return coincide.Option
local function find(declared, name, owner)
    local names = {}
    for i, option in ipairs(declared) do
        if option.name == name then
            return option
        end
        names[i] = option.name
    end
    if type(name) ~= "string" then
        problems.fail("%s takes named options, as in { %s = ... }", owner, names[1] or "name")
    end
    error(('%s has no option "%s"; %s'):format(owner, name, problems.suggest(name, names)), 0)
end

---Checks what a caller gave, and returns a new table with the defaults filled in and lists as lists.
---@param declared coincide.Option[]
---@param given table<string, any>?
---@param owner string What takes the options, for messages
---@return table<string, any>
function options.check(declared, given, owner)
    if given ~= nil and type(given) ~= "table" then
        problems.fail("%s takes a table of options, not a %s", owner, type(given))
    end
    local checked = {}
    for _, option in ipairs(declared) do
        checked[option.name] = option.default
    end
    for name, value in pairs(given or {}) do
        local option = find(declared, name, owner)
        checked[name] = (option.many and check_many or check_one)(option, value)
    end
    return checked
end

return options
