-- Choosing a format, and getting the bytes safely to a file, a pipe or a terminal.

local lu = require "luaunit"
local support = require "support"
local terminal = require "terminal"

local tests = {}

local SCRIPT = [[
return function(_, report, args)
    local list = {}
    for i = 1, tonumber(args[1] or 1) do
        list[i] = { id = i, text = { text = "\27[5mblink", style = "bad" } }
    end
    report:heading("Head"):table(list)
end
]]
local WRITER = [[return { render = function(document) return "own " .. document.blocks[1].text end }]]

local function workplace()
    return support.folder {
        ["s.lua"] = SCRIPT,
        ["own.lua"] = WRITER,
        ["old.txt"] = "old",
        ["old.xlsx"] = "old",
    }
end

local function run(folder, ...)
    return support.run { "run", "s.lua", folder = folder, ... }
end

local function assert_refused(result, ...)
    lu.assertEquals({ result.status, result.out }, { 2, "" })
    support.assert_says(result.err, ...)
end

function tests.test_the_extension_picks_the_format()
    local folder = workplace()
    for name, start in pairs {
        ["a.txt"] = "Head\n",
        plain = "Head\n",
        ["a.md"] = "## Head",
        ["A.HTML"] = "<!DOCTYPE",
        ["a.tex"] = "\\documentclass",
        ["a.csv"] = "id,text",
        ["a.xlsx"] = "PK",
        ["a.json"] = "{",
    } do
        lu.assertEquals(run(folder, "-o", name), { status = 0, out = "", err = "" })
        lu.assertEquals(support.read(folder .. "/" .. name):sub(1, #start), start)
    end
    run(folder, "-o", "b.txt", "--format", "json")
    lu.assertStrContains(support.read(folder .. "/b.txt"), '"blocks"')
    lu.assertStrContains(run(folder, "-o", "-").out, "Head")
    lu.assertStrContains(run(folder, "--format", "MD").out, "## Head")
end

function tests.test_what_cannot_be_written_is_refused()
    local folder = workplace()
    assert_refused(run(folder, "--format", "htlm"), 'did you mean "html"')
    assert_refused(run(folder, "-o", "a.xyz"), "cannot tell a format", ".html")
    assert_refused(run(folder, "-o", "a.docx"), "write .html, and open that in Word")
    assert_refused(run(folder, "--format", "PDF"), "print it to PDF")
    assert_refused(run(folder, "-o", "a.xlsx", "--format", "csv"), "would not open")
    assert_refused(run(folder, "-o", "none/a.md"), "there is no folder none")
    assert_refused(run(folder, "-o", "."), "name a file")
end

function tests.test_an_input_is_never_overwritten()
    local project = "codes: [c]\ndocuments: {d: {file: d.txt}}\nsegments: [{coder: a, document: d, code: c}]"
    local folder = support.folder { ["project.yaml"] = project, ["d.txt"] = "words" }
    support.shell("ln -s d.txt link.txt", { folder = folder })
    for _, name in ipairs { "d.txt", "link.txt", "./project.yaml" } do
        assert_refused(
            support.run { "segments", ".", "-o", name, "--format", "text", folder = folder },
            "is an input"
        )
    end
    lu.assertEquals(
        { support.read(folder .. "/d.txt"), support.read(folder .. "/project.yaml") },
        { "words", project }
    )
end

function tests.test_a_full_disk_leaves_the_old_file_whole()
    -- Of 358 rows, the cells fit in a scratch file and the whole sheet does not.
    for _, case in ipairs { { "old.txt", 5000 }, { "old.xlsx", 5000 }, { "old.xlsx", 358 } } do
        local name, rows = table.unpack(case)
        local folder = workplace()
        local command = support.command { "run", "s.lua", "-o", name, "--", rows, env = "TMPDIR=" .. folder }
        assert_refused(
            support.shell("trap '' XFSZ; ulimit -f 80; " .. command, { folder = folder }),
            "cannot "
        )
        lu.assertEquals(support.read(folder .. "/" .. name), "old")
        lu.assertEquals(
            support.shell("ls -A", { folder = folder }).out,
            "old.txt\nold.xlsx\nown.lua\ns.lua\n"
        )
    end
end

function tests.test_a_workbook_needs_a_scratch_folder()
    local folder = workplace()
    assert_refused(
        support.run { "run", "s.lua", "-o", "a.xlsx", folder = folder, env = "TMPDIR=none" },
        "TMPDIR"
    )
end

function tests.test_a_failed_standard_output_is_an_error()
    local folder, command = workplace(), support.command { "run", "s.lua", "--", "20000" }
    assert_refused(support.shell(command .. " >/dev/full", { folder = folder }), "No space left")
    local closed = support.shell(("(%s; echo status $? >&2) | true"):format(command), { folder = folder })
    lu.assertEquals(closed.err, "status 2\n")
end

function tests.test_colour_is_only_for_a_terminal_that_wants_it()
    local script = workplace() .. "/s.lua"
    lu.assertStrContains(terminal.run({ "run", script, env = "NO_COLOR=" }, {}), "\27[31m�[5mblink\27[0m")
    lu.assertNotStrContains(terminal.run({ "run", script, env = "NO_COLOR=1" }, {}), "\27")
    lu.assertNotStrContains(support.run({ "run", script }).out, "\27")
end

function tests.test_a_terminal_gets_no_escape_code_from_csv_and_no_xlsx()
    local script = workplace() .. "/s.lua"
    lu.assertStrContains(terminal.run({ "run", script, "--format", "csv" }, {}), "1,�[5mblink")
    local shown, status = terminal.run({ "run", script, "--format", "xlsx" }, {})
    lu.assertEquals(status, 2)
    lu.assertStrContains(shown, "name a file with -o")
end

function tests.test_a_user_adds_a_writer()
    local folder = workplace()
    lu.assertEquals(run(folder, "--format", "own.lua").out, "own Head")
    assert_refused(run(folder, "--format", "s.lua"), "must return a writer")
    local added = 'coincide.writer("mine", { extensions = "my", render = dofile("own.lua").render })\n'
    support.write(folder .. "/s.lua", added .. SCRIPT)
    lu.assertEquals(run(folder, "--format", "mine").out, "own Head")
    run(folder, "-o", "a.my")
    lu.assertEquals(support.read(folder .. "/a.my"), "own Head")
    support.write(folder .. "/own.lua", "return { render = function() end }")
    local failed = run(folder, "-o", "old.txt", "--format", "own.lua")
    lu.assertEquals(failed.status, 1)
    support.assert_says(failed.err, "must return the file as a string")
    lu.assertEquals(support.read(folder .. "/old.txt"), "old")
end

return tests
