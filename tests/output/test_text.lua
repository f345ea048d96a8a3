local coincide = require "coincide"
local display = require "coincide.core.display"
local lu = require "luaunit"
local sample = require "output.sample"
local support = require "support"

local tests = {}

local function table_text(list, columns)
    return coincide.render(coincide.document():table(list, columns))
end

local function assert_fits(text)
    for line in text:gmatch "[^\n]+" do
        lu.assertTrue(display.width(line) <= 80, line)
        lu.assertNotEquals(line:sub(-1), " ")
    end
end

function tests.test_widths_are_a_terminals()
    for text, width in pairs {
        abc = 3,
        ["感情"] = 4,
        ["e\u{301}"] = 1,
        ["👩\u{200D}⚕\u{FE0F}"] = 2,
        ["👍🏽"] = 2,
        ["a\nbcd"] = 3,
    } do
        lu.assertEquals(display.width(text), width, text)
    end
end

function tests.test_controls_are_made_harmless()
    lu.assertEquals(display.safe "a\27[2J\a\0\127\u{9B}\u{202E}\u{2066}b", "a�[2J������b")
    lu.assertEquals(display.safe "a\r\nb\rc\u{2028}d\te", "a\nb\nc\nd e")
    lu.assertEquals(display.safe "\xFFa\xE6\x84", "�a��")
    local text = coincide.render(sample.charts("\27]0;x\a\u{202E}", sample.everywhere "\27]0;x\a\u{202E}"))
    lu.assertNil(text:find "[\0-\9\11-\31]")
    lu.assertNotStrContains(text, "\u{202E}")
end

function tests.test_wrapping()
    lu.assertEquals(display.wrap("one two  three", 7), { "one two", "three" })
    lu.assertEquals(display.wrap("a\n\n  b", 7), { "a", "", "  b" })
    lu.assertEquals(display.wrap("abcdefgh", 3), { "abc", "def", "gh" })
    lu.assertEquals(display.wrap("a 感情感情", 5), { "a 感", "情感", "情" })
    lu.assertEquals(display.wrap("e\u{301}e\u{301}", 1), { "e\u{301}", "e\u{301}" })
    lu.assertEquals(display.wrap("    感", 1), { "    感" })
end

function tests.test_every_block()
    local report = coincide.document { title = "Title" }
    report:heading("Part"):heading("Detail", 2):text("Words."):list({ "a", "b" }, { numbered = true })
    report:fields { { "Coders", { "ana", "ben" } }, { "Checked", true } }
    report
        :quote("slept", { before = "I ", after = " well", source = "i1" })
        :table({}, nil, { caption = "None" })
    lu.assertEquals(
        coincide.render(report),
        [[
Title
═════

Part
━━━━

Detail
╌╌╌╌╌╌

Words.

1. a
2. b

Coders   ana, ben
Checked  yes

  │ I «slept» well
  │ — i1

None

(no rows)
]]
    )
end

function tests.test_columns_align_by_display_width()
    local list = {
        { name = "感情", value = 0.5, n = 1200 },
        { name = "e\u{301}", value = { value = 1, style = "good" } },
    }
    lu.assertEquals(
        table_text(list, { "name", "value", { "n", title = "Count", format = "integer" } }),
        table.concat {
            "name  value  Count\n",
            "────  ─────  ─────\n",
            "感情  0.500  1,200\n",
            "e\u{301}     1.000      –\n",
        }
    )
end

function tests.test_a_wide_table_is_split_and_loses_no_digit()
    local row, columns = { name = "first" }, { "name" }
    for i = 1, 30 do
        row[i], columns[i + 1] = 1000000 + i, i
    end
    local text = table_text({ row }, columns)
    assert_fits(text)
    for i = 1, 30 do
        lu.assertEquals(sample.count(text, tostring(1000000 + i)), 1)
    end
    lu.assertEquals(sample.count(text, "\nfirst "), 4)
end

function tests.test_crowded_prose_goes_below_its_row()
    local name, prose = ("n"):rep(30), ("word "):rep(20)
    local text = table_text({ { a = name, b = name, c = prose }, { a = "x", b = "y" } }, { "a", "b", "c" })
    lu.assertStrContains(
        text,
        name .. "\n    " .. ("word "):rep(14) .. "word\n    word word word word word\nx "
    )
    lu.assertStrMatches(text, ".* y\n")
end

function tests.test_random_tables_fit_and_keep_every_letter()
    math.randomseed(7)
    local pieces = { "q", "q ", "qqqqqqqq ", "感", "\n", ("q"):rep(45), "q::q" }
    for _ = 1, 200 do
        local row, letters = {}, 0
        for j = 1, math.random(6) do
            row[j] = j == 1 and "" or "q"
            for _ = 1, math.random(0, 12) do
                row[j] = row[j] .. (j == 1 and "zz " or pieces[math.random(#pieces)])
            end
            letters = letters + sample.count(row[j], "q")
        end
        local text = table_text { row }
        assert_fits(text)
        lu.assertEquals(sample.count(text, "q"), letters)
    end
end

function tests.test_long_text_fits_everywhere()
    for _, text in ipairs { ("word "):rep(60), ("x"):rep(300), ("感"):rep(100) } do
        assert_fits(coincide.render(sample.charts(text, sample.everywhere(text))))
    end
end

function tests.test_intervals_are_drawn_to_scale()
    local report = coincide.document():chart {
        kind = "intervals",
        rows = {
            { name = "a", value = 0.5, low = 0.25, high = 0.75 },
            { name = "b", value = -3 },
            { name = "c", status = "unused" },
        },
        thresholds = { 0.7, 0.9 },
        min = 0,
    }
    local a = ("·"):rep(10) .. ("─"):rep(10) .. "●" .. ("─"):rep(7) .. "┼──·····│····"
    support.assert_says(
        coincide.render(report),
        "[0.250, 0.750]  " .. a .. "\n",
        "-3.000",
        "<····",
        "unused",
        "0.7; 0.9"
    )
end

function tests.test_html_blocks_fall_back()
    local report = coincide.document():html { markup = "<b>x</b>" }
    report:html {
        markup = "<i>y</i>",
        fallback = function(other)
            other:text "plain"
        end,
    }
    lu.assertEquals(tostring(report), "plain")
end

function tests.test_misuse_is_explained()
    local report, results = coincide.document(), sample.results()
    for words, call in pairs {
        ["with a colon"] = { report.text, "words" },
        ["takes text, not nil"] = { report.heading, report },
        ["at most 3"] = { report.heading, report, "x", 4 },
        ['did you mean "warn"'] = { report.text, report, "x", { style = "warm" } },
        ["takes a list"] = { report.list, report, "x" },
        ["takes pairs"] = { report.fields, report, { "x" } },
        ['did you mean "value"'] = { report.table, report, results, { "vaule" } },
        ['did you mean "percent"'] = { report.table, report, results, { { "value", format = "percnt" } } },
        ['did you mean "title"'] = { report.table, report, results, { { "value", titel = "x" } } },
        ["list of columns"] = { report.table, report, results, { caption = "x" } },
        ["other than"] = { report.data, report, "coincide", 1 },
        ["needs a kind"] = { report.chart, report, {} },
        ["needs a `matrix`"] = { report.chart, report, { kind = "heatmap", matrix = {} } },
        ["must be numbers"] = { report.chart, report, { kind = "intervals", rows = { { value = "x" } } } },
        ["below its max"] = { report.chart, report, { kind = "intervals", rows = {}, min = 2 } },
        ["a threshold is"] = { report.chart, report, { kind = "trend", rows = {}, thresholds = { "x" } } },
        ["takes a document"] = { coincide.render, {} },
        ['did you mean "markdown"'] = { coincide.render, report, "markdwn" },
    } do
        support.assert_fails(function()
            call[1](table.unpack(call, 2))
        end, words)
    end
end

return tests
