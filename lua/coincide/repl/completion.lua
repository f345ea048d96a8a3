-- Tab completion: variables, fields and methods, a call's options, and the project's own names.

local catalog = require "coincide.help.catalog"
local context = require "coincide.repl.context"
local layout = require "coincide.help.layout"
local safe = require("coincide.core.display").safe
local tables = require "coincide.tables"
local words = require "coincide.words"

local completion = {}

local MOST_LISTED = 100

local NAME_LISTS = { "coders", "domains", "codes", "documents", "rounds" }

---@alias coincide.repl.Candidates table<string, string> Each with what follows it once it is chosen

---Adds the names in a table, and in the tables that it inherits from.
---@param found coincide.repl.Candidates
---@param value any
---@param only_functions boolean
local function add_keys(found, value, only_functions)
    for key, field in pairs(type(value) == "table" and value or {}) do
        if type(key) == "string" and key:find "^%a[%w_]*$" and key ~= "end" then
            found[key] = (not only_functions or type(field) == "function") and "" or nil
        end
    end
    local parent = (debug.getmetatable(value) or {}).__index
    if type(parent) == "table" and parent ~= value then
        add_keys(found, parent, only_functions)
    end
end

---@param scope coincide.repl.Scope
---@param head string
---@param separator string
---@return coincide.repl.Candidates
local function members(scope, head, separator)
    local found, value, class = {}, context.resolve(scope, head)
    for _, entry in ipairs(catalog.functions(class)) do
        found[entry.key] = ""
    end
    for _, field in ipairs(separator == "." and value == nil and catalog.fields(class or "") or {}) do
        found[field.name] = ""
    end
    if separator == "." or not next(found) then
        add_keys(found, value, separator == ":")
    end
    return found
end

---@param scope coincide.repl.Scope
---@param before string The code before the name
---@return coincide.repl.Candidates
local function options_or_variables(scope, before)
    local found = {}
    local at_key = select(2, context.open_bracket(before)) == "{" and before:find "[{,]%s*$"
    local entry = at_key and context.enclosing_call(scope, before)
    for _, option in ipairs(entry and catalog.options(entry) or {}) do
        found[option.name] = " = "
    end
    if not next(found) then
        add_keys(found, scope, false)
        add_keys(found, _G, false)
    end
    return found
end

---The project's names of the kind that `key` suggests, such as `coder`; else of every kind.
---@param project any
---@param key string
---@return string[]
local function project_names(project, key)
    local names, lists = {}, NAME_LISTS
    for _, list in ipairs(NAME_LISTS) do
        lists = (key == list or key .. "s" == list) and { list } or lists
    end
    for _, list in ipairs(catalog.class_of(project) == "coincide.Project" and lists or {}) do
        for _, name in ipairs(project[list]) do
            names[#names + 1] = name
            names[#names + 1] = list == "codes" and name:match "::(.+)$" or nil
        end
    end
    return names
end

---What may stand in the string that opens after `code`.
---@param scope coincide.repl.Scope
---@param code string
---@return string[]
local function string_values(scope, code)
    if code:find "%f[%w_]help%s*%(?%s*$" then
        return require("coincide.repl.help").topics()
    end
    local key = code:match "([%w_]+)%s*==?%s*$" or code:match '([%w_]+)%s*=%s*{[%s",]*$'
    local entry, receiver = context.enclosing_call(scope, code)
    for _, option in ipairs(entry and catalog.options(entry) or {}) do
        if option.name == key and option.choices then
            return option.choices
        end
    end
    if key == "measure" and entry then
        local of_ratings = entry.owner == "coincide.Ratings"
        return require(of_ratings and "coincide.ratings.measures" or "coincide.measures").names
    end
    local project = catalog.class_of(receiver) == "coincide.Project" and receiver
    return project_names(project or context.resolve(scope, "project"), key or code:match "([%w_]*)%s*%(?%s*$")
end

---@param scope coincide.repl.Scope
---@param text string
---@return coincide.repl.Candidates
---@return string typed The part of a candidate that is there already
local function candidates(scope, text)
    local code, quote, typed = context.split(text)
    if quote then
        local found = {}
        for _, value in ipairs(string_values(scope, code)) do
            found[value:gsub("[\\" .. quote .. "]", "\\%0")] = safe(value) == value and quote or nil
        end
        return found, typed --[[@as string]]
    end
    local head, separator, name = context.last_name(code)
    return separator and members(scope, head, separator) or options_or_variables(scope, head), name
end

---The whole characters that two texts start with.
---@param a string
---@param b string
---@return string
local function common_start(a, b)
    local length = 0
    for character in a:gmatch(utf8.charpattern) do
        if b:sub(length + 1, length + #character) ~= character then
            break
        end
        length = length + #character
    end
    return a:sub(1, length)
end

---@param matches string[]
---@return string
local function listing(matches)
    local shown = table.concat(matches, ", ", 1, math.min(#matches, MOST_LISTED))
    local rest = #matches > MOST_LISTED and (" and %s more"):format(words.integer(#matches - MOST_LISTED))
    return layout.wrap(shown .. (rest or ""))
end

---@param scope coincide.repl.Scope
---@param text string The entry, up to the cursor
---@return string? insertion
---@return string? listing Where several candidates share nothing more
function completion.complete(scope, text)
    if ("\n" .. text):find "\n *$" then
        return "    "
    end
    local found, typed = candidates(scope, text)
    local matches = {}
    for _, name in ipairs(tables.sorted_keys(found)) do
        matches[#matches + 1] = name:sub(1, #typed) == typed and name or nil
    end
    local shared = matches[1] or ""
    for _, name in ipairs(matches) do
        shared = common_start(shared, name)
    end
    local insertion = shared:sub(#typed + 1) .. (#matches == 1 and found[shared] or "")
    if insertion ~= "" then
        return insertion
    end
    return nil, matches[2] and listing(matches)
end

return completion
