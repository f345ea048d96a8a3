-- The command line: finds the command, parses its options, runs it and writes its document.

local commands = require "coincide.cli.commands"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

local cli = {}

local BAD_INPUT = 2
local ASKS_FOR_HELP = { help = true, ["--help"] = true, ["-h"] = true }

---@param name string
---@param words string[]
---@return integer? status
local function run_command(name, words)
    local command = commands.get(name)
    local args = require("coincide.cli.parser").parse(command, words)
    if args.help and not command.answers_help then
        return require("coincide.cli.usage").show(command)
    elseif command.document == false then
        return command.run(args)
    end
    local output = require "coincide.output"
    local report = output.begin(args)
    local status = command.run(args, report)
    if not args.silent then
        output.deliver(output.render(report, args), args)
    end
    return status
end

---@param argv string[]
---@return integer? status
local function dispatch(argv)
    local first, words = argv[1], table.move(argv, 2, #argv, 1, {})
    if first == "--version" or first == "-V" then
        io.stdout:write("coincide ", system.version, "\n")
    elseif ASKS_FOR_HELP[first] and words[1] and not ASKS_FOR_HELP[words[1]] then
        return run_command(words[1], { "--help" })
    elseif ASKS_FOR_HELP[first] then
        io.stdout:write(require("coincide.cli.usage").overview())
    elseif first then
        return run_command(first, words)
    elseif system.is_terminal "stdin" then
        return run_command("repl", {})
    else
        problems.fail("a command is needed\n\n%s", require("coincide.cli.usage").overview():sub(1, -2))
    end
end

---Runs one command line.
---@param argv string[] The words after the program's name
---@return integer status
function cli.main(argv)
    local ok, result = pcall(dispatch, argv)
    if ok then
        return result or 0
    end
    require("coincide.cli.errors").show(result)
    return BAD_INPUT
end

return cli
