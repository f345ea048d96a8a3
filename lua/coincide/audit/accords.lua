-- Each coder's agreement with the others on some documents, and who is to blame where it has fallen.

local common = require "coincide.common_options"
local core = require "coincide.core.audit"
local options = require "coincide.options"
local selection = require "coincide.model.selection"
local tables = require "coincide.tables"

local accords = {}

---Coders whose surplus of misses is this close to the largest cannot be told apart.
local AS_MUCH = 0.8

local SUMS = {
    "documents",
    "segments",
    "missed",
    "squares",
    "apart_documents",
    "apart",
    "apart_weight",
    "apart_squares",
}

---@class coincide.audit.Tally
---@field accords coincide.audit.Accord[]
---@field pairs coincide.audit.Likeness[]

---@class coincide.audit.Fall
---@field before coincide.audit.Accord
---@field now coincide.audit.Accord
---@field size number How far the agreement fell
---@field surplus number The misses beyond those expected

---The names that any rule covers, or nothing where one covers them all.
---@param rules coincide.audit.Rule[]
---@param covered_by fun(rule: coincide.audit.Rule): string[]?
---@return string[]?
local function covered(rules, covered_by)
    local union = {}
    for _, rule in ipairs(rules) do
        local names = covered_by(rule)
        if not names then
            return nil
        end
        for _, name in ipairs(names) do
            union[name] = true
        end
    end
    return tables.sorted_keys(union)
end

---Tallies the codes and coders that the rules cover.
---@param project coincide.Project
---@param rules coincide.audit.Rule[]
---@param documents string[]? All, if absent
---@return coincide.audit.Tally
function accords.tally(project, rules, documents)
    local narrowed = options.check(common.narrowing, {
        document = documents,
        code = covered(rules, function(rule)
            return rule.narrowing and tables.sorted_keys(rule.narrowing.codes)
        end),
        coders = covered(rules, function(rule)
            return rule.options.coders
        end),
    }, "audit")
    local found, pairs_found = core.accords(project.handle, selection.resolve(project, narrowed))
    for _, accord in ipairs(found) do
        accord.key = ("%q %q"):format(accord.coder, accord.domain)
    end
    return { accords = found, pairs = pairs_found }
end

---@param list coincide.audit.Accord[]
---@return table<string, coincide.audit.Accord>
function accords.by_key(list)
    local keyed = {}
    for _, accord in ipairs(list) do
        keyed[accord.key] = accord
    end
    return keyed
end

---The growth of each coder's sums, as if it were one document of two readers.
---@param totals coincide.audit.Accord[]
---@param earlier table<string, coincide.audit.Accord>
---@param fewest number Growth by fewer segments is left out: recoding could account for its misses
---@return coincide.audit.Accord[]
function accords.added(totals, earlier, fewest)
    local added = {}
    for _, total in ipairs(totals) do
        local before = earlier[total.key] or total
        local segments = total.segments - before.segments
        if segments >= fewest then
            local missed = math.min(math.max(total.missed - before.missed, 0), segments)
            local growth = { documents = 1, segments = segments, missed = missed, apart_documents = 0 }
            table.insert(added, options.with(total, growth))
        end
    end
    return added
end

---@param accord { missed: number, segments: number }
---@return number
function accords.agreement(accord)
    return 1 - accord.missed / accord.segments
end

---What a newcomer is held to: the mean of the coders before, by domain ("" for all codes).
---@param earlier table<string, coincide.audit.Accord>
---@return table<string, coincide.audit.Accord>
local function typical(earlier)
    local means, counts = {}, {}
    for _, key in ipairs(tables.sorted_keys(earlier)) do
        local domain = earlier[key].domain or ""
        local mean = means[domain] or {}
        means[domain], counts[domain] = mean, (counts[domain] or 0) + 1
        for _, sum in ipairs(SUMS) do
            mean[sum] = (mean[sum] or 0) + (earlier[key][sum] - (mean[sum] or 0)) / counts[domain]
        end
    end
    return means
end

---Each coder's change, by domain ("" for all codes), the largest surplus of misses first.
---@param list coincide.audit.Accord[]
---@param earlier table<string, coincide.audit.Accord>
---@return table<string, coincide.audit.Fall[]>
function accords.falls(list, earlier)
    local falls, means = {}, typical(earlier)
    for _, now in ipairs(list) do
        local domain = now.domain or ""
        local before = earlier[now.key] or means[domain]
        if before then
            local size = accords.agreement(before) - accords.agreement(now)
            falls[domain] = falls[domain] or {}
            table.insert(
                falls[domain],
                { before = before, now = now, size = size, surplus = size * now.segments }
            )
        end
    end
    for _, of_domain in pairs(falls) do
        table.sort(of_domain, function(a, b)
            return a.surplus > b.surplus or a.surplus == b.surplus and a.now.coder < b.now.coder
        end)
    end
    return falls
end

---Who moved. One coder's drift also lowers each colleague's agreement, but by half as much at most.
---@param falls coincide.audit.Fall[]
---@return string[]
function accords.movers(falls)
    local names = {}
    for _, fall in ipairs(falls) do
        names[#names + 1] = fall.surplus > 0 and fall.surplus >= AS_MUCH * falls[1].surplus and fall.now.coder
            or nil
    end
    table.sort(names)
    return names
end

---The agreement among all but one coder, if they met. Each comparison is in two coders' sums.
---@param falls coincide.audit.Fall[]
---@param one coincide.audit.Fall
---@return number?
function accords.among_the_rest(falls, one)
    local rest = { segments = -one.now.segments, missed = -one.now.missed }
    for _, fall in ipairs(falls) do
        rest.segments, rest.missed = rest.segments + fall.now.segments / 2, rest.missed + fall.now.missed / 2
    end
    return rest.segments >= 1 and accords.agreement(rest) or nil
end

return accords
