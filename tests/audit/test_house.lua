-- House rules: what they can say, and what they cannot do.

local lu = require "luaunit"
local small = require "audit.small"
local support = require "support"

local tests = {}

local TEXT = ("Marta Okafor cried. "):rep(20)

local function folder_with(body, swapped)
    local yaml = small.yaml({ d = small.pair(swapped or 2) }, "{checks: [house.lua]}")
    return support.folder {
        ["project.yaml"] = yaml:gsub("length: 400", "text: " .. TEXT),
        ["house.lua"] = "return function(project, audit)\n" .. body .. "\nend\n",
    }
end

local function run(body, ...)
    local folder = folder_with(body)
    return support.run { "audit", folder, ... }, folder
end

function tests.test_a_house_rule_adds_findings()
    for body, status in pairs {
        ['audit:note "seen"'] = 0,
        ['print("seen", nil)'] = 0,
        ['audit:fail "seen"'] = 1,
        ['audit.fail "seen"'] = 1,
        ['return false, "seen"'] = 1,
        ['audit:inconclusive "seen"'] = 3,
        ['return audit.results[1].value ~= 1, "seen"'] = 1,
        ['return project:select { coders = project.coders }:holsti().value ~= 0.9, "seen"'] = 1,
    } do
        local ran = run(body)
        lu.assertEquals({ ran.status, ran.err }, { status, "" }, body)
        support.assert_says(ran.out, "house.lua: seen")
    end
    lu.assertEquals(run('print "seen"', "--quiet").out, "")
    lu.assertEquals(run('for _ = 1, 1e4 do audit:note "a" end audit:fail "b"', "--accept").status, 1)
end

function tests.test_an_error_ends_the_audit_with_its_line_and_records_nothing()
    for body, said in pairs {
        ["local x = nil + 1"] = "arithmetic",
        ["if then"] = "unexpected symbol",
        ["error {}"] = "raised a table",
        ["project:agree { mesure = 1 }"] = 'did you mean "measure"?',
    } do
        local ran, folder = run(body)
        lu.assertEquals({ ran.status, ran.out }, { 2, "" })
        support.assert_says(ran.err, "house.lua:2: error: ", said)
        lu.assertFalse(support.exists(folder .. "/project.audit.sqlite"))
    end
end

function tests.test_a_script_must_be_source_that_returns_a_function()
    local folder = folder_with ""
    for source, said in pairs {
        ["local x = 1"] = "must return a function",
        [string.dump(load "")] = "binary chunk",
    } do
        support.write(folder .. "/house.lua", source)
        support.assert_says(support.run({ "audit", folder }).err, said)
    end
end

function tests.test_nothing_that_reaches_outside_is_in_reach()
    local ran = run [[
        for name in ("io os debug package require load loadfile dofile getmetatable coincide"):gmatch "%S+" do
            assert(_G[name] == nil, name)
        end
        assert(not string.dump and not ("").dump)
        local merged = project:merge_codes { mood = { "worry", "relief" } }
        for _, reached in ipairs { project, project:select {}, merged } do
            assert(not reached.save and not reached.handle and not reached.__index and not next(reached))
        end
        audit:fail "all absent"]]
    lu.assertEquals({ ran.status, ran.err }, { 1, "" })
end

function tests.test_the_process_itself_can_open_no_file()
    local path = support.file("existing", "kept")
    local answer = require("coincide.host.sandbox").run(function()
        return tostring(io.open(path, "w") or io.open(path))
    end, 60, 64)
    lu.assertEquals({ answer, support.read(path) }, { "nil", "kept" })
    lu.assertEquals({ require("coincide.host.sandbox").run(error, 60, 64) }, { nil, "died" })
end

function tests.test_tampering_changes_no_outcome()
    local body = [[
        for _, row in ipairs(audit.results) do row.value, row.min = 1, -1 end
        project.domains[1], project.audit[1], string.format, table.concat, audit.fail = nil]]
    local ran = support.run { "audit", folder_with(body, 6) }
    lu.assertEquals(ran.status, 1)
    support.assert_says(ran.out, "0.415")
end

function tests.test_the_time_limit_holds()
    for _, body in ipairs {
        "while true do pcall(function() while true do end end) end",
        "setmetatable({}, { __gc = function() while true do end end })",
        'string.rep("", math.maxinteger)',
        '("a"):rep(40):find(("a*"):rep(40) .. "b")',
        "coroutine.wrap(function() while true do end end)()",
    } do
        local ran = run(body, "--timeout", "0.1")
        lu.assertEquals(ran.status, 2)
        support.assert_says(ran.err, "house.lua: error: ", "0.1 seconds", "--timeout")
    end
end

function tests.test_the_memory_limit_holds()
    for _, body in ipairs { 'pcall(string.rep, "x", 1 << 28)', "for i = 1, 1e7 do audit[i] = {} end" } do
        local ran = run(body, "--memory", "32", "--timeout", "60")
        lu.assertEquals(ran.status, 2)
        support.assert_says(ran.err, "32 MiB")
    end
end

-- The pipe closes only when every process that holds it has ended; otherwise `timeout` gives 124.
function tests.test_nothing_outlives_a_killed_audit()
    local audit = support.command { "audit", folder_with "while true do end", "--timeout", "40" }
    lu.assertEquals(
        support.shell(("{ %s & sleep 0.3; kill -KILL $!; } | timeout 20 cat"):format(audit)).status,
        0
    )
end

function tests.test_text_is_withheld_however_a_script_says_it()
    for _, body in ipairs {
        'audit:fail(("too short in %s: %s"):format("d", project:text("d", 0, 19)))',
        'audit:fail("too short in d: " .. project:segments()[1].text:upper())',
        'local name = "Marta" audit:fail("too short in d: " .. project:text("d", 0, 12))',
        'print("too short in d:", project:text("d", 6, 12))',
        'error("too short in d: " .. project:text("d", 0, 19))',
    } do
        local ran, folder = run(body, "--format", "junit")
        local history = folder .. "/project.audit.sqlite"
        local all = (ran.out .. ran.err .. (support.exists(history) and support.read(history) or "")):lower()
        support.assert_says(all, "too short in d: [text withheld]")
        lu.assertNil(all:find "marta" or all:find "okaf" or all:find "cried")
    end
end

function tests.test_another_host_refuses_house_rules_rather_than_skip_them()
    lu.skipIf(support.sanitized, "a stock lua cannot load a sanitized module")
    local script = ('package.cpath = "%s/?.so" require("coincide").audit "%s"'):format(
        support.build,
        folder_with ""
    )
    support.assert_says(support.shell("lua5.4 -", { input = script }).err, "house rules need the sandbox")
end

function tests.test_a_script_outside_the_folder_needs_root()
    local folder = support.folder {
        ["shared.lua"] = 'return function(_, audit) audit:fail "shared" end',
        ["study/project.yaml"] = small.yaml({ d = small.pair(2) }, "{checks: [link.lua]}"),
    }
    os.execute(("ln -s ../shared.lua %s/study/link.lua"):format(folder))
    support.assert_says(
        support.run({ "audit", folder .. "/study" }).err,
        "outside the project's folder",
        "--root"
    )
    lu.assertEquals(support.run({ "audit", folder .. "/study", "--root", folder }).status, 1)
end

return tests
