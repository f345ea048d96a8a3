-- Completion scripts for bash, zsh and fish, which argparse writes from the commands' declarations.

local argparse = require "argparse"
local commands = require "coincide.cli.commands"
local parser = require "coincide.cli.parser"
local tables = require "coincide.tables"

---@param option coincide.Option
---@return string[]?
local function choices_of(option)
    return option.name == "format" and require("coincide.formats").names() or option.choices
end

---@param program any
---@param command coincide.Command
local function describe(program, command)
    local described = program:command(command.name, command.summary):add_help(false)
    described:argument("file"):args "*"
    for _, option in ipairs(parser.options(command)) do
        local added = described:option(parser.flag(option) .. (option.short and " -" .. option.short or ""))
        added
            :description(option.help)
            :args(option.kind == "boolean" and 0 or 1)
            :count(option.many and "*" or "?")
        if choices_of(option) then
            added:choices(choices_of(option))
        end
    end
end

---@param shell "bash"|"zsh"|"fish"
---@return string
return function(shell)
    local program = argparse "coincide"
    program:flag("--version", "Show the version")
    for _, command in ipairs(tables.map(commands.names(), commands.get)) do
        describe(program, command)
    end
    return program["get_" .. shell .. "_complete"](program)
end
