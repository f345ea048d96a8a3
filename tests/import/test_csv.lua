-- The table reader on text, seen through span tables and ratings.

local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local HEADER = "coder,document,start,end,code\n"
local CLEAN = HEADER .. "ana,i1,0,5,calm\nben,i1,2,9,très calme\n"

local function assert_clean(bytes, options)
    kit.assert_segments(kit.load("t.csv", bytes, options), { "ana i1 0-5 calm", "ben i1 2-9 très calme" })
end

local function percent(bytes, ...)
    local run = support.run { "ratings", support.file("t.csv", bytes), "--format", "json", ... }
    lu.assertEquals(run.status, 0, run.err)
    return require("json").decode(run.out).results[1].value
end

function tests.test_separators_line_ends_and_marks()
    for _, separator in ipairs { ",", ";", "\t", ", ", " ;\u{A0}" } do
        for _, line_end in ipairs { "\n", "\r\n", "\r", "\r\r\n" } do
            local bytes = CLEAN:gsub(",", separator):gsub("\n", line_end)
            assert_clean(bytes)
            assert_clean("\u{FEFF}" .. bytes:sub(1, -#line_end - 1))
        end
    end
end

function tests.test_a_line_that_names_the_separator()
    assert_clean("sep=|\r\n" .. CLEAN:gsub(",", "|"))
    kit.assert_refused("t.csv", "sep=,\n" .. HEADER .. "ana,i1,0,x,calm\n", "t.csv:3:4:")
end

function tests.test_titles_and_export_details_are_passed_over()
    for _, top in ipairs {
        "Pilot round\n\n",
        "Pilot round,,,,\n,,,,\n",
        "Study,Night shift\nDate,2024-01-02\n",
        "Who,,Where,,\n",
        "# Exported on Monday, 2 May, by hand, in a hurry, again\n",
        "Pilot; first try\n",
    } do
        assert_clean(top .. CLEAN)
    end
end

function tests.test_empty_rows_and_columns()
    assert_clean((CLEAN:gsub("\n", "\n\n,,,,\n")))
    assert_clean((CLEAN:gsub("([^\n]*)\n", ",%1,\n")))
    assert_clean((CLEAN:gsub("code\n", "code,,\n")))
end

function tests.test_an_unnamed_column_does_not_make_a_row_of_values_the_header()
    local run = support.run { "ratings", support.file("t.csv", "item,A,,C\ni1,x,y,z\ni2,x,y,y\ni3,z,z,z\n") }
    lu.assertNotStrContains(run.out .. run.err, '"i1"')
    support.assert_says(run.out .. run.err, "column 3")
end

-- Two of the three items with two ratings agree, and the first row is no title.
function tests.test_without_a_header_a_sparse_first_row_is_data()
    lu.assertAlmostEquals(percent("x,x,\nx,y,\n,y,y\n", "--no-header"), 2 / 3, 1e-12)
    lu.assertAlmostEquals(percent("First round,,\nx,x,\nx,y,\n,y,y\n", "--no-header"), 2 / 3, 1e-12)
end

function tests.test_decimal_commas_beside_semicolons_and_tabs()
    lu.assertEquals(percent "item;A;B\ni1;1,5;1.5\ni2;2,5;2,50\n", 1)
    lu.assertEquals(percent "item\tA\tB\ni1\t1,5\t1.5\ni2\t\u{2212}2\t-2\n", 1)
    lu.assertEquals(percent "item\tA\tB\ni1\t1,500\t1.5\ni2\t2\t2\n", 0.5)
end

function tests.test_quoted_cells()
    local project = kit.load("t.csv", HEADER .. '"ana","a, ""b""",0,5,calm\nben,5" disk,0,5,calm\n')
    lu.assertEquals(project.documents, { 'a, "b"', '5" disk' })
end

function tests.test_an_unclosed_quote_is_an_error_where_it_opens()
    kit.assert_refused("t.csv", HEADER .. 'ana,i1,0,5,"calm\nben,i1,0,5,calm\n', "t.csv:2:", "not closed")
    kit.assert_refused("t.csv", HEADER .. 'ana,i1,0,5,"calm\nben,i1,0,5,"calm"\n', "t.csv:2:", "not closed")
end

function tests.test_ragged_rows_are_errors_with_their_lines()
    local bytes = HEADER .. 'ana,"two\r\nlines",0,5,calm\n\nben,i1,0,5\nben,i1,0,5,calm,tense\n'
    kit.assert_refused(
        "t.csv",
        bytes,
        "t.csv:5: error: this row has 4 cells",
        "t.csv:6: error: this row has 6"
    )
end

function tests.test_rows_past_those_that_settle_the_header()
    local rows = {}
    for i = 1, 5000 do
        rows[i] = ("ana,i1,%d,%d,calm\n"):format(2 * i, 2 * i + 1)
    end
    local bytes = HEADER .. table.concat(rows)
    lu.assertEquals(#kit.load("t.csv", bytes):segments(), 5000)
    kit.assert_refused("t.csv", bytes .. "The end\n", "t.csv:5002: error: this row has 1 cell,")
end

function tests.test_encodings()
    local latin = CLEAN:gsub("è", "\xE8")
    kit.assert_refused("t.csv", latin, "t.csv:3:", "--encoding")
    assert_clean(latin, { encoding = "windows-1252" })
    assert_clean("\xFF\xFE" .. latin:gsub(".", "%0\0"), { encoding = "utf-16" })
end

function tests.test_what_is_no_table()
    kit.assert_refused("t.csv", "\n,,\n", "is empty")
    kit.assert_refused("t.csv", "coder document\nana i1\n", "only one column")
    support.assert_fails(function()
        coincide.load(support.file("t.csv", CLEAN), { sheet = "Data" })
    end, "no sheets")
end

return tests
