-- The rows that each rule is about. Rules that ask the same of `agree` share one call.

local json = require "coincide.json"
local options = require "coincide.options"
local result = require "coincide.result"
local tables = require "coincide.tables"

local measure = {}

---A result row as one rule sees it.
---@class coincide.audit.Row: coincide.Result
---@field rule string
---@field subject string The row in words
---@field min number?
---@field judge "value"|"low" What is held to `min`
---@field max_drop number?
---@field baseline number?
---@field new_value number? On the new or recoded documents alone
---@field drifted boolean? Those are clearly under `min`
---@field problem string? Why it did not pass
---@field outcome coincide.Outcome|"unjudged"

---The part of a rule's narrowing that changes a row's value, in words. The rest only picks among the rows.
---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return string?
local function narrowed(rule, row)
    local by = rule.narrowing
    return by and (row.scope == "project" and by.text or row.scope == "domain" and by.within[row.name] or nil)
end

---A domain that allows overlaps has no cu-α; its Cu-α stands in.
---@param project coincide.Project
---@param rule coincide.audit.Rule
---@param domain string
---@return string
local function measure_for(project, rule, domain)
    return rule.measure == "cu_alpha" and not project:domain(domain).exclusive and "Cu_alpha" or rule.measure
end

---@param project coincide.Project
---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return boolean
local function matches(project, rule, row)
    if row.scope ~= rule.scope then
        return false
    end
    local chosen = rule.narrowing and rule.narrowing[row.scope .. "s"]
    local wanted = row.scope == "domain" and measure_for(project, rule, row.name) or rule.measure
    return row.measure == wanted and (not chosen or chosen[row.name] ~= nil)
end

---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return string
local function subject(rule, row)
    local parts = { result.subject(row) }
    local round = not row.round and rule.options.round
    parts[#parts + 1] = round == "latest" and "latest round" or round and "round " .. round or nil
    parts[#parts + 1] = narrowed(rule, row)
    parts[#parts + 1] = rule.options.coders and "among " .. table.concat(rule.options.coders, ", ")
    parts[#parts + 1] = rule.options.unit and "by " .. rule.options.unit
    parts[#parts + 1] = rule.options.overlap and "overlap " .. rule.options.overlap
    parts[#parts + 1] = rule.options.variant and "variant " .. rule.options.variant
    return table.concat(parts, ", ")
end

---What makes a row the same one in a later run. Thresholds and the order of rules or coders play no part,
---so editing them resets no baseline; and `round: latest` keeps its baseline when a round is added.
---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return string
function measure.key(rule, row)
    local pair = row.pair and { table.unpack(row.pair) }
    if pair then
        table.sort(pair)
    end
    local key = options.with(rule.options, { measure = rule.measure, scope = row.scope, name = row.name })
    key.by, key.confidence = nil, nil
    key.pair, key.without, key.round = pair, row.without, key.round or row.round
    key.narrowing = narrowed(rule, row)
    return (json.encode(key):gsub("\n *", ""))
end

---@class coincide.audit.Call
---@field options table<string, any>
---@field measures table<string, true>
---@field scopes table<string, true>
---@field rows coincide.Rows?

---For each rule, the call of `agree` that it takes part in.
---@param project coincide.Project
---@param rules coincide.audit.Rule[]
---@return coincide.audit.Call[]
local function plan_calls(project, rules)
    local shared = {}
    return tables.map(rules, function(rule)
        local asked, by = options.with(rule.options, {}), rule.narrowing
        if by and (rule.scope == "project" or rule.scope == "domain" and next(by.within)) then
            asked.code = tables.sorted_keys(by.codes)
        end
        local key = rule.rated and rule or json.encode(asked)
        local call = shared[key] or { options = asked, measures = {}, scopes = {} }
        shared[key], call.measures[rule.measure], call.scopes[rule.scope] = call, true, true
        for _, domain in ipairs(project.domains) do
            call.measures[measure_for(project, rule, domain)] = true
        end
        return call
    end)
end

---@param project coincide.Project
---@param call coincide.audit.Call
---@param changes table<string, any>
---@return coincide.Rows
local function agreed(project, call, changes)
    if not call.rows then
        local asked = options.with(call.options, changes)
        asked.measure, asked.scope = tables.sorted_keys(call.measures), tables.sorted_keys(call.scopes)
        call.rows = project:agree(asked)
    end
    return call.rows
end

---@param project coincide.Project
---@param rule coincide.audit.Rule
---@param changes table<string, any>
---@return coincide.Rows
local function rated(project, rule, changes)
    local how = options.with(rule.options, changes)
    local asked = { unit = how.unit, round = how.round, coders = how.coders, document = how.document }
    asked[rule.scope] = project[rule.scope .. "s"]
    local list =
        project:ratings(asked):agree { measure = rule.measure, by = how.by, confidence = how.confidence }
    for _, row in ipairs(list) do
        row.scope = rule.scope
    end
    return list
end

---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return coincide.audit.Row
local function under_rule(rule, row)
    return options.with(row, {
        rule = rule.text,
        subject = subject(rule, row),
        judge = rule.judge_low and "low" or "value",
        min = rule.min,
        max_drop = rule.max_drop,
    })
end

---For each rule, its rows.
---@param project coincide.Project
---@param rules coincide.audit.Rule[]
---@param changes { document: string[]?, confidence: number? } They override the rules' own
---@return coincide.audit.Row[][]
function measure.rows(project, rules, changes)
    return tables.map(plan_calls(project, rules), function(call, place)
        local rule, found = rules[place], {}
        local list = rule.rated and rated(project, rule, changes) or agreed(project, call, changes)
        for _, row in ipairs(list) do
            found[#found + 1] = matches(project, rule, row) and under_rule(rule, row) or nil
        end
        return found
    end)
end

return measure
