-- A fault planted among ordinary noise must come out as the first finding, whatever the seed.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local suite = {}

local SEEDS = 25
local CODERS = { "ana", "ben", "cy", "dee", "eli" }
local DOMAINS = {
    mood = { "calm", "tense", "flat", "glad" },
    topic = { "work", "home", "money", "sleep", "food" },
    time = { "past", "now", "soon" },
}
local DOMAIN_NAMES = { "mood", "topic", "time" }

local function pick(list)
    return list[math.random(#list)]
end

-- `fault(habits, coder, passage)` changes how a coder treats a passage: { miss, confuse, slip, code }.
local function attempt(coder, passage, fault)
    local habits = { miss = 0.03, confuse = 0.03, slip = 3, code = passage.code }
    fault(habits, coder, passage)
    return math.random() >= habits.miss
            and {
                coder = coder,
                document = passage.document,
                start = passage.start + math.random(-habits.slip, habits.slip),
                stop = passage.stop + math.random(-habits.slip, habits.slip),
                code = math.random() < habits.confuse and pick(DOMAINS[passage.domain]) or habits.code,
            }
        or nil
end

local function study(seed, coder_count, fault, flat)
    math.randomseed(seed)
    local data = { coders = { table.unpack(CODERS, 1, coder_count) }, domains = DOMAINS, read_by = "all" }
    data.documents, data.segments = {}, {}
    for number = 1, 10 do
        data.documents["d" .. number] = { length = 11000 }
        for place = 1, 36 do
            local passage = { document = "d" .. number, domain = pick(DOMAIN_NAMES), start = 290 * place }
            passage.code, passage.stop = pick(DOMAINS[passage.domain]), passage.start + math.random(90, 190)
            for _, coder in ipairs(data.coders) do
                data.segments[#data.segments + 1] = attempt(coder, passage, fault)
            end
        end
    end
    if flat then
        data.codes, data.domains =
            require("coincide.options").join(DOMAINS.mood, DOMAINS.topic, DOMAINS.time), nil
    end
    return coincide.project(data)
end

-- Runs the seeds through every size of team from `fewest` up, and returns the last first finding.
local function assert_first(fewest, fault, expected)
    local first
    for seed = 1, SEEDS do
        first = study(seed, fewest + seed % (6 - fewest), fault):explain().findings[1]
        for field, value in pairs(expected) do
            lu.assertEquals(first[field] or false, value, ("seed %d: %s"):format(seed, first.text))
        end
    end
    return first
end

local OPPOSITE = { work = "money", money = "work" }

local function mixes_work_and_money(habits)
    habits.code = math.random() < 0.35 and OPPOSITE[habits.code] or habits.code
end

function suite.test_a_confusable_pair()
    local first = assert_first(
        2,
        mixes_work_and_money,
        { cause = "confusion", codes = { "topic::work", "topic::money" } }
    )
    support.assert_says(first.text, '"work" and "money"', "in topic")
    support.assert_says(first.advice, "cu-α", "after the fact")
end

function suite.test_a_confusable_pair_in_a_codebook_without_domains()
    for seed = 1, SEEDS do
        local project = study(seed, 2 + seed % 4, mixes_work_and_money, true)
        local explanation = project:explain()
        local first, pair = explanation.findings[1], explanation.confusions[1]
        lu.assertEquals({ first.cause, first.codes }, { "confusion", { "work", "money" } }, first.text)
        local merged = project:merge_codes({ both = first.codes }):alpha_binary { code = "both" }
        lu.assertAlmostEquals(pair.merged, merged.value, 1e-12)
        lu.assertEquals(explanation.total.confusion, 0)
        support.assert_says(explanation.notes[1], "two missed passages")
    end
end

function suite.test_a_pair_that_one_coder_confuses_is_put_down_to_the_codes_and_names_the_coder()
    local first = assert_first(2, function(habits, coder)
        habits.code = coder == "ana" and OPPOSITE[habits.code] or habits.code
    end, { cause = "confusion", codes = { "topic::work", "topic::money" } })
    support.assert_says(first.text, "ana")
end

function suite.test_a_careless_coder()
    local first = assert_first(3, function(habits, coder)
        if coder == "cy" then
            habits.miss, habits.confuse, habits.slip = 0.2, 0.25, 10
        end
    end, { cause = "coder", coder = "cy" })
    support.assert_says(first.advice, "Leaving cy out", "after the fact")
end

local function ben_skims(habits, coder)
    habits.miss = coder == "ben" and 0.35 or habits.miss
end

function suite.test_a_coder_who_only_skims()
    local first = assert_first(3, ben_skims, { cause = "coder", coder = "ben" })
    support.assert_says(first.text, "ben is the one who missed the passage")
end

function suite.test_of_two_coders_neither_is_blamed_but_the_direction_is_told()
    local first = study(1, 2, ben_skims):explain().findings[1]
    lu.assertEquals(first.cause, "missed")
    support.assert_says(first.text, "ana is the one who marked the passage")
end

function suite.test_sloppy_boundaries()
    assert_first(2, function(habits)
        habits.slip = 30
    end, { cause = "boundary", domain = false })
end

function suite.test_sloppy_boundaries_in_one_domain()
    assert_first(2, function(habits, _, passage)
        habits.slip = passage.domain == "time" and 40 or habits.slip
    end, { cause = "boundary", domain = "time" })
end

function suite.test_a_code_that_is_easily_overlooked()
    assert_first(2, function(habits)
        habits.miss = habits.code == "now" and 0.5 or habits.miss
    end, { cause = "missed", domain = "time", codes = { "time::now" } })
end

-- One document in ten costs about as much as the ordinary noise, so it need not come first.
function suite.test_a_document_that_went_wrong()
    for seed = 1, SEEDS do
        local explanation = study(seed, 2 + seed % 4, function(habits, _, passage)
            if passage.document == "d7" then
                habits.miss, habits.confuse = 0.4, 1
            end
        end):explain()
        lu.assertEquals(explanation.findings:filter({ cause = "document" }):column "document", { "d7" })
        lu.assertEquals(explanation.documents[1].document, "d7")
    end
end

function suite.test_chance_alone_seldom_blames_a_coder_or_a_document()
    local blamed = 0
    for seed = 1, 2 * SEEDS do
        for _, finding in ipairs(study(seed, 3 + seed % 3, function() end):explain().findings) do
            blamed = blamed + ((finding.cause == "coder" or finding.cause == "document") and 1 or 0)
        end
    end
    lu.assertTrue(blamed <= 2, blamed .. " false alarms")
end

function suite.test_over_and_underuse()
    local coders = study(1, 4, function(habits, coder)
        habits.code = coder == "dee" and habits.code == "flat" and "calm" or habits.code
    end):explain().coders
    local dee = coders:find { coder = "dee" }
    lu.assertEquals({ dee.overused, dee.underused }, { { "mood::calm" }, { "mood::flat" } })
end

function suite.test_the_example_study_has_three_planted_faults()
    local findings = coincide.load("projects/interviews"):explain().findings
    lu.assertEquals(findings:column "cause", { "boundary", "coder", "confusion" })
    lu.assertEquals({ findings[1].coder, findings[2].coder }, { "ben", "chen" })
    lu.assertEquals(findings[3].codes, { "topic::workload", "topic::staffing" })
end

return suite
