-- Rules: how they are read, which rows they take, and the outcomes that they give.

local lu = require "luaunit"
local small = require "audit.small"
local support = require "support"

local tests = {}

local GOOD, BAD = { d = small.pair(2) }, { d = small.pair(6) }
local MIXED = { d = small.pair(2), e = { ana = ("kf"):rep(6), ben = ("kkff"):rep(3) } }

local function with_rule(documents, rule)
    return small.audit(documents, "{rules: [" .. rule .. "]}")
end

local function outcomes(audit)
    local found = {}
    for _, row in ipairs(audit.results) do
        found[row.measure .. " " .. row.subject] = row.outcome
    end
    return found
end

function tests.test_the_default_rules_hold_each_domain_and_the_project_to_667()
    for _, section in ipairs { "{}", "", "{rules: []}", "{max_age: 9}" } do
        local audit = small.audit(GOOD, section)
        lu.assertEquals({ audit.outcome, #audit.findings, audit.results[1].min }, { "pass", 0, 0.667 })
        lu.assertEquals(outcomes(audit), {
            ["alpha_binary emotion"] = "pass",
            ["alpha_binary topic"] = "unjudged",
            ["cu_alpha emotion"] = "pass",
            ["cu_alpha topic"] = "unjudged",
            ["Cu_alpha the project"] = "pass",
        })
    end
    local failed = small.audit(BAD)
    lu.assertEquals(small.kinds(failed), { "minimum:fail", "minimum:fail" })
    -- Krippendorff's alpha on 40 values, 12 of them in disagreeing pairs: 1 - 39 * 12 / 800.
    support.assert_says(failed.findings[1].message, "cu_alpha for emotion is 0.415", "0.667")
end

function tests.test_a_value_on_its_threshold_passes_and_one_just_under_shows_why_not()
    local rule = "{measure: kappa, code: worry, unit: excerpt, min: %s}"
    lu.assertEquals(with_rule(GOOD, rule:format "0.8").outcome, "pass")
    lu.assertEquals(with_rule(GOOD, rule:format "80%").outcome, "pass")
    lu.assertEquals(with_rule(GOOD, rule:format "0.8001").outcome, "fail")
    lu.assertEquals(require("coincide.audit.judge").shown(0.66696, 0.667), "0.66696")
end

function tests.test_narrowing_and_exceptions()
    local rule = "{measure: cu_alpha, each: domain, min: 0.7%s}"
    lu.assertEquals(with_rule(MIXED, rule:format "").outcome, "fail")
    for _, narrowing in ipairs { ", domain: emotion", ", except: [topic]", ", except: {domain: Topic}" } do
        lu.assertEquals(outcomes(with_rule(MIXED, rule:format(narrowing))), { ["cu_alpha emotion"] = "pass" })
    end
    local codes = with_rule(MIXED, "{measure: holsti, each: code, domain: topic, except: family, min: 0.7}")
    lu.assertEquals(outcomes(codes), { ["holsti topic::workload"] = "fail" })
    local whole = with_rule(MIXED, "{measure: holsti, except: [topic], min: 0.7}")
    lu.assertAlmostEquals(whole.results[1].value, 18 / 20, 1e-12)
end

function tests.test_rules_by_pair()
    local three = { d = small.pair(2) }
    three.d.cy = small.pair(10).ben
    for _, grouping in ipairs { "by", "each" } do
        local audit = with_rule(three, ("{measure: holsti, %s: pair, min: 0.8}"):format(grouping))
        lu.assertEquals(outcomes(audit), {
            ["holsti the project, ana and ben"] = "pass",
            ["holsti the project, ana and cy"] = "fail",
            ["holsti the project, ben and cy"] = "fail",
        })
    end
    lu.assertEquals(with_rule(three, "{measure: holsti, coders: [ana, ben], min: 0.8}").outcome, "pass")
end

function tests.test_pairs_who_never_met_are_excused_only_on_request()
    local rotating = { d = small.pair(2), e = { ana = small.pair(2).ana, cy = small.pair(2).ben } }
    lu.assertEquals(with_rule(rotating, "{measure: holsti, each: pair, min: 0.8}").outcome, "inconclusive")
    lu.assertEquals(
        with_rule(rotating, "{measure: holsti, each: pair, min: 0.8, require: shared}").outcome,
        "pass"
    )
end

function tests.test_the_coefficients_for_ratings()
    local rule = "{measure: %s, unit: excerpt, min: 0.7}"
    local audit = with_rule(GOOD, rule:format "cohen, each: domain")
    lu.assertEquals({ audit.outcome, audit.results[2].outcome }, { "pass", "unjudged" })
    lu.assertAlmostEquals(audit.results[1].value, 0.8, 1e-12)
    audit = with_rule(BAD, rule:format "fleiss, code: worry, by: pair")
    lu.assertEquals(outcomes(audit), { ["fleiss emotion::worry, ana and ben, by excerpt"] = "fail" })
    lu.assertAlmostEquals(audit.results[1].value, 0.4, 1e-12)
end

function tests.test_rules_by_round()
    local function audit(rule)
        local yaml = small.yaml({ d = small.pair(6), e = small.pair(2) }, "{rules: [" .. rule .. "]}")
        return small.auditor()(
            yaml:gsub("  d: {", "%0round: pilot, "):gsub("  e: {", "%0round: final, ") .. ""
        )
    end
    lu.assertEquals(outcomes(audit "{measure: holsti, each: round, min: 0.8}"), {
        ["holsti the project, round pilot"] = "fail",
        ["holsti the project, round final"] = "pass",
    })
    lu.assertEquals(audit("{measure: holsti, round: latest, min: 0.85}").outcome, "pass")
    lu.assertEquals(audit("{measure: holsti, round: pilot, min: 0.85}").outcome, "fail")
end

function tests.test_rare_rows_are_unjudged_under_each_and_inconclusive_elsewhere()
    local rare = { d = small.pair(2), e = { ana = "kf", ben = "fk" } }
    local audit = with_rule(rare, "{measure: cu_alpha, each: domain, min: 0.7}")
    lu.assertEquals({ audit.outcome, outcomes(audit)["cu_alpha topic"] }, { "pass", "unjudged" })
    support.assert_says(tostring(audit), "Unjudged", "cu_alpha for topic (too-few)")
    for _, rule in ipairs { "each: domain, require: all", "domain: topic", "each: domain, domain: topic" } do
        lu.assertEquals(
            with_rule(rare, "{measure: cu_alpha, min: 0.7, " .. rule .. "}").outcome,
            "inconclusive"
        )
    end
end

function tests.test_a_share_on_too_little_can_fail_but_cannot_pass()
    for _, measure in ipairs { "holsti", "percent", "percent_coded", "span_f1" } do
        local function outcome(ana, ben)
            local rule = ("{measure: %s, min: 0.9}"):format(measure)
            return with_rule({ d = { ana = ana, ben = ben } }, rule).outcome
        end
        lu.assertEquals(outcome("wrw", "wrw"), "inconclusive")
        lu.assertEquals(outcome("wrw", "r.r"), "fail")
        lu.assertEquals(outcome(("wr"):rep(5), ("wr"):rep(5)), "pass")
    end
end

function tests.test_nothing_to_judge_is_never_a_pass()
    local apart = { d = { ana = ("w."):rep(12), ben = (".w"):rep(12) } }
    local alone = { d = { ana = ("wr"):rep(12) }, e = { ben = ("wr"):rep(12) } }
    lu.assertEquals(with_rule(apart, "{measure: cu_alpha, each: domain, min: 0.7}").outcome, "inconclusive")
    lu.assertEquals(small.audit(alone).outcome, "inconclusive")
    lu.assertEquals(
        with_rule({ d = { ana = "w", ben = "w" } }, "{measure: alpha_binary, min: 0.7}").outcome,
        "inconclusive"
    )
    local loose = small.yaml(GOOD):gsub("domains: [^\n]*\ncodes: %[", "codes: [worry, relief, ")
    local audit = small.auditor()(loose)
    lu.assertEquals(audit.outcome, "inconclusive")
    support.assert_says(audit.findings[1].message, "judged nothing", "no domains")
end

function tests.test_a_failure_outranks_what_is_inconclusive()
    local audit =
        with_rule(BAD, "{measure: cu_alpha, domain: topic, min: 0.7}, {measure: Cu_alpha, min: 0.7}")
    lu.assertEquals(
        { audit.outcome, small.kinds(audit) },
        { "fail", { "minimum:fail", "undecided:inconclusive" } }
    )
end

function tests.test_judging_the_lower_limit()
    local rule = "{measure: Cu_alpha, min: %s, judge: low}"
    support.assert_says(
        with_rule(GOOD, rule:format "0.7").findings[1].message,
        "is 0.805, but its lower limit"
    )
    lu.assertEquals(with_rule(GOOD, rule:format "0.1").outcome, "pass")
    lu.assertEquals(with_rule({ d = small.pair(0) }, rule:format "0.99").outcome, "pass")
    local without_spread = {}
    for i = 1, 5 do
        without_spread["d" .. i] = small.pair(2)
    end
    lu.assertEquals(small.kinds(with_rule(without_spread, rule:format "0.1")), { "undecided:inconclusive" })
end

function tests.test_overlaps_are_named_and_a_domain_that_allows_them_is_judged_by_Cu_alpha()
    local yaml = small.yaml(GOOD) .. "  - {coder: ben, document: d, start: 80, end: 90, code: relief}\n"
    local broken = small.auditor()(yaml)
    lu.assertEquals(small.kinds(broken), { "undecided:inconclusive", "exclusivity:inconclusive" })
    lu.assertEquals({ broken.findings[2].coder, broken.findings[2].name }, { "ben", "emotion" })
    local allowed = small.auditor()((yaml:gsub("emotion: (%b[])", "emotion: {exclusive: false, codes: %1}")))
    lu.assertEquals({ allowed.outcome, outcomes(allowed)["Cu_alpha emotion"] }, { "pass", "pass" })
end

local BAD_SECTIONS = {
    { "{rule: []}", 'no key "rule"; did you mean "rules"?' },
    { "yes", "must be a mapping" },
    { "{rules: [cu_alpha]}", "a rule must be a mapping" },
    { "{rules: [~]}", "needs a measure" },
    { "{max_age: soon}", "max_age must be a number" },
    { "{double_coded: 20}", "from 0 to 1" },
    { "{findings: {drift: ignore}}", 'drift cannot be "ignore"' },
    { "{findings: {stale: note}}", 'no key "stale"' },
    { "{checks: [missing.lua]}", "there is no script" },
    { "{checks: [../outside.lua]}", "outside the project's folder" },
}

local BAD_RULES = {
    { "min: 0.8", "needs a measure" },
    { "measure: cu_alfa, min: 0.8", 'did you mean "cu_alpha"?' },
    { "measure: holsti", "asks nothing" },
    { "measure: holsti, min: ~", "min needs a value" },
    { "measure: holsti, min: 80", "from -1 to 1" },
    { "measure: holsti, min: '0,8'", "with a point" },
    { "measure: holsti, min: .nan", "must be a number" },
    { "measure: holsti, mni: 0.8", 'did you mean "min"?' },
    { "measure: holsti, max_drop: 0.1, judge: low", "applies to min" },
    { "measure: holsti, min: 0.8, each: [domain, code]", "one of domain and code" },
    { "measure: holsti, min: 0.8, by: [pair, without]", "do not combine" },
    { "measure: holsti, min: 0.8, domain: emotoin", '"emotion"' },
    { "measure: holsti, min: 0.8, domain: []", "domain is empty" },
    { "measure: holsti, min: 0.8, except: [wory]", "worry" },
    { "measure: holsti, min: 0.8, except: [topik]", '"topic"' },
    { "measure: holsti, min: 0.8, coders: [ana]", "two coders" },
    { "measure: holsti, min: 0.8, coders: [ana, bem]", '"ben"' },
    { "measure: holsti, min: 0.8, round: latest", "no rounds" },
    { "measure: holsti, min: 0.8, each: round", "no rounds" },
    { "measure: holsti, min: 0.8, domain: topic, except: topic", "matches no row" },
    { "measure: cu_alpha, min: 0.8", "matches no row", "each: domain" },
    { "measure: cu_alpha, min: 0.8, each: code", "matches no row" },
    { "measure: ku_alpha, min: 0.8, code: quotable", "matches no row" },
    { "measure: holsti, min: 0.8, each: domain, except: worry", "only one code" },
    { "measure: fleiss, min: 0.8", "each: domain" },
    { "measure: fleiss, min: 0.8, each: domain, variant: atlasti", "cannot take a variant" },
}

function tests.test_a_bad_section_is_an_error_with_its_place()
    local audit, path = small.auditor()
    local function refused(section, ...)
        support.assert_fails(function()
            audit(small.yaml(GOOD, section))
        end, "study.yaml:1:", ...)
    end
    for _, case in ipairs(BAD_SECTIONS) do
        refused(table.unpack(case))
    end
    for _, case in ipairs(BAD_RULES) do
        refused("{rules: [{" .. case[1] .. "}]}", table.unpack(case, 2))
    end
    lu.assertFalse(support.exists((path:gsub("yaml$", "audit.sqlite"))))
end

function tests.test_check_reports_every_bad_rule()
    local section = "\n  rules:\n    - {measure: kapa, min: 0.8}\n    - {measure: holsti}"
    local ran = support.run { "check", support.file("study.yaml", small.yaml(GOOD, section)) }
    lu.assertEquals(ran.status, 2)
    support.assert_says(ran.out .. ran.err, "study.yaml:3:", "study.yaml:4:")
end

return tests
