local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local TEXT = "Hi 🙂\r\nI slept well."

local function folder_with(spans, text)
    return support.folder { ["ana/i1.txt"] = text or TEXT, ["ana/i1.ann"] = spans }
end

function tests.test_the_words_decide_how_offsets_count()
    for _, offsets in ipairs { "8 13", "7 12", "9 14" } do
        local project = coincide.load(folder_with("\u{FEFF}T1\tcalm " .. offsets .. "\tslept\r\n"))
        kit.assert_segments(project, { "ana i1 7-12 calm slept" })
    end
    kit.assert_unreadable(folder_with "\nT1\tcalm 8 13\twoken\n", "i1.ann:2:", "woken")
end

function tests.test_without_words_offsets_count_the_file_as_stored()
    local project = coincide.load(folder_with("T1\tcalm 9 14\n", "\u{FEFF}" .. TEXT))
    kit.assert_segments(project, { "ana i1 7-12 calm slept" })
end

function tests.test_a_span_in_pieces()
    local project = coincide.load(folder_with "T1\tcalm 0 4;6 13;14 18\tHi 🙂 I slept well\n")
    kit.assert_segments(
        project,
        { "ana i1 0-4 calm Hi 🙂", "ana i1 5-12 calm I slept", "ana i1 13-17 calm well" }
    )
end

function tests.test_only_text_bound_lines_are_spans()
    local project =
        coincide.load(folder_with "T1\tcalm 0 2\tHi\nA1\tSure T1\nR1\tOf Arg1:T1 Arg2:T1\n#1\tNote T1\tx\n")
    kit.assert_segments(project, { "ana i1 0-2 calm Hi" })
    kit.assert_skipped(project, { relations = 3 })
end

function tests.test_an_empty_ann_was_read_and_a_missing_one_was_not()
    local project = coincide.load(support.folder {
        ["ana/ward/i1.txt"] = TEXT,
        ["ana/ward/i1.ann"] = "T1\tcalm 0 2\tHi\n",
        ["ana/ward/._i1.ann"] = "\0\5",
        ["ana/annotation.conf"] = "[entities]\n",
        ["ben/ward/i1.txt"] = TEXT:gsub("\r", ""),
        ["ben/ward/i1.ann"] = "",
        ["cai/ward/i1.txt"] = TEXT,
    })
    lu.assertEquals(project:document("ward/i1").read_by, { "ana", "ben" })
    kit.assert_skipped(project, { ["without an .ann"] = 1 })
end

function tests.test_one_coders_folder()
    local folder = folder_with "T1\tcalm 0 2\tHi\n"
    local project = coincide.load { folder .. "/ana/", "ben=" .. folder .. "/ana" }
    kit.assert_segments(project, { "ana i1 0-2 calm Hi", "ben i1 0-2 calm Hi" })
end

function tests.test_faults()
    kit.assert_unreadable(
        folder_with "T1 calm 0 2 Hi\nstray\nT2\tcalm 0\tHi\n",
        ":1: error: this is not a span",
        ":2:",
        ":3:"
    )
    kit.assert_unreadable(support.folder { ["ana/i1.ann"] = "" }, "i1.txt", "no such file")
end

function tests.test_two_folders_of_one_name_do_not_become_one_coder()
    local files = { ["brat/i1.txt"] = "Yes.", ["brat/i1.ann"] = "" }
    local first, second = support.folder(files) .. "/brat", support.folder(files) .. "/brat"
    kit.assert_unreadable({ first, second }, 'both be credited to "brat"', "NAME=FILE")
    lu.assertEquals(coincide.load({ first, first .. "/../brat/" }).coders, { "brat" })
end

return tests
