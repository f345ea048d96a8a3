-- The commands: each is declared in coincide/commands/NAME.lua, and loaded only when it is named.

local options = require "coincide.options"
local problems = require "coincide.problems"

local commands = {}

---@class coincide.Argument
---@field name string Its key in `args`
---@field placeholder string
---@field help string
---@field count? 1|"?"|"+"|"*" One if absent; the last two give a list

---@class coincide.Command
---@field name string As typed after `coincide`; filled in on loading
---@field summary string
---@field description? string
---@field example? string|string[] Whole command lines
---@field arguments coincide.Argument[]
---@field options coincide.Option[]
---@field rest? coincide.Argument Takes the words after `--`, unparsed
---@field document? false It gets no report, `--format` or `-o`
---@field run fun(args: table<string, any>, report: coincide.Document?): integer? The exit status, if not 0
---@field answers_help? true `run` is called for `--help` too, with `args.help`

-- As the manual presents them: the main job first.
local ORDER = "agree ratings check segments explain report plan import audit history init run repl"

---@return string[]
function commands.names()
    local names = {}
    for name in ORDER:gmatch "%S+" do
        names[#names + 1] = name
    end
    return names
end

---A declaration with its name, and with the options that every document takes.
---@param name string
---@param declared table<string, any>
---@return coincide.Command
function commands.complete(name, declared)
    local for_output = declared.document ~= false and require("coincide.output").options or {}
    return options.with(declared, {
        name = name,
        arguments = declared.arguments or {},
        options = options.join(declared.options or {}, for_output),
    })
end

---@param name string
---@return coincide.Command
function commands.get(name)
    local module = "coincide.commands." .. name
    if package.preload[module] then
        return commands.complete(name, require(module))
    elseif name:find "^%-" then
        problems.fail("the command comes before %s; see coincide --help", name)
    elseif require("coincide.core.system").kind(name) then
        local likely = name:find "%.lua$" and "run" or "agree"
        problems.fail('a command comes before "%s", as in: coincide %s %s', name, likely, name)
    end
    error(('there is no command "%s"; %s'):format(name, problems.suggest(name, commands.names())), 0)
end

return commands
