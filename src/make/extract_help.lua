-- Writes the module coincide.help.extracted from the sources' LuaCATS comments: extract_help.lua FILE...
--
-- A function is public when its comment holds an example in a fenced block. The classes and aliases are
-- kept too, since they describe its options and its results.

local functions, classes, aliases = {}, {}, {}

---Splits a type, which may hold spaces within brackets and after a colon or around a bar, from its prose.
---@param text string
---@return string type
---@return string help
local function split_type(text)
    local masked = text
    for _, enclosed in ipairs { '%b""', "%b()", "%b{}", "%b<>", "%b[]", "%)%s*:%s*", "%s*|%s*" } do
        masked = masked:gsub(enclosed, function(found)
            return (found:gsub("%s", "_"))
        end)
    end
    local length = #masked:match "^%S*"
    return text:sub(1, length), text:sub(length + 1):match "^%s*#?%s*(.*)"
end

---`name? type prose`, as after @param and @field.
---@param text string
---@return table
local function named(text)
    local name, mark, rest = text:match "^([^%s?]+)(%??)%s*(.*)"
    local type, help = split_type(rest)
    local optional = mark == "?" or type:find "%?$" ~= nil
    return { name = name, type = type:gsub("%?$", ""), help = help, optional = optional or nil }
end

-- What starts a field that is not for users. A `handle` holds an object's C half.
local INTERNAL = { private = true, package = true, handle = true }

local tags = {}

function tags.param(comment, text)
    comment.params[#comment.params + 1] = named(text)
    return comment.params[#comment.params]
end

tags["return"] = function(comment, text)
    local type, help = split_type(text)
    comment.returns[#comment.returns + 1] = { type = type, help = help }
    return comment.returns[#comment.returns]
end

function tags.class(comment, text)
    local name, rest = text:gsub("^%(%a+%)%s*", ""):match "^([%w_.]+)(.*)"
    local class = classes[name] or { fields = {}, parents = {} }
    for parent in (rest:gsub(",%s*", ","):match "^%s*:%s*(%S+)" or ""):gmatch "[^,]+" do
        class.parents[#class.parents + 1] = parent
    end
    classes[name], comment.class = class, name
end

function tags.field(comment, text)
    local fields = classes[comment.class].fields
    if not text:find "^%[" and not INTERNAL[text:match "^%S*"] then
        fields[#fields + 1] = named(text)
        return fields[#fields]
    end
end

function tags.alias(_, text)
    local name, rest = text:match "^(%S+)%s*(.*)"
    aliases[name] = split_type(rest)
end

---@param lines string[] One comment, without its dashes
---@return table
local function parse_comment(lines)
    local comment, prose, described = { params = {}, returns = {} }, {}, nil
    for _, line in ipairs(lines) do
        local tag, text = line:match "^%s*@(%a+)%s*(.*)"
        if tag then
            described = tags[tag] and tags[tag](comment, text)
        elseif described and line:find "^%s+%S" then
            described.help = described.help .. line:gsub("^%s+", " ")
        else
            prose[#prose + 1] = line
        end
    end
    local before, example, after = table.concat(prose, "\n"):match "^(.-)```lua\n(.-)\n%s*```(.*)$"
    comment.text, comment.example = before and (before .. "\n" .. after):match "^%s*(.-)%s*$", example
    return comment
end

---@param comment table
---@param line string The code that follows it
---@param owners table<string, string> The class of each of the file's tables
---@return table?
local function public_function(comment, line, owners)
    local variable, separator, key = line:match "^function ([%w_]+)([.:])([%w_]+)%("
    comment.owner, comment.key, comment.method = owners[variable] or variable, key, separator == ":"
    return key and comment
end

---@param path string
local function read_source(path)
    local lines, owners, number = {}, {}, 0
    for line in io.lines(path) do
        number = number + 1
        if line:find "^%-%-%-" then
            lines[#lines + 1] = line:sub(4)
        elseif lines[1] then
            local comment = parse_comment(lines)
            comment.path, comment.line = path, number
            owners[line:match "^local ([%w_]+)" or ""] = comment.class
            functions[#functions + 1] = comment.example and public_function(comment, line, owners)
            lines = {}
        end
    end
end

---@param value any
---@return string
local function serialize(value)
    if type(value) ~= "table" then
        return ("%q"):format(value)
    end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = ("[%q] = %s"):format(key, serialize(item))
    end
    table.sort(parts)
    return "{" .. table.concat(parts, ",\n") .. "}"
end

for _, path in ipairs(arg) do
    read_source(path)
end
print("return " .. serialize { functions = functions, classes = classes, aliases = aliases })
