-- Narrowing, grouping, rounds and ranges: which material a row rests on.

local brute = require "spans.brute"
local coincide = require "coincide"
local draw = require "spans.draw"
local lu = require "luaunit"
local support = require "support"

local suite = {}

local function load(yaml)
    return coincide.load(support.file("project.yaml", yaml))
end

local function assert_as_brute_force(row, data, how)
    lu.assertAlmostEquals({ row.value or row.status }, { (brute.measure(data, row.measure, how)) }, 1e-9)
end

function suite.test_by_gives_the_rows_of_each_group()
    local data = draw.project(5, { coders = 3, documents = 3 })
    local project = coincide.project(data)
    local rows = project:alpha_binary { domain = "feeling", by = { "pair", "document" } }
    lu.assertEquals(#rows, 3 * 3)
    for _, row in ipairs(rows) do
        assert_as_brute_force(
            row,
            data,
            { domain = "feeling", coders = row.pair, document = { row.document } }
        )
    end
    for i, row in ipairs(project:Cu_alpha { by = "without" }) do
        local others = draw.copy(data.coders)
        lu.assertEquals(row.without, table.remove(others, i))
        assert_as_brute_force(row, data, { coders = others })
    end
end

function suite.test_with_a_selection_the_project_is_the_selected_codes()
    local data = draw.project(8, { coders = 3, documents = 3 })
    local rows =
        coincide.project(data):agree { code = { "glad", "sad", "ward" }, measure = { "holsti", "ku_alpha" } }
    assert_as_brute_force(rows[4], data, { code = "glad" })
    lu.assertEquals({ rows[2].name, rows[4].measure, #rows }, { "feeling", "ku_alpha", 8 })
    lu.assertStrContains(rows[2].note, "Only the selected codes")
    data.domains = { chosen = { "glad", "sad", "ward" } }
    assert_as_brute_force(rows[1], data, { domain = "chosen" })
end

function suite.test_sorting_a_projects_lists_does_not_mislabel_its_rows()
    local project = coincide.load "projects/interviews"
    local asked = { measure = "holsti", by = { "pair", "round" }, interval = "none" }
    local before = { project:agree(asked), project:holsti { by = "document", domain = "topic" } }
    for _, list in ipairs { "coders", "codes", "domains", "documents", "rounds" } do
        table.sort(project[list], function(a, b)
            return a > b
        end)
    end
    lu.assertEquals({ project:agree(asked), project:holsti { by = "document", domain = "topic" } }, before)
end

local ROUNDS = [[
coders: [ana, ben, cy]
codes: [k]
rounds: [pilot, final]
documents: {twice: {length: 40}, once: {length: 40, round: pilot, read_by: [ana, ben]}}
segments:
  - {coder: ana, document: twice, start: 0, end: 10, code: k, round: pilot}
  - {coder: ben, document: twice, start: 8, end: 18, code: k, round: pilot}
  - {coder: cy, document: twice, start: 0, end: 10, code: k, round: pilot}
  - {coder: ana, document: twice, start: 0, end: 10, code: k, round: final}
  - {coder: ben, document: twice, start: 1, end: 11, code: k, round: final}
  - {coder: ana, document: once, start: 0, end: 10, code: k}
  - {coder: ben, document: once, start: 5, end: 15, code: k}
]]

function suite.test_the_latest_round_with_two_readers_counts()
    local project = load(ROUNDS)
    local function holsti(options)
        return project:holsti(options).value
    end
    lu.assertAlmostEquals(holsti(), (9 + 5) / 20, 1e-12)
    lu.assertAlmostEquals(holsti { round = "latest" }, 9 / 10, 1e-12)
    lu.assertAlmostEquals(holsti { round = "pilot", coders = { "ana", "ben" } }, (2 + 5) / 20, 1e-12)
    lu.assertEquals(holsti { coders = { "ana", "cy" } }, 1)
    local by_round = project:holsti { by = "round", coders = { "ana", "ben" } }
    lu.assertEquals({ by_round[1].round, by_round[2].round }, { "pilot", "final" })
    lu.assertAlmostEquals({ by_round[1].value, by_round[2].value }, { 0.35, 0.9 }, 1e-12)
    lu.assertStrContains(project:analysed().left_out[1], "1 other round")
end

local RANGE = [[
coders: [ana, ben]
codes: [k]
documents: {d: {text: "one two three four five six", range: [4, 18]}}
segments:
  - {coder: ana, document: d, start: 0, end: 7, code: k}
  - {coder: ben, document: d, start: 4, end: 13, code: k}
  - {coder: ben, document: d, start: 19, end: 27, code: k}
]]

function suite.test_only_the_range_that_was_double_coded_counts()
    local project = load(RANGE)
    local function table_by(unit)
        local row = project:kappa { code = "k", unit = unit }
        return { row.both, row.first_only, row.second_only, row.neither }
    end
    lu.assertEquals(table_by "character", { 3, 0, 6, 5 })
    lu.assertEquals(table_by "word", { 1, 0, 1, 1 })
    lu.assertEquals(table_by "excerpt", { 0, 0, 1, 0 })
    local analysed = project:analysed()
    lu.assertEquals({ analysed.size, analysed.segments }, { 14, 2 })
    lu.assertEquals(analysed.left_out, { "1 segment outside the range that was double-coded" })
    lu.assertEquals(analysed.documents[1].readers, { "ana", "ben" })
end

function suite.test_segments_off_the_declared_excerpts_are_counted_and_reported()
    local project = load [[
coders: [ana, ben]
codes: [k]
documents: {d: {length: 30}}
excerpts: {e1: {document: d, start: 0, end: 10}, e2: {document: d, start: 10, end: 20}}
segments:
  - {coder: ana, excerpt: e1, code: k}
  - {coder: ben, excerpt: e1, code: k}
  - {coder: ben, document: d, start: 10, end: 19, code: k}
]]
    lu.assertEquals(project:holsti().unit, "character")
    local row = project:holsti { unit = "excerpt" }
    lu.assertEquals(row.value, 1)
    lu.assertStrContains(row.note, "1 segment on no excerpt")
end

function suite.test_it_must_be_known_who_read_a_document()
    local project = load [[
coders: [ana, ben, cy]
codes: [k]
documents: {d1: {length: 10}, d2: {length: 10}}
segments:
  - {coder: ana, document: d1, start: 0, end: 4, code: k}
  - {coder: ben, document: d1, start: 0, end: 4, code: k}
  - {coder: cy, document: d1, start: 0, end: 4, code: k}
  - {coder: ana, document: d2, start: 0, end: 4, code: k}
  - {coder: cy, document: d2, start: 0, end: 4, code: k}
]]
    support.assert_fails(function()
        project:holsti()
    end, "d2 has no segment by ben", "read_by: all", "--read-by coded")
    lu.assertEquals(project:holsti({ read_by = "coded" }).value, 1)
    lu.assertEquals(project:holsti({ coders = { "ana", "cy" } }).value, 1)
    lu.assertAlmostEquals(project:holsti({ read_by = "all" }).value, (12 + 4) / 20, 1e-12)
end

function suite.test_misuse_names_the_fault_and_the_way_out()
    local project = coincide.load "projects/interviews"
    local plain = coincide.project(draw.project(1))
    for _, case in ipairs {
        { "cu_alpha", {}, "defined for a domain", "Cu_alpha" },
        { "kappa", { domain = "emotion" }, "the domain emotion", "pooled_kappa" },
        { "ku_alpha", { code = "quotable" }, "a code in a domain" },
        { "agree", { measure = "cu_alpha", code = "worry" }, "ku_alpha" },
        { "holsti", { domian = "emotion" }, 'did you mean "domain"' },
        { "holsti", { code = "wory" }, "worry" },
        { "holsti", { unit = "words" }, 'did you mean "word"' },
        { "holsti", { confidence = 95 }, "at most" },
        { "holsti", { confidence = 0 / 0 }, "must be a number" },
        { "holsti", { coders = {} }, "empty list" },
        { "holsti", { "emotion" }, "named options" },
        { "holsti", "emotion", "table of options" },
        { "holsti", { by = { "pair", "without" } }, "do not combine" },
        { "holsti", { by = "round" }, "no rounds", project = plain },
        { "holsti", { round = "latest" }, "no rounds", project = plain },
    } do
        support.assert_fails(function()
            project[case[1]](case.project or project, case[2])
        end, table.unpack(case, 3))
    end
end

return suite
