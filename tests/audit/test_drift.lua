-- Drift, on simulated studies.

local lu = require "luaunit"
local small = require "audit.small"
local study = require "audit.study"
local support = require "support"

local tests = {}

local function settled(seed, settings)
    local self = study.new(seed, settings)
    lu.assertEquals(self:add(12):judge().outcome, "pass")
    return self
end

local function assert_names(audit, coder)
    lu.assertEquals(audit.outcome, "fail")
    lu.assertEquals({ audit.findings[1].kind, audit.findings[1].coder }, { "drift", coder })
end

function tests.test_eight_weeks_of_a_study()
    local weekly = study.new(1)
    for _, documents in ipairs { 4, 3, 0, 3, 0 } do
        lu.assertEquals(weekly:add(documents):run "--quiet", { status = 0, out = "", err = "" })
    end

    local sixth = weekly:add(2, { cy = 0.5 }):run "--quiet"
    lu.assertEquals(sixth.status, 1)
    support.assert_says(sixth.out, "FAIL", "cy has moved away from the other coders", "i11 and i12")
    local again = weekly:run("--format", "json").data
    assert_names(again, "cy")
    for _, row in ipairs(again.results) do
        lu.assertTrue(row.value > 0.667 and row.outcome == "pass")
    end

    local seventh = weekly:run "--quiet"
    lu.assertEquals(seventh, sixth)

    weekly:recode(weekly.documents[11])
    weekly:recode(weekly.documents[12])
    lu.assertEquals(weekly:add(2):run "--quiet", { status = 0, out = "", err = "" })
    local outcomes = require("coincide").history(weekly.path).runs:column "outcome"
    lu.assertEquals(table.concat(outcomes, " "), "pass pass pass pass pass fail fail fail pass")
end

-- Nobody accepts, so a false alarm counts again in every later week that it lasts.
function tests.test_under_five_per_cent_of_runs_raise_a_false_alarm()
    local designs = {
        {},
        { difficulty = 0.7, passages = 12 },
        { coders = { "ana", "ben" } },
        { coders = { "ana", "ben", "cy", "di" }, readers = 2, passages = 12 },
    }
    local runs, alarms, folder = 0, 0, support.folder()
    for seed = 1, support.sanitized and 8 or 32 do
        local steady =
            study.new(seed, require("coincide.options").with(designs[seed % 4 + 1], { folder = folder }))
        steady:add(4):judge()
        for _ = 2, 8 do
            runs, alarms = runs + 1, alarms + math.min(#study.found(steady:add(2):judge(), "drift"), 1)
        end
    end
    lu.assertTrue(alarms < 0.05 * runs, alarms .. " of " .. runs)
end

function tests.test_the_coder_who_moved_is_named_whoever_it_is()
    for seed, coder in ipairs { "ana", "ben", "cy", "di" } do
        local team = settled(seed, { coders = { "ana", "ben", "cy", "di" } })
        assert_names(team:add(2, { [coder] = 0.5 }):judge(), coder)
    end
    local rotating = settled(5, { coders = { "ana", "ben", "cy", "di" }, readers = 2 })
    assert_names(rotating:add(12, { ben = 0.5 }):judge(), "ben")
end

function tests.test_of_two_coders_neither_is_blamed()
    local audit = settled(1, { coders = { "ana", "ben" } }):add(3, { ben = 0.6 }):judge()
    assert_names(audit, nil)
    lu.assertEquals(audit.findings[1].coders, { "ana", "ben" })
end

function tests.test_a_newcomer_is_held_to_the_standard_of_the_team()
    local team = settled(1)
    team.coders = { "ana", "ben", "cy", "di" }
    assert_names(team:add(2, { di = 0.6 }):judge(), "di")
end

function tests.test_recoding_is_judged_like_new_material_even_if_all_is_recoded()
    local team = settled(2)
    for _, document in ipairs(team.documents) do
        team:recode(document, { ana = 0.25 })
    end
    assert_names(team:judge(), "ana")
end

function tests.test_drift_within_one_domain_and_the_rules_that_except_it()
    local slips = { cy = 0.9, domain = 2 }
    local audit = settled(3):add(3, slips):judge()
    assert_names(audit, "cy")
    support.assert_says(tostring(audit), "cu_alpha for topic", "clearly under")
    local excepting =
        settled(3, { audit = "audit: {rules: [{measure: Cu_alpha, except: topic, min: 0.667}]}" })
    lu.assertEquals(excepting:add(3, slips):judge().outcome, "pass")
end

function tests.test_a_rule_on_ratings_is_held_to_the_new_documents_too()
    local team = settled(3, { audit = "audit: {rules: [{measure: fleiss, each: domain, min: 0.7}]}" })
    local audit = team:add(10, { cy = 0.9 }):judge()
    support.assert_says(tostring(audit), "fleiss for topic", "clearly under")
end

function tests.test_later_good_weeks_and_unrelated_edits_do_not_wash_a_failure_out()
    local team = settled(4)
    assert_names(team:add(1, { cy = 0.7 }):judge(), "cy")
    assert_names(team:add(30):judge(), "cy")
    team.audit = "audit: {max_age: 30}"
    function team.edit(yaml)
        return (yaml:gsub("i13", "renamed"))
    end
    local audit = team:add(30):judge()
    assert_names(audit, "cy")
    lu.assertEquals(team:judge({ accept = true }).findings[1].severity, "accepted")
    lu.assertEquals({ team:judge().outcome, team:judge().fresh }, { "pass", {} })
end

function tests.test_dropping_the_bad_documents_is_no_pass()
    local team = settled(4)
    assert_names(team:add(1, { cy = 0.7 }):judge(), "cy")
    table.remove(team.documents)
    lu.assertEquals(team:judge().findings[1].documents, { "i13" })
end

function tests.test_a_bad_week_is_seen_behind_weeks_that_never_passed()
    local team = settled(6)
    team.audit = "audit: {rules: [{measure: Cu_alpha, min: 0.99}]}"
    lu.assertEquals(team:add(40):judge().outcome, "fail")
    team.audit = ""
    assert_names(team:add(1, { cy = 0.7 }):judge(), "cy")
end

-- After ten documents on which each coder errs on one passage of twenty, one errs on four of eight.
function tests.test_a_steep_fall_on_little_material_never_passes()
    local usual = { ana = "rrwrwrwrwrwrwrwrwrwr", ben = "wwwrwrwrwrwrwrwrwrwr", cy = "wrrrwrwrwrwrwrwrwrwr" }
    local audit, documents = small.auditor(), {}
    for i = 1, 10 do
        documents["old" .. i] = usual
    end
    lu.assertEquals(audit(small.yaml(documents)).outcome, "pass")
    documents.new = { ana = "wrwrwrwr", ben = "wrwrwrwr", cy = "wrwrrwrw" }
    for _ = 1, 2 do
        local suspect = audit(small.yaml(documents))
        lu.assertEquals(
            { small.kinds(suspect), suspect.findings[1].coder },
            { { "drift:inconclusive" }, "cy" }
        )
        support.assert_says(suspect.findings[1].message, "cy may have moved", "is 50%, down from 90%")
    end
    documents.newer = documents.new
    assert_names(audit(small.yaml(documents)), "cy")
end

function tests.test_three_readers_who_fall_alike_are_not_failed_for_it()
    local team = settled(3, { audit = "audit: {rules: [{measure: Cu_alpha, max_drop: 0.5}]}" })
    local audit = team:add(4, { ana = 0.4, ben = 0.4, cy = 0.4 }):judge()
    lu.assertEquals({ small.kinds(audit), audit.findings[1].coder }, { { "drift:inconclusive" } })
end

function tests.test_a_large_week_does_not_hide_one_bad_document()
    for _, coders in ipairs { { "ana", "ben", "cy" }, { "ana", "cy" } } do
        local team = settled(8, { coders = coders }):add(20):add(1, { cy = 0.9 }):add(20)
        for _ = 1, 2 do
            local audit = team:judge()
            assert_names(audit, #coders > 2 and "cy" or nil)
            lu.assertEquals(audit.findings[1].documents, { "i33" })
        end
    end
end

function tests.test_a_long_document_does_not_hide_what_was_added_to_it()
    local audit, usual, documents = small.auditor(), small.pair(2), {}
    usual.cy = usual.ana:sub(1, -3) .. "rw"
    for i = 1, 10 do
        documents["old" .. i] = usual
    end
    local function ending_with(cy)
        documents.long = { ana = usual.ana:rep(21), ben = usual.ben:rep(21), cy = usual.cy:rep(20) .. cy }
        return audit(small.yaml(documents))
    end
    documents.long = { ana = usual.ana:rep(20), ben = usual.ben:rep(20), cy = usual.cy:rep(20) }
    lu.assertEquals(audit(small.yaml(documents)).outcome, "pass")
    for _ = 1, 2 do
        local drifted = ending_with(small.pair(16).ben)
        assert_names(drifted, "cy")
        support.assert_says(drifted.findings[1].message, "what was added to long")
    end
    lu.assertEquals(ending_with(usual.cy).outcome, "pass")
end

function tests.test_a_coder_is_named_though_no_run_has_passed_yet()
    local team = study.new(9, { audit = "audit: {rules: [{measure: Cu_alpha, min: 0.99}]}" })
    lu.assertEquals(team:add(12):judge().outcome, "fail")
    team.audit = "audit: {rules: [{measure: Cu_alpha, max_drop: 0.1}]}"
    assert_names(team:add(1, { cy = 0.7 }):judge(), "cy")
end

function tests.test_weeks_too_thin_to_judge_add_up()
    local team = settled(7)
    team.passages = 2
    local first = team:add(1, { cy = 0.5 }):judge()
    lu.assertEquals({ first.outcome, first.watched }, { "pass", true })
    local audit
    for _ = 1, 20 do
        audit = team:add(1, { cy = 0.5 }):judge()
    end
    assert_names(audit, "cy")
end

return tests
