-- Help for the methods that the tables of measures generate.

local tables = require "coincide.tables"

local measures = {}

---@class coincide.help.Family What the methods of one table share
---@field owner string
---@field methods table<string, function>
---@field options string The class of their options
---@field declared coincide.Option[]
---@field example fun(measure: table): string

---@param list table[]
---@param family coincide.help.Family
---@return coincide.help.Entry[]
local function entries_of(list, family)
    return tables.map(list, function(measure)
        local source = measure.citation and ("\n\nSource: %s."):format(measure.citation) or ""
        return {
            owner = family.owner,
            key = measure.name,
            method = true,
            text = measure.help .. source,
            example = family.example(measure),
            params = { { name = "how", type = family.options, help = "", optional = true } },
            returns = { { type = "coincide.Result", help = "" } },
            value = family.methods[measure.name],
            declared = family.declared,
        }
    end)
end

---@return coincide.help.Entry[]
function measures.entries()
    require "coincide.projects"
    return entries_of(require("coincide.measures").all, {
        owner = "coincide.Project",
        methods = require "coincide.project.class",
        options = "coincide.MeasureOptions",
        declared = require("coincide.agreement.options").measuring,
        example = function(measure)
            return measure.example
        end,
    })
end

return measures
