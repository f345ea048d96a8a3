-- The verdicts in a sentence or two. A domain or a code is as good as its weakest measure.

local measures = require "coincide.measures"
local rows = require "coincide.rows"
local scales = require "coincide.scales"
local words = require "coincide.words"

local MOST_NAMED = 5

---A subject's lowest band, and its name. Where some of its measures have no verdict on this scale, the name
---says which had, so that half an answer does not pass for a whole one.
---@param subject { key: string?, rows: coincide.Rows }
---@param scale coincide.Scale
---@return { band: integer, name: string }?
local function judge(subject, scale)
    local lowest, labels = nil, {}
    for place, band in ipairs(scale.bands) do
        for _, row in ipairs(subject.rows:filter { scale = scale.name, verdict = band.verdict }) do
            lowest, labels[#labels + 1] = lowest or place, measures.named[row.measure].label
        end
    end
    local is_partial = #labels < #subject.rows and lowest ~= 1
    local basis = is_partial and (" (by %s alone)"):format(words.list(labels)) or ""
    return lowest and { band = lowest, name = (subject.key or "all codes together") .. basis }
end

---@param results coincide.Rows
---@param scope string
---@param scale coincide.Scale
---@return coincide.Rows
local function judged(results, scope, scale)
    return results:filter({ scope = scope }):group("name"):map(function(subject)
        return judge(subject, scale)
    end)
end

---@param subjects coincide.Rows
---@param scale coincide.Scale
---@return string?
local function in_words(subjects, scale)
    local parts = subjects:sort("-band"):group("band"):column(function(group)
        local names = words.list(group.rows:column "name", MOST_NAMED)
        return ("%s for %s"):format(scale.bands[group.key].verdict, names)
    end)
    return parts[1] and ("Agreement is %s."):format(table.concat(parts, "; "))
end

---@param list coincide.Result[]
---@return string
return function(list)
    local results = rows.list(list, rows.RESULT_FIELDS)
    local first = results:find "scale"
    if not first then
        return "There is no verdict, since no measure that corrects for chance has a value here."
    end
    local scale = scales.find(first.scale)
    local domains, codes = judged(results, "domain", scale), judged(results, "code", scale)
    local totals = in_words(domains[1] and domains or judged(results, "project", scale), scale)
    local weak = codes:filter({ band = 1 }):column "name"
    if totals and weak[1] then
        local count, names = words.count(#weak, "code"), words.list(weak, MOST_NAMED)
        return ("%s It is %s for %s: %s."):format(totals, scale.bands[1].verdict, count, names)
    end
    return totals or in_words(codes, scale) or "There are too few segments for a verdict."
end
