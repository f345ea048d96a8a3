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
---@field baseline number?
---@field new_value number? On the new or recoded documents alone
---@field problem string? Why it did not pass
---@field outcome coincide.Outcome|"unjudged"

---Whether the narrowing changes the values. Otherwise it only picks among the rows.
---@param rule coincide.audit.Rule
---@return boolean?
local function narrows_values(rule)
    return rule.codes and (rule.scope == "project" or rule.scope == "domain" and rule.splits_domains)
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
    local chosen = row.scope == "domain" and rule.domains or row.scope == "code" and rule.codes
    local wanted = row.scope == "domain" and measure_for(project, rule, row.name) or rule.measure
    return row.measure == wanted and (not chosen or chosen[row.name] ~= nil)
end

---@param rule coincide.audit.Rule
---@param row coincide.Result
---@return string
local function subject(rule, row)
    local parts = { result.subject(row) }
    parts[#parts + 1] = narrows_values(rule) and rule.narrowing or nil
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
    key.narrowing = narrows_values(rule) and rule.narrowing or nil
    return (json.encode(key):gsub("\n *", ""))
end

---@param project coincide.Project
---@param rules coincide.audit.Rule[]
---@param changes table<string, any>
---@return { options: table<string, any>, measures: table<string, true>, rows: coincide.Rows? }[] calls By rule
local function plan_calls(project, rules, changes)
    local shared = {}
    return tables.map(rules, function(rule)
        local asked = options.with(rule.options, changes)
        asked.code = narrows_values(rule) and tables.sorted_keys(rule.codes) or nil
        local key = json.encode(options.with(asked, { document = false }))
        shared[key] = shared[key] or { options = asked, measures = {}, scopes = {} }
        shared[key].measures[rule.measure], shared[key].scopes[rule.scope] = true, true
        for _, domain in ipairs(project.domains) do
            shared[key].measures[measure_for(project, rule, domain)] = true
        end
        return shared[key]
    end)
end

---For each rule, its rows.
---@param project coincide.Project
---@param rules coincide.audit.Rule[]
---@param changes table<string, any> Options of `agree` that override the rules' own
---@return coincide.audit.Row[][]
function measure.rows(project, rules, changes)
    return tables.map(plan_calls(project, rules, changes), function(call, place)
        local rule, found = rules[place], {}
        call.rows = call.rows
            or project:agree(
                options.with(
                    call.options,
                    { measure = tables.sorted_keys(call.measures), scope = tables.sorted_keys(call.scopes) }
                )
            )
        for _, row in ipairs(call.rows) do
            if matches(project, rule, row) then
                found[#found + 1] = options.with(
                    row,
                    {
                        rule = rule.text,
                        subject = subject(rule, row),
                        min = rule.min,
                        judge = rule.judge_low and "low" or "value",
                    }
                )
            end
        end
        return found
    end)
end

return measure
