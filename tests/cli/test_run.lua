-- coincide run: plain programs and report scripts.

local lu = require "luaunit"
local support = require "support"

local tests = {}

local STUDY = support.root .. "/projects/interviews"

local DECLARING = [[
return {
    summary = "Greets the team",
    options = {
        { name = "lead_coder", default = "ana", help = "Who leads" },
        { name = "times", kind = "integer", min = 1, default = 1, help = "How often" },
        { name = "loud", kind = "boolean", help = "In capitals" },
    },
    run = function(_, report, args)
        report:text(("%s %d %s"):format(args.lead_coder, args.times, args.loud))
    end,
}]]

-- Runs a script as s.lua in a folder of its own, which it returns too.
local function run(source, ...)
    local folder = support.folder { ["s.lua"] = source, ["old.md"] = "old" }
    return support.run { folder = folder, "run", "s.lua", ... }, folder
end

local function assert_ends(result, status, errors)
    lu.assertEquals({ result.status, result.err, result.out }, { status, errors, "" })
end

function tests.test_a_plain_script_has_the_globals()
    local source = "print(coincide == require 'coincide', #project.coders, arg[0], #arg, ...)"
    lu.assertEquals(run(source, STUDY, "--", "--x", "").out, "true\t3\ts.lua\t2\t--x\t\n")
end

function tests.test_a_script_may_start_with_a_mark_or_a_shebang_and_require_its_neighbours()
    local folder =
        support.folder { ["s.lua"] = "\u{FEFF}#!/bin/x\r\nprint((require 'h'))", ["h.lua"] = "return 4" }
    lu.assertEquals(support.run({ "run", folder .. "/s.lua" }).out, "4\n")
end

function tests.test_a_report_script_is_written_in_the_format_asked_for()
    local source = "return function(p, report, args) report:heading(#p.coders .. ' ' .. args[1]) end"
    local result, folder = run(source, STUDY, "-o", "old.md", "--", "coders")
    assert_ends(result, 0, "")
    lu.assertStrMatches(support.read(folder .. "/old.md"), "#+ 3 coders\n")
end

function tests.test_declared_options_are_parsed_and_checked()
    lu.assertEquals(run(DECLARING).out, "ana 1 nil\n")
    lu.assertEquals(run(DECLARING, "--", "--lead-coder", "ben", "--times=3", "--loud").out, "ben 3 true\n")
    support.assert_says(run(DECLARING, "--", "--format", "json").out, '"coincide"')
    assert_ends(
        run(DECLARING, "--", "--times", "0"),
        2,
        "coincide: error: --times must be at least 1, not 0\n"
    )
    support.assert_says(run(DECLARING, "--", "--tims", "2").err, "did you mean --times?")
    support.assert_says(run(DECLARING, "--lead-coder", "ben").err, "options go after a lone --")
end

function tests.test_a_list_option_keeps_repeats_and_has_a_list_as_its_default()
    local source = [[return {
        options = { { name = "weight", kind = "number", many = "repeat", default = 5 } },
        run = function(_, report, args) report:text(table.concat(args.weight, " ")) end }]]
    lu.assertEquals(run(source, "--", "--weight", "1", "--weight", "1", "--weight", "-2").out, "1 1 -2\n")
    lu.assertEquals(run(source).out, "5\n")
    support.assert_says(run(source, "-o", "a.md", "--", "-o", "b.md").err, "--output was given 2 times")
end

function tests.test_a_beginners_slips_are_explained()
    for source, words in pairs {
        ["\nreturn function(_, report)\n return report:table(5)\nend"] = "s.lua:2: error: report:table takes",
        ["return function(_, r) r:table { { { value = 1, style = 'red' } } } end"] = "s.lua: error: there",
        ["report:heading 'a'"] = "Only a report script has a report",
        ["return function(p) print(p.name) end"] = "Name a project",
        ["print(“a”)"] = "s.lua:1: error: this has a curly quote",
        ["\xFF\xFEx\0"] = "saved as UTF-16",
    } do
        local result = run(source)
        support.assert_says(result.err, words)
        lu.assertEquals(result.status, 1)
    end
end

function tests.test_a_closed_pipe_ends_even_an_endless_script_quietly()
    local command = support.command { "run", support.file("s.lua", "while true do print 'x' end") }
    local result = support.shell(("(timeout 60 %s; echo status $? >&2) | head -1"):format(command))
    lu.assertEquals({ result.out, result.err }, { "x\n", "status 2\n" })
end

function tests.test_a_script_gets_its_own_help()
    for _, result in ipairs { (run(DECLARING, "--help")), (run(DECLARING, "--", "-h")) } do
        support.assert_says(result.out, "coincide run s.lua", "Greets the team.", "Who leads. Default: ana.")
        lu.assertEquals(result.status, 0)
    end
    support.assert_says(run("return function() error 'ran' end", "--help").out, "Usage: coincide run s.lua")
end

function tests.test_a_wrong_declaration_is_the_scripts_failure()
    for source, words in pairs {
        ["return { run = print, sumary = 'x' }"] = 'did you mean "summary"?',
        ["return { summary = 'x' }"] = "needs run =",
        ["return { run = print, options = { lead = 'ana' } }"] = "options is a list",
        ["return { run = print, options = { { name = 'a', defualt = 1 } } }"] = 'did you mean "default"?',
        ["return { run = print, options = { { name = 'a', kind = 'int' } } }"] = 'kind cannot be "int"',
        ["return { run = print, options = { { name = 'format' } } }"] = "--format is taken",
        ["return { run = print, options = { { name = 'a', short = 'o' } } }"] = "-o is taken",
        ["return { run = print, options = { { name = 'a', kind = 'number', choices = 1 } } }"] = "be string",
        ["return coincide.rows {}"] = "what a script returns is not shown",
        ["return function() return coincide.rows {} end"] = "add it to the report",
    } do
        local result = run(source)
        support.assert_says(result.err, "s.lua: error: ", words)
        lu.assertEquals(result.status, 1)
    end
end

function tests.test_a_script_adds_a_writer_before_the_format_is_settled()
    local source = [[
coincide.writer("count", { extensions = "cnt", render = function(d) return #d.blocks .. d.blocks[2].text end})
return function(_, report, args) for _, word in ipairs(args) do report:text(word) end end]]
    lu.assertEquals(run(source, "--format", "count", "--", "a", "b").out, "2b")
    local _, folder = run(source, "-o", "x.cnt", "--", "a", "b", "c")
    lu.assertEquals(support.read(folder .. "/x.cnt"), "3b")
    local failed = run(source, "--format", "count")
    lu.assertEquals(failed.status, 1)
    support.assert_says(failed.err, "s.lua:1: error: attempt to index")
end

function tests.test_a_failed_script_names_its_line_and_leaves_no_file()
    local source =
        "local function inner()\n error 'oh'\nend\nreturn function(_, r)\n r:text 'a'\n inner()\nend"
    local result, folder = run(source, "-o", "old.md")
    assert_ends(result, 1, "s.lua:2: error: oh\n  called from s.lua:6\n")
    lu.assertEquals(support.shell("ls -A; cat old.md", { folder = folder }).out, "old.md\ns.lua\nold")
    assert_ends(run "\nx = = 1", 1, "s.lua:2: error: unexpected symbol near '='\n")
    assert_ends(
        run "error(setmetatable({}, { __tostring = function() return 'o' end }))",
        1,
        "s.lua:1: error: o\n"
    )
    support.assert_says(run("print(project.name)").err, "Name a project")
end

function tests.test_an_error_within_the_api_is_placed_in_the_script()
    local result = run("\n\nproject:holsti { code = 'wory' }", STUDY)
    lu.assertStrMatches(result.err, "s.lua:3: error: [^\n]*worry[^\n]*\n")
    lu.assertEquals(result.status, 1)
    support.assert_says(run("\ncoincide.load 'old.md'").err, "old.md", "s.lua:2")
end

function tests.test_a_long_path_is_shown_whole()
    for _, source in ipairs { "\nerror 'oh'", "\nx = = 1" } do
        local path = support.file(("long"):rep(20) .. ".lua", source)
        support.assert_says(support.run({ "run", path }).err, path .. ":2: error: ")
    end
end

function tests.test_bad_input_and_usage_exit_2()
    lu.assertEquals(run("print 'ran'", "missing.yaml").status, 2)
    lu.assertEquals(support.run({ "run", "missing.lua" }).status, 2)
    lu.assertEquals(run(DECLARING, "--format", "htm1").status, 2)
    lu.assertEquals(run("", "-o", "x.md").status, 2)
end

function tests.test_the_script_is_never_overwritten()
    local result, folder = run(DECLARING, "--format", "text", "-o", "./s.lua")
    lu.assertEquals({ result.status, support.read(folder .. "/s.lua") }, { 2, DECLARING })
end

function tests.test_a_failed_write_is_an_error_and_keeps_the_old_file()
    local source = "return function(_, report) report:text(('word '):rep(50000)) end"
    local folder = support.folder { ["s.lua"] = source, ["p.lua"] = "print 'x'", ["old.txt"] = "old" }
    local function shell(form, ...)
        return support.shell(form:format(support.command { "run", ... }), { folder = folder })
    end
    lu.assertEquals(shell("ulimit -f 8; %s", "s.lua", "-o", "old.txt").status, 2)
    lu.assertEquals(shell("ls -A; cat old.txt").out, "old.txt\np.lua\ns.lua\nold")
    lu.assertEquals(shell("%s > /dev/full", "p.lua").status, 2)
end

return tests
