local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function export(lines)
    return kit.xlsx { { "Dedoose Excerpts Export", kit.rows(lines) } }
end

local function file(lines)
    return support.file("excerpts.xlsx", export(lines))
end

local RANGED = "Media Title|Excerpt Range|Excerpt Creator|Excerpt Copy|Code: calm Applied\n"
local UNPLACED = "Media Title|Excerpt Creator|Excerpt Copy|Code: calm Applied\n"

function tests.test_codes_come_from_the_applied_columns()
    local header = "Media Title|Start|End|Excerpt Creator|Codes Applied Combined|Code: mood  Applied"
        .. "|Code: mood \\calm, mostly Applied|Code: mood \\calm, mostly Range"
        .. "|Code: mood \\calm, mostly Weight\n"
    local project = coincide.load(file(header .. "i1|4|9|ana|calm, mostly|False|True|0-10|3\n"))
    kit.assert_segments(project, { "ana i1 4-9 mood::calm, mostly" })
end

-- Of four excerpts, both code one, Ana alone one, and neither two: Po = 3/4, Pe = 1/2.
local function assert_kappa_of_a_half(header, rows)
    local project = coincide.load {
        "ana=" .. file(header .. rows:format("True", "True", "False", "False")),
        "ben=" .. file(header .. rows:format("TRUE", "0", "", "false")),
    }
    local row = project:kappa { code = "calm" }
    lu.assertEquals({ row.unit, row.value }, { "excerpt", 0.5 })
    return project
end

function tests.test_rows_are_the_excerpts_whoever_created_them()
    assert_kappa_of_a_half(
        RANGED,
        "i1|0-90|lead||%s\ni1|10 - 15|lead||%s\ni1|95-99|lead||%s\ni1|100-101|lead||%s\n"
    )
end

function tests.test_excerpts_without_positions_match_by_their_words()
    local project =
        assert_kappa_of_a_half(UNPLACED, "i1|x|Yes.|%s\ni1|x|Yes.|%s\ni1|x|No.|%s\ni1|x|Maybe.|%s\n")
    lu.assertStrContains(kit.notices(project), "stand-ins")
    local reordered = coincide.load {
        file(UNPLACED .. "i1|ana|Yes.|True\ni1|ana|Never.|False\n"),
        file(UNPLACED .. "i1|ben|Never.|False\ni1|ben|Yes.|True\n"),
    }
    kit.assert_segments(reordered, { "ana i1 0-4 calm", "ben i1 0-4 calm" })
end

function tests.test_exports_with_and_without_positions_do_not_mix()
    local inputs = { file(RANGED .. "i1|0-4|ana|Yes.|True\n"), file(UNPLACED .. "i1|ben|Yes.|True\n") }
    kit.assert_unreadable(inputs, "gives positions and another does not")
    for _, other in ipairs {
        kit.qdpx({ sources = kit.source(kit.selection(4, 8)) }, "No. Yes."),
        support.file("spans.csv", "coder,document,start,end,code\nana,I1,4,8,calm\n"),
        support.folder { ["i1.txt"] = "No. Yes.", ["i1.ann"] = "" },
    } do
        kit.assert_unreadable({ other, inputs[2] }, "gives positions and another does not")
        kit.assert_unreadable({ inputs[2], other }, "gives positions and another does not")
    end
end

-- They share 5 of the 10 characters that each coded.
function tests.test_excerpts_that_coders_cut_differently_are_free_segments()
    local ana, ben = "i1|0-10|ana||True\n", "i1|5-15|ben||True\n"
    local apart, together = { file(RANGED .. ana), file(RANGED .. ben) }, file(RANGED .. ana .. ben)
    for _, inputs in ipairs { apart, together } do
        local row = coincide.load(inputs):holsti()
        lu.assertEquals({ row.unit, row.value }, { "character", 0.5 })
    end
end

local function with_text(lines)
    return support.folder {
        ["project.yaml"] = 'documents: {i1: {text: "🙂 I slept well."}}\nsources: [e.xlsx]\n',
        ["e.xlsx"] = export(lines),
    }
end

function tests.test_copies_are_checked_against_a_projects_text()
    local project = coincide.load(with_text(RANGED .. "i1|5-11|ana|slept|True\ni1|3-16|ben|I sle...|True\n"))
    kit.assert_segments(project, { "ana i1 4-10 calm slept ", "ben i1 2-15 calm I slept well." })
    kit.assert_unreadable(with_text(RANGED .. "i1|2-7|ana|woken|True\n"), "e.xlsx:2:", "woken")
    kit.assert_segments(
        coincide.load(with_text(UNPLACED .. "i1|ana|well|True\n")),
        { "ana i1 10-14 calm well" }
    )
end

function tests.test_what_is_not_read_is_counted()
    local project = coincide.load(file(RANGED .. "film|0:01-0:09|ana||True\ni1|3-3|ana||True\n"))
    kit.assert_skipped(project, { time = 1, empty = 1 })
    kit.assert_skipped(coincide.load(file(UNPLACED .. "i1|ana||True\n")), { ["without text"] = 1 })
end

function tests.test_faults()
    kit.assert_unreadable(file(RANGED .. "i1|0-4|ana||Wahr\n"), ":2:5:", "True or False")
    kit.assert_unreadable(
        file(RANGED .. "i1|7|ana||True\ni1||ana||True\n"),
        "end is missing",
        "start is missing"
    )
    kit.assert_unreadable(file(RANGED .. "i1|0-4|||True\n"), "Excerpt Creator is empty")
    kit.assert_unreadable(file "Media Title|Codes Applied Combined\ni1|a, b\n", "a column for each code")
    kit.assert_unreadable(file "Media Title|Excerpt Copy|Code: a Applied\n", "NAME=FILE")
    kit.assert_unreadable(file "Media Title|Excerpt Creator|Code: a Applied\n", "neither positions nor text")
    kit.assert_unreadable(file(RANGED:gsub("calm ", "") .. "i1|0-4|ana||True\n"), "no name")
end

return tests
