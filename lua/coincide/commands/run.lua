-- coincide run: a user's report script, or an ordinary Lua program.

local commands = require "coincide.cli.commands"
local common = require "coincide.common_options"
local options = require "coincide.options"
local output = require "coincide.output"
local problems = require "coincide.problems"
local script = require "coincide.cli.script"

local SCRIPT_FAILED, WRITE_FAILED = 1, 2

---What a report script's function gets as `args`: its declared options, or else the bare words.
---@param declared table<string, any>
---@param args table<string, any> Gains a `--format` or `-o` that was typed among the script's options
---@return table? args Nothing if the script's help was asked for, and shown
local function script_arguments(declared, args)
    local command = commands.complete("run " .. args.script, declared)
    local given = { help = args.help }
    if declared.options then
        given = require("coincide.cli.parser").parse(command, args.words)
    else
        table.move(args.words, 1, #args.words, 1, given)
    end
    if given.help then
        return require("coincide.cli.usage").show(command, ("coincide %s [INPUT...] --"):format(command.name))
    end
    for name, value in pairs(options.pick(output.options, given)) do
        if args[name] then
            problems.fail("--%s was given 2 times, but takes one value", name)
        end
        args[name] = value
    end
    return given
end

---@param report coincide.Document
---@param returned any What the script's function gave back
---@param args table<string, any>
---@return string
local function render(report, returned, args)
    if returned ~= report and #report.blocks == 0 and script.is_content(returned) then
        problems.fail "what the function returns is not shown; add it to the report, as in report:table(rows)"
    end
    return output.render(report, args)
end

---@param declared table<string, any>
---@param project coincide.Project?
---@param args table<string, any>
---@return integer? status
local function run_report(declared, project, args)
    local given = script_arguments(declared, args)
    if not given then
        return
    end
    local report = output.begin(args)
    local ran, returned = script.call(args.script, declared.run, project, report, given)
    if not ran then
        return SCRIPT_FAILED
    end
    -- Rendering calls the script's own formats and writers, so a failure is its own unless placed elsewhere.
    local rendered, result = script.call(args.script, render, report, returned, args)
    if not rendered then
        return result:find "^coincide: error: " and WRITE_FAILED or SCRIPT_FAILED
    end
    output.deliver(result, args)
end

---@param args table<string, any>
---@return integer? status
local function run(args)
    if not args.script then
        return require("coincide.cli.usage").show(commands.get "run")
    end
    args.words[#args.words + 1] = args.help and "--help"
    local project = args.inputs[1] and require("coincide.model.loading").from_command(args)
    script.set_globals(project, options.with(args.words, { [0] = args.script }))
    local ok, declared = script.start(args.script)
    if not ok then
        return SCRIPT_FAILED
    elseif declared then
        return run_report(declared, project, args)
    elseif args.output or args.format then
        problems.fail("%s returns no report function, so --format and -o have nothing to write", args.script)
    end
end

return {
    summary = "Run a report script, or any Lua program",
    description = [[
A script that returns a function builds a document, which can be written in any format. Any other script
is an ordinary program with the globals coincide, project and arg.

For a script's own options, see: coincide run SCRIPT.lua --help]],
    example = {
        "coincide run weak-codes.lua study -o weak-codes.html",
        "coincide run training.lua study -- --lead ana",
    },
    arguments = {
        { name = "script", placeholder = "SCRIPT.lua", help = "The script to run" },
        { name = "inputs", placeholder = "INPUT", count = "*", help = "What the script gets as its project" },
    },
    rest = { name = "words", placeholder = "ARG", help = "The script's own options and arguments" },
    options = options.join(common.loading, output.options),
    document = false, -- it starts its own, once the script has had the chance to add a writer
    answers_help = true,
    run = run,
}
