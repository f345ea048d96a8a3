local class = require "coincide.ratings.class"
local declared = require "coincide.ratings.options"
local options = require "coincide.options"
local problems = require "coincide.problems"

---@class coincide
local coincide = {}

---@class coincide.RatingsOptions: coincide.RatingsMeaning
---@field layout? "wide"|"long"|"counts"|"crosstab" Of a file; wide, or long if headed item, coder, value
---@field item? string|string[] The column that names the items
---@field coder? string In a long table, the column that names the coders
---@field value? string|string[] In a long table, the columns of ratings
---@field no_header? boolean The first row holds ratings; columns go by their numbers
---@field sheet? string Of a workbook
---@field encoding? string UTF-8 by default

---@param path string
---@param how table?
---@return coincide.Ratings
local function from_file(path, how)
    local checked = options.check(options.join(declared.file, declared.meaning), how, "coincide.ratings")
    if (checked.coder or checked.value) and checked.layout and checked.layout ~= "long" then
        problems.fail("--coder and --value name the columns of a long table, not of a %s one", checked.layout)
    end
    local found, variables, layout =
        require("coincide.core.ratings").from_file(options.with(checked, { path = path }))
    problems.raise(found)
    if layout == "wide" then
        checked.coders = nil -- only their columns were read
    end
    return class.new { variables = variables, options = checked, layout = layout, warnings = found }
end

---Makes a ratings object from a CSV, TSV or xlsx file, or from a table: a list for each coder, with
---nil for none and lists for sets of labels, or a list of `{ item =, coder =, value = }`. Each measure is one
---of its methods, and `agree` gives them all.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3 }, ben = { 1, 3, 3, nil }, cy = { 1, 2, 3, 2 } }
---print(ratings:alpha { level = "ordinal" })
---print(ratings:alpha { distance = function(a, b) return math.min(math.abs(a - b), 2) end })
---print(coincide.ratings("projects/textbook/fleiss-1971.csv", { layout = "counts" }):fleiss())
---```
---@param source string|table
---@param how coincide.RatingsOptions?
---@return coincide.Ratings
function coincide.ratings(source, how)
    if type(source) == "string" then
        return from_file(source, how)
    elseif type(source) ~= "table" then
        problems.fail("coincide.ratings takes a file's name or a table of ratings, not a %s", type(source))
    end
    local checked = options.check(declared.meaning, how, "coincide.ratings")
    local variable, has_sets = require("coincide.ratings.gather").from(source)
    checked.level = checked.level or has_sets and "set" or nil
    return class.new { variables = { variable }, options = checked }
end

return coincide
