-- The read-eval-print loop, at a terminal or on piped input.

local chunks = require "coincide.repl.chunks"
local display = require "coincide.repl.display"
local errors = require "coincide.cli.errors"
local interrupt = require "coincide.host.interrupt"
local system = require "coincide.core.system"

local repl = {}

---@class coincide.repl.Source Where entries come from
---Given the entry's earlier lines, a line; or nil, and whether Ctrl-C cancelled it.
---@field read fun(before: string?): string?, boolean?
---@field remember? fun(entry: string)
---@field place? string Where the latest entry starts

---The history is the user's own state, so it lives where the XDG convention puts that.
---@return string?
local function history_file()
    local state, home = os.getenv "XDG_STATE_HOME", os.getenv "HOME"
    local folder = state and state ~= "" and state or home and home .. "/.local/state"
    if folder and pcall(system.make_folder, folder .. "/coincide") then
        return folder .. "/coincide/history"
    end
end

---@param scope coincide.repl.Scope
---@return coincide.repl.Source
local function terminal_source(scope)
    local editor = require("coincide.host.editor").open(history_file())
    local earlier = ""
    local function complete(typed)
        return require("coincide.repl.completion").complete(scope, earlier .. typed)
    end
    interrupt.catch()
    return {
        read = function(before)
            earlier = before and before .. "\n" or ""
            return editor:read(before and ">> " or "> ", complete)
        end,
        remember = function(entry)
            editor:remember(entry)
        end,
    }
end

---@return coincide.repl.Source
local function piped_source()
    local source, number = {}, 0
    function source.read(before)
        number = number + 1
        source.place = before and source.place or "stdin:" .. number
        local line = io.stdin:read "l"
        return line and (line:gsub("^\u{FEFF}", ""))
    end
    return source
end

---Reads lines until they compile, or never can. Ctrl-C drops them and starts again.
---@param source coincide.repl.Source
---@param scope coincide.repl.Scope
---@return string? text Nothing at the end of the input
---@return function? entry
---@return string? message Why it does not compile
local function read_entry(source, scope)
    local text, entry, message, unfinished
    repeat
        local line, cancelled = source.read(text)
        if cancelled then
            text, unfinished = nil, true
        elseif not line then
            return text, nil, message
        else
            text = text and text .. "\n" .. line or line
            entry, message, unfinished = chunks.compile(scope, text)
        end
    until not unfinished
    return text, entry, message
end

---@param ... any
local function show_results(...)
    if select("#", ...) > 0 then
        io.stdout:write(display.values(...), "\n")
    end
    if (...) ~= nil then
        rawset(_G, "_", (...))
    end
end

---@param source coincide.repl.Source
---@param message string
local function show_error(source, message)
    if source.place then
        errors.show(message, source.place)
    elseif message == "interrupted" then
        io.stderr:write "\rerror: interrupted\n" -- over the terminal's ^C
    else
        require("coincide.output").notice(errors.is_placed(message) and message or "error: " .. message)
    end
end

---The word that is all of an entry, as `quit`, `quit()` or, as in the sqlite3 shell, `.quit`.
---@param text string
---@return string?
local function lone_word(text)
    return text:match "^%s*%.?(%a+)%s*$" or text:match "^%s*(%a+)%(%)%s*$"
end

---@param text string
---@param scope coincide.repl.Scope
---@return boolean
local function asks_to_leave(text, scope)
    local word = lone_word(text)
    return (word == "exit" or word == "quit") and chunks.lookup(scope, word) == nil
end

---Runs entries until the input ends.
---@param interactive boolean Whether to prompt and edit, rather than read a pipe
---@return boolean ok Whether every entry succeeded
function repl.run(interactive)
    local scope, ok = {}, true
    local source = interactive and terminal_source(scope) or piped_source()
    while true do
        local text, entry, message = read_entry(source, scope)
        if not text or asks_to_leave(text, scope) then
            return ok
        elseif source.remember and text:find "%S" then
            source.remember(text)
        end
        if lone_word(text) == "help" then
            entry = chunks.compile(scope, "help()")
        end
        if entry then
            message = interrupt.call(function()
                show_results(entry())
            end, errors.locate)
        end
        io.stdout:flush()
        if message then
            ok = false
            show_error(source, message)
        end
    end
end

return repl
