-- Judges new and recoded documents apart. A week's material is a small sample, so a fall counts only where
-- chance cannot explain it, and the chance of a false alarm is shared among all the comparisons made.

local accords = require "coincide.audit.accords"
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
local RISK_OF_CODERS, RISK_OF_DOMAINS, RISK_OF_RULES = 0.01, 0.002, 0.01

---Where there are three readers, most of a coder's risk goes to the test that hard documents cannot fool.
local SHARE_FOR_PARTING = 0.9

---A smaller fall in a coder's agreement is not worth a mail, however certain.
local LEAST_FALL = 0.1

local ONE_MOVED = "%s has moved away from the other coders%s: in %s, agreement with them is %s, down from %s."
local SEVERAL_MOVED =
    "%s have drifted%s, and no one of them stands out: in %s, agreement is %s, down from %s."
local UNDER_MINIMUM = "%s for %s is %s in %s, clearly under the minimum of %g."

---@class coincide.audit.Batch
---@field documents string[]
---@field named string The documents in words
---@field falls table<string, coincide.audit.Fall[]>
---@field found coincide.Finding[]
---@field doubtful boolean? It looks worse than it should, but chance could explain that

---@param share number?
---@return string
local function percent(share)
    return numbers.percent(share, 0)
end

---@param batch coincide.audit.Batch
---@param domain string "" for all codes
---@param movers string[]
---@return coincide.Finding
local function coder_finding(batch, domain, movers)
    local falls, where = batch.falls[domain], domain == "" and "" or " on " .. domain
    local fall = falls[1]
    for _, other in ipairs(falls) do
        fall = other.now.coder == movers[1] and other or fall
    end
    local now, before = percent(accords.agreement(fall.now)), percent(accords.agreement(fall.before))
    local format = #movers == 1 and ONE_MOVED or SEVERAL_MOVED
    local message = format:format(words.list(movers, 6), where, batch.named, now, before)
    local rest = #movers == 1 and accords.among_the_rest(falls, fall)
    if rest then
        message = ("%s Among the others it is %s."):format(message, percent(rest))
    end
    return { kind = "drift", message = message, coders = movers, name = domain ~= "" and domain or nil }
end

---Those who parted from the rest; failing that, if anyone's agreement fell, those who account for it.
---@param falls coincide.audit.Fall[]
---@param risk number For each coder
---@return string[]?
local function who_moved(falls, risk)
    local parted, has_fallen = {}, false
    for _, fall in ipairs(falls) do
        if fall.size >= LEAST_FALL then
            local of_fall, of_parting = core.chances(fall.before, fall.now)
            local for_parting = fall.now.apart_documents > 0 and risk * SHARE_FOR_PARTING or 0
            parted[#parted + 1] = of_parting < for_parting and fall.now.coder or nil
            has_fallen = has_fallen or of_fall < risk - for_parting
        end
    end
    table.sort(parted)
    return parted[1] and parted or has_fallen and accords.movers(falls) or nil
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
        local key = movers and table.concat(movers, "\0")
        if movers and not named[key] then
            batch.found[#batch.found + 1], named[key] = coder_finding(batch, domain, movers), domain == ""
        end
    end
    for _, fall in ipairs(overall) do
        batch.doubtful = batch.doubtful or fall.size >= LEAST_FALL or fall.now.segments < verdicts.FEWEST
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

---@param case coincide.audit.Case
---@param documents string[]
---@return coincide.audit.Batch
local function test_batch(case, documents)
    local batch = { documents = documents, named = words.list(documents, 4), found = {} }
    batch.falls = accords.falls(case.tally(documents), case.recalled.accords)
    test_coders(batch)
    if #documents < case.material.compared then
        test_rules(batch, case)
    end
    return batch
end

---@class coincide.audit.Drift
---@field findings coincide.Finding[]
---@field flagged table<string, true> The documents that they rest on
---@field doubtful boolean? The fresh documents should be judged again with the next ones

---Batches overlap, so what one has found is not repeated for the next.
---@param case coincide.audit.Case
---@return coincide.audit.Drift
function drift.test(case)
    local verdict, said_by = { findings = {}, flagged = {} }, {}
    for _, documents in ipairs(case.material.batches) do
        local batch = test_batch(case, documents)
        verdict.doubtful = verdict.doubtful or batch.doubtful
        for _, finding in ipairs(batch.found) do
            local key = json.encode { rule = finding.rule, name = finding.name, coders = finding.coders }
            finding.documents = documents
            said_by[key] = said_by[key] or batch
            verdict.findings[#verdict.findings + 1] = said_by[key] == batch and finding or nil
        end
        for _, name in ipairs(batch.found[1] and documents or {}) do
            verdict.flagged[name] = true
        end
    end
    return verdict
end

return drift
