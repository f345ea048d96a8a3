local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local TEXT = '"text": "Hi \\ud83d\\ude42\\r\\nI slept well."'

local function record(fields)
    return "{" .. TEXT .. ", " .. fields .. "}\n"
end

function tests.test_each_tools_spans()
    for _, fields in ipairs {
        '"label": [[8, 13, "calm"]]',
        '"labels": [[8.0, "13", "calm"]], "Comments": []',
        '"entities": [{"start_offset": 8, "end_offset": 13, "label": "calm"}]',
        '"answer": "accept", "spans": [{"start": 8, "end": 13, "label": "calm"}]',
        '"spans": [{"start": 9, "end": 14, "text": "slept", "label": "calm"}]',
        '"spans": [{"quote": "slept", "code": "calm"}]',
        '"spans": [{"quote": "slept", "code": "calm"}, {"quote": "Hi", "code": "x", "answer": "reject"}]',
    } do
        kit.assert_segments(kit.load("ana.jsonl", record(fields)), { "ana record 1 7-12 calm slept" })
    end
end

function tests.test_records_however_they_are_laid_out()
    local one, two = '{"data": "a", "label": [[0, 1, 5.0]]}', '{\n"id": "b",\n"text": "b"\n}'
    for _, layout in ipairs { "%s\r\n\r\n%s", "\u{FEFF}%s\n\u{FEFF}%s\n", " [%s,%s] " } do
        local project = kit.load("ana.txt", layout:format(one, two))
        kit.assert_segments(project, { "ana record 1 0-1 5 a" })
        lu.assertEquals(project.documents, { "record 1", "b" })
    end
end

function tests.test_files_match_by_text_and_equal_texts_of_one_file_stay_apart()
    local coded, other =
        record '"id": 1, "label": [[0, 2, "calm"]]', '{"id": 2, "text": "Other", "label": []}\n'
    local project = coincide.load {
        support.file("ana.jsonl", coded .. other .. coded),
        "ben=" .. support.file("all.jsonl", other .. coded:gsub("\\r", "")),
    }
    lu.assertEquals(project:document("record 1").read_by, { "ana", "ben" })
    lu.assertEquals(project:document("record 2").read_by, { "ana", "ben" })
    lu.assertEquals(project:document("record 3").read_by, { "ana" })
end

function tests.test_two_files_of_one_name_do_not_become_one_coder()
    local hi, slept = record '"label": [[0, 2, "calm"]]', record '"label": [[8, 13, "calm"]]'
    local first, second = support.file("all.jsonl", hi), support.file("All.jsonl", slept)
    kit.assert_unreadable({ first, second }, first, second, 'credited to "All"', "NAME=FILE")
    kit.assert_segments(
        coincide.load { first, first, support.file("all.jsonl", hi), "ben=" .. second },
        { "all record 1 0-2 calm Hi", "ben record 1 7-12 calm slept" }
    )
    local rounds = support.folder {
        ["project.yaml"] = "sources: [{file: 1/ana.jsonl, round: one}, {file: 2/ana.jsonl, round: two}]\n",
        ["1/ana.jsonl"] = hi,
        ["2/ana.jsonl"] = slept,
    }
    lu.assertEquals(coincide.load(rounds).coders, { "ana" })
end

function tests.test_a_folder_stands_for_its_only_export()
    local files =
        { ["ana.jsonl"] = record '"label": [[0, 2, "calm"]]', ["notes.txt"] = "", ["guide.pdf"] = "" }
    kit.assert_segments(coincide.load(support.folder(files)), { "ana record 1 0-2 calm Hi" })
    lu.assertEquals(coincide.load("ben=" .. support.folder(files)).coders, { "ben" })
    files["ben.csv"] = ""
    kit.assert_unreadable(support.folder(files), "more than one", "name the files")
end

function tests.test_a_record_without_a_list_of_spans()
    local good = record '"label": []'
    kit.assert_refused("a.jsonl", good .. record '"Spans": [{"quote": "Hi", "label": "x"}]', ":2:", '"Spans"')
    kit.assert_refused("a.jsonl", good .. record '"marks": [[0, 2, "x"]]', ":2:", '"marks"')
    local failed = kit.load("a.jsonl", good .. record '"error": "timeout"')
    lu.assertStrContains(kit.notices(failed), "no list of spans in 1 of the records")
    lu.assertEquals(kit.notices(kit.load("a.jsonl", good .. record '"answer": "accept"')), "")
end

function tests.test_only_accepted_tasks_were_read()
    local lines = '{"text": "a", "answer": "accept", "_annotator_id": "2024-04-29_08-16-14",'
        .. ' "relations": [{}]}\n'
        .. '{"text": "a", "answer": "reject", "_annotator_id": "2024-04-30_17-13-24",'
        .. ' "spans": [[0, 1, "x"]]}\n'
        .. '{"text": "b", "answer": "Ignore", "_annotator_id": "ner-ana"}\n'
    local project = kit.load("first.jsonl", lines)
    kit.assert_segments(project, {})
    lu.assertEquals(project:document("record 1").read_by, { "first" })
    lu.assertEquals(project:document("record 2").read_by or {}, {})
    kit.assert_skipped(project, { rejected = 2, relations = 1 })
end

function tests.test_annotators_who_answered_the_same_text_are_coders()
    local line = '{"text": "%s", "label": "calm", "answer": "%s", "_annotator_id": "%s"}\n'
    local lines = line:format("a", "accept", "ana") .. line:format("b", "accept", "ana")
    local project =
        kit.load("all.jsonl", lines .. line:format("b", "reject", "ben") .. line:format("a", "accept", "ben"))
    kit.assert_segments(
        project,
        { "ana record 1 0-1 calm a", "ben record 1 0-1 calm a", "ana record 2 0-1 calm b" }
    )
    lu.assertEquals(project:document("record 2").read_by, { "ana", "ben" })
end

function tests.test_labels_of_whole_texts_count_only_without_spans()
    kit.assert_segments(
        kit.load("ana.jsonl", '{"text": "ab", "label": ["calm"]}'),
        { "ana record 1 0-2 calm ab" }
    )
    local project = kit.load("ana.jsonl", record '"cats": ["calm"], "entities": [[0, 2, "work"]]')
    kit.assert_segments(project, { "ana record 1 0-2 work Hi" })
    kit.assert_skipped(project, { whole = 1 })
end

function tests.test_a_record_can_name_a_projects_document()
    local folder = support.folder {
        ["project.yaml"] = "documents: {i1: {text: so so}}\nsources: [model.jsonl]\n",
        ["model.jsonl"] = '{"document": "i1", "spans": [{"quote": "so", "occurrence": "2", "code": "calm"}]}',
    }
    kit.assert_segments(coincide.load(folder), { "model i1 3-5 calm so" })
end

function tests.test_every_bad_line_is_reported()
    local good = record '"label": []'
    local lines = good
        .. good:sub(1, -3)
        .. "\n"
        .. good
        .. "```\n"
        .. record '"label": NaN'
        .. '{"label": []}\n'
    local message =
        kit.assert_refused("a.jsonl", lines, "a.jsonl:2:", "a.jsonl:4:", "a.jsonl:5:", "a.jsonl:6:")
    lu.assertNotStrContains(message, "a.jsonl:3:")
end

function tests.test_faults()
    for fields, words in pairs {
        ['"spans": [{"label": "calm"}]'] = "has no place",
        ['"spans": [{"start": 0, "end": 2}]'] = "label is missing",
        ['"spans": [{"start": 0, "label": "calm"}]'] = "end is missing",
        ['"spans": [{"quote": "woken", "label": "calm"}]'] = "woken",
        ['"spans": {"start": 0}'] = "not in a list",
        ['"label": [[0.5, 2, "calm"]]'] = "whole number",
        ['"spans": ["slept"]'] = "has no place",
        ['"label": "[[0, 2, 1]]"'] = "not in a list",
        ['"quote": "slept", "label": "calm"'] = "a single span",
        ['"label": [true]'] = "no name",
        ['"label": [], "label": []'] = "duplicate",
        ['"marks": [[0, 2, "calm"]]'] = "no record here has",
        ['"annotations": [{"user": 1}, {"user": 2}]'] = "another user",
    } do
        kit.assert_refused("ana.jsonl", record(fields), words)
    end
    kit.assert_refused("ana.jsonl", " \n", "no records")
    kit.assert_refused("ana.json", "[]", "no records")
    kit.assert_refused("ana.json", "[1, 2]", "record in { }")
end

function tests.test_a_syntax_error_does_not_quote_the_text()
    lu.assertNotStrContains(kit.assert_refused("ana.jsonl", '{"text": "a" "secret"}', "not JSON"), "secret")
end

return tests
