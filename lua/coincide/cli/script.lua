-- Loads and calls a user's script, and reports its failures at its own file and line.

local document = require "coincide.document"
local errors = require "coincide.cli.errors"
local options = require "coincide.options"
local parser = require "coincide.cli.parser"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local script = {}

local SCRIPT_FIELDS = {
    { name = "summary" },
    { name = "description" },
    { name = "example", many = "repeat" },
    { name = "options", kind = "table" },
    { name = "run", kind = "function" },
}

local OPTION_FIELDS = {
    { name = "name" },
    { name = "help" },
    { name = "kind", choices = { "string", "number", "integer", "boolean" } },
    { name = "many", choices = { "repeat", "commas" } },
    { name = "choices", many = "repeat" },
    { name = "min", kind = "number" },
    { name = "max", kind = "number" },
    { name = "default", kind = "any" },
    { name = "placeholder" },
    { name = "short" },
    { name = "names" },
}

---@param declared table<string, any>
---@param taken table<string, true> The flags so far
---@return coincide.Option
local function check_option(declared, taken)
    local option = options.check(OPTION_FIELDS, declared, "an option's declaration") --[[@as coincide.Option]]
    for _, flag in ipairs { parser.flag(option), option.short and "-" .. option.short } do
        if taken[flag] then
            problems.fail("the option %s is taken; choose another name", flag)
        end
        taken[flag] = true
    end
    if option.choices and (option.kind or "string") ~= "string" then
        problems.fail("the option %s has choices, so its kind must be string", parser.flag(option))
    elseif option.many and option.default ~= nil and type(option.default) ~= "table" then
        option.default = { option.default }
    end
    return option
end

---@param declared table<any, any>
---@return coincide.Option[]
local function check_options(declared)
    local taken =
        { ["--help"] = true, ["-h"] = true, ["--format"] = true, ["--output"] = true, ["-o"] = true }
    for key, option in pairs(declared) do
        if math.type(key) ~= "integer" or type(option) ~= "table" or not option.name then
            problems.fail 'options is a list, as in { { name = "lead", help = "The lead coder" } }'
        end
    end
    return tables.map(declared, function(option)
        return check_option(option, taken)
    end)
end

---Whether a value is something that its script must have meant to show.
---@param value any
---@return boolean
function script.is_content(value)
    return rows.is_list(value) or rows.is_result(value) or document.is(value)
end

---What a script returned as a declaration with a `run`, or nothing for an ordinary program.
---@param returned any
---@return table<string, any>?
local function declaration_of(returned)
    if type(returned) == "function" then
        return { run = returned }
    elseif script.is_content(returned) then
        problems.fail "what a script returns is not shown; print it, or return function(project, report)"
    elseif type(returned) ~= "table" or not (returned.run or returned.options or returned.summary) then
        return nil
    end
    local declared = options.check(SCRIPT_FIELDS, returned, "the script's table")
    if not declared.run then
        problems.fail "the script's table needs run = function(project, report, args)"
    end
    declared.options = declared.options and check_options(declared.options)
    return declared
end

---Gives scripts and the REPL their globals.
---@param project coincide.Project?
---@param words string[]
function script.set_globals(project, words)
    rawset(_G, "coincide", require "coincide")
    rawset(_G, "project", project)
    rawset(_G, "arg", words)
end

---What a beginner can do about an error, where its cause is plain.
---@param message string
---@return string
local function advice(message)
    if message:find("nil value (global 'report')", 1, true) then
        return "\nOnly a report script has a report: put it within return function(project, report) ... end"
    elseif not rawget(_G, "project") and message:find "index a nil value %(%a+ 'p%a*'%)" then
        return "\nName a project or an export after the script."
    end
    return ""
end

---Calls a function for the script at `path`, and prints its error if it raises one.
---@param path string
---@param call function
---@param ... any
---@return boolean ok
---@return any result Or the message
function script.call(path, call, ...)
    local ok, result = xpcall(call, errors.locate, ...)
    if ok then
        return true, result
    end
    -- `return f()` leaves no trace of its line, so the function's first line is the nearest there is.
    local defined = debug.getinfo(call, "S")
    if defined.source == "@" .. path and not errors.is_placed(result) then
        path, result = path .. ":" .. defined.linedefined, result .. "\n  in a `return` of this function"
    end
    errors.show(result .. advice(result), path)
    return false, result
end

---Runs the script's file, which may `require` the modules beside it.
---@param path string
---@return boolean ok
---@return table<string, any>? declaration If it is a report script
function script.start(path)
    system.read(path) -- which refuses what is no file, and keeps `-o` from replacing this one
    local chunk, message = loadfile(path, "t")
    if not chunk then
        local line, what = tostring(message):match "^.-:(%d+): (.*)$"
        errors.show(errors.of_syntax(what or tostring(message)), line and path .. ":" .. line or path)
        return false
    end
    package.path = (path:match "^.*/" or "./") .. "?.lua;" .. package.path
    return script.call(path, function()
        return declaration_of(chunk(table.unpack(arg)))
    end)
end

return script
