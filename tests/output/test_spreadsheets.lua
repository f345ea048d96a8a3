local coincide = require "coincide"
local lu = require "luaunit"
local sample = require "output.sample"
local support = require "support"

local tests = {}

local function csv(report)
    return coincide.render(report, "csv")
end

-- A member of the workbook, which must be well-formed.
local function part(report, name)
    local book = support.file("a.xlsx", coincide.render(report, "xlsx"))
    local result = support.shell(("unzip -p %s xl/%s.xml | xmllint -"):format(book, name))
    lu.assertEquals(result.status, 0, result.err)
    return result.out
end

local function one_column(values)
    local list = {}
    for i, value in ipairs(values) do
        list[i] = { v = value }
    end
    return coincide.document():table(list)
end

function tests.test_csv_quotes_and_keeps_values()
    local values =
        { 'a "b", c', "two\nlines", "a;b", "é\xFF\0", 1 / 3, -7, true, false, 0 / 0, { "x", "y" }, {} }
    local expected =
        'v\n"a ""b"", c"\n"two\nlines"\n"a;b"\né��\n0.3333333333333333\n-7\nTRUE\nFALSE\n""\n"x, y"\n""\n'
    lu.assertEquals(csv(one_column(values)), expected)
end

function tests.test_csv_text_is_never_a_formula()
    local report = one_column { "=1+1", "+1", "-1", "@a", "\t=1", " =1", -1, "a=1" }
    lu.assertEquals(csv(report), "v\n'=1+1\n'+1\n'-1\n'@a\n\"'\t=1\"\n' =1\n-1\na=1\n")
    lu.assertEquals(csv(coincide.document():table { { ["=a"] = 1 } }), "'=a\n1\n")
end

function tests.test_csv_holds_values_not_their_looks()
    local function twice(_, row)
        return 2 * row.share
    end
    local columns = { { "share", title = "Share", format = "percent" }, "cell", { "twice", format = twice } }
    local report =
        coincide.document():table({ { share = 0.1234, cell = { text = "low", value = 0.25 } } }, columns)
    lu.assertEquals(csv(report), "Share,cell,twice\n0.1234,0.25,0.2468\n")
end

function tests.test_csv_prefers_data_then_tables_then_words()
    local report = coincide.document():text "words"
    lu.assertEquals(csv(report), "text\nwords\n")
    report:heading("First"):table({ { a = 1, b = 2 } }):table(
        { { b = 3, c = 4 } },
        nil,
        { caption = "Second" }
    )
    lu.assertEquals(csv(report:data("outcome", "pass")), "table,a,b,c\nFirst,1,2,\nSecond,,3,4\n")
    lu.assertStrMatches(
        csv(report:data("results", sample.results():first(0))),
        "measure,scope,name,[^\n]*,note\n"
    )
end

function tests.test_xlsx_has_real_numbers_and_frozen_titles()
    local sheet = part(one_column { 0.125, 1 << 40, true, 0 / 0, ("wide "):rep(8) }, "worksheets/sheet1")
    support.assert_says(
        sheet,
        "<v>0.125</v>",
        "<v>1099511627776</v>",
        't="b"',
        'state="frozen"',
        'width="42.'
    )
    lu.assertNotStrContains(sheet, 'r="A5"')
end

function tests.test_xlsx_text_stays_text()
    local sheet = part(
        one_column { "=1+1", "\27\xFF", "_x0041_x00e9_", ("é"):rep(40000), table.unpack(sample.HOSTILE) },
        "worksheets/sheet1"
    )
    support.assert_says(
        sheet,
        "<t>=1+1</t>",
        "<t>��</t>",
        "<t>_x005F_x0041_x005F_x00e9_</t>",
        "é [cut:",
        "&lt;r&gt;rich"
    )
    lu.assertNotStrContains(sheet, "<f>")
end

function tests.test_xlsx_cuts_only_what_excel_cannot_hold()
    local function is_cut(text)
        return part(one_column { text }, "worksheets/sheet1"):find "%[cut:" ~= nil
    end
    lu.assertEquals({ is_cut(("感"):rep(32767)), is_cut(("感"):rep(32768)) }, { false, true })
    lu.assertEquals({ is_cut(("😀"):rep(16383)), is_cut(("😀"):rep(16384)) }, { false, true })
    lu.assertTrue(is_cut(("😀"):rep(50000)))
end

function tests.test_xlsx_sheets_get_names_that_excel_takes()
    local report = coincide.document { title = "Words" }
    for _, caption in ipairs {
        "'a/b:[c]'",
        "É",
        "é",
        "History",
        "???",
        ("感"):rep(20),
        ("感"):rep(20),
        "notes",
    } do
        report:table({ { a = 1 } }, nil, { caption = caption })
    end
    local names = {}
    for name in part(report, "workbook"):gmatch '<sheet name="(.-)"' do
        names[#names + 1] = name
    end
    local long = ("感"):rep(9)
    lu.assertEquals(names, {
        "a b c",
        "É",
        "é (3)",
        "History (4)",
        "Table (5)",
        long .. "感",
        long .. " (7)",
        "notes",
        "Notes (9)",
    })
end

function tests.test_xlsx_shades_a_heat_map_and_is_never_empty()
    lu.assertStrContains(part(sample.charts "a", "worksheets/sheet3"), "<colorScale>")
    lu.assertStrContains(part(coincide.document(), "workbook"), '<sheet name="Notes"')
end

function tests.test_xlsx_refuses_more_than_excel_holds()
    local row = {}
    for i = 1, 16385 do
        row[i] = i
    end
    support.assert_fails(function()
        coincide.render(coincide.document():table { row }, "xlsx")
    end, "16,385 columns", "use CSV")
end

function tests.test_xlsx_does_not_hold_the_time()
    local book = support.file("a.xlsx", coincide.render(one_column { 1 }, "xlsx"))
    local result = support.shell(("unzip -p %s docProps/core.xml; unzip -l %s"):format(book, book))
    lu.assertNotStrContains(result.out, os.date "!%Y-%m")
    lu.assertStrContains(result.out, "2000-01-01")
end

return tests
