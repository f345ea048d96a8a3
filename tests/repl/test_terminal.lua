-- The REPL as a person meets it: through a pseudo-terminal.

local lu = require "luaunit"
local support = require "support"
local terminal = require "terminal"

local tests = {}

local keys = terminal.keys
local PROMPT, STUDY = "\n> ", "projects/interviews"

-- Types each { keys, answer } at a fresh prompt, then leaves.
local function converse(arguments, exchanges)
    local steps = { PROMPT }
    for _, exchange in ipairs(exchanges) do
        table.move({ { exchange[1] }, table.unpack(exchange, 2) }, 1, #exchange, #steps + 1, steps)
        steps[#steps + 1] = PROMPT
    end
    steps[#steps + 1] = { keys.ctrl_d }
    local shown, status = terminal.run(arguments, steps)
    lu.assertEquals(status, 0, shown)
    return shown
end

function tests.test_the_bare_program_opens_the_prompt_and_survives_an_error()
    local shown = converse({}, { { "error 'oh' \r", "\nerror: oh" }, { "6 * 7\r", "\n42" } })
    support.assert_says(shown, "help()")
end

function tests.test_an_entry_continues_over_lines()
    converse({ "repl" }, {
        { "local function double(x)\r", ">> ", { "\treturn x *\r" }, ">> ", { "2 end\r" } },
        { "double(21)\r", "\n42" },
    })
end

function tests.test_history_outlasts_the_run_and_is_private()
    local state = support.folder()
    converse(
        { "repl", state = state },
        { { "for i = 7, 7 do\r", ">> ", { "print('é' .. i) end\r" }, "\né7" } }
    )
    converse({ "repl", state = state }, { { keys.up .. "\r", "\né7" } })
    lu.assertStrContains(support.shell("ls -l " .. state .. "/coincide/history").out, "-rw-------")
end

function tests.test_non_ascii_input_is_edited_by_the_character_in_an_ascii_locale()
    converse({ "repl", env = "LC_ALL=C" }, {
        { "utf8.len 'naïve 夜勤é" .. keys.backspace .. "'\r", "\n8" },
        { "('夜'):rep(3)\r", "\n夜夜夜" },
    })
end

function tests.test_tab_completes_globals_methods_options_and_names()
    converse({ "repl", STUDY }, {
        { "proj\t:hols\t{ cod\t\t", "code, coders", { " = 'worr\t }.name\r" }, "\nemotion::worry" },
        { 'project:cu_alpha{ doma\t"emo\t }.name\r', "\nemotion" },
        { "project:holsti{ coders = { 'an\t, 'ch\t } }.status\r", "\nok" },
    })
end

local ENDLESS = {
    "while true do end",
    "coroutine.wrap(function() while true do end end)()",
    "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
    "while true do pcall(coroutine.wrap, print) end",
    "while true do pcall(function() while true do end end) end",
}

function tests.test_ctrl_c_stops_lua_and_keeps_the_prompt()
    local exchanges = { { "local kept = 41\r" } }
    for i, loop in ipairs(ENDLESS) do
        local start = "print('go' .. 'ing') " .. loop .. "\r"
        exchanges[i + 1] = { start, "going", { keys.ctrl_c }, "interrupted" }
    end
    exchanges[#exchanges + 1] = { "kept + 1\r", "\n42" }
    converse({ "repl" }, exchanges)
end

function tests.test_ctrl_c_stops_a_loop_in_c_which_shows_its_progress()
    local slow = "project:Cu_alpha{ interval = 'bootstrap', resamples = 10000000 }\r"
    converse({ "repl", STUDY }, {
        { slow, "working: ", { keys.ctrl_c }, "interrupted" },
        { "project:holsti().status\r", "\nok" },
    })
end

function tests.test_ctrl_c_drops_an_unfinished_entry()
    converse(
        { "repl" },
        { { "if true then\r", ">> ", { "abc" }, "abc", { keys.ctrl_c } }, { "6 * 7\r", "\n42" } }
    )
end

function tests.test_ctrl_c_ends_a_script_and_leaves_the_old_file()
    local folder = support.folder {
        ["loop.lua"] = "return function() print 'going' repeat pcall(coroutine.wrap(os.clock)) until nil end",
        ["old.txt"] = "old",
    }
    local arguments = { "run", folder .. "/loop.lua", "-o", folder .. "/old.txt" }
    local _, status = terminal.run(arguments, { "going", { keys.ctrl_c } })
    lu.assertEquals(status, 128)
    lu.assertEquals(support.shell("ls -A; cat old.txt", { folder = folder }).out, "loop.lua\nold.txt\nold")
end

return tests
