-- The ratings object: one or more variables, each a set of items that coders rated.

local declared = require "coincide.ratings.options"
local display = require "coincide.core.display"
local measures = require "coincide.ratings.measures"
local options = require "coincide.options"
local panel = require "coincide.ratings.panel"
local problems = require "coincide.problems"
local results = require "coincide.ratings.results"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local words = require "coincide.words"

local class = {}

---@class coincide.Ratings
---@field variables string[] The names of a long table's columns of values, or of a project's domains
---@field coders string[]
---@field layout string? How its file was read
---@field unit string? What a project's items are
---@field warnings coincide.Problems
local Ratings = {}

---What is behind a ratings object.
---@class coincide.RatingsSource
---@field variables coincide.core.Variable[]
---@field options table<string, any> Those that it was made with
---@field layout string?
---@field text coincide.RatedText?
---@field warnings coincide.Problems?

---@class coincide.RatingsMeaning
---@field level? "nominal"|"ordinal"|"interval"|"ratio"|"set" Picks measures and weights; nominal by default
---@field values? (string|number)[] The whole scale from lowest to highest, unused values included
---@field missing? (string|number)[] What else stands for no rating
---@field weights? string A name such as "linear", or a file that holds a matrix
---@field distance? fun(a: any, b: any): number Takes two numbers, words, or lists of labels
---@field coders? string[] Only these
---@field variable? string Which of several variables or domains

---@class coincide.RatingsAgreeOptions: coincide.RatingsMeaning
---@field measure? string|string[] By default, those usual at the level; "all" for all that fit
---@field by? "pair"|"without"|string[]
---@field interval? "none"|"analytic"|"jackknife"|"bootstrap"
---@field confidence? number
---@field resamples? integer
---@field seed? integer
---@field scale? string Of the verdicts
---@field test? boolean Add `p`

---@class coincide.RatingsDescription
---@field name string?
---@field level string
---@field items integer Those with a rating
---@field ratings integer
---@field single integer Items with one rating only
---@field complete integer Items that every coder rated
---@field coders string[]? Those with a rating; absent for counts
---@field coder_count integer For counts, the most ratings on one item
---@field value_count integer
---@field values string[]? In order; absent where there are over a thousand
---@field range string[]? The first value and the last
---@field numeric boolean
---@field commonest string? The value most used
---@field prevalence number Its share of the ratings

class.methods = Ratings

local MOST_VALUES_LISTED = 1000

local meta = { __name = "coincide.Ratings", __index = Ratings }

---@type table<coincide.Ratings, coincide.RatingsSource>
local sources = setmetatable({}, { __mode = "k" })

---@param source coincide.RatingsSource
---@return coincide.Ratings
function class.new(source)
    local names = tables.map(source.variables, function(variable)
        return variable.name
    end)
    local coders = source.variables[1].coders
    local self = {
        variables = names,
        coders = table.move(coders, 1, #coders, 1, {}),
        layout = source.layout,
        unit = source.text and source.text.unit,
        warnings = source.warnings or { errors = 0, warnings = 0 },
    }
    sources[self] = source
    return setmetatable(self, meta)
end

---A call's options over those that the ratings were made with, and the variables that it is about.
---@param self any
---@param method string
---@param declarations coincide.Option[]
---@param given table?
---@return table<string, any> checked
---@return coincide.core.Variable[]
local function prepare(self, method, declarations, given)
    local source = sources[self] or problems.fail("call %s with a colon, as in ratings:%s()", method, method)
    local own = options.check(declarations, given, method)
    local checked = options.with(source.options, own)
    if own.weights or own.distance then
        checked.weights, checked.distance = own.weights, own.distance
    end
    for _, variable in ipairs(source.variables) do
        if checked.variable and variable.name == checked.variable then
            return checked, { variable }
        end
    end
    if checked.variable then
        problems.fail(
            'there is no variable "%s"; %s',
            checked.variable,
            problems.suggest(checked.variable, self.variables)
        )
    end
    return checked, source.variables
end

---@param self any
---@param method string
---@param declarations coincide.Option[]
---@param given table?
---@return coincide.Panel
---@return table<string, any> checked
local function open_one(self, method, declarations, given)
    local checked, variables = prepare(self, method, declarations, given)
    if #variables > 1 then
        local advice = 'say which, as in %s { variable = "%s" }, or call agree for all'
        problems.fail("these ratings have %d variables; " .. advice, #variables, method, variables[1].name)
    end
    return panel.open(variables[1], checked), checked
end

---Gives a row for each measure that is usual at the level, or for those named, on each variable.
---```lua
---local ratings = coincide.ratings { ana = { 1, 2, 3, 3 }, ben = { 1, 3, 3, 3 }, cy = { 1, 2, 3, 2 } }
---print(ratings:agree { level = "ordinal" })
---print(ratings:agree { measure = "cohen", by = "pair" })
---```
---@param how coincide.RatingsAgreeOptions?
---@return coincide.Rows
function Ratings:agree(how)
    local checked, variables = prepare(self, "agree", declared.agreeing, how)
    local list = {}
    for _, variable in ipairs(variables) do
        local opened = panel.open(variable, checked)
        for _, by in ipairs(checked.by or { "all" }) do
            results.append(list, opened, by, sources[self].text, checked)
        end
    end
    return rows.list(list, rows.RESULT_FIELDS)
end

---Says how the ratings are read: how many items, by whom, and on what scale.
---```lua
---local about = coincide.ratings { ana = { "Yes", "no", "NA" }, ben = { "yes", "yes", "no" } }:describe()
---print(about.items, about.ratings, table.concat(about.values, ", "))
---```
---@param how coincide.RatingsMeaning?
---@return coincide.RatingsDescription
function Ratings:describe(how)
    local opened = open_one(self, "describe", declared.describing, how)
    local count = opened.about.value_count
    local about = options.with(opened.about, { name = opened.variable.name, level = opened.level })
    about.coders = opened.coders
    about.values = count <= MOST_VALUES_LISTED and panel.values(opened) or nil
    about.range = count > 0 and { opened.handle:value(1), (opened.handle:value(count)) } or nil
    return about
end

---Gives Krippendorff's coincidence matrix, from which to work out a coefficient of your own. Each ordered
---pair of an item's m ratings adds 1/(m - 1). Numbers label it where the values are numbers.
---```lua
---local m = coincide.ratings { ana = { "a", "a", "b" }, ben = { "a", "b", "b" } }:coincidences()
---print(m)
---print("specific agreement on a:", m.a.a / m:row_total "a")
---```
---@param how coincide.RatingsMeaning?
---@return coincide.Matrix
function Ratings:coincidences(how)
    local opened = open_one(self, "coincidences", declared.describing, how)
    local cells, labels, values = opened.handle:coincidences(), panel.values(opened)
    local seen, distinct = {}, opened.about.numeric
    for _, value in ipairs(values) do
        distinct, seen[value] = distinct and not seen[value], true
    end
    labels = distinct and values or labels
    return require("coincide.matrix").new { labels = labels, cells = cells, default = 0 }
end

for _, measure in ipairs(measures.all) do
    Ratings[measure.name] = function(self, how)
        local opened, checked = open_one(self, measure.name, declared.measuring, how)
        local list = {}
        checked.measure = { measure.name }
        results.append(list, opened, "all", sources[self].text, checked)
        return rows.result(list[1])
    end
end

---@param self coincide.Ratings
---@return string
function meta.__tostring(self)
    local by = #self.coders > 0 and " by " .. words.list(self.coders, 8) or " as counts"
    local of = #self.variables > 0 and " of " .. words.list(self.variables, 8) or ""
    return display.safe(("Ratings%s%s. Try :agree() or :describe()."):format(of, by))
end

return class
