-- The man page, from the commands' declarations.

local commands = require "coincide.cli.commands"
local layout = require "coincide.help.layout"
local tables = require "coincide.tables"
local usage = require "coincide.cli.usage"

---@param text string
---@return string
local function escape(text)
    local escaped = text:gsub("[\\'-]", { ["\\"] = "\\e", ["-"] = "\\-", ["'"] = "\\(aq" })
    escaped = escaped:gsub("`(.-)`", "\\fB%1\\fP"):gsub("\n%.", "\n\\&."):gsub("^%.", "\\&.")
    return (
        escaped:gsub("[\194-\244][\128-\191]*", function(character)
            return ("\\[u%04X]"):format(utf8.codepoint(character))
        end)
    )
end

---@param text string
---@return string
local function paragraphs(text)
    return ".PP\n" .. escape(layout.paragraphs(text)):gsub("\n\n", "\n.PP\n")
end

---@param terms string[][]
---@return string
local function term_list(terms)
    local items = tables.map(terms, function(term)
        return (".TP\n\\fB%s\\fP\n%s"):format(escape(term[1]), escape(term[2]))
    end)
    return table.concat(items, "\n")
end

---@param lines string[]
---@return string
local function examples(lines)
    return ".PP\n.EX\n" .. escape(table.concat(lines, "\n")) .. "\n.EE"
end

---@param name string
---@return string
local function section(name)
    local command = commands.get(name)
    return table.concat({
        ".SS " .. escape(usage.synopsis(command)),
        paragraphs(layout.sentence(command.summary) .. "\n\n" .. (command.description or "")),
        term_list(usage.terms(command)),
        examples(usage.examples(command)),
    }, "\n")
end

return function()
    return table
        .concat({
            ('.TH COINCIDE 1 "" "coincide %s"\n.nh\n.ad l'):format(require("coincide").version),
            ".SH NAME\ncoincide \\- " .. usage.PURPOSE,
            ".SH SYNOPSIS\n" .. usage.SYNOPSIS,
            ".SH DESCRIPTION\n" .. paragraphs(usage.INPUTS),
            ".SH COMMANDS\n" .. table.concat(tables.map(commands.names(), section), "\n"),
            ".SH EXIT STATUS\n" .. term_list(usage.STATUSES),
            ".SH ENVIRONMENT\n" .. term_list(usage.ENVIRONMENT),
            ".SH EXAMPLES\n" .. examples(usage.EXAMPLE),
            ".SH SEE ALSO\nThe manual in share/doc/coincide, and the examples in share/coincide/examples.\n",
        }, "\n")
        :gsub("(%.S[HS][^\n]*)\n%.PP", "%1")
end
