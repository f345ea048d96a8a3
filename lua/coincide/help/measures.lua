-- Help for the methods that the tables of measures generate.

local options = require "coincide.options"
local tables = require "coincide.tables"

local measures = {}

---@class coincide.help.Family What the methods of one table share
---@field owner string
---@field methods table<string, function>
---@field options string The class of their options
---@field declared coincide.Option[]

local NUMBERS = "ana = { 1, 2, 3, 3, 1 }, ben = { 1, 3, 3, 3, 1 }"
local SETS = 'ana = { { "a", "b" }, { "b" } }, ben = { { "a" }, { "b" } }'

---The rating measures differ only in the level that they need, so their examples are made here.
---@param measure coincide.RatingMeasure
---@return string
local function rating_example(measure)
    local level = measure.name == "ac2" and "ordinal" or (measure.levels or ""):match "%a+"
    local arguments = level and (' { level = "%s" }'):format(level) or "()"
    local form = "local ratings = coincide.ratings { %s }\nprint(ratings:%s%s)"
    return form:format(level == "set" and SETS or NUMBERS, measure.name, arguments)
end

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
            example = measure.example or rating_example(measure),
            params = { { name = "how", type = family.options, help = "", optional = true } },
            returns = { { type = "coincide.Result", help = "" } },
            methods = family.methods,
            declared = family.declared,
        }
    end)
end

---@return coincide.help.Entry[]
function measures.entries()
    local on_segments = entries_of(require("coincide.measures").all, {
        owner = "coincide.Project",
        methods = require "coincide.project.class",
        options = "coincide.MeasureOptions",
        declared = require("coincide.agreement.options").measuring,
    })
    local on_ratings = entries_of(require("coincide.ratings.measures").all, {
        owner = "coincide.Ratings",
        methods = require("coincide.ratings.class").methods,
        options = "coincide.RatingsAgreeOptions",
        declared = require("coincide.ratings.options").measuring,
    })
    return options.join(on_segments, on_ratings)
end

return measures
