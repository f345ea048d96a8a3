-- What matters most. A cause is one thing that a team could change, and its cost is the share of the coded
-- text that it puts in dispute where it acts: in one domain, or in the whole study. A coder or a document
-- that stands out answers for its excess, and the other causes only for what then remains.

local habits = require "coincide.explain.habits"
local rows = require "coincide.rows"
local tallies = require "coincide.explain.tallies"

local causes = {}

local MOST_FINDINGS = 3
local NOISE = 1e-12 -- a cost that only rounding leaves
local DOMAIN_STANDS_OUT = 1.5 -- times the rate in the other domains

---@class coincide.Cause What a coincide.Diagnosis is worded from
---@field cause string
---@field cost number
---@field domain string?
---@field codes string[]?
---@field coder string?
---@field document string?
---@field tally coincide.Tally Of the domain, coder or document, or else the total
---@field pair coincide.Confusion?
---@field kind string? Of most of a coder's or document's excess
---@field amount number? The positions of a cause that runs through a domain or the study
---@field lean coincide.Lean?

---@class coincide.Evidence
---@field found coincide.Tallies
---@field total coincide.Tally
---@field domains table<string, coincide.Tally>
---@field codes table<string, coincide.CodeTally>
---@field missed table<string, number> By domain, the positions that no pair of codes answers for
---@field typical number The size of the domain in which the average coded position lies
---@field lump number The disagreement that one coder's slip on one passage makes
---@field remains table<string, number> By kind, the share that no coder or document answers for

---@param summary coincide.Tally[]
---@param kind string
---@return table<string, number>
local function by_domain(summary, kind)
    local amounts = {}
    for _, row in ipairs(summary) do
        amounts[row.domain] = row[kind]
    end
    return amounts
end

---@param found coincide.Tallies
---@param total coincide.Tally
---@return coincide.Evidence
local function gather(found, total)
    local domains, typical, passages = tallies.by(found.summary, "domain"), 0, 0
    for _, row in ipairs(found.summary) do
        typical = typical + row.coded / total.coded * row.coded
    end
    for _, code in ipairs(found.codes) do
        passages = passages + tallies.sum(code.uses, "passages")
    end
    local lump = tallies.sum(found.codes, "used") / passages
    local remains = { missed = 1, boundary = 1, confusion = 1 }
    return {
        found = found,
        total = total,
        domains = domains,
        codes = tallies.by(found.codes, "code"),
        missed = by_domain(found.summary, "missed"),
        typical = typical,
        lump = lump,
        remains = remains,
    }
end

---A small domain counts as if it were of the typical size, so that a rare code cannot lead on one passage.
---@param evidence coincide.Evidence
---@param where coincide.Tally
---@param kind string
---@param amount number
---@return number
local function cost_of(evidence, where, kind, amount)
    return amount * evidence.remains[kind] / math.max(where.coded, evidence.typical)
end

---@param evidence coincide.Evidence
---@param domain string? Nil for all
---@return coincide.CodeTally[]
local function codes_in(evidence, domain)
    local codes = {}
    for _, code in ipairs(evidence.found.codes) do
        codes[#codes + 1] = (not domain or code.domain == domain) and code or nil
    end
    return codes
end

---A coder who is on one side of at least three quarters of their disputes of a kind: the one named, or else
---one who is party to half of all such disputes.
---@param codes coincide.CodeTally[]
---@param kind "missed"|"boundary"
---@param coder string?
---@return coincide.Lean?
local function clear_lean(codes, kind, coder)
    local leans = habits.leans(codes, kind)
    local lean = tallies.best(leans, function(each)
        return (not coder or each.coder == coder) and math.abs(each.marked - each.unmarked) or -1
    end)
    local own = lean.marked + lean.unmarked
    local involved = coder or own >= tallies.sum(leans, "marked") / 2
    return involved and math.abs(lean.marked - lean.unmarked) >= own / 2 and lean or nil
end

---Where one confusion is most of a coder's excess, the pair of codes is the better finding. Between codes in
---no domain, it counts as missed under each.
---@param evidence coincide.Evidence
---@param row coincide.Tally
---@param excess number
---@return boolean
local function is_one_confusion(evidence, row, excess)
    for _, pair in ipairs(evidence.found.confusions) do
        if pair.coder == row.coder then
            local own = { coded = row.coded, confusion = pair.chose_first + pair.chose_second }
            local all = { coded = evidence.total.coded, confusion = pair.positions }
            return tallies.excess(own, all, "confusion") * (pair.domain and 1 or 2) > excess / 2
        end
    end
    return false
end

---@param evidence coincide.Evidence
---@param row coincide.Tally
---@param candidates integer
---@return coincide.Cause?
local function outlier(evidence, row, candidates)
    local excess = tallies.excess(row, evidence.total, "disputed")
    local chance = { varying = row.disputed, lump = evidence.lump, candidates = candidates }
    if not tallies.stands_out(row.disputed, row.disputed - excess, chance) then
        return nil
    elseif row.coder and is_one_confusion(evidence, row, excess) then
        return nil
    end
    local kind = tallies.best(tallies.KINDS, function(each)
        return tallies.excess(row, evidence.total, each)
    end)
    return {
        cause = row.coder and "coder" or "document",
        cost = excess / evidence.total.coded,
        coder = row.coder,
        document = row.document,
        tally = row,
        kind = kind,
        lean = row.coder and kind ~= "confusion" and clear_lean(evidence.found.codes, kind, row.coder) or nil,
    }
end

---Adds the coders or documents that stand out, and takes their excess off what remains. A coder and a
---document may answer for the same positions, so only the larger claim counts.
---@param list coincide.Cause[]
---@param evidence coincide.Evidence
---@param candidates coincide.Tally[]
local function add_outliers(list, evidence, candidates)
    local total, claimed = evidence.total, { missed = 0, boundary = 0, confusion = 0 }
    for _, row in ipairs(candidates) do
        local cause = outlier(evidence, row, #candidates)
        list[#list + 1] = cause
        for _, kind in ipairs(cause and tallies.KINDS or {}) do
            claimed[kind] = claimed[kind] + math.max(0, tallies.excess(row, total, kind))
        end
    end
    for kind, amount in pairs(claimed) do
        evidence.remains[kind] = math.min(evidence.remains[kind], 1 - amount / math.max(total[kind], 1))
    end
end

---A mix-up of two codes in no domain is tallied as a missed passage of each, and answers for those.
---@param evidence coincide.Evidence
---@param pair coincide.Confusion
---@return number
local function claim_lone_pair(evidence, pair)
    local both = { coded = 0 }
    for _, code in ipairs { pair.first, pair.second } do
        local domain = evidence.codes[code].domain
        evidence.missed[domain] = math.max(0, evidence.missed[domain] - pair.positions)
        both.coded = both.coded + evidence.domains[domain].coded
    end
    return cost_of(evidence, both, "missed", 2 * pair.positions)
end

---@param list coincide.Cause[]
---@param evidence coincide.Evidence
local function add_pairs(list, evidence)
    for _, pair in ipairs(evidence.found.confusions) do
        if pair.merged_status then
            local domain = evidence.domains[pair.domain]
            local cost = domain and cost_of(evidence, domain, "confusion", pair.positions)
                or claim_lone_pair(evidence, pair)
            local codes = { pair.first, pair.second }
            list[#list + 1] = {
                cause = "confusion",
                cost = cost,
                domain = pair.domain,
                codes = codes,
                pair = pair,
                tally = domain or evidence.total,
            }
        end
    end
end

---A cause that is spread about belongs to one domain if that stands out, and otherwise to the whole study.
---@param evidence coincide.Evidence
---@param cause string
---@param kind string
---@param amounts table<string, number> By domain
---@return coincide.Cause
local function spread_cause(evidence, cause, kind, amounts)
    local total, all = evidence.total, 0
    for _, row in ipairs(evidence.found.summary) do
        all = all + amounts[row.domain]
    end
    local worst, cost = tallies.best(evidence.found.summary, function(row)
        return cost_of(evidence, row, kind, amounts[row.domain])
    end)
    local own, overall = amounts[worst.domain], cost_of(evidence, total, kind, all)
    local apart = own / worst.coded * (total.coded - worst.coded) >= DOMAIN_STANDS_OUT * (all - own)
    if apart and cost >= overall then
        return { cause = cause, cost = cost, domain = worst.domain, tally = worst, amount = own }
    end
    return { cause = cause, cost = overall, tally = total, amount = all }
end

---@param evidence coincide.Evidence
---@param kind "missed"|"boundary"
---@return coincide.Cause
local function one_sided_cause(evidence, kind)
    local amounts = kind == "missed" and evidence.missed or by_domain(evidence.found.summary, kind)
    local cause = spread_cause(evidence, kind, kind, amounts)
    cause.amount = cause.tally[kind]
    local codes = codes_in(evidence, cause.domain)
    local worst = tallies.best(codes, function(code)
        return tallies.sum(code.uses, "marked_alone")
    end)
    cause.codes = kind == "missed" and #codes > 1 and { worst.code } or nil
    cause.lean = clear_lean(codes, kind)
    cause.coder = cause.lean and cause.lean.coder
    return cause
end

---Confusion that is not one code for one: coders put different numbers or sets of codes on a passage.
---@param evidence coincide.Evidence
---@return coincide.Cause
local function stacking_cause(evidence)
    local amounts = by_domain(evidence.found.summary, "confusion")
    for _, pair in ipairs(evidence.found.confusions) do
        if pair.domain then
            amounts[pair.domain] = amounts[pair.domain] - pair.positions
        end
    end
    local cause = spread_cause(evidence, "stacking", "confusion", amounts)
    local worst = tallies.best(codes_in(evidence, cause.domain), function(code)
        return code.stacked
    end)
    cause.codes = { worst.code }
    return cause
end

---The costliest causes, at most three.
---@param found coincide.Tallies
---@param total coincide.Tally
---@return coincide.Cause[]
function causes.find(found, total)
    if total.disputed == 0 then
        return {}
    end
    local evidence, list, costliest = gather(found, total), {}, {}
    add_outliers(list, evidence, found.coders)
    add_outliers(list, evidence, found.documents)
    add_pairs(list, evidence)
    list[#list + 1] = one_sided_cause(evidence, "missed")
    list[#list + 1] = one_sided_cause(evidence, "boundary")
    list[#list + 1] = stacking_cause(evidence)
    list = rows.list(list):sort "-cost"
    for place = 1, MOST_FINDINGS do
        costliest[place] = list[place].cost > NOISE and list[place] or nil
    end
    return costliest
end

return causes
