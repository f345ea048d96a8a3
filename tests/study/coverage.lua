-- How often do the default 95% intervals hold the true value? Prints the tables of docs/intervals.md.
--     coincide run tests/study/coverage.lua -- STUDIES [WORD]
-- WORD picks the tables whose title holds it. The run fails if a promised cell is outside 92% to 98%.

package.path = "tests/?.lua;" .. package.path
local coincide = require "coincide"
local items = require "study.items"
local options = require "coincide.options"
local segments = require "study.segments"

local STUDIES, WORD = math.tointeger(tonumber(arg[1] or 2000)), arg[2] or ""

-- The true value on coded segments is that of one study this large.
local POPULATION = 20000

local SPAN_MEASURES = { "alpha_binary", "cu_alpha", "Cu_alpha", "holsti", "pooled_kappa" }
local CODING = { coders = 2, passages = { 10, 40 }, difficulty = { 0.08, 0.25 } }
local RATING = { shares = { 0.5, 0.3, 0.2 }, skill = 0.85 }

local function measure_project(project, how)
    local rows = {}
    for i, measure in ipairs(SPAN_MEASURES) do
        rows[i] =
            project[measure](project, options.with(how, { domain = measure == "cu_alpha" and "mood" or nil }))
    end
    return rows
end

-- A case gives the true values and a way to draw one study's rows.
local function coding(label, documents, changes, how)
    local design = options.with(CODING, changes or {})
    return function()
        local truths = measure_project(segments.draw(design, POPULATION), { interval = "none" })
        return label,
            truths,
            function()
                return measure_project(segments.draw(design, documents), how or {})
            end
    end
end

local function rating(label, count, coders, changes, how)
    local design = options.with(RATING, options.with(changes or {}, { coders = coders }))
    how = options.with({ measure = { "alpha", "fleiss", "ac1" } }, how or {})
    return function()
        local truths = {}
        for i, measure in ipairs(how.measure) do
            truths[i] = { measure = measure, value = items.truth(design, measure) }
        end
        return ("%d items, %d coders%s"):format(count, coders, label),
            truths,
            function()
                return items.draw(design, count):agree(how)
            end
    end
end

local UNEVEN = { difficulty = { 0.05, 0.45 } }
local BOOTSTRAP = { interval = "bootstrap" }
local RARE, SKILLED = { shares = { 0.95, 0.05 } }, { skill = 0.975 }
local ORDERED = { shares = { 0.1, 0.2, 0.4, 0.2, 0.1 } }
local RANKED = { measure = { "alpha", "conger", "kendall_w" }, level = "ordinal" }

local TABLES = {
    {
        title = "Coded segments",
        promised = true,
        coding("5 documents, 2 coders", 5),
        coding("12 documents, 2 coders", 12),
        coding("50 documents, 2 coders", 50),
        coding("5 documents, 3 coders", 5, { coders = 3 }),
        coding("12 documents, 3 coders", 12, { coders = 3 }),
        coding("50 documents, 3 coders", 50, { coders = 3 }),
    },
    {
        title = "Rated items",
        promised = true,
        rating("", 50, 2),
        rating("", 50, 5),
        rating("", 200, 2),
        rating("", 200, 5),
    },
    {
        title = "Hard cases for coded segments",
        coding("5 very uneven documents", 5, UNEVEN),
        coding("12 very uneven documents", 12, UNEVEN),
        coding("3 very uneven documents", 3, UNEVEN),
        coding("1 document", 1),
        coding("3 documents", 3),
        coding("3 equally hard documents", 3, { difficulty = { 0.17, 0.17 } }),
        coding("5 very short documents", 5, { passages = { 3, 6 } }),
        coding("5 documents, bootstrap", 5, nil, BOOTSTRAP),
        coding("12 documents, bootstrap", 12, nil, BOOTSTRAP),
    },
    {
        title = "Hard cases for rated items",
        rating("", 20, 2),
        rating(", 30% missing", 50, 3, { gaps = 0.3 }),
        rating(", true alpha 0.95", 50, 2, SKILLED),
        rating(", true alpha 0.95", 200, 2, SKILLED),
        rating(", one value in 95%", 50, 2, RARE),
        rating(", one value in 95%", 200, 2, RARE),
        rating(", one value in 95%, bootstrap", 200, 2, RARE, BOOTSTRAP),
        rating(", bootstrap", 50, 2, nil, BOOTSTRAP),
    },
    {
        title = "Ordinal ratings",
        rating("", 50, 2, ORDERED, RANKED),
        rating("", 50, 5, ORDERED, RANKED),
        rating("", 200, 2, ORDERED, RANKED),
        rating("", 20, 2, ORDERED, RANKED),
    },
}

-- For each measure, the studies whose interval lay above the truth, below it, around it, or was withheld.
local function simulate(truths, study)
    local tallies = {}
    for i in ipairs(truths) do
        tallies[i] = { above = 0, below = 0, around = 0, withheld = 0 }
    end
    for _ = 1, STUDIES do
        for i, row in ipairs(study()) do
            local truth = truths[i].value
            local side = not row.low and "withheld"
                or row.low > truth and "above"
                or row.high < truth and "below"
                or "around"
            tallies[i][side] = tallies[i][side] + 1
        end
    end
    return tallies
end

local misses = 0

local function run_case(case, promised, columns)
    local label, truths, study = case()
    local row = { Design = label, ["Too high"] = 0 }
    for i, tally in ipairs(simulate(truths, study)) do
        local given, withheld = STUDIES - tally.withheld, 100 * tally.withheld / STUDIES
        local coverage = 100 * tally.around / given
        misses = misses + (promised and not (coverage >= 92 and coverage <= 98) and 1 or 0)
        row[truths[i].measure] = ("%.1f"):format(coverage)
            .. (withheld >= 1 and (" (%.0f)"):format(withheld) or "")
        row["Too high"] = math.max(row["Too high"], 100 * tally.above / given)
        columns[i + 1] = { truths[i].measure, align = "right" }
    end
    columns[#truths + 2] = { "Too high", format = "%.1f", align = "right" }
    return row
end

for number, cases in ipairs(TABLES) do
    if cases.title:find(WORD, 1, true) then
        local rows, columns = {}, { "Design" }
        for i, case in ipairs(cases) do
            math.randomseed(number, i)
            rows[i] = run_case(case, cases.promised, columns)
        end
        print(coincide.render(coincide.document():heading(cases.title):table(rows, columns), "markdown"))
    end
end
assert(misses == 0, ("%d promised cells are outside 92%% to 98%%"):format(misses))
