-- Values that are undefined, and values at the largest sizes.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local suite = {}

-- Each segment is { coder, start, stop, code }, in one document.
local function project_of(document, segments, coders)
    local data = {
        coders = coders or { "ana", "ben" },
        domains = { mood = { "calm", "tense" }, tone = { "dry" } },
        read_by = "all",
        documents = { d = document },
        segments = {},
    }
    for i, s in ipairs(segments) do
        data.segments[i] = { coder = s[1], document = "d", start = s[2], stop = s[3], code = s[4] }
    end
    return coincide.project(data)
end

local function assert_undefined(row, status, ...)
    lu.assertEquals({ row.status, row.value, row.low, row.verdict }, { status })
    support.assert_says(row.note, ...)
end

local BOTH_CALM = { { "ana", 0, 5, "calm" }, { "ben", 2, 8, "calm" } }

function suite.test_no_overlap_says_what_is_missing()
    local alone = project_of({ length = 9 }, { BOTH_CALM[1] }, { "ana" })
    assert_undefined(alone:holsti(), "no-overlap", "Only ana", "NAME=FILE")
    assert_undefined(alone:holsti({ by = "pair" })[1], "no-overlap", "Only ana")
    local unfinished = project_of({ length = 9, in_progress = { "ben" } }, BOTH_CALM)
    assert_undefined(unfinished:holsti(), "no-overlap", "No document was read by two")
    assert_undefined(
        project_of({ length = 9 }, BOTH_CALM):holsti { coders = "ben" },
        "no-overlap",
        "takes two"
    )
    local rotating = project_of({ length = 9, read_by = { "ana", "ben" } }, BOTH_CALM, { "ana", "ben", "cy" })
    assert_undefined(rotating:unitizing_alpha(), "no-overlap", "every coder")
end

function suite.test_unused_comes_before_unknown_length()
    local project = project_of({}, BOTH_CALM)
    assert_undefined(project:alpha_binary { code = "tense" }, "unused", "Nobody used this code")
    assert_undefined(project:holsti { domain = "tone", unit = "word" }, "unused", "this domain")
    for _, measure in ipairs { "percent", "alpha_binary", "kappa", "unitizing_alpha" } do
        assert_undefined(project[measure](project, { code = "calm" }), "unknown-length", "length of d")
    end
    assert_undefined(project:holsti { unit = "word" }, "unknown-length", "text of d")
    lu.assertAlmostEquals(project:holsti().value, 2 * 3 / (5 + 6), 1e-12)
    lu.assertAlmostEquals(project:percent_coded().value, 3 / 8, 1e-12)
end

function suite.test_a_whole_document_of_unknown_length_has_no_characters_to_count()
    local project = project_of({}, { BOTH_CALM[1], { "ben", nil, nil, "calm" } })
    assert_undefined(project:holsti(), "unknown-length", "length of d")
    lu.assertEquals(project:holsti({ unit = "document" }).value, 1)
    support.assert_fails(function()
        project:coincidences()
    end, "no position")
end

function suite.test_the_cu_family_says_why_it_has_no_value()
    local clash = project_of({ length = 9 }, { BOTH_CALM[1], BOTH_CALM[2], { "ana", 4, 7, "tense" } })
    assert_undefined(clash:cu_alpha { domain = "mood" }, "not-exclusive", "coincide check", "Cu_alpha")
    lu.assertEquals(clash:Cu_alpha({ domain = "mood" }).status, "ok")
    local apart = project_of({ length = 9 }, { { "ana", 0, 4, "calm" }, { "ben", 4, 8, "tense" } })
    assert_undefined(apart:cu_alpha { domain = "mood" }, "no-shared-text", "No text was coded by two")
    assert_undefined(apart:ku_alpha { code = "calm" }, "no-shared-text", "has this code")
    assert_undefined(
        project_of({ length = 9 }, BOTH_CALM):cu_alpha { domain = "mood" },
        "no-variation",
        "one code"
    )
end

function suite.test_coding_everything_alike_has_no_variation()
    local project = project_of({ length = 9 }, { { "ana", 0, 9, "calm" }, { "ben", 0, 9, "calm" } })
    assert_undefined(project:alpha_binary(), "no-variation", "all alike")
    assert_undefined(project:pooled_kappa(), "no-variation", "all alike")
    lu.assertEquals(project:percent().value, 1)
end

function suite.test_fixed_passages_give_alpha_binary_no_verdict()
    local project = project_of({ length = 20 }, { { "ana", 0, 9, "calm" }, { "ben", 0, 9, "tense" } })
    local row = project:alpha_binary()
    lu.assertEquals({ row.value, row.verdict, row.low }, { 1 })
    lu.assertStrContains(row.note, "by construction")
end

function suite.test_n_and_coverage_count_what_two_coders_coded()
    local segments = { BOTH_CALM[1], BOTH_CALM[2], BOTH_CALM[2] }
    for start = 10, 40, 10 do
        segments[#segments + 1] = { "ana", start, start + 4, "tense" }
        segments[#segments + 1] = { "ben", start + (start == 10 and 3 or 4), start + 8, "tense" }
    end
    local project = project_of({ length = 60 }, segments)
    local row = project:cu_alpha { domain = "mood" }
    lu.assertEquals({ row.value, row.n, row.verdict }, { 1, 2, "too-few" })
    lu.assertAlmostEquals(row.coverage, (3 + 1) / (8 + 4 * 8), 1e-12)
    lu.assertStrContains(row.note, "under half of the coded text")
    lu.assertEquals({ project:holsti().n, project:ku_alpha({ code = "tense" }).n }, { 5, 1 })
end

function suite.test_under_another_unit_n_counts_coded_items()
    local project = project_of({ text = "one two three four five six seven" }, {
        { "ana", 0, 7, "calm" },
        { "ben", 4, 18, "calm" },
        { "ben", 19, 23, "tense" },
        { "ana", 28, 33, "tense" },
        { "ben", 28, 33, "tense" },
    })
    local how = { code = "calm", unit = "word" }
    -- Of calm, ana has two words and ben three, and they share "two". In the domain they share "seven" too.
    lu.assertEquals({ project:kappa(how).n, project:unitizing_alpha(how).n }, { 3, 3 })
    lu.assertEquals(project:ku_alpha(how).n, 1)
    lu.assertEquals(project:cu_alpha({ domain = "mood", unit = "word" }).n, 2)
end

function suite.test_a_low_kappa_at_high_agreement_is_explained()
    local row = project_of({ length = 1000 }, BOTH_CALM):kappa { code = "calm" }
    support.assert_says(row.note, "over 90%", "chance")
    lu.assertAlmostEquals(row.Po, 995 / 1000, 1e-12)
end

-- The expected values were worked out from the coincidence matrix in exact fractions.
function suite.test_nine_digits_hold_at_the_largest_length()
    local L = 1 << 40
    local segments = { { "a", 0, L - 6, "calm" }, { "a", L - 6, L - 2, "tense" } }
    table.move({ { "b", 0, L - 6, "calm" }, { "b", L - 6, L, "tense" } }, 1, 2, 3, segments)
    table.move(
        { { "c", 0, L - 9, "calm" }, { "c", L - 9, L - 2, "tense" }, { "d", 0, L - 2, "calm" } },
        1,
        3,
        5,
        segments
    )
    for _, coder in ipairs { "a", "b", "c", "d" } do
        segments[#segments + 1] = { coder, 0, coder == "b" and L or L - 2, "dry" }
    end
    local project = project_of({ length = L }, segments, { "a", "b", "c", "d" })
    lu.assertAlmostEquals(project:cu_alpha({ domain = "mood" }).value, 0.6499999999980105, 1e-9)
    lu.assertAlmostEquals(project:Cu_alpha().value, 0.5916666666650751, 1e-9)
    lu.assertAlmostEquals(project:alpha_binary({ domain = "mood" }).value, 0.7499999999994316, 1e-9)
    lu.assertAlmostEquals(project:pooled_kappa({ domain = "mood" }).value, 0.5999999999983022, 1e-9)
end

return suite
