-- The inside of the sandbox: what a house rule is given, and how its messages get out.

local display = require "coincide.core.display"
local measures = require "coincide.measures"
local options = require "coincide.options"
local withhold = require "coincide.audit.withhold"

local confined = {}

local MOST_MESSAGES, LONGEST_MESSAGE = 100, 500
local RECORD = "s1s1s4"

local FUNCTIONS = "assert collectgarbage error ipairs next pairs pcall rawequal rawget rawlen rawset select "
    .. "setmetatable tonumber tostring type xpcall _VERSION"
local LIBRARIES = "coroutine math string table utf8"

local HIDDEN = { handle = true, save = true }

---The project's methods that never give a document's text. So are the measures.
local WITHOUT_TEXT =
    { agree = true, analysed = true, code = true, domain = true, document = true, select = true }

---@class coincide.audit.Session
---@field said { severity: string, message: string, line: string? }[]
---@field counts table<string, integer> Of the messages of each severity
---@field saw_text boolean?

---A stand-in for a project, or for anything else that is backed by C, with only its harmless parts.
---@param session coincide.audit.Session
---@param object any
---@return any
local function guarded(session, object)
    if type(object) ~= "table" or rawget(object, "handle") == nil then
        return object
    end
    local meta = {}
    function meta.__index(_, key)
        local value = type(key) == "string" and not HIDDEN[key] and not key:find "^_" and object[key] or nil
        if type(value) ~= "function" then
            return value
        end
        session.saw_text = session.saw_text or not (WITHOUT_TEXT[key] or measures.named[key])
        return function(_, ...)
            return guarded(session, (value(object, ...)))
        end
    end
    function meta.__tostring()
        return tostring(object)
    end
    return setmetatable({}, meta)
end

---A flood of notes must not crowd out a failure, so each severity has its own cap.
---@param session coincide.audit.Session
---@param severity string
---@param message string
local function say(session, severity, message)
    session.counts[severity] = (session.counts[severity] or 0) + 1
    if session.counts[severity] <= MOST_MESSAGES then
        table.insert(session.said, { severity = severity, message = message })
    end
end

---@param session coincide.audit.Session
---@param results coincide.Rows
---@return table
local function audit_object(session, results)
    local audit = { results = results } ---@type table<string, any>
    for _, severity in ipairs { "fail", "inconclusive", "note" } do
        -- Never an error: a failure reported with a dot, inside a pcall, would be lost.
        audit[severity] = function(self, message)
            message = self ~= audit and self or message
            say(session, severity, message == nil and "it gave no reason" or tostring(message))
        end
    end
    return audit
end

---@param session coincide.audit.Session
---@return table
local function environment(session)
    local globals = {}
    for name in FUNCTIONS:gmatch "%S+" do
        globals[name] = _G[name]
    end
    string.dump = nil -- luacheck: ignore 122 (every string reaches this table, and the process is our own)
    for name in LIBRARIES:gmatch "%S+" do
        globals[name] = options.with(_G[name], {})
    end
    function globals.print(...)
        local parts = table.pack(...)
        for i = 1, parts.n do
            parts[i] = tostring(parts[i])
        end
        say(session, "note", table.concat(parts, " "))
    end
    math.randomseed(1)
    globals._G = globals
    return globals
end

---A message handler: the error, with the line of the script that it came from.
---@param raised any
---@return { severity: string, message: string, line: string? }
local function located(raised)
    local message = type(raised) == "string" and raised or "it raised a " .. type(raised)
    local line, what = message:match "^script:(%d+): (.*)$"
    line = line or debug.traceback():match "\n\tscript:(%d+):"
    return { severity = "error", line = line, message = what or message:gsub("^%[[%w_.]+%]:%d+: ", "") }
end

---@param session coincide.audit.Session
---@param source string
---@param project coincide.Project
---@param results coincide.Rows
local function call_script(session, source, project, results)
    local chunk, failure = load(source, "=script", "t", environment(session))
    local check = (chunk or error(failure, 0))()
    if type(check) ~= "function" then
        error("a house rule must return a function, as in: return function(project, audit) ... end", 0)
    end
    local verdict, why = check(guarded(session, project), audit_object(session, results))
    if verdict == false then
        say(session, "fail", tostring(why or "it returned false"))
    end
end

---Runs a script, and packs what it said into a string. Call it only in the sandbox's process.
---@param source string
---@param project coincide.Project
---@param results coincide.Rows
---@return string
function confined.run(source, project, results)
    local session = { said = {}, counts = {} }
    local ok, failure = xpcall(call_script, located, session, source, project, results)
    collectgarbage() -- its finalisers are part of it
    if not ok then
        session.said = { type(failure) == "table" and failure or located(failure) }
    end
    local filter = session.saw_text and withhold.filter(source, project) or tostring
    local records = {}
    for i, said in ipairs(session.said) do
        local message = filter(display.safe(said.message:sub(1, LONGEST_MESSAGE)))
        records[i] = RECORD:pack(said.severity, said.line or "", message)
    end
    return table.concat(records)
end

---@param answer string What `run` returned
---@return { severity: "fail"|"inconclusive"|"note"|"error", message: string, line: string }[]
function confined.unpack(answer)
    local list, at = {}, 1
    while at <= #answer do
        local said = {}
        said.severity, said.line, said.message, at = RECORD:unpack(answer, at)
        list[#list + 1] = said
    end
    return list
end

return confined
