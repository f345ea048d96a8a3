-- The writers, by name. The format NAME is the file coincide/writers/NAME.lua, loaded when it is asked for.

local document = require "coincide.document"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

local formats = {}

---@class coincide.Writer
---@field render fun(document: coincide.Document, how: { colour: boolean? }): string The whole file
---@field extensions? string[] The files' endings that choose it, without the dot
---@field binary? boolean It is not text, and never goes to a terminal
---@field data_only? boolean It writes the document's data, where there is any, in place of its tables
---@field takes_html? boolean It is given blocks of HTML, where other writers get their fallbacks

local PREFIX = "coincide.writers."

---@type table<string, coincide.Writer>
local added = {}

---@return string[]
function formats.names()
    local names = {}
    for module in pairs(package.preload) do
        local name = module:match "^coincide%.writers%.([%w_]+)$"
        if name then
            names[name] = true
        end
    end
    for name in pairs(added) do
        names[name] = true
    end
    return tables.sorted_keys(names)
end

---@param name string
---@param writer coincide.Writer
function formats.add(name, writer)
    added[name] = writer
end

---@param name string
---@return coincide.Writer
function formats.find(name)
    if not added[name] and not package.preload[PREFIX .. name] then
        local meant = formats.of_extension(name)
        local hint = meant and ('did you mean "%s"?'):format(meant) or problems.suggest(name, formats.names())
        problems.fail('there is no format "%s"; %s', name, hint)
    end
    return added[name] or require(PREFIX .. name)
end

---The format that a file's ending chooses; a user's writer comes before a built-in one.
---@param extension string
---@return string?
function formats.of_extension(extension)
    for _, names in ipairs { tables.sorted_keys(added), formats.names() } do
        for _, name in ipairs(names) do
            for _, own in ipairs(formats.find(name).extensions or {}) do
                if own:lower() == extension:lower() then
                    return name
                end
            end
        end
    end
end

---@param report coincide.Document
---@param name string
---@param how { colour: boolean? }?
---@return string
function formats.render(report, name, how)
    local writer = formats.find(name)
    local bytes = writer.render(writer.takes_html and report or document.without_html(report), how or {})
    if type(bytes) ~= "string" then
        problems.fail("the %s writer must return the file as a string, not a %s", name, type(bytes))
    end
    return bytes
end

return formats
