-- Which measures fit some ratings, with which weights, and what to say of one that does not.

local measures = require "coincide.ratings.measures"
local problems = require "coincide.problems"
local words = require "coincide.words"

local choice = {}

---@class coincide.RatingDesign
---@field level string
---@field weights string? Those asked for, if any: a name, or "custom"
---@field coders integer In each group that is measured
---@field anonymous boolean

local LEVEL_WEIGHTS =
    { nominal = "identity", ordinal = "linear", interval = "quadratic", ratio = "quadratic" }
local ALPHA_WEIGHTS = { ordinal = "midranks", ratio = "ratio", set = "masi" }

---@param list string Words with spaces between them
---@param word string
---@return boolean
local function lists(list, word)
    return (" " .. list .. " "):find(" " .. word .. " ", 1, true) ~= nil
end

---A measure's weights; none for ranks and correlations, nor by default for a kappa on sets.
---@param measure coincide.RatingMeasure
---@param design coincide.RatingDesign
---@return string?
function choice.weights(measure, design)
    if measure.levels then
        return measure.weights
    end
    return design.weights
        or measure.name == "alpha" and ALPHA_WEIGHTS[design.level]
        or LEVEL_WEIGHTS[design.level]
end

---@param measure coincide.RatingMeasure
---@param design coincide.RatingDesign
---@return string?
local function misfit_of_level(measure, design)
    local weights = choice.weights(measure, design)
    if measure.levels and not lists(measure.levels, design.level) then
        local other = design.level == "ordinal" and measure.analytic and "kendall_w or alpha" or "alpha"
        local advice = "needs --level %s, and these ratings are taken as %s; change the level, or use %s"
        return advice:format(measure.levels:gsub(" ", " or "), design.level, other)
    elseif not measure.levels and not weights then
        return "does not know how to compare sets; use alpha, jaccard or masi, or add --weights masi"
    elseif measure.name == "ac1" and weights ~= "identity" then
        return ("gives no credit for near misses, and these ratings have %s weights; use ac2"):format(weights)
    elseif measure.name == "ac2" and weights == "identity" and not design.weights then
        return "weighs near misses, and nominal ratings have none; use ac1, or give --level or --weights"
    end
end

---Why a measure does not fit, and which one does.
---@param measure coincide.RatingMeasure
---@param design coincide.RatingDesign
---@return string?
local function misfit(measure, design)
    if measure.for_counts and design.anonymous then
        return "must know who gave each rating, which counts do not tell; use " .. measure.for_counts
    elseif measure.for_more and design.coders > 2 then
        local advice = design.anonymous and "" or ", or add --by pair, or pick two with --coders"
        return ("is for two coders, not %s; use %s%s"):format(
            words.integer(design.coders),
            measure.for_more,
            advice
        )
    end
    return misfit_of_level(measure, design)
end

---@param measure coincide.RatingMeasure
---@param design coincide.RatingDesign
---@return boolean
local function is_usual(measure, design)
    local repeats = measure.for_two and design.coders <= 2
        or measure.name == "ac2" and design.weights == "identity"
    return lists(measure.usual, design.level) and not repeats
end

---The measures that were named, or else those usual at the level. One that does not fit is an error.
---@param names string[]?
---@param design coincide.RatingDesign
---@return coincide.RatingMeasure[]
function choice.measures(names, design)
    local chosen, seen = {}, {}
    for _, name in ipairs(names or { "all" }) do
        for _, measure in ipairs(name == "all" and measures.all or { measures.named[name] }) do
            local why = misfit(measure, design)
            if why and name ~= "all" then
                problems.fail("%s %s", name, why)
            elseif not why and not seen[measure] and (names or is_usual(measure, design)) then
                chosen[#chosen + 1] = measure
                seen[measure] = true
            end
        end
    end
    return chosen
end

return choice
