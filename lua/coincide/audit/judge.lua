-- Holds each row to its rule. A row passes only if it has a value that can be trusted to clear the rule.

local measure = require "coincide.audit.measure"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local judge = {}

---Rounding in the arithmetic must not fail a value that is exactly on its threshold.
local ROUNDING = 1e-12

---@param value number
---@param least number
---@return boolean
function judge.is_under(value, least)
    return value < least - ROUNDING
end

---Why a row cannot be judged, if it cannot.
---@param row coincide.audit.Row
---@return string?
function judge.obstacle(row)
    if not row.value then
        return row.status
    end
    -- A share has no verdict. On too little it may still fail, but it must not pass.
    local falls_short = row.min and judge.is_under(row.value, row.min)
    if row.verdict == "too-few" or row.n < verdicts.FEWEST and not falls_short then
        return "too-few"
    end
end

---A value with enough decimals to show that it is under its threshold.
---@param value number
---@param least number
---@return string
function judge.shown(value, least)
    local decimals = 3
    while decimals < 12 and tonumber(numbers.fixed(value, decimals)) >= least do
        decimals = decimals + 1
    end
    return numbers.fixed(value, decimals)
end

local ALL_TOO_RARE = "each of its rows is unused, without variation or too thin; double-code more"
local NO_DOMAINS = "the project has no domains; declare some, or write rules of your own under `audit:`"

local SEVERITIES = { minimum = "fail", undecided = "inconclusive" }

---@param row coincide.audit.Row
---@param kind "minimum"|"drop"|"undecided"
---@param format string What follows the row's name
---@param ... any
---@return coincide.Finding
local function finding(row, kind, format, ...)
    return {
        kind = kind,
        severity = SEVERITIES[kind],
        message = ("%s for %s %s"):format(row.measure, row.subject, format:format(...)),
        rule = row.rule,
        name = row.name,
        coders = row.pair,
    }
end

---@param row coincide.audit.Row
---@return coincide.Finding?
local function against_low(row)
    local value = numbers.coefficient(row.value)
    if row.low and judge.is_under(row.low, row.min) then
        local said = "is %s, but its lower limit of %s is under the minimum of %g."
        return finding(row, "minimum", said, value, judge.shown(row.low, row.min), row.min)
    elseif not row.low and judge.is_under(row.value, 1) then
        return finding(row, "undecided", "is %s, but has no lower limit to judge. %s", value, row.note or "")
    end
end

---@param row coincide.audit.Row
---@return coincide.Finding?
local function against_min(row)
    if not row.value then
        return finding(row, "undecided", "has no value (%s). %s", row.status, row.note or "")
    elseif judge.obstacle(row) then
        return finding(
            row,
            "undecided",
            "rests on too little to judge (n = %s); double-code more.",
            words.integer(row.n)
        )
    elseif row.min and judge.is_under(row.value, row.min) then
        return finding(
            row,
            "minimum",
            "is %s, under the minimum of %g.",
            judge.shown(row.value, row.min),
            row.min
        )
    end
    return row.judge == "low" and against_low(row) or nil
end

---@param row coincide.audit.Row
---@return coincide.Finding?
local function against_baseline(row)
    local least = row.max_drop and row.baseline and row.baseline - row.max_drop
    if least and not judge.obstacle(row) and judge.is_under(row.value, least) then
        local said = "has fallen from %s to %s, by more than the %g allowed."
        return finding(
            row,
            "drop",
            said,
            numbers.coefficient(row.baseline),
            judge.shown(row.value, least),
            row.max_drop
        )
    end
end

---@param rule coincide.audit.Rule
---@param list coincide.audit.Row[]
---@return coincide.Finding
local function judged_nothing(rule, list)
    local why = list[1] and ALL_TOO_RARE or NO_DOMAINS
    local message = ('The rule "%s" judged nothing: %s.'):format(rule.text, why)
    return { kind = "undecided", severity = "inconclusive", rule = rule.text, message = message }
end

---Sets a row's `outcome` and `problem`, and adds to `found`.
---@param row coincide.audit.Row
---@param of_drop string What a drop makes of the outcome
---@param found coincide.Finding[]
local function judge_row(row, of_drop, found)
    local short, fallen = against_min(row), against_baseline(row)
    row.outcome = "pass"
    if fallen and of_drop ~= "pass" then
        row.outcome, row.problem = of_drop, fallen.message
    end
    if short and row.outcome ~= "fail" then
        row.outcome, row.problem = SEVERITIES[short.kind], short.message
    end
    found[#found + 1] = short
    found[#found + 1] = fallen
end

---Judges every rule's rows, and marks each with its baseline and outcome.
---@param section coincide.audit.Section
---@param rows_by_rule coincide.audit.Row[][]
---@param baselines table<string, table>
---@param accept boolean?
---@return coincide.Finding[]
function judge.apply(section, rows_by_rule, baselines, accept)
    local found, weight = {}, section.weights.drop or "fail"
    local of_drop = (accept or weight == "note") and "pass" or weight
    for place, rule in ipairs(section.rules) do
        local has_judged = false
        for _, row in ipairs(rows_by_rule[place]) do
            row.baseline, row.outcome = (baselines[measure.key(rule, row)] or {}).value, "unjudged"
            if not rule.excused[judge.obstacle(row)] then
                judge_row(row, of_drop, found)
                has_judged = true
            end
        end
        found[#found + 1] = not has_judged and judged_nothing(rule, rows_by_rule[place]) or nil
    end
    return found
end

---The baselines after this run. A row gets one when it first passes all its rules; only accepting moves it.
---@param rules coincide.audit.Rule[]
---@param rows_by_rule coincide.audit.Row[][]
---@param recalled coincide.audit.Memory
---@param accept boolean?
---@return table<string, table>
function judge.baselines(rules, rows_by_rule, recalled, accept)
    local offered, refused = {}, {}
    for place, rule in ipairs(rules) do
        for _, row in ipairs(rows_by_rule[place]) do
            local key = measure.key(rule, row)
            refused[key] = refused[key] or judge.obstacle(row) or not accept and row.outcome ~= "pass"
            offered[key] = not refused[key] and { key = key, value = row.value, run = recalled.run } or nil
        end
    end
    return accept and options.with(recalled.baselines, offered) or options.with(offered, recalled.baselines)
end

return judge
