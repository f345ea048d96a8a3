-- `explain` and `disagreements` on cases small enough to work by hand.

local coincide = require "coincide"
local json = require "json"
local lu = require "luaunit"
local support = require "support"

local suite = {}

local TEXT = "Tea at three. The bell rang twice.\n\nMy niño sleeps by day."

-- Each segment is { coder, code, start, stop }.
local function project_of(segments, changes)
    local data = { domains = { mood = { "calm", "tense", "flat" } }, codes = { "vivid" }, read_by = "all" }
    data.documents, data.segments = { d = { text = TEXT } }, {}
    for i, s in ipairs(segments) do
        data.segments[i] =
            { coder = s[1], document = s.document or "d", code = s[2], start = s[3], stop = s[4] }
    end
    for key, value in pairs(changes or {}) do
        data[key] = value
    end
    return coincide.project(data)
end

local ONE_OF_EACH = {
    { "ana", "calm", 0, 13 },
    { "ben", "calm", 4, 13 },
    { "ana", "tense", 14, 34 },
    { "ben", "calm", 14, 34 },
    { "ben", "flat", 36, 58 },
}

local function brief(list)
    local lines = {}
    for i, row in ipairs(list) do
        lines[i] = ("%s %s-%s %s"):format(row.kind, row.start, row.stop, row.text)
    end
    return lines
end

function suite.test_one_of_each_kind()
    local list = project_of(ONE_OF_EACH):disagreements()
    lu.assertEquals(brief(list), {
        "missed 36-58 My niño sleeps by day.",
        "confusion 14-34 The bell rang twice.",
        "boundary 0-4 Tea ",
    })
    lu.assertEquals(list[1].codes, { ana = {}, ben = { "mood::flat" } })
    lu.assertEquals(list[1]["end"], 58)
    lu.assertEquals(project_of(ONE_OF_EACH):disagreements({ kind = "boundary" }):column "text", { "Tea " })
end

function suite.test_shares_and_usage()
    local explanation = project_of(ONE_OF_EACH):explain()
    lu.assertAlmostEquals(explanation.total.disagreement, (4 + 20 + 22) / (13 + 20 + 22), 1e-12)
    lu.assertAlmostEquals(explanation.confusions[1].rate, 2 * 20 / (13 + 9 + 20 + 20), 1e-12)
    local use = explanation.usage:find { coder = "ben", code = "mood::calm" }
    lu.assertEquals({ use.positions, use.others, use.passages, use.shorter, use.longer }, { 29, 13, 2, 4, 0 })
    lu.assertEquals(explanation.usage:find({ coder = "ana", code = "mood::flat" }).passed_over, 22)
end

function suite.test_two_coders_are_both_named()
    local explanation = project_of(ONE_OF_EACH):explain()
    local text = explanation.findings:find({ cause = "confusion" }).text
    support.assert_says(text, 'ana chooses "tense" where ben chooses "calm"')
    support.assert_says(explanation.overview, "The two coders disagree on 84%", "40% over missed passages")
end

function suite.test_a_share_says_what_it_is_of()
    local narrowed = project_of(ONE_OF_EACH):explain { code = "flat" }
    support.assert_says(narrowed.findings[1].text, "100% of the text given the selected codes in mood")
    -- ben has the longer passage on 44 of the 48 disputed positions, but on all that involve ben.
    local three = project_of { { "ana", "calm", 0, 10 }, { "ben", "calm", 0, 34 }, { "cy", "calm", 0, 14 } }
    local text = three:explain().findings:find({ cause = "boundary" }).text
    support.assert_says(text, "In ben's disputes of this kind, ben marks the longer passage 100%")
end

function suite.test_context_is_cut_at_spaces_and_marks_the_cut()
    local function around(context)
        local row = project_of(ONE_OF_EACH):disagreements({ kind = "confusion", context = context })[1]
        return { row.before, row.after }
    end
    lu.assertEquals(around(9), { "…three. ", "\n\nMy…" })
    lu.assertEquals(around(60), { "Tea at three. ", "\n\nMy niño sleeps by day." })
    lu.assertEquals(around(0), {})
end

function suite.test_an_id_outlasts_changes_elsewhere()
    local before = project_of(ONE_OF_EACH):disagreements { kind = "confusion" }
    local after = project_of({
        { "zoe", "vivid", 0, 5, document = "c" },
        { "ben", "flat", 14, 34 },
        { "ana", "tense", 14, 34 },
    }, { documents = { c = { length = 9 }, d = { text = TEXT } }, coders = { "zoe", "ben", "ana" } })
    lu.assertEquals(after:disagreements({ kind = "confusion" })[1].id, before[1].id)
    local seen = {}
    for _, row in ipairs(coincide.load("projects/interviews"):disagreements()) do
        lu.assertNil(seen[row.id])
        seen[row.id] = lu.assertStrMatches(row.id, "%l%w%l%w%l%w%l%w%l%w") or true
    end
end

-- Counted in words, nothing lies between ben's passages, so they are one run.
function suite.test_other_units_are_quoted_in_characters()
    local project = project_of(ONE_OF_EACH)
    lu.assertEquals(brief(project:disagreements { unit = "word" }), {
        "boundary 36-58 My niño sleeps by day.",
        "confusion 14-34 The bell rang twice.",
        "boundary 0-3 Tea",
    })
    lu.assertEquals(project:explain({ unit = "word" }).total.disputed, 1 + 4 + 5)
    lu.assertEquals(brief(project:disagreements { unit = "document" }), { "confusion 0-58 " .. TEXT })
end

function suite.test_neighbouring_excerpts_stay_apart()
    local project = project_of {
        { "ana", "calm", 0, 13 },
        { "ben", "calm", 0, 13 },
        { "ana", "calm", 14, 34 },
        { "ana", "calm", 36, 58 },
    }
    lu.assertEquals(brief(project:disagreements { unit = "excerpt" }), {
        "missed 14-34 The bell rang twice.",
        "missed 36-58 My niño sleeps by day.",
    })
end

function suite.test_whole_documents_of_unknown_length()
    local project = project_of({ { "ana", "calm" }, { "ben", "tense" } }, { documents = { d = {} } })
    lu.assertEquals(brief(project:disagreements()), { "confusion nil-nil nil" })
    support.assert_says(project:explain().overview, "100% of the coded documents")
    support.assert_says(project:explain({ unit = "word" }).notes[1], "left out", "words")
end

function suite.test_the_longest_document_is_walked_by_its_boundaries()
    local length = 1 << 40
    local segments = { { "ana", "calm", 0, length }, { "ben", "calm", 5, length } }
    local total = project_of(segments, { documents = { d = { length = length } } }):explain().total
    lu.assertEquals({ total.coded, total.boundary }, { length, 5 })
end

function suite.test_a_code_named_as_a_domain_is_kept_apart()
    local segments = { { "ana", "mood", 0, 13 }, { "ana", "calm", 0, 13 }, { "ben", "calm", 14, 34 } }
    local project = project_of(segments, { codes = { "mood" } })
    local summary = project:explain().summary
    lu.assertEquals(
        { summary:column "domain", summary:column "missed" },
        { { "mood", "mood (code)" }, { 33, 13 } }
    )
    lu.assertNotEquals(project:disagreements()[2].id, project:disagreements()[3].id)
end

function suite.test_an_added_code_is_a_finding_of_its_own()
    local segments = { { "ana", "calm", 0, 34 }, { "ben", "calm", 0, 34 }, { "ben", "flat", 0, 34 } }
    local explanation = project_of(segments):explain()
    lu.assertEquals({ #explanation.findings, #explanation.confusions }, { 1, 0 })
    lu.assertEquals(
        { explanation.findings[1].cause, explanation.findings[1].codes },
        { "stacking", { "mood::flat" } }
    )
    lu.assertEquals(explanation.summary[1].measure, "Cu_alpha")
end

function suite.test_mergers_and_omissions_are_what_the_measures_give()
    local project = coincide.load "projects/interviews"
    local explanation = project:explain { round = "pilot" }
    for _, pair in ipairs(explanation.confusions) do
        local how = { domain = pair.domain, round = "pilot" }
        local merged = project:merge_codes { both = { pair.first, pair.second } }
        lu.assertAlmostEquals(pair.value, project:cu_alpha(how).value, 1e-12)
        lu.assertAlmostEquals(pair.merged, merged:cu_alpha(how).value, 1e-12)
    end
    for _, row in ipairs(project:Cu_alpha { by = "without", round = "pilot" }) do
        lu.assertAlmostEquals(
            explanation.coders:find({ coder = row.without }).Cu_alpha_without,
            row.value,
            1e-12
        )
    end
end

function suite.test_a_merger_that_leaves_one_code_has_no_value()
    local pair = project_of(ONE_OF_EACH):explain().confusions[1]
    lu.assertEquals({ pair.merged_status, pair.merged }, { "no-variation" })
end

function suite.test_says_what_it_did_not_try()
    local codes, segments = {}, {}
    for i = 1, 12 do
        codes[i], segments[i] = "c" .. i, { "coder" .. i, "c" .. i, 0, 13 }
    end
    local explanation = project_of(segments, { domains = { many = codes } }):explain()
    lu.assertEquals(#explanation.confusions, 66)
    support.assert_says(table.concat(explanation.notes), "10 most confused", "10 coders")
end

function suite.test_nothing_to_explain()
    local agreed = project_of({ { "ana", "calm", 0, 13 }, { "ben", "calm", 0, 13 } }):explain()
    lu.assertEquals(
        { #agreed.findings, agreed.overview },
        { 0, "The coders agree on all of the coded text." }
    )
    local alone = project_of({ { "ana", "calm", 0, 13 } }):explain()
    lu.assertNil(alone.total.disagreement)
    support.assert_says(alone.overview, "nothing to compare")
end

function suite.test_bad_options()
    local project = project_of(ONE_OF_EACH)
    for message, given in pairs {
        ['did you mean "missed"'] = { kind = "mised" },
        ["at least 0"] = { limit = -1 },
        ['did you mean "mood"'] = { domain = "mod" },
    } do
        support.assert_fails(function()
            project:disagreements(given)
        end, message)
    end
end

function suite.test_the_text_opens_with_the_findings_and_says_what_it_cut()
    local run = support.run { "explain", "projects/interviews", "--limit", "2" }
    lu.assertEquals({ run.status, run.err }, { 0, "" })
    lu.assertTrue(run.out:find "1%. Coders find" < run.out:find "Kinds of disagreement")
    support.assert_says(
        run.out,
        "workload / staffing",
        "after the fact",
        "Leaving out",
        "workload ×2.3*",
        "«"
    )
    support.assert_says(run.out, "weightiest 2 of", "ana and ben: humour; chen: peer_support")
end

function suite.test_a_long_passage_keeps_its_ends_and_control_codes_are_harmless()
    local text = "Début \\e[31m" .. ("é word "):rep(200) .. "the end"
    local yaml = ('read_by: all\ncoders: [a, b]\ncodes: [x]\ndocuments: {d: {text: "%s"}}\n'):format(text)
    local out = support.run({
        "explain",
        support.file("p.yaml", yaml .. "segments: [{coder: a, document: d, code: x}]"),
    }).out
    support.assert_says(out, "Début", "[…]", "the end", "b: (not coded)")
    lu.assertNotStrContains(out, "\27")
end

function suite.test_json_lists_all_unless_limited()
    local count = #coincide.load("projects/interviews"):disagreements()
    local all = json.decode(support.run({ "explain", "projects/interviews", "--format", "json" }).out)
    lu.assertEquals({ #all.disagreements, all.disagreement_count, #all.findings }, { count, count, 3 })
    local some =
        json.decode(support.run({ "explain", "projects/interviews", "--format=json", "--limit=4" }).out)
    lu.assertEquals({ #some.disagreements, some.disagreement_count, some.summary }, { 4, count, all.summary })
end

function suite.test_csv_is_the_one_table_of_disagreements()
    local out = support.run({ "explain", "projects/interviews", "--format", "csv", "--limit", "1" }).out
    lu.assertStrMatches(out:match "id,.-\n", "id,kind,domain,document,round,start,end,weight,codes,text,.*")
    lu.assertNotStrContains(out, "advice")
end

return suite
