-- The table reader on workbooks.

local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local HEADER = kit.rows "coder|document|start|end|code\n"

local function book(rows, strings)
    return kit.xlsx({ { "Data", rows } }, strings)
end

-- Ana's row from 0 to 5, up to the cell of its code.
local function row_with(code)
    return (kit.rows("ana|i1|0|5\n"):gsub("</row>", code .. "</row>"))
end

function tests.test_every_kind_of_cell()
    local strings =
        "<si><t>unused</t></si><si><r><t>ri</t></r><r><rPr/><t>ch</t></r><rPh><t>sound</t></rPh></si>"
    for cell, code in pairs {
        ['<c t="s"><v>1</v></c>'] = "rich",
        ['<c t="inlineStr"><is><r><t> in</t></r><r><t>line </t></r></is></c>'] = "inline",
        ['<c t="str"><f>A1</f><v>a_x0020_b_x005F_x0020_ _xyz</v></c>'] = "a b_x0020_ _xyz",
        ['<c t="b"><v>1</v></c>'] = "TRUE",
        ['<c t="b"><v>0</v></c>'] = "FALSE",
        ["<c><v>1.1000000000000001</v></c>"] = "1.1",
        ['<x:c t="n"><x:v>12345678901234567</x:v></x:c>'] = "12345678901234567",
    } do
        kit.assert_segments(
            kit.load("t.xlsx", book(HEADER .. row_with(cell), strings)),
            { "ana i1 0-5 " .. code }
        )
    end
end

function tests.test_sparse_cells_under_a_title()
    local function at(reference, text)
        return ('<c r="%s" t="str"><v>%s</v></c>'):format(reference, text)
    end
    local rows = '<row r="1">' .. at("A1", "Pilot") .. '</row><row r="4"><c r="A4" s="1"/>'
    rows = rows .. at("B4", "coder") .. at("C4", "document") .. at("AA4", "code") .. at("AB4", "round")
    rows = rows .. '</row><row r="9">' .. at("B9", "ana") .. at("C9", "i1")
    lu.assertEquals(kit.load("t.xlsx", book(rows .. at("AA9", "calm") .. "</row>")).codes, { "calm" })
    kit.assert_refused("t.xlsx", book(rows .. "</row>"), "t.xlsx:9:27:", "code is empty")
end

function tests.test_errors_and_formulas_without_a_value()
    kit.assert_refused("t.xlsx", book(HEADER .. row_with '<c t="e"><v>#REF!</v></c>'), "t.xlsx:2:5:", "#REF!")
    kit.assert_refused(
        "t.xlsx",
        book(HEADER .. row_with "<c><f>A1</f><v/></c>"),
        "t.xlsx:2:5:",
        "never worked out"
    )
end

function tests.test_a_value_beyond_the_last_column()
    local rows = HEADER .. kit.rows(("ana|i1|0|5|calm\n"):rep(120) .. "ana|i1|0|5|calm|note\n")
    kit.assert_refused("t.xlsx", book(rows), "t.xlsx:122:", "column 6")
end

function tests.test_the_choice_of_sheet()
    local function coded_by(coder)
        return HEADER .. kit.rows(coder .. "|i1|0|5|calm\n")
    end
    local bytes = kit.xlsx {
        { "Blank", "<row><c/></row>" },
        { "Old", coded_by "old", "hidden" },
        { "Pilot", coded_by "ana" },
        { "Final", coded_by "ben" },
    }
    local project = kit.load("t.xlsx", bytes)
    lu.assertEquals(project.coders, { "ana" })
    support.assert_says(kit.notices(project), '"Pilot" was read, and not "Final"', "--sheet")
    lu.assertEquals(kit.load("t.xlsx", bytes, { sheet = "final" }).coders, { "ben" })
    lu.assertEquals(kit.load("t.xlsx", bytes, { sheet = "2" }).coders, { "old" })
    support.assert_fails(function()
        kit.load("t.xlsx", bytes, { sheet = "Third" })
    end, 'no sheet named "Third"', '"Blank", "Old", "Pilot", "Final"')
end

function tests.test_a_first_sheet_of_notes()
    kit.assert_refused(
        "t.xlsx",
        kit.xlsx { { "Notes", kit.rows "Read me\n" }, { "Data", HEADER } },
        "--sheet"
    )
end

function tests.test_damaged_workbooks()
    for _, attribute in ipairs { 't="s"', 'r="A2"', 'r="ZZZZZZZZ2"' } do
        local cell = ("<c %s><v>7</v></c>"):format(attribute)
        kit.assert_refused("t.xlsx", book(HEADER .. row_with(cell)), "t.xlsx:2:", "damaged")
    end
    kit.assert_refused("t.xlsx", book(HEADER .. "<row>"), "xl/worksheets/sheet1.xml", "mismatched tag")
    kit.assert_refused("t.xlsx", book(HEADER):sub(1, -40), "cut short")
    kit.assert_refused("t.xlsx", book(HEADER):gsub("coder", "cader"), "CRC")
    kit.assert_refused("t.xlsx", kit.zip { { "content.xml", "<a/>" } }, "no Excel worksheet")
end

return tests
