-- Measures a panel, whole or in groups of coders, and makes result rows of what C found.

local choice = require "coincide.ratings.choice"
local notes = require "coincide.ratings.notes"
local options = require "coincide.options"
local panel = require "coincide.ratings.panel"
local problems = require "coincide.problems"
local tables = require "coincide.tables"
local verdicts = require "coincide.verdicts"

local results = {}

---Where the items are parts of a project's documents.
---@class coincide.RatedText
---@field unit string
---@field documents integer

-- Among more coders than this, a pair that shares no item gets no row.
local MOST_PAIRED_IN_FULL = 30
local FEWEST_DOCUMENTS = 5
local RUNS_TOGETHER = { character = true, word = true, line = true }

---What an interval may treat as independent. One segment covers many characters, words or lines, so those
---never are. Paragraphs and excerpts stand in only where there are too few documents.
---@param text coincide.RatedText?
---@param checked table<string, any>
---@return "items"|"documents"|"passages" blocks
---@return boolean by_document
local function choose_blocks(text, checked)
    if not text or text.unit == "document" then
        return text and "documents" or "items", false
    elseif RUNS_TOGETHER[text.unit] and (checked.test or checked.interval == "analytic") then
        local what = checked.test and "the test" or "an analytic interval"
        problems.fail(
            "%s needs independent items, and %ss are not; leave it out, or use --unit paragraph",
            what,
            text.unit
        )
    end
    local enough = text.documents >= FEWEST_DOCUMENTS and checked.interval ~= "analytic"
    local by_document = RUNS_TOGETHER[text.unit] or enough
    return by_document and "documents" or "passages", by_document
end

---@param opened coincide.Panel
---@return coincide.core.Group[]
local function list_pairs(opened)
    local coders, groups = opened.about.coders, {}
    for _, first in ipairs(coders) do
        for _, second in ipairs(#coders > MOST_PAIRED_IN_FULL and opened.handle:partners(first) or coders) do
            if second > first then
                groups[#groups + 1] = { first = first, second = second }
            end
        end
    end
    return groups
end

---@param opened coincide.Panel
---@param by "pair"|"without"|"all"
---@return coincide.core.Group[]
---@return integer size
local function list_groups(opened, by)
    local count = opened.about.coder_count
    if by == "all" then
        return { {} }, count
    elseif opened.variable.anonymous then
        problems.fail(
            "counts do not tell who gave each rating, so there are no rows by %s; leave out --by",
            by
        )
    elseif by == "pair" then
        return list_pairs(opened), 2
    elseif count < 3 then
        problems.fail "leaving a coder out takes three or more; leave out --by without"
    end
    local groups = tables.map(opened.about.coders, function(coder)
        return { without = coder }
    end)
    return groups, count - 1
end

---The fields that say whose ratings a row is about.
---@param opened coincide.Panel
---@param group coincide.core.Group
---@return table<string, any>
local function describe_group(opened, group)
    local names = opened.variable.coders
    if group.first then
        local pair = { names[group.first], names[group.second] }
        return { pair = pair, coders = pair }
    elseif not group.without then
        return { coders = opened.coders }
    end
    local others = {}
    for _, name in ipairs(opened.coders) do
        if name ~= names[group.without] then
            others[#others + 1] = name
        end
    end
    return { without = names[group.without], coders = others }
end

---@param opened coincide.Panel
---@param group coincide.core.Group
---@param census coincide.core.Census
---@param chosen coincide.RatingMeasure[]
local function add_notes(opened, group, census, chosen)
    local ac1
    for i, measure in ipairs(chosen) do
        notes.add(measure, census[i], census)
        if notes.suspect_paradox(measure, census[i], census) then
            ac1 = ac1
                or opened.handle:measure({ { coefficient = "gwet" } }, { group }, { interval = "none" })[1][1]
            notes.explain_paradox(census[i], census, ac1)
        end
    end
end

---@param opened coincide.Panel
---@param chosen coincide.RatingMeasure[]
---@param design coincide.RatingDesign
---@return coincide.core.Request[]
local function list_requests(opened, chosen, design)
    return tables.map(chosen, function(measure)
        return {
            coefficient = measure.coefficient,
            weights = choice.weights(measure, design),
            unscaled = measure.weights ~= nil or opened.weights.unscaled,
            of_mean = measure.of_mean,
        }
    end)
end

---Appends the rows for one way of grouping the coders.
---@param list table[]
---@param opened coincide.Panel
---@param by "pair"|"without"|"all"
---@param text coincide.RatedText?
---@param checked table<string, any>
function results.append(list, opened, by, text, checked)
    local groups, size = list_groups(opened, by)
    local design = {
        level = opened.level,
        weights = opened.weights.name,
        coders = size,
        anonymous = opened.variable.anonymous,
    }
    local chosen = choice.measures(checked.measure, design)
    local requests = list_requests(opened, chosen, design)
    local blocks, by_document = choose_blocks(text, checked)
    local distance = opened.weights.between and opened.weights.between(panel.values(opened))
    local found = opened.handle:measure(
        requests,
        groups,
        options.with(checked, { by_document = by_document }),
        distance
    )
    local thin = text and RUNS_TOGETHER[text.unit] and opened.variable.segments < verdicts.FEWEST
    for g, census in ipairs(found) do
        local whose = describe_group(opened, groups[g])
        add_notes(opened, groups[g], census, chosen)
        for i, measure in ipairs(chosen) do
            local row = verdicts.finish(
                census[i],
                { scale = measure.scale, blocks = blocks, analytic = measure.analytic },
                checked
            )
            row.measure, row.scope, row.name = measure.name, "variable", opened.variable.name
            row.pair, row.without, row.coders = whose.pair, whose.without, whose.coders
            row.unit, row.level, row.weights = text and text.unit or "item", opened.level, requests[i].weights
            if thin and row.verdict then
                row.verdict = "too-few"
            end
            list[#list + 1] = row
        end
    end
end

return results
