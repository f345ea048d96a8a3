-- How each vendor counts positions in REFI-QDA. The offsets here were counted by hand.

local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

-- "slept" is at 9 to 14 in the project's positions, after two emoji and two line ends.
local TEXT = "Hi 🙂🙂\r\n\r\nI slept well."

local function assert_slept(origin, text, start, options)
    local path = kit.qdpx({ origin = origin, sources = kit.source(kit.selection(start, start + 5)) }, text)
    kit.assert_segments(coincide.load(path, options), { "Ana i1 9-14 calm slept" })
end

function tests.test_nvivo_counts_utf16_units_and_line_ends_as_stored()
    assert_slept("NVivo for Windows 12.6", TEXT, 13)
    assert_slept("NVivo for Mac 12.7.0", TEXT:gsub("\r", ""), 11)
end

function tests.test_nvivo_for_mac_and_windows_merge_though_the_mac_adds_a_last_line_end()
    local windows = kit.qdpx({ origin = "NVivo", sources = kit.source(kit.selection(13, 18)) }, TEXT)
    local mac_text = TEXT:gsub("\r", "") .. "\n"
    local mac = kit.qdpx({ origin = "NVivo", sources = kit.source(kit.selection(11, 16)) }, mac_text)
    local project = coincide.load { windows, "Ben=" .. mac }
    kit.assert_segments(project, { "Ana i1 9-14 calm slept", "Ben i1 9-14 calm slept" })
end

function tests.test_atlasti_counts_characters_and_a_line_end_as_one()
    assert_slept("ATLAS.ti for Windows 9.1", TEXT, 9)
end

function tests.test_maxqda_and_the_standard_count_characters_as_stored()
    assert_slept("MAXQDA 2020 (Release 20.2.1)", TEXT, 11)
    assert_slept("", TEXT, 11)
end

function tests.test_nobody_counts_a_byte_order_mark()
    for origin, start in pairs { NVivo = 13, ["ATLAS.ti"] = 9, MAXQDA = 11 } do
        assert_slept(origin, "\u{FEFF}" .. TEXT, start)
    end
end

function tests.test_the_user_can_name_the_rule()
    assert_slept("NVivo", TEXT, 9, { offsets = "characters" })
    assert_slept("NVivo", TEXT:gsub("\r", ""), 13, { offsets = "utf16+crlf" })
    assert_slept("NVivo", "\u{FEFF}" .. TEXT, 20, { offsets = "bytes+stored+bom" })
    support.assert_fails(function()
        assert_slept("NVivo", TEXT, 9, { offsets = "runes" })
    end, 'no rule for offsets named "runes"')
end

function tests.test_a_project_file_can_give_the_text()
    local folder = support.folder {
        ["project.yaml"] = "documents: {i1: {file: i1.txt}}\nsources: [study.qde]\n",
        ["i1.txt"] = TEXT:gsub("\r", "") .. "\n",
        ["study.qde"] = kit.qde { origin = "NVivo", sources = kit.source(kit.selection(11, 16)) },
    }
    local project = coincide.load(folder)
    kit.assert_segments(project, { "Ana i1 9-14 calm slept" })
    lu.assertEquals(#project.warnings, 0)
end

local function notices_on(text, ...)
    local selections = ""
    for _, start in ipairs { ... } do
        selections = selections .. kit.selection(start, start + 5)
    end
    return kit.notices(
        coincide.load(kit.qdpx({ origin = "ATLAS.ti", sources = kit.source(selections) }, text))
    )
end

local WORDS = "🙂🙂 alpha bravo delta omega sigma."

function tests.test_the_share_of_ends_on_word_boundaries_is_told()
    local notices = notices_on(WORDS, 3, 9, 15, 21)
    lu.assertStrContains(notices, "8 of 8 ends (100%)")
    lu.assertNotStrContains(notices, "warning")
end

function tests.test_a_rule_that_fits_better_is_named()
    support.assert_says(notices_on(WORDS, 5, 11, 17, 23), "warning: 0% of", "100% would", "--offsets utf16")
end

function tests.test_a_poor_fit_under_every_rule_is_a_warning()
    support.assert_says(
        notices_on("alpha bravo delta omega sigma", 0, 8, 14, 20),
        "warning: only 25%",
        "edited"
    )
end

function tests.test_scripts_without_spaces_have_no_bad_ends()
    lu.assertStrContains(
        notices_on(
            "夜勤の後はとても眠いです ฉันนอนหลับสบายดี",
            1,
            2,
            15
        ),
        "6 of 6 ends"
    )
    lu.assertStrContains(notices_on("ночью спала", 2), "0 of 2 ends")
end

function tests.test_a_selection_past_the_end_is_an_error()
    local path = kit.qdpx({ sources = kit.source(kit.selection(2, 99)) }, "Short.")
    kit.assert_unreadable(path, "study.qdpx:2:", "past the end")
end

return tests
