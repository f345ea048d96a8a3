local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local HEADER = "coder,document,start,end,code\n"

local function with_text(bytes)
    return support.folder {
        ["project.yaml"] = 'documents: {i1: {text: "🙂🙂 slept badly, slept again"}}\nsources: [t.csv]\n',
        ["t.csv"] = bytes,
    }
end

function tests.test_headings_by_their_synonyms_in_any_order()
    local project =
        kit.load("t.tsv", "Tag\tEnd Offset\tstart_offset\tFILE\tAnnotator\tmemo\ncalm\t5\t0\ti1\tana\tx\n")
    kit.assert_segments(project, { "ana i1 0-5 calm" })
    lu.assertStrContains(kit.notices(project), "not used: memo.")
end

function tests.test_two_columns_for_one_role()
    local row = "\nana,i1,0,5,calm,C1\n"
    kit.assert_segments(kit.load("t.csv", "coder,doc,start,end,code,label" .. row), { "ana i1 0-5 calm" })
    kit.assert_refused("t.csv", "coder,doc,start,end,tag,label" .. row, '"tag" and "label" could both')
end

function tests.test_whole_numbers_as_programs_write_them()
    kit.assert_segments(
        kit.load("t.csv", HEADER .. "ana,i1,1.5E+01,100000.0,calm\n"),
        { "ana i1 15-100000 calm" }
    )
    for _, number in ipairs { "1.000", '"1,234"', "2.5", "-3", "0:15", "1 200" } do
        kit.assert_refused(
            "t.csv",
            HEADER .. "ana,i1,0," .. number .. ",calm\n",
            "t.csv:2:4:",
            "whole number"
        )
    end
end

function tests.test_quotes_place_segments_and_check_offsets()
    local header = "coder,document,start,end,quote,occurrence,code\n"
    local project = coincide.load(with_text(header .. "ana,i1,,,slept,2,calm\nben,i1,3,9,slept,,calm\n"))
    kit.assert_segments(project, { "ana i1 16-21 calm slept", "ben i1 3-9 calm slept " })
    kit.assert_unreadable(with_text(header .. "ben,i1,5,10,slept,,calm\n"), "t.csv:2:", "UTF-16")
end

function tests.test_offsets_are_measured_against_a_projects_text()
    local folder = with_text(HEADER .. "ana,i1,5,10,calm\nben,i1,18,23,calm\n")
    lu.assertStrContains(kit.notices(coincide.load(folder)), "--offsets utf16")
    local project = coincide.load(folder, { offsets = "utf16" })
    kit.assert_segments(project, { "ana i1 3-8 calm slept", "ben i1 16-21 calm slept" })
end

function tests.test_domains_rounds_and_lists_of_codes()
    local header = "coder,document,start,end,codes,domain,round\n"
    local project = kit.load("t.csv", header .. "ana,i1,0,5,calm | topic::work; tense,mood,pilot\n")
    kit.assert_segments(
        project,
        { "ana i1 0-5 mood::calm", "ana i1 0-5 mood::tense", "ana i1 0-5 topic::work" }
    )
    lu.assertEquals(project.rounds, { "pilot" })
    kit.assert_refused("t.csv", header .. 'ana,i1,0,5,"calm, tense",,\n', "one code or several")
end

function tests.test_rows_cover_their_documents_only_where_no_column_could_place_them()
    local project =
        kit.load("t.csv", "coder,document,code\nana,i1,calm\nben,i1,calm\nana,i2,calm\nben,i2,sad\n")
    lu.assertEquals(project:holsti().unit, "document")
    kit.assert_refused("t.csv", "coder,document,code,at\nana,i1,calm,7\n", '"start" and "end"')
    kit.assert_refused("t.csv", HEADER .. "ana,i1,,,calm\n", "start is missing")
    kit.assert_refused("t.csv", "coder,document,quote,code\nana,i1,,calm\n", "quote is empty")
end

function tests.test_a_file_for_each_coder()
    local path = support.file("t.csv", "document,start,end,code\ni1,0,5,calm\n")
    kit.assert_segments(coincide.load("ana=" .. path), { "ana i1 0-5 calm" })
    kit.assert_unreadable(path, 'no column headed "coder"', "NAME=FILE")
end

function tests.test_a_header_alone_is_a_warning()
    lu.assertStrContains(kit.notices(kit.load("t.csv", HEADER)), "no rows")
end

function tests.test_missing_columns_and_cells()
    kit.assert_refused("t.csv", "coder,start,end,code\n", 'headed "document"')
    kit.assert_refused("t.csv", "coder,document,start,end\n", 'headed "code"')
    kit.assert_refused("t.csv", "coder,document,start,code\n", "only one of")
    kit.assert_refused("t.csv", HEADER .. ",,0,5,calm\nana,i1,0,5,\n", ":2:1:", ":2:2:", ":3:5:")
end

function tests.test_a_rule_for_offsets_needs_the_text()
    local project =
        kit.load("a.csv", "coder,document,start,end,code\nana,i1,2,7,calm\n", { offsets = "utf16" })
    support.assert_says(kit.notices(project), "not applied to 1 of the rows")
end

function tests.test_tables_pasted_together_and_headings_with_hard_spaces()
    local header = "coder\u{A0}name,document,code\n"
    local project = kit.load("a.csv", header .. "ana,i1,calm\n" .. header .. "ben,i1,calm\n")
    kit.assert_segments(project, { "ana i1 all calm", "ben i1 all calm" })
end

return tests
