-- The sentences that a rating's result needs: why it has no value, what it left out, why kappa is low.

local numbers = require "coincide.numbers"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local notes = {}

-- The kappa paradox: one value is this common and coders agree this often, yet the coefficient is below this.
local COMMON, OFTEN, LOW = 0.7, 0.75, 0.667

---@param measure coincide.RatingMeasure
---@param row coincide.Result
---@param census coincide.core.Census
---@return string?
local function why_undefined(measure, row, census)
    if row.status == "no-overlap" and census.single < census.items then
        return "No item was rated by every coder; use alpha, which allows missing ratings."
    elseif row.status == "no-overlap" then
        return "No item was rated by two coders; have them rate some of the same items."
    elseif census.prevalence == 1 then
        local sentence = 'Every rating is "%s", so agreement cannot be told from chance; add other items.'
        return sentence:format(census.commonest)
    end
    local subject = measure.complete and "items" or "ratings"
    return ("The %s that it rests on vary too little to give a value; add items that differ."):format(subject)
end

---@param measure coincide.RatingMeasure
---@param row coincide.Result
---@param census coincide.core.Census
function notes.add(measure, row, census)
    if not row.value then
        verdicts.note(row, why_undefined(measure, row, census) --[[@as string]])
    end
    if measure.complete and row.n and row.n < census.items then
        local sentence = "Uses the %s that every coder rated, and drops %s."
        verdicts.note(row, sentence:format(words.count(row.n, "item"), words.integer(census.items - row.n)))
    end
end

---Whether a row may be low only because one value is so common.
---@param measure coincide.RatingMeasure
---@param row coincide.Result
---@param census coincide.core.Census
---@return boolean
function notes.suspect_paradox(measure, row, census)
    return measure.paradox and row.value and row.value < LOW and census.prevalence >= COMMON or false
end

---@param row coincide.Result
---@param census coincide.core.Census
---@param ac1 coincide.Result Unweighted, on the same ratings
function notes.explain_paradox(row, census, ac1)
    if ac1.value and ac1.Po >= OFTEN then
        local sentence = 'Low although the coders agree on %s: "%s" has a prevalence of %s, '
            .. "so chance alone would give high agreement (the kappa paradox). Gwet's AC1, which is not "
            .. "lowered by this, is %s; report both."
        local agreement, prevalence = numbers.percent(ac1.Po), numbers.percent(census.prevalence)
        verdicts.note(
            row,
            sentence:format(agreement, census.commonest, prevalence, numbers.coefficient(ac1.value))
        )
    end
end

return notes
