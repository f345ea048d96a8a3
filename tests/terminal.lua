-- Drives the program through a real pseudo-terminal, with expect.

local lu = require "luaunit"
local support = require "support"

local terminal = {}

terminal.keys = { enter = "\r", tab = "\t", up = "\27[A", ctrl_c = "\3", ctrl_d = "\4", backspace = "\127" }

-- Bytes pass as they are, whatever the locale.
local OPENING = [[
encoding system iso8859-1
fconfigure stdout -encoding iso8859-1
set timeout 30
set stty_init "rows 50 cols 100"
spawn -noecho sh -c "exec %s"
expect_after timeout {puts "\nNOT SEEN"; exit 99} eof {puts "\nENDED EARLY"; exit 99}
]]

local CLOSING = [[
expect eof
set outcome [wait]
exit [expr {[llength $outcome] > 4 ? 128 : [lindex $outcome 3]}]
]]

local function tcl(text)
    return (text:gsub("%W", function(byte)
        return ("\\u%04x"):format(byte:byte())
    end))
end

-- Runs the program with `arguments` as for support.run. Each step is a text to wait for, or { keys } to type.
-- Returns all that the terminal showed, and the status: 128 if a signal ended the program.
function terminal.run(arguments, steps)
    local state = arguments.state or support.folder()
    arguments.env = ("TERM=xterm XDG_STATE_HOME=%s %s"):format(state, arguments.env or "")
    local script = { OPENING:format(tcl(support.command(arguments))) }
    for _, step in ipairs(steps) do
        local is_keys = type(step) == "table"
        script[#script + 1] = (is_keys and 'send -- "%s"' or 'expect -exact "%s"'):format(
            tcl(step[1] or step)
        )
    end
    script[#script + 1] = CLOSING
    local result = support.shell("LC_ALL=C expect " .. support.file("drive.exp", table.concat(script, "\n")))
    lu.assertNotEquals(result.status, 99, result.out)
    lu.assertNotStrContains(result.out, "Sanitizer")
    lu.assertEquals(result.err, "")
    return result.out:gsub("\r", ""), result.status
end

return terminal
