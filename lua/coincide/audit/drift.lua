-- Judges new and recoded documents apart. A week's material is a small sample, so a fall counts only where
-- chance cannot explain it, and the chance of a false alarm is shared among all the comparisons made.

local accords = require "coincide.audit.accords"
local core = require "coincide.core.audit"
local judge = require "coincide.audit.judge"
local measure = require "coincide.audit.measure"
local numbers = require "coincide.numbers"
local tables = require "coincide.tables"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local drift = {}

-- The chance of a false alarm on one batch, for each family of comparisons (Bonferroni within it).
local RISK_OF_CODERS, RISK_OF_DOMAINS, RISK_OF_RULES = 0.01, 0.005, 0.01

---Where there are three readers, most of a coder's risk goes to the test that hard documents cannot fool.
local SHARE_FOR_PARTING = 0.8

---A smaller fall in a coder's agreement is not worth a mail, however certain.
local LEAST_FALL = 0.1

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
    local message
    if #movers == 1 then
        local rest = accords.among_the_rest(falls, fall)
        message = ("%s has moved away from the other coders%s: in %s, %s agrees with them on %s of the coding, down from %s."):format(
            movers[1],
            where,
            batch.named,
            movers[1],
            now,
            before
        ) .. (rest and (" The others agree on %s."):format(percent(rest)) or "")
    else
        message = ("%s have drifted%s, and no one of them stands out: in %s, agreement is %s, down from %s."):format(
            words.list(movers, 6),
            where,
            batch.named,
            now,
            before
        )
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
    local message = ("%s for %s is %s in %s, clearly under the minimum of %g.%s"):format(
        row.measure,
        row.subject,
        judge.shown(row.value, row.min),
        batch.named,
        row.min,
        #movers == 1 and (" %s has moved most."):format(movers[1]) or ""
    )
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

---Holds the batch to each rule's minimum.
---@param batch coincide.audit.Batch
---@param case coincide.audit.Case
---@param is_all_fresh boolean
local function test_rules(batch, case, is_all_fresh)
    local rules, comparisons = case.section.rules, 0
    for place, rule in ipairs(rules) do
        comparisons = comparisons + (rule.min and #case.rows[place] or 0)
    end
    local confidence = math.min(1 - 2 * RISK_OF_RULES / math.max(comparisons, 1), 0.9999)
    for place, list in
        ipairs(measure.rows(case.project, rules, { document = batch.documents, confidence = confidence }))
    do
        local values = {}
        for _, row in ipairs(list) do
            local judged = not judge.obstacle(row)
            values[row.subject] = judged and row.value or nil
            if judged and row.min and judge.is_under(row.value, row.min) then
                batch.found[#batch.found + 1] = is_clearly_under(row)
                        and rule_finding(batch, case.project, row)
                    or nil
                batch.doubtful = true
            end
        end
        for _, total in ipairs(is_all_fresh and case.rows[place] or {}) do
            total.new_value = values[total.subject]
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
        test_rules(batch, case, documents == case.material.fresh)
    end
    return batch
end

---@class coincide.audit.Drift
---@field findings coincide.Finding[]
---@field flagged table<string, true> The documents that they rest on
---@field doubtful boolean? The fresh documents should be judged again with the next ones

---@param case coincide.audit.Case
---@return coincide.audit.Drift
function drift.test(case)
    local verdict, said = { findings = {}, flagged = {} }, {}
    for _, documents in ipairs(case.material.batches) do
        local batch = test_batch(case, documents)
        verdict.doubtful = verdict.doubtful or batch.doubtful
        for _, finding in ipairs(batch.found) do
            local key = table.concat(
                { finding.rule or "", finding.name or "", table.unpack(finding.coders or {}) },
                "\0"
            )
            said[key], finding.documents = said[key] or batch, documents
            verdict.findings[#verdict.findings + 1] = said[key] == batch and finding or nil
        end
        for _, name in ipairs(batch.found[1] and documents or {}) do
            verdict.flagged[name] = true
        end
    end
    return verdict
end

return drift
