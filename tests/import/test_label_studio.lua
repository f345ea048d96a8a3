local kit = require "import.kit"
local lu = require "luaunit"

local tests = {}

local function span(start, stop, text, labels, more)
    local json = '{"type": "labels", "to_name": "text",'
        .. ' "value": {"start": %s, "end": %s, "text": "%s", "labels": %s%s}}'
    return json:format(start, stop, text, labels or '["calm"]', more or "")
end

local function annotation(user, results, more)
    return ('{"completed_by": %s, "result": [%s]%s}'):format(user, results, more or "")
end

local function task(annotations, data, more)
    local text = data or '"text": "Hi 🙂\\r\\nI slept well."'
    return ('{"id": 7, "data": {%s}, "annotations": [%s]%s}'):format(text, annotations, more or "")
end

local function load(...)
    return kit.load("tasks.json", "\u{FEFF}[" .. table.concat({ ... }, ",\n") .. "]\n")
end

local ANA = '{"id": 1, "email": "ana@example.org"}'

function tests.test_the_spans_text_decides_between_characters_and_utf16()
    local project =
        load(task(annotation(ANA, span(8, 13, "slept")) .. "," .. annotation(2, span(9, 14, "slept"))))
    kit.assert_segments(project, { "ana@example.org task 7 7-12 calm slept", "2 task 7 7-12 calm slept" })
end

function tests.test_a_line_end_in_a_spans_text_may_be_escaped()
    local project = load(task(annotation(1, span(3, 7, "🙂\\\\nI", '["calm", "work"]'))))
    kit.assert_segments(project, { "1 task 7 3-6 calm 🙂\nI", "1 task 7 3-6 work 🙂\nI" })
end

function tests.test_a_span_that_fits_no_counting_is_an_error_at_its_record()
    local bytes = "[" .. task "" .. "," .. task(annotation(1, span(0, 5, "slept"))) .. "]"
    kit.assert_refused("tasks.json", bytes, "tasks.json:2:", "slept")
end

function tests.test_every_task_has_the_field_that_the_spans_are_in()
    local data = '"prompt": "Say how the night went.", "reply": "%s"'
    local project = load(
        task(annotation(1, ""), data:format "Badly."),
        task(annotation(1, span(2, 7, "slept")), data:format "I slept.")
    )
    lu.assertEquals(project:document(project.documents[1]).length, #"Badly.")
    lu.assertEquals(project:segments()[1].text, "slept")
end

function tests.test_who_read_a_task()
    local annotations = annotation(1, span(0, 2, "Hi"), ', "updated_at": "2024-03-02"')
        .. ","
        .. annotation(1, span(8, 13, "slept"), ', "updated_at": "2024-03-01"')
        .. ","
        .. annotation(2, "")
        .. ","
        .. annotation(3, span(0, 2, "Hi"), ', "was_cancelled": true')
    local project = load(task(annotations, nil, ', "drafts": [{}], "predictions": [{}, {}]'))
    kit.assert_segments(project, { "1 task 7 0-2 calm Hi" })
    lu.assertEquals(project:document("task 7").read_by, { "1", "2" })
    kit.assert_skipped(project, { cancelled = 1, again = 1, drafts = 1, predictions = 2 })
end

function tests.test_tasks_of_equal_text_stay_two()
    lu.assertEquals(#load(task "", task "").documents, 2)
end

function tests.test_a_text_under_another_key()
    local project =
        load(task(annotation(1, span(2, 7, "slept")), '"ref": "a1", "review": "I slept.", "n": 3'))
    kit.assert_segments(project, { "1 task 7 2-7 calm slept" })
end

local CHOICE = '{"type": "choices", "value": {"choices": ["positive"]}}'

function tests.test_other_results_are_counted()
    local results = {
        span(0, 2, "Hi"),
        span(0, 2, "Hi", "[]"),
        span(0, 2, "On"):gsub('"text",', '"title",'),
        span('"/p[1]"', '"/p[1]"', "Hi", nil, ', "startOffset": 0'),
        '{"type": "relation"}',
        CHOICE,
    }
    local project = load(task(annotation(1, table.concat(results, ","))))
    kit.assert_segments(project, { "1 task 7 0-2 calm Hi" })
    kit.assert_skipped(project, { ["without a label"] = 1, second = 1, ["plain text"] = 2, whole = 1 })
end

function tests.test_choices_cover_their_texts_where_there_are_no_spans()
    kit.assert_segments(
        load(task(annotation(1, CHOICE), '"text": "Good."')),
        { "1 task 7 0-5 positive Good." }
    )
end

function tests.test_faults()
    kit.assert_refused("t.json", '[{"text": "a", "annotator": 1, "annotation_id": 2}]', "JSON-MIN")
    kit.assert_refused("t.json", "[" .. task("", '"n": 1') .. "]", "no text")
    kit.assert_refused("t.json", "[" .. task '{"completed_by": 1}' .. "]", 'no "result"')
    kit.assert_refused("t.json", "[" .. task "" .. "\n" .. task "" .. "]", "t.json:2:", "',' or ']'")
    kit.assert_refused("t.json", "[" .. task "" .. "][]", "goes on after")
    kit.assert_refused("t.json", "[" .. task "" .. ",", "not JSON")
end

return tests
