-- Loads and calls a user's script, and reports its failures at its own file and line.

local errors = require "coincide.cli.errors"
local options = require "coincide.options"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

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

---@param declared table<any, any>
local function check_options(declared)
    local taken = { help = true, format = true, output = true }
    for key, option in pairs(declared) do
        if math.type(key) ~= "integer" or type(option) ~= "table" or not option.name then
            problems.fail 'options is a list, as in { { name = "lead", help = "The lead coder" } }'
        elseif taken[option.name] then
            problems.fail("the option --%s is taken; choose another name", option.name)
        end
        options.check(OPTION_FIELDS, option, "an option's declaration")
        taken[option.name] = true
    end
end

---What a script returned as a declaration with a `run`, or nothing for an ordinary program.
---@param returned any
---@return table<string, any>?
local function declaration_of(returned)
    if type(returned) == "function" then
        return { run = returned }
    elseif type(returned) ~= "table" or not (returned.run or returned.options or returned.summary) then
        return nil
    end
    local declared = options.check(SCRIPT_FIELDS, returned, "the script's table")
    if not declared.run then
        problems.fail "the script's table needs run = function(project, report, args)"
    end
    check_options(declared.options or {})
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

---Calls a function of the script at `path`, and prints its error if it raises one.
---@param path string
---@param call function
---@param ... any
---@return boolean ok
---@return any result
function script.call(path, call, ...)
    local ok, result = xpcall(call, errors.locate, ...)
    if not ok then
        local lacks_project = result:find "a nil value %(%a+ 'project'%)"
        errors.show(
            lacks_project and result .. "\nName a project or an export after the script." or result,
            path
        )
    end
    return ok, result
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
        errors.show(what or message, line and path .. ":" .. line or path)
        return false
    end
    package.path = (path:match "^.*/" or "./") .. "?.lua;" .. package.path
    return script.call(path, function()
        return declaration_of(chunk(table.unpack(arg)))
    end)
end

return script
