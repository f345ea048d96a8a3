-- What the REPL evaluates and prints, seen through a pipe.

local lu = require "luaunit"
local support = require "support"

local tests = {}

local STUDY = "projects/interviews"

local function answers(input, ...)
    local result = support.run { input = input, "repl", ... }
    lu.assertEquals({ result.err, result.status }, { "", 0 })
    return result.out
end

function tests.test_only_the_values_are_printed()
    lu.assertEquals(answers "1 + 1\nx = 3\n\n-- a comment\nx, nil, 'a'\nprint 'hi'", "2\n3\tnil\ta\nhi\n")
end

function tests.test_a_file_saved_on_windows_can_be_piped()
    lu.assertEquals(answers "\u{FEFF}1 +\r\n1\r\nexit\r\n3", "2\n")
end

function tests.test_the_last_value_is_kept()
    lu.assertEquals(answers "20\n_ + 1\nx = 5\nnil\n_ * 2\nfalse\n_", "20\n21\nnil\n42\nfalse\nfalse\n")
end

function tests.test_locals_last_and_stay_shared_with_closures()
    local input = [[
local n, unset = 1
local function bump() n = n + 1 end -- a comment
bump()
n
n = 10
bump()
n, _G.n
local n = "new"
bump()
n
local limit <const> = 5
limit
do local hidden = 1 end
hidden
unset = 7
unset, _G.unset
local last = 9 return last
]]
    lu.assertEquals(answers(input), "2\n11\tnil\nnew\n5\nnil\n7\tnil\n9\n")
end

function tests.test_more_locals_last_than_one_function_may_have()
    local lines = {}
    for i = 1, 300 do
        lines[i] = ("local v%d = %d\n"):format(i, i)
    end
    lu.assertEquals(answers(table.concat(lines) .. "v1 + v300"), "301\n")
end

function tests.test_entries_span_lines()
    lu.assertEquals(answers "1 +\n2\nt = {\n'a',\n}\nt\n[[x\ny]]", '3\n{ "a" }\nx\ny\n')
end

function tests.test_a_failed_line_is_named_and_the_rest_still_run()
    local result = support.run { "repl", input = "1\nerror 'oh'\nx = = 1\nnothing.here\n2\nif x then\n" }
    lu.assertEquals({ result.out, result.status }, { "1\n2\n", 1 })
    lu.assertEquals(
        result.err,
        [[
stdin:2: error: oh
stdin:3: error: unexpected symbol near '='
stdin:4: error: attempt to index a nil value (global 'nothing')
stdin:6: error: 'end' expected near <eof>
]]
    )
end

function tests.test_an_error_within_the_api_shows_none_of_its_frames()
    local result = support.run { "repl", STUDY, input = "project:holsti{ cdoe = 'worry' }" }
    lu.assertStrMatches(result.err, 'stdin:1: error: [^\n]*did you mean "code"%?\n')
end

function tests.test_a_slip_does_not_swallow_the_next_line()
    local result = support.run { "repl", STUDY, input = "project:agree\n1\nprint 'a\n2\n'x\\z\n y'" }
    lu.assertEquals(result.out, "1\n2\nxy\n")
    support.assert_says(result.err, "stdin:1: error: to call agree, add ()", "stdin:3: error: unfinished")
end

function tests.test_the_helps_examples_have_their_report()
    lu.assertEquals(answers "x = report:text 'Noted'\nreport", "Noted\n")
end

function tests.test_exit_leaves()
    lu.assertEquals(answers "1\n.quit\n2", "1\n")
    lu.assertEquals(answers "1\nexit\n2", "1\n")
    lu.assertEquals(answers "exit = 5\nexit\nquit()\n2", "5\n")
end

function tests.test_tables_are_spelt_out_in_a_stable_order()
    lu.assertEquals(
        answers '{ 1, "a\\n", z = true, ["end"] = 2, a = {} }',
        '{ 1, "a\\n", a = {}, ["end"] = 2, z = true }\n'
    )
    lu.assertEquals(answers "t = {} t.t = t\nt", "{ t = { t = { t = {...} } } }\n")
end

function tests.test_long_values_are_cut_short()
    support.assert_says(answers "table.pack(('x'):rep(1000):byte(1, -1))", "  120,\n", "... 971 more\n}")
    support.assert_says(answers "('line\\n'):rep(99) .. 'end'", "line\n... 41 lines left out ...\nend\n")
    local cut = answers "'x' .. ('é'):rep(50000)"
    lu.assertTrue(#cut < 9000 and utf8.len(cut) ~= nil)
    lu.assertTrue(select(2, answers("project:segments()", STUDY):gsub("\n", "")) <= 60)
end

function tests.test_escape_codes_never_reach_the_terminal()
    local result = support.run { "repl", input = "'\\27[2J'\n{ ['\\27'] = '\\27' }\nerror '\\27[2J'" }
    lu.assertNotStrContains(result.out .. result.err, "\27")
end

function tests.test_projects_rows_and_matrices_print_readably()
    lu.assertEquals(answers "coincide.load", "function coincide.load(inputs, how?) -> coincide.Project\n")
    support.assert_says(answers("project", STUDY), "Night-shift interviews", "3 coders")
    support.assert_says(answers("project:agree{ measure = 'cu_alpha' }", STUDY), "value", "emotion")
    support.assert_says(answers("project:coincidences{ domain = 'emotion' }", STUDY), "worry", "relief")
end

function tests.test_reload_reads_the_files_again_and_keeps_the_project_if_they_are_broken()
    local text =
        "name: %s\ncodes: [a]\ndocuments: {d: {length: 9}}\nsegments: [{coder: x, document: d, code: a}]\n"
    local path = support.file("project.yaml", text:format "Old")
    local write = ("io.open(%q, 'w'):write(%%q):close() and nil\n"):format(path)
    local input = write:format(text:format "New") .. "x = reload()\nproject.name\n"
    local result =
        support.run { "repl", path, input = input .. write:format "nmae: 1" .. "reload()\nproject.name" }
    lu.assertEquals(result.out, "nil\nNew\nnil\nNew\n")
    support.assert_says(result.err, "project.yaml:1:1: error:")
    support.assert_says(support.run({ "repl", input = "reload()" }).err, "nothing to reload")
end

function tests.test_bad_input_exits_2_before_any_line_runs()
    local result = support.run { "repl", "no-such.yaml", input = "1" }
    lu.assertEquals({ result.out, result.status }, { "", 2 })
end

return tests
