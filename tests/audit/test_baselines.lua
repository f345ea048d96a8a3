-- max_drop: a baseline is set once, and moves only when someone accepts.

local lu = require "luaunit"
local small = require "audit.small"
local support = require "support"

local tests = {}

local DROP = "{measure: holsti, max_drop: 0.15}"

-- Holsti's index is 1 - swapped / 20.
local function project(swapped, rules)
    return small.yaml(
        { d = small.pair(swapped) },
        ("{rules: [%s], findings: {drift: note}}"):format(rules or DROP)
    )
end

function tests.test_a_slow_slide_is_caught_and_stays_caught_until_accepted()
    local audit = small.auditor()
    lu.assertEquals(audit(project(2)).outcome, "pass")
    lu.assertEquals(audit(project(4)).outcome, "pass")
    for _ = 1, 2 do
        local failed = audit(project(6))
        lu.assertEquals(failed.outcome, "fail")
        support.assert_says(failed.findings[1].message, "from 0.900 to 0.700")
    end
    local accepted = audit(project(6), { accept = true })
    lu.assertEquals({ accepted.outcome, accepted.results[1].outcome }, { "pass", "pass" })
    lu.assertTableContains(small.kinds(accepted), "drop:accepted")
    lu.assertAlmostEquals(audit(project(8)).results[1].baseline, 0.7, 1e-12)
    lu.assertEquals(audit(project(10)).outcome, "fail")
end

function tests.test_a_rise_does_not_move_the_baseline()
    local audit = small.auditor()
    for _, swapped in ipairs { 4, 0, 6 } do
        lu.assertEquals(audit(project(swapped)).outcome, "pass")
    end
end

function tests.test_a_row_that_fails_another_rule_gets_no_baseline()
    local audit, rules = small.auditor(), DROP .. ", {measure: holsti, min: 0.65}"
    lu.assertEquals(audit(project(8, rules)).outcome, "fail")
    lu.assertNil(audit(project(2, rules)).results[1].baseline)
    lu.assertEquals(audit(project(6, rules)).findings[1].kind, "drop")
end

function tests.test_editing_rules_or_reordering_coders_resets_no_baseline()
    local audit = small.auditor()
    audit(project(2, "{measure: holsti, by: pair, each: domain, max_drop: 0.15}"))
    local edited =
        "{measure: percent, min: 0.1}, {measure: holsti, each: [pair, domain], except: topic, max_drop: 0.16}"
    local found = audit((project(6, edited):gsub("coders: %[ana, ben%]", "coders: [ben, ana]")))
    lu.assertEquals(found.findings[1].kind, "drop")
    lu.assertTableContains(small.kinds(found), "rules_changed:note")
end

function tests.test_excepting_a_code_resets_no_other_domain()
    local audit, rule = small.auditor(), "{measure: holsti, each: domain, max_drop: 0.15%s}"
    local function with_three_topics(yaml)
        return (yaml:gsub("workload, family", "%0, sleep"))
    end
    audit(with_three_topics(project(2, rule:format "")))
    lu.assertEquals(audit(with_three_topics(project(6, rule:format ", except: sleep"))).outcome, "fail")
end

function tests.test_accepting_does_not_excuse_a_minimum()
    local audit = small.auditor()
    lu.assertEquals(audit(project(8, "{measure: holsti, min: 0.7}"), { accept = true }).outcome, "fail")
end

function tests.test_a_dry_run_accepts_nothing()
    local audit = small.auditor()
    audit(project(2))
    lu.assertEquals(audit(project(6), { accept = true, dry_run = true }).outcome, "pass")
    lu.assertEquals(audit(project(6)).outcome, "fail")
end

return tests
