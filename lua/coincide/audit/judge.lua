-- Holds each row to its rule. A row passes only if it has a value that can be trusted to clear the rule.

local measure = require "coincide.audit.measure"
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local judge = {}

---Rounding in the arithmetic must not fail a value that is exactly on its threshold.
local ROUNDING = 1e-12

---Why a row cannot be judged, if it cannot.
---@param row coincide.Result
---@return string?
function judge.obstacle(row)
    if not row.value then
        return row.status
    end
    -- Not by its verdict: an alpha that is 1 by construction has none.
    return measures.named[row.measure].scale and row.n < verdicts.FEWEST and "too-few" or nil
end

---@param value number
---@param least number
---@return boolean
function judge.is_under(value, least)
    return value < least - ROUNDING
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

---@param row coincide.audit.Row
---@param kind string
---@param severity string?
---@param said string What follows the row's name
---@return coincide.Finding
local function finding(row, kind, severity, said)
    local message = ("%s for %s %s"):format(row.measure, row.subject, said)
    return {
        kind = kind,
        severity = severity,
        message = message,
        rule = row.rule,
        name = row.name,
        coders = row.pair,
    }
end

---@param rule coincide.audit.Rule
---@param row coincide.audit.Row
---@return coincide.Finding?
local function against_min(rule, row)
    local min, value = rule.min, row.value --[[@as number]]
    if not min then
        return nil
    elseif judge.is_under(value, min) then
        return finding(
            row,
            "minimum",
            "fail",
            ("is %s, under the minimum of %g."):format(judge.shown(value, min), min)
        )
    elseif rule.judge_low and row.low and judge.is_under(row.low, min) then
        local said = "is %s, but its lower limit of %s is under the minimum of %g."
        return finding(
            row,
            "minimum",
            "fail",
            said:format(numbers.coefficient(value), judge.shown(row.low, min), min)
        )
    elseif rule.judge_low and not row.low and judge.is_under(value, 1) then
        local said = ("is %s, but has no lower limit to judge. %s"):format(
            numbers.coefficient(value),
            row.note or ""
        )
        return finding(row, "undecided", "inconclusive", said)
    end
end

---@param rule coincide.audit.Rule
---@param row coincide.audit.Row
---@return coincide.Finding?
local function against_baseline(rule, row)
    if rule.max_drop and row.baseline and judge.is_under(row.value, row.baseline - rule.max_drop) then
        local said = "has fallen from %s to %s, by more than the %g allowed."
        local value = judge.shown(row.value, row.baseline - rule.max_drop)
        return finding(row, "drop", nil, said:format(numbers.coefficient(row.baseline), value, rule.max_drop))
    end
end

---@param row coincide.audit.Row
---@return coincide.Finding
local function undecided(row)
    if row.value then
        local said = "rests on only %s, too few to judge; double-code more."
        return finding(row, "undecided", "inconclusive", said:format(words.count(row.n, "segment")))
    end
    return finding(
        row,
        "undecided",
        "inconclusive",
        ("has no value (%s). %s"):format(row.status, row.note or "")
    )
end

---@param rule coincide.audit.Rule
---@param list coincide.audit.Row[]
---@return coincide.Finding
local function judged_nothing(rule, list)
    local why = list[1]
            and "each of its rows is unused, without variation or under ten segments; double-code more"
        or "the project has no domains; declare some, or write rules of your own under `audit:`"
    local message = ('The rule "%s" judged nothing: %s.'):format(rule.text, why)
    return { kind = "undecided", severity = "inconclusive", rule = rule.text, message = message }
end

---Sets the rows' `baseline` and `outcome`, and adds to `found`.
---@param rule coincide.audit.Rule
---@param list coincide.audit.Row[]
---@param state { baselines: table<string, table>, drop: string }
---@param found coincide.Finding[]
local function apply_rule(rule, list, state, found)
    local spoke = false
    for _, row in ipairs(list) do
        local obstacle, baseline = judge.obstacle(row), state.baselines[measure.key(rule, row)]
        row.baseline = baseline and baseline.value
        if obstacle and rule.excused[obstacle] then
            row.outcome = "unjudged"
        else
            local short = obstacle and undecided(row) or against_min(rule, row)
            local fallen = not obstacle and against_baseline(rule, row) or nil
            local of_drop = fallen and state.drop or "pass"
            row.outcome = of_drop == "fail" and "fail" or short and short.severity or of_drop
            row.problem = (of_drop == "fail" and fallen or short or fallen or {}).message
            found[#found + 1] = short
            found[#found + 1] = fallen
            spoke = true
        end
    end
    found[#found + 1] = not spoke and judged_nothing(rule, list) or nil
end

---Judges every rule's rows, and marks each with its outcome.
---@param section coincide.audit.Section
---@param rows_by_rule coincide.audit.Row[][]
---@param baselines table<string, table>
---@param accept boolean?
---@return coincide.Finding[]
function judge.apply(section, rows_by_rule, baselines, accept)
    local drop = section.weights.drop or "fail"
    local found, state = {}, { baselines = baselines, drop = (accept or drop == "note") and "pass" or drop }
    for place, rule in ipairs(section.rules) do
        apply_rule(rule, rows_by_rule[place], state, found)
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
