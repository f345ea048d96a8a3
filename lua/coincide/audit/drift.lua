-- Judges new and recoded documents apart. A week's material is a small sample, so a fall fails it only where
-- chance cannot explain it, and the chance of a false alarm is shared among all the comparisons made. A steep
-- fall without that proof is inconclusive.

local accords = require "coincide.audit.accords"
local batches = require "coincide.audit.batches"
local core = require "coincide.core.audit"
local json = require "coincide.json"
local judge = require "coincide.audit.judge"
local measure = require "coincide.audit.measure"
local numbers = require "coincide.numbers"
local tables = require "coincide.tables"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local drift = {}

-- The chance of a false alarm on one batch, for each family of comparisons (Bonferroni within it).
local RISK_OF_CODERS, RISK_OF_DOMAINS, RISK_OF_RULES, RISK_OF_SECOND_LOOK = 0.01, 0.002, 0.001, 0.002

---Where there are three readers, most of a coder's risk goes to the test that hard documents cannot fool.
---With two there is only the other test, which hard documents set off more often than its level says.
local SHARE_FOR_PARTING, SHARE_WITHOUT_PARTING = 0.9, 0.2

---A smaller fall in a coder's agreement is not worth a mail, however certain.
local LEAST_FALL = 0.1

---A fall of this size, and of this many misses beyond those expected, never passes, however uncertain. A
---domain has fewer segments and there are many domains, so it takes more there.
local STEEP_OVERALL, STEEP_IN_DOMAIN = { size = 0.3, surplus = 2.5 }, { size = 0.5, surplus = 4 }

---Nor does a lesser fall over all codes, where chance is an unlikely cause of it.
local LIKELY = { size = 0.2, chance = 0.005 }

local ONE_MOVED = "%s %s moved away from the other coders%s: in %s, agreement with them is %s, down from %s."
local SEVERAL_MOVED = "%s %s drifted%s, and no one of them stands out: in %s, agreement is %s, down from %s."
local UNPROVEN = "%s Chance cannot be ruled out, so look at the passages."
local UNDER_MINIMUM = "%s for %s is %s in %s, clearly under the minimum of %g."

---@param share number?
---@return string
local function percent(share)
    return numbers.percent(share, 0)
end

---@param batch coincide.audit.Batch
---@param domain string "" for all codes
---@param movers string[]
---@param is_proven boolean
---@return coincide.Finding
local function coder_finding(batch, domain, movers, is_proven)
    local falls, where = batch.falls[domain], domain == "" and "" or " on " .. domain
    local fall = falls[1]
    for _, other in ipairs(falls) do
        fall = other.now.coder == movers[1] and other or fall
    end
    local now, before = percent(accords.agreement(fall.now)), percent(accords.agreement(fall.before))
    local format, verb = ONE_MOVED, "has"
    if #movers > 1 then
        format, verb = SEVERAL_MOVED, "have"
    end
    verb = is_proven and verb or "may have"
    local message = format:format(words.list(movers, 6), verb, where, batch.named, now, before)
    local rest = #movers == 1 and accords.among_the_rest(falls, fall)
    if rest then
        message = ("%s Among the others it is %s."):format(message, percent(rest))
    end
    return {
        kind = "drift",
        severity = is_proven and "fail" or "inconclusive",
        message = is_proven and message or UNPROVEN:format(message),
        name = domain ~= "" and domain or nil,
        coders = movers,
        documents = batch.documents,
    }
end

---Those who parted from the rest; failing that, if anyone's agreement fell, those who account for it. Three
---readers who fall alike prove nothing, since that is what a hard document does to them.
---@param falls coincide.audit.Fall[]
---@param risk number For each coder
---@return string[]?
local function who_moved(falls, risk)
    local parted, has_fallen = {}, false
    for _, fall in ipairs(falls) do
        if fall.size >= LEAST_FALL then
            local of_fall, of_parting = core.chances(fall.before, fall.now)
            local can_part = fall.now.apart_documents > 0
            if can_part and of_parting < risk * SHARE_FOR_PARTING then
                table.insert(parted, fall.now.coder)
            end
            local share = can_part and 1 - SHARE_FOR_PARTING or SHARE_WITHOUT_PARTING
            has_fallen = has_fallen or of_fall < risk * share
        end
    end
    if parted[1] then
        table.sort(parted)
        return parted
    elseif not has_fallen then
        return nil
    end
    local movers = accords.movers(falls)
    local could_be_hard = #movers > 1 and falls[1].now.apart_documents > 0
    return not could_be_hard and movers or nil
end

---@param fall coincide.audit.Fall
---@param steep { size: number, surplus: number }
---@return boolean
local function is_steep(fall, steep)
    return not judge.is_under(fall.size, steep.size) and fall.surplus >= steep.surplus
end

---Compares each coder with their own past, over all codes and then in each domain.
---@param batch coincide.audit.Batch
local function test_coders(batch)
    local overall, in_domains, named = batch.falls[""] or {}, 0, {}
    for domain, falls in pairs(batch.falls) do
        in_domains = in_domains + (domain == "" and 0 or #falls)
    end
    for _, domain in ipairs(tables.sorted_keys(batch.falls)) do
        local risk = domain == "" and RISK_OF_CODERS / #overall or RISK_OF_DOMAINS / in_domains
        local movers = who_moved(batch.falls[domain], risk)
        local key = table.concat(movers or {}, "\0")
        if movers and not named[key] then
            table.insert(batch.found, coder_finding(batch, domain, movers, true))
            named[key] = domain == ""
        end
    end
    for _, fall in ipairs(overall) do
        batch.doubtful = batch.doubtful or fall.size >= LEAST_FALL or fall.now.segments < verdicts.FEWEST
    end
end

---A second look counts only a steep fall over all codes, and allows for the choice of where to look.
---@param batch coincide.audit.Batch
local function test_closely(batch)
    local falls = batch.falls[""] or {}
    if falls[1] and is_steep(falls[1], STEEP_OVERALL) then
        local movers = who_moved(falls, RISK_OF_SECOND_LOOK / #falls / batch.picked_from)
        batch.found[1] = movers and coder_finding(batch, "", movers, true)
    end
end

---@param fall coincide.audit.Fall
---@return boolean
local function is_suspect(fall)
    if fall.now.domain then
        return is_steep(fall, STEEP_IN_DOMAIN)
    end
    return is_steep(fall, STEEP_OVERALL)
        or fall.size >= LIKELY.size and math.min(core.chances(fall.before, fall.now)) < LIKELY.chance
end

---The first suspect fall, over all codes or else in a domain.
---@param batch coincide.audit.Batch
---@return coincide.Finding?
local function suspicion(batch)
    for _, domain in ipairs(tables.sorted_keys(batch.falls)) do
        local falls = {}
        for _, fall in ipairs(batch.falls[domain]) do
            if is_suspect(fall) then
                table.insert(falls, fall)
            end
        end
        if falls[1] then
            return coder_finding(batch, domain, accords.movers(falls), false)
        end
    end
end

---@param batch coincide.audit.Batch
---@param project coincide.Project
---@param row coincide.audit.Row
---@return coincide.Finding
local function rule_finding(batch, project, row)
    local domain = row.scope == "domain" and row.name or row.scope == "code" and project:code(row.name).domain
    local movers = row.pair or accords.movers(batch.falls[domain or ""] or {})
    local message =
        UNDER_MINIMUM:format(row.measure, row.subject, judge.shown(row.value, row.min), batch.named, row.min)
    if #movers == 1 then
        message = ("%s %s has moved most."):format(message, movers[1])
    end
    return {
        kind = "drift",
        message = message,
        rule = row.rule,
        name = row.name,
        coders = movers[1] and movers,
        documents = batch.documents,
    }
end

---A row has an error but no limits only where its value is off the scale.
---@param row coincide.audit.Row
---@return boolean
local function is_clearly_under(row)
    if row.high then
        return row.high < row.min
    end
    return row.se ~= nil
end

---The level at which an upper limit under a minimum is a finding.
---@param case coincide.audit.Case
---@return number
local function confidence_for(case)
    local comparisons = 0
    for place, rule in ipairs(case.section.rules) do
        comparisons = comparisons + (rule.min and #case.rows[place] or 0)
    end
    return math.min(1 - 2 * RISK_OF_RULES / math.max(comparisons, 1), 0.9999)
end

---@param batch coincide.audit.Batch
---@param case coincide.audit.Case
---@param row coincide.audit.Row On the batch alone
---@param total coincide.audit.Row The same row on everything
local function test_row(batch, case, row, total)
    if batch.documents == case.material.fresh then
        total.new_value = row.value
    end
    if row.min and judge.is_under(row.value, row.min) then
        batch.doubtful = true
        if is_clearly_under(row) then
            total.drifted = true
            table.insert(batch.found, rule_finding(batch, case.project, row))
        end
    end
end

---Holds the batch to each rule's minimum.
---@param batch coincide.audit.Batch
---@param case coincide.audit.Case
local function test_rules(batch, case)
    local apart = { document = batch.documents, confidence = confidence_for(case) }
    for place, list in ipairs(measure.rows(case.project, case.section.rules, apart)) do
        local totals = {}
        for _, total in ipairs(case.rows[place]) do
            totals[total.subject] = total
        end
        for _, row in ipairs(list) do
            if totals[row.subject] and not judge.obstacle(row) then
                test_row(batch, case, row, totals[row.subject])
            end
        end
    end
end

---@param batch coincide.audit.Batch
---@param case coincide.audit.Case
local function test_batch(batch, case)
    if batch.picked_from then
        test_closely(batch)
        return
    end
    test_coders(batch)
    if #batch.documents < case.material.compared then
        test_rules(batch, case)
    end
end

---@class coincide.audit.Drift
---@field findings coincide.Finding[]
---@field flagged table<string, true> The documents that they rest on
---@field doubtful boolean? The fresh documents should be judged again with the next ones

---Batches overlap, so what one has found is not repeated for the next, and a second look is taken only if the
---first found nothing. A suspicion flags no document: later material may clear it.
---@param case coincide.audit.Case
---@return coincide.audit.Drift
function drift.test(case)
    local verdict, said_by, suspected = { findings = {}, flagged = {} }, {}, nil
    for _, batch in ipairs(batches.list(case)) do
        if batch.picked_from and verdict.findings[1] then
            break
        end
        test_batch(batch, case)
        verdict.doubtful = verdict.doubtful or batch.doubtful
        if (batch.picked_from or 1) == 1 then -- the worst of many documents may well look bad
            suspected = suspected or suspicion(batch)
        end
        for _, finding in ipairs(batch.found) do
            local key = json.encode { rule = finding.rule, name = finding.name, coders = finding.coders }
            said_by[key] = said_by[key] or batch
            verdict.findings[#verdict.findings + 1] = said_by[key] == batch and finding or nil
        end
        for _, name in ipairs(batch.found[1] and batch.documents or {}) do
            verdict.flagged[name] = true
        end
    end
    verdict.findings[1] = verdict.findings[1] or suspected
    return verdict
end

return drift
