-- coincide ratings, as a user runs it.

local json = require "json"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local KRIPPENDORFF = "projects/textbook/krippendorff-2011.csv"

-- The output with each run of white space as one space, since text is wrapped and padded.
local function text_of(...)
    local done = support.run { "ratings", ... }
    lu.assertEquals(done.status, 0, done.err)
    return (done.out:gsub("%s+", " "))
end

function tests.test_the_text_says_how_the_table_was_read_and_judged()
    support.assert_says(
        text_of(KRIPPENDORFF),
        "12 items, 4 coders: A, B, C, D; 5 values: 1, 2, 3, 4, 5",
        "41; 8 items rated by all, 1 by one coder only",
        "95% CI",
        "Krippendorff's alpha 0.743 [",
        "Intervals: jackknife",
        "Verdicts for α: Krippendorff (2004)",
        "for a scale, add --level ordinal"
    )
    local ordinal = text_of(KRIPPENDORFF, "--level=ordinal", "--test", "--confidence=0.9")
    support.assert_says(ordinal, "90% CI", "Weights for α: Krippendorff's ordinal", "chi-square", "drops 4")
    lu.assertNotStrContains(ordinal, "add --level")
end

function tests.test_the_paradox_is_explained_once()
    local text = text_of("projects/textbook/gwet-2008.csv", "--layout", "crosstab")
    support.assert_says(text, "Cohen's κ, Scott's π and α: Low although", "prevalence of 97.2%", "0.941")
end

function tests.test_groups_are_shown_beside_the_whole()
    support.assert_says(
        text_of(KRIPPENDORFF, "--by=pair", "--by=without"),
        "alpha 0.743",
        "Pair",
        "A and B",
        "Without"
    )
    support.assert_says(
        text_of(KRIPPENDORFF, "--by=pair", "--measure=cohen"),
        "Conger's kappa 0.762",
        "C and D"
    )
end

function tests.test_an_undefined_coefficient_is_a_result()
    local text = text_of(support.file("t.csv", "item,a,b\n1,x,x\n2,x,x\n"))
    support.assert_says(text, "Cohen's kappa – ", "no-variation", 'Every rating is "x"')
end

function tests.test_json_and_csv_hold_the_standard_rows()
    local output =
        json.decode(support.run({ "ratings", KRIPPENDORFF, "--measure=alpha", "--format=json" }).out)
    local row = output.results[1]
    lu.assertEquals(
        { row.measure, row.scope, row.unit, row.n, row.coders },
        { "alpha", "variable", "item", 11, { "A", "B", "C", "D" } }
    )
    lu.assertAlmostEquals({ row.Do, row.De }, { 8 / 40, 1216 / (40 * 39) }, 1e-12)
    lu.assertEquals(output.variables[1].items, 12)
    local csv = support.run({ "ratings", KRIPPENDORFF, "--measure=alpha", "--format=csv" }).out
    lu.assertStrMatches(csv, "[^\n]*measure,scope[^\n]*\nalpha,variable[^\n]*\n")
end

function tests.test_a_project_is_rated_domain_by_domain()
    support.assert_says(
        text_of("projects/interviews", "--unit=paragraph"),
        "emotion",
        "coping",
        "{} (no code)",
        "documents"
    )
    local mixed = support.run { "ratings", KRIPPENDORFF, "--domain=emotion", "--layout=wide" }
    lu.assertEquals(mixed.status, 2)
    support.assert_says(mixed.err, "one kind or the other")
end

function tests.test_bad_input_exits_2_and_warnings_go_to_standard_error()
    local bad = support.run { "ratings", support.file("t.csv", "id,a,b\n1,1,x\n2,y,2\n"), "--level=ratio" }
    lu.assertEquals({ bad.status, bad.out }, { 2, "" })
    support.assert_says(bad.err, "t.csv:2:3: error", "t.csv:3:2: error")
    local warned = support.run { "ratings", support.file("t.csv", "id,a,b\n1,1,1\n2,3,2\nSum,4,3\n") }
    lu.assertEquals(warned.status, 0)
    support.assert_says(warned.err, "t.csv:4: warning")
end

return tests
