-- Everything that is public, with its help: what the build took from the comments, and the measures.
-- It serves help(), completion and the API reference.

local extracted = require "coincide.help.extracted"
local options = require "coincide.options"
local tables = require "coincide.tables"

local catalog = {}

---@class coincide.help.Term A parameter, a field or a returned value
---@field name? string
---@field type string
---@field help string
---@field optional? boolean

---@class coincide.help.Entry
---@field owner string Its class, such as coincide.Project
---@field key string
---@field method boolean Whether it is called with a colon
---@field text string The first sentence is its summary
---@field example string
---@field params coincide.help.Term[]
---@field returns coincide.help.Term[]
---@field path? string With `line`, where it is defined
---@field line? integer
---@field methods? table<string, function> What holds it, where a table generated it
---@field declared? coincide.Option[] Its options, where they are known as data

local FIRST = { "coincide", "coincide.Project", "coincide.Ratings", "coincide.Rows", "coincide.Document" }

local entries

---@return coincide.help.Entry[]
local function all_entries()
    entries = entries or options.join(extracted.functions, require("coincide.help.measures").entries())
    return entries
end

---What the examples call a value of the class: `project`, `rows`, `report`.
---@param class string
---@return string
function catalog.receiver(class)
    return class == "coincide.Document" and "report" or class:match("[^.]*$"):lower()
end

---`coincide.load`, `project:agree`.
---@param entry coincide.help.Entry
---@return string
function catalog.name(entry)
    return catalog.receiver(entry.owner) .. (entry.method and ":" or ".") .. entry.key
end

---@param entry coincide.help.Entry
---@return string
function catalog.signature(entry)
    local names = tables.map(entry.params, function(param)
        return param.name .. (param.optional and "?" or "")
    end)
    local returns = entry.returns[1] and " -> " .. entry.returns[1].type or ""
    return ("%s(%s)%s"):format(catalog.name(entry), table.concat(names, ", "), returns)
end

---@param entry coincide.help.Entry
---@return string
function catalog.summary(entry)
    local paragraph = entry.text:gsub("\n\n.*", ""):gsub("\n", " ")
    return paragraph:match "^(.-[%l%d`)]%.) [%u`]" or paragraph
end

---The classes that have public functions, the main ones first.
---@return string[]
function catalog.classes()
    local found = {}
    for _, entry in ipairs(all_entries()) do
        found[entry.owner] = true
    end
    local classes = {}
    for _, class in ipairs(options.join(FIRST, tables.sorted_keys(found))) do
        classes[#classes + 1] = found[class] and class
    end
    return classes
end

---A class's functions, by name.
---@param class string?
---@return coincide.help.Entry[]
function catalog.functions(class)
    local found = {}
    for _, entry in ipairs(all_entries()) do
        found[#found + 1] = entry.owner == class and entry or nil
    end
    table.sort(found, function(a, b)
        return a.key:lower() .. " " .. a.key < b.key:lower() .. " " .. b.key
    end)
    return found
end

---@param class string?
---@param key string
---@return coincide.help.Entry?
function catalog.find(class, key)
    for _, entry in ipairs(catalog.functions(class)) do
        if entry.key == key then
            return entry
        end
    end
end

---@param value function
---@return coincide.help.Entry?
function catalog.of_function(value)
    local info = debug.getinfo(value, "S")
    local path = "lua/" .. info.source:sub(3, -2):gsub("%.", "/") .. ".lua"
    for _, entry in ipairs(all_entries()) do
        local generated = entry.methods and entry.methods[entry.key]
        if generated == value or entry.path == path and entry.line == info.linedefined then
            return entry
        end
    end
end

---@param value any
---@return string?
function catalog.class_of(value)
    local metatable = debug.getmetatable(value)
    return rawequal(value, require "coincide") and "coincide" or metatable and rawget(metatable, "__name")
end

---A type with the aliases in it spelt out.
---@param type string
---@return string
function catalog.expand(type)
    return (type:gsub("[%w_.]+", extracted.aliases))
end

---The fields of the classes and table literals that a type names, those inherited last.
---@param type string
---@return coincide.help.Term[]
function catalog.fields(type)
    local fields = {}
    for name, field_type in (type:match "^{(.*)}$" or ""):gmatch "([%w_]+)%??:%s*([^,]*[^,%s?])" do
        fields[#fields + 1] = { name = name, type = field_type, help = "" }
    end
    for name in type:gsub("%b{}", ""):gsub("%b()", ""):gsub("%b<>", ""):gmatch "[%w_.]+" do
        local class = extracted.classes[name] or { fields = {}, parents = {} }
        fields = options.join(fields, class.fields, table.unpack(tables.map(class.parents, catalog.fields)))
    end
    return fields
end

---A field as an option's declaration. Where the option is a shared one, that says more.
---@param field coincide.help.Term
---@return coincide.Option
local function as_option(field)
    local option = { name = field.name, help = field.help }
    for choice in catalog.expand(field.type):gmatch '"(.-)"' do
        option.choices = options.join(option.choices or {}, { choice })
    end
    for _, group in pairs(require "coincide.common_options") do
        for _, shared in ipairs(group) do
            if shared.name == field.name and (field.help == "" or shared.names) then
                option = options.with(options.with(shared, option), field.help == "" and shared or {})
            end
        end
    end
    option.help = option.help == "" and not option.choices and ("A `%s`"):format(field.type) or option.help
    return option
end

---What a function takes in its tables.
---@param entry coincide.help.Entry
---@return coincide.Option[]
function catalog.options(entry)
    local declared, seen = {}, {}
    for _, param in ipairs(entry.params) do
        local is_object = catalog.functions(param.type:match "^[%w_.]*")[1]
        for _, field in ipairs(is_object and {} or catalog.fields(param.type)) do
            declared[#declared + 1] = not seen[field.name] and as_option(field) or nil
            seen[field.name] = true
        end
    end
    return entry.declared or declared
end

return catalog
