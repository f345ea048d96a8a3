-- docs/api.md, from the help that is declared beside each function.

local catalog = require "coincide.help.catalog"
local layout = require "coincide.help.layout"
local markdown = require "markdown"
local tables = require "coincide.tables"

local OPENING = [[
# The Lua API

`make docs` generates this page from the help in the sources, which `help()` shows at [the prompt](repl.md).
[Scripting](scripting.md) is the guide. Every example is run by the tests, with `project` holding the example
study and `report` an empty document. A question mark follows what may be left out.]]

---@param term coincide.help.Term
---@return string[]
local function term_row(term)
    return { markdown.code(term.name .. (term.optional and "?" or "")), markdown.code(term.type), term.help }
end

---@param entry coincide.help.Entry
---@param listed table<string, string> The function under which each table of options is given
---@return string?
local function options_table(entry, listed)
    local rows = tables.map(catalog.options(entry), function(option)
        return { markdown.code(option.name), layout.option(option) }
    end)
    local text = markdown.table({ "Option", "Meaning" }, rows)
    if listed[text] and #rows > 2 then
        return ("The options are those of %s."):format(markdown.link(listed[text]))
    elseif text then
        listed[text] = catalog.name(entry)
    end
    return text
end

---@param entry coincide.help.Entry
---@param listed table<string, string>
---@return string
local function function_section(entry, listed)
    local parts = { "### " .. catalog.name(entry), markdown.code(catalog.signature(entry)), entry.text }
    local params = {}
    for _, param in ipairs(entry.params) do
        params[#params + 1] = param.help ~= "" and term_row(param) or nil
    end
    parts[#parts + 1] = markdown.table({ "Argument", "Type", "Meaning" }, params)
    parts[#parts + 1] = options_table(entry, listed)
    parts[#parts + 1] = markdown.block("lua", entry.example)
    return table.concat(parts, "\n\n")
end

---@param class string
---@param listed table<string, string>
---@return string
local function class_section(class, listed)
    local parts = { "## " .. class }
    parts[#parts + 1] =
        markdown.table({ "Field", "Type", "Meaning" }, tables.map(catalog.fields(class), term_row))
    local contents = tables.map(catalog.functions(class), function(entry)
        return { markdown.link(catalog.name(entry)), catalog.summary(entry) }
    end)
    parts[#parts + 1] = markdown.table({ "Function", "Job" }, contents)
    for _, entry in ipairs(catalog.functions(class)) do
        parts[#parts + 1] = function_section(entry, listed)
    end
    return table.concat(parts, "\n\n")
end

---The classes with functions, then those that the functions return and that their fields hold.
---@return string[]
local function documented_classes()
    local classes, seen = {}, {}
    local function add(type)
        for class in type:gmatch "coincide%.%u%w*" do
            classes[#classes + 1] = not seen[class] and catalog.fields(class)[1] and class or nil
            seen[class] = true
        end
    end
    for i, class in ipairs(catalog.classes()) do
        classes[i], seen[class] = class, true
    end
    for _, class in ipairs(classes) do
        for _, entry in ipairs(catalog.functions(class)) do
            add(entry.returns[1] and entry.returns[1].type or "")
        end
        for _, field in ipairs(catalog.fields(class)) do
            add(field.type)
        end
    end
    return classes
end

return function()
    local classes, listed = documented_classes(), {}
    local parts = { OPENING, table.concat(tables.map(classes, markdown.link), ", ") }
    for _, class in ipairs(classes) do
        parts[#parts + 1] = class_section(class, listed)
    end
    return table.concat(parts, "\n\n") .. "\n"
end
