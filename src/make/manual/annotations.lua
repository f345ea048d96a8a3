-- LuaCATS annotations for the methods that the tables of measures generate.

local catalog = require "coincide.help.catalog"
local layout = require "coincide.help.layout"

---@param entry coincide.help.Entry
---@param variable string
---@return string
local function declaration(entry, variable)
    local comment = ("%s\n```lua\n%s\n```\n@param how %s?\n@return %s"):format(
        layout.paragraphs(entry.text),
        entry.example,
        entry.params[1].type,
        entry.returns[1].type
    )
    return ("---%s\nfunction %s:%s(how) end"):format(comment:gsub("\n", "\n---"), variable, entry.key)
end

return function()
    local parts =
        { "---@meta\n-- `make docs` generates this from the tables of measures.\n-- luacheck: no unused" }
    for _, class in ipairs(catalog.classes()) do
        local variable = class:match "%w+$"
        local opening = ("---@class %s\nlocal %s = {}"):format(class, variable)
        for _, entry in ipairs(catalog.functions(class)) do
            if entry.declared then
                parts[#parts + 1], opening = opening, nil
                parts[#parts + 1] = declaration(entry, variable)
            end
        end
    end
    return table.concat(parts, "\n\n") .. "\n"
end
