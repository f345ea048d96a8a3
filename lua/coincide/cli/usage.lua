-- The `--help` pages, and the pieces of them that the man page and the manual share.

local commands = require "coincide.cli.commands"
local layout = require "coincide.help.layout"
local parser = require "coincide.cli.parser"

local usage = {}

usage.PURPOSE = "measures and explains how well coders agree"

usage.EXAMPLE = { "coincide init study --example", "coincide agree study" }

usage.SYNOPSIS = "coincide COMMAND [INPUT...] [OPTIONS]"

usage.INPUTS = [[
An INPUT is a project file, a folder that holds project.yaml, or an export from another tool. Several are
merged, and NAME=FILE credits all of a file to the coder NAME. Results go to standard output; notices and
errors go to standard error.]]

usage.ENVIRONMENT = {
    { "COINCIDE_THREADS", "How many processors to use; all by default. The results do not depend on it." },
    { "NO_COLOR", "If set, there is no colour at a terminal." },
    { "XDG_STATE_HOME", "Where the prompt keeps coincide/history; ~/.local/state by default." },
}

usage.STATUSES = {
    { "0", "Done. An undefined coefficient is a result, not an error." },
    { "1", "An audit rule failed, or a script raised an error." },
    { "2", "Bad input or usage, or a failed write." },
    { "3", "An audit was inconclusive." },
}

local COMMA_TIP = [[ For a comma within one, type "a\, b".]]
local FORMS = { [1] = "%s", ["?"] = "[%s]", ["+"] = "%s...", ["*"] = "[%s...]" }

---`coincide agree INPUT... [OPTIONS]`.
---@param command coincide.Command
---@param start string? What comes before the arguments, where it is more than the command's name
---@return string
function usage.synopsis(command, start)
    local words = { start or ("coincide " .. command.name) }
    for _, argument in ipairs(command.arguments) do
        words[#words + 1] = FORMS[argument.count or 1]:format(argument.placeholder)
    end
    words[#words + 1] = "[OPTIONS]"
    words[#words + 1] = command.rest and ("[-- %s...]"):format(command.rest.placeholder)
    return table.concat(words, " ")
end

---@param option coincide.Option
---@return string
local function label(option)
    local flags = (option.short and "-" .. option.short .. ", " or "") .. parser.flag(option)
    local value = option.placeholder or option.name:find "_" and "VALUE" or option.name:upper()
    return option.kind == "boolean" and flags or flags .. " " .. value
end

---Each argument and option as its label and what it means.
---@param command coincide.Command
---@return string[][]
function usage.terms(command)
    local terms = {}
    for i, argument in ipairs(command.arguments) do
        terms[i] = { argument.placeholder, layout.sentence(argument.help) }
    end
    terms[#terms + 1] = command.rest and { command.rest.placeholder, layout.sentence(command.rest.help) }
    for _, option in ipairs(parser.options(command)) do
        local lists_names = option.many == "commas" and not option.choices and not option.kind
        terms[#terms + 1] = { label(option), layout.option(option) .. (lists_names and COMMA_TIP or "") }
    end
    return terms
end

---@param command coincide.Command
---@return string[]
function usage.examples(command)
    local example = command.example or {}
    return type(example) == "table" and example or { example }
end

---A command line, continued with backslashes where it is too long.
---@param line string
---@return string
local function shell_line(line)
    return (layout.wrap(line, "  ", "      ", layout.WIDTH - 2):gsub("\n", " \\\n"))
end

---@param examples string[]
---@return string?
local function example_section(examples)
    local lines = { #examples > 1 and "Examples:" or "Example:" }
    for i, example in ipairs(examples) do
        lines[i + 1] = shell_line(example)
    end
    return examples[1] and table.concat(lines, "\n")
end

---Prints a command's page.
---@param command coincide.Command
---@param start string? As for `synopsis`
function usage.show(command, start)
    local page = { layout.wrap(usage.synopsis(command, start), "Usage: ", "         ") }
    page[#page + 1] = command.summary and layout.wrap(layout.sentence(command.summary))
    page[#page + 1] = command.description and layout.paragraphs(command.description)
    page[#page + 1] = layout.terms(usage.terms(command))
    page[#page + 1] = example_section(usage.examples(command))
    io.stdout:write(table.concat(page, "\n\n"), "\n")
end

---The page of the program itself.
---@return string
function usage.overview()
    local terms = {}
    for i, name in ipairs(commands.names()) do
        terms[i] = { name, commands.get(name).summary }
    end
    return table.concat({
        "Usage: " .. usage.SYNOPSIS,
        "coincide " .. usage.PURPOSE .. ".",
        layout.terms(terms),
        layout.paragraphs(usage.INPUTS),
        "See coincide COMMAND --help for each, and coincide --version.",
        example_section(usage.EXAMPLE) .. "\n",
    }, "\n\n")
end

return usage
