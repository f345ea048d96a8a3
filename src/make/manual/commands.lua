-- docs/commands.md, from the commands' declarations.

local commands = require "coincide.cli.commands"
local layout = require "coincide.help.layout"
local markdown = require "markdown"
local tables = require "coincide.tables"
local usage = require "coincide.cli.usage"

---@param command coincide.Command
---@return string
local function section(command)
    local parts = { "## " .. command.name, layout.sentence(command.summary) }
    parts[#parts + 1] = markdown.block("text", usage.synopsis(command))
    parts[#parts + 1] = command.description and layout.paragraphs(command.description)
    local terms = tables.map(usage.terms(command), function(term)
        return { markdown.code(term[1]), term[2] }
    end)
    parts[#parts + 1] = markdown.table({ "Argument", "Meaning" }, terms)
    parts[#parts + 1] = markdown.block("sh", table.concat(usage.examples(command), "\n"))
    return table.concat(parts, "\n\n")
end

return function()
    local all = tables.map(commands.names(), commands.get)
    local contents = tables.map(all, function(command)
        return { markdown.link(command.name), command.summary }
    end)
    return table.concat({
        "# Commands",
        "`make docs` generates this page from the declarations that also give each command its `--help`.",
        markdown.table({ "Command", "Job" }, contents),
        layout.paragraphs(usage.INPUTS),
        markdown.table({ "Exit status", "Meaning" }, usage.STATUSES),
        markdown.table({ "Environment", "Meaning" }, usage.ENVIRONMENT),
        table.concat(tables.map(all, section), "\n\n") .. "\n",
    }, "\n\n")
end
