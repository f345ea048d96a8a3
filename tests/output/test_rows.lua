local coincide = require "coincide"
local lu = require "luaunit"
local numbers = require "coincide.numbers"
local sample = require "output.sample"
local support = require "support"

local tests = {}

function tests.test_numbers_never_mislead()
    lu.assertEquals(numbers.coefficient(0.8386), "0.839")
    lu.assertEquals(numbers.coefficient(-0.0004), "0.000")
    lu.assertEquals(numbers.coefficient(0.9996), ">0.999")
    lu.assertEquals(numbers.coefficient(1 - 2 ^ -53), "1.000")
    for _, absent in ipairs { 0 / 0, math.huge, false } do
        lu.assertEquals(numbers.coefficient(absent), "–")
    end
    lu.assertEquals(
        { numbers.percent(0.9999), numbers.percent(1), numbers.percent(1e-5) },
        { ">99.9%", "100.0%", "<0.1%" }
    )
    lu.assertEquals(
        { numbers.change(0.05), numbers.change(-0.05), numbers.change(-1e-9) },
        { "+0.050", "-0.050", "0.000" }
    )
    lu.assertEquals({ numbers.interval(0.1, 0.25), numbers.interval(0.1) }, { "[0.100, 0.250]", "–" })
end

function tests.test_a_result_is_a_sentence()
    local results = sample.results()
    lu.assertEquals(
        tostring(results[1]),
        "cu_alpha for emotion, round pilot is 0.500, 95% CI [0.250, 0.750], n = 1,200: unreliable."
    )
    lu.assertEquals(
        tostring(results[2]),
        "cu_alpha for topic, round pilot is undefined (unused). Nobody used it."
    )
    lu.assertEquals(tostring(results[5]), "cu_alpha for the project, round final is 0.700.")
end

function tests.test_sorting_is_stable_and_leaves_absent_values_last()
    local results = sample.results()
    local function order(sorted)
        return sorted:column(function(row)
            return (row.name or "-"):sub(1, 1) .. row.round:sub(1, 1)
        end)
    end
    lu.assertEquals(order(results:sort "value"), { "ep", "tf", "-f", "ef", "tp" })
    lu.assertEquals(order(results:sort "-value"), { "ef", "-f", "ep", "tf", "tp" })
    lu.assertEquals(order(results:sort("round", "-name")), { "tf", "ef", "-f", "tp", "ep" })
    local function by_round(a, b)
        return a.round < b.round
    end
    lu.assertEquals(order(results:sort(by_round)), { "ef", "tf", "-f", "ep", "tp" })
    lu.assertEquals(order(results), { "ep", "tp", "ef", "tf", "-f" })
end

function tests.test_sorting_takes_mixed_values()
    local mixed = coincide.rows {
        { id = 1, v = "b" },
        { id = 2, v = 0 / 0 },
        { id = 3, v = true },
        { id = 4, v = 2 },
        { id = 5, v = { "a" } },
    }
    lu.assertEquals(mixed:sort("v"):column "id", { 4, 5, 1, 3, 2 })
end

function tests.test_filter_find_first_and_map()
    local results = sample.results()
    lu.assertEquals(results:filter({ round = "final", scope = "domain" }):column "value", { 0.9, 0.5 })
    lu.assertEquals(#results:filter "value", 4)
    lu.assertIs(results:find { name = "topic" }, results[2])
    lu.assertNil(results:find { name = "coping" })
    lu.assertEquals({ #results:first(2), #results:first(9) }, { 2, 5 })
    local doubled = results:map(function(row)
        return row.value and { twice = 2 * row.value }
    end)
    lu.assertEquals(doubled:column "twice", { 1, 1.8, 1, 1.4 })
    local pairs_of = coincide.rows { { pair = { "ana", "ben" } }, { pair = { "ana", "cy" } } }
    lu.assertIs(pairs_of:find { pair = { "ana", "cy" } }, pairs_of[2])
end

function tests.test_a_filter_takes_names_as_the_options_do()
    local list = coincide.rows {
        { id = 1, code = "mood::worry", pair = { "ana", "ben" } },
        { id = 2, code = "mood::other", pair = { "ana", "cy" } },
        { id = 3, code = "topic::other" },
        { id = 4, code = "topic::sleep" },
        { id = 5, code = "sleep" },
    }
    lu.assertEquals(list:filter({ code = "worry" }):column "id", { 1 })
    lu.assertEquals(list:filter({ code = { "sleep", "topic::other" } }):column "id", { 3, 5 })
    lu.assertEquals(list:filter({ pair = { "cy", "ana" } }):column "id", { 2 })
    lu.assertEquals(list:filter({ id = { 4, 2 } }):column "id", { 2, 4 })
    lu.assertEquals(#sample.results():filter "flagged", 0)
    support.assert_fails(function()
        list:filter { code = "other" }
    end, "could mean mood::other and topic::other")
end

function tests.test_tables_and_charts_refuse_fields_that_are_not_there()
    local report, results = coincide.document(), sample.results()
    for words, call in pairs {
        ['no field "alpha"'] = { report.table, results, { "name", "alpha" } },
        ["a list of columns"] = { report.table, results, { "name", caption = "x" } },
        ['did you mean "name"'] = { report.chart, { kind = "intervals", rows = results, label = "nam" } },
        ['by = "round"'] = { report.chart, { kind = "trend", rows = { { value = 1 } } } },
    } do
        support.assert_fails(function()
            call[1](report, table.unpack(call, 2))
        end, words)
    end
end

function tests.test_a_table_names_the_project_and_rounds_for_a_whole_pattern()
    local report = coincide.document()
    report.title = { "a", "b" }
    report:table(sample.results():filter { scope = "project" }, { "name", { "value", format = "%d" } })
    support.assert_says(tostring(report), "a, b\n", "(project)      1")
end

function tests.test_columns_name_the_cells_of_plain_lists()
    local report = coincide.document():table({ { "ana", 12 }, { "ben", 15 } }, { "coder", "hours" })
    lu.assertEquals(coincide.render(report, "csv"), "coder,hours\nana,12\nben,15\n")
end

function tests.test_groups_keep_their_order_and_absent_keys()
    local groups = sample.results():group "name"
    lu.assertEquals(groups:column "count", { 2, 2, 1 })
    lu.assertEquals({ groups[1].key, groups[2].key, groups[3].key }, { "emotion", "topic" })
    lu.assertEquals(groups[1].rows:column "value", { 0.5, 0.9 })
end

function tests.test_pivot()
    local results = sample.results()
    lu.assertEquals(results:pivot { rows = "name", columns = "round" }, {
        { name = "emotion", pilot = 0.5, final = 0.9 },
        { name = "topic", final = 0.5 },
        { final = 0.7 },
    })
    local counted = results:pivot { rows = "measure", columns = "round", combine = rawlen }
    lu.assertEquals(counted, { { measure = "cu_alpha", pilot = 2, final = 3 } })
    support.assert_fails(function()
        results:pivot { rows = "measure", columns = "round" }
    end, "2 rows fall in one cell", "combine")
    local clash = coincide.rows { { code = "a", coder = "code", value = 1 } }
    lu.assertEquals(
        clash:pivot { rows = "code", columns = "coder" },
        { { code = "a", ["code (coder)"] = 1 } }
    )
end

function tests.test_misuse_is_explained()
    local results = sample.results()
    for words, call in pairs {
        ['did you mean "value"'] = { results.sort, results, "-vaule" },
        ['did you mean "round"'] = { results.filter, results, { rond = "pilot" } },
        ['it is their "name"'] = { results.filter, results, { domain = "emotion" } },
        ['no field "desc"'] = { results.sort, results, "value", "desc" },
        ['no field "alpha"'] = { results.column, results, "alpha" },
        ["takes one field"] = { results.group, results, "name", "round" },
        ["use rows:column"] = { results.map, results, "value" },
        ["with a colon"] = { results.sort, "value" },
        ["not a nil"] = { results.sort, results },
        ["how many rows"] = { results.first, results, 0 / 0 },
        ["needs two fields"] = { results.pivot, results, { rows = "name" } },
        ["row 1 is a number"] = { coincide.rows, { 1 } },
        ["single row in braces"] = { coincide.rows, { a = 1 } },
    } do
        support.assert_fails(function()
            call[1](table.unpack(call, 2))
        end, words)
    end
end

function tests.test_a_list_prints_as_a_table()
    lu.assertEquals(
        tostring(sample.results():first(2)),
        [[
measure   name     round  value    low   high  verdict
────────  ───────  ─────  ─────  ─────  ─────  ──────────
cu_alpha  emotion  pilot  0.500  0.250  0.750  unreliable
cu_alpha  topic    pilot      –      –      –  unused]]
    )
    lu.assertEquals(tostring(coincide.rows {}), "(no rows)")
end

function tests.test_a_long_list_is_cut_short()
    local list = {}
    for i = 1, 5000 do
        list[i] = { id = i, text = ("word "):rep(50) }
    end
    local shown = tostring(coincide.rows(list, { "id", "text" }))
    support.assert_says(shown, "\n  20  word", "\n4996  word", "…", "(5,000 rows, 2 columns)")
    lu.assertNotStrContains(shown, "21")
end

function tests.test_a_matrix_and_its_margins()
    local m =
        coincide.matrix { labels = { "a", "b" }, columns = { 1, 2, 3 }, cells = { { 1, 2, 3 }, { [3] = 4 } } }
    lu.assertEquals({ m.a[2], m.b[3], m:total(), m:row_total "a", m:column_total(3) }, { 2, 4, 10, 6, 7 })
    lu.assertNil(m.b[1])
    lu.assertEquals({ m:labels(), m:column_labels() }, { { "a", "b" }, { 1, 2, 3 } })
    lu.assertEquals(tostring(m), "   1  2  3\n─  ─  ─  ─\na  1  2  3\nb  –  –  4")
end

function tests.test_a_label_may_be_a_methods_name()
    local m = coincide.matrix { labels = { "total", "label" }, cells = { { 1, 2 } }, default = 0 }
    lu.assertEquals({ m.total.label, m.label.total, m:total() }, { 2, 0, 3 })
end

function tests.test_a_matrix_refuses_what_is_not_one()
    local m = coincide.matrix { labels = { "worry" }, cells = { { 1 } } }
    support.assert_fails(function()
        return m.wory
    end, 'did you mean "worry"')
    support.assert_fails(function()
        return m.worry.relief
    end, 'no label "relief"')
    for words, how in pairs {
        distinct = { labels = { "a", "a" }, cells = {} },
        ["up to 1 numbers"] = { labels = { "a" }, cells = { { 1, 2 } } },
        ["needs `labels`"] = { cells = {} },
    } do
        support.assert_fails(function()
            coincide.matrix(how)
        end, words)
    end
end

return tests
