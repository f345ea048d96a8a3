-- The `audit:` section of a project, read and checked.

local findings = require "coincide.audit.findings"
local nodes = require "coincide.audit.nodes"
local problems = require "coincide.problems"
local rule = require "coincide.audit.rule"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local rules = {}

---@class coincide.audit.Section
---@field rules coincide.audit.Rule[]
---@field max_age number? In days
---@field double_coded number? The planned share of documents
---@field weights table<string, string> Severities, by kind of finding
---@field checks { name: string, path: string }[]

local KEYS = { "rules", "max_age", "double_coded", "findings", "checks" }

---@param reader coincide.audit.Reader
---@param node coincide.Node
---@return { name: string, path: string }?
local function read_check(reader, node)
    local name, project = reader:text(node, "a check"), reader.project
    if not name then
        return nil
    elseif not project.folder then
        return reader:fault(node, "only a project that was read from a file can name checks")
    end
    local path = (name:find "^/" or project.folder == ".") and name or project.folder .. "/" .. name
    if not system.is_under(path, project.root) then
        return reader:fault(
            node,
            "%s is outside the project's folder; move it in, or widen that with --root",
            name
        )
    elseif system.kind(path) ~= "file" then
        return reader:fault(node, "there is no script %s; check its name and folder", path)
    end
    return { name = name, path = path }
end

---@param reader coincide.audit.Reader
---@param node coincide.Node?
---@return table<string, string>
local function read_weights(reader, node)
    local kinds, weights = tables.sorted_keys(findings.CHANGES), {}
    local fields = reader:fields(node, "findings", kinds)
    for _, kind in ipairs(kinds) do
        weights[kind] = reader:choice(fields[kind], kind, { "fail", "inconclusive", "note" })
    end
    return weights
end

---@param project coincide.Project
---@return coincide.audit.Section
---@return coincide.Problem[]
local function read_section(project)
    local reader = nodes.reader(project)
    local fields = reader:fields(project.audit, "audit", KEYS)
    local section = { rules = {}, checks = {} }
    for _, node in ipairs(reader:items(fields.rules)) do
        section.rules[#section.rules + 1] = rule.read(reader, node)
    end
    section.rules = section.rules[1] and section.rules or rule.defaults()
    section.max_age = reader:number(fields.max_age, 0, 36500)
    section.double_coded = reader:number(fields.double_coded, 0, 1)
    section.weights = read_weights(reader, fields.findings)
    for _, node in ipairs(reader:items(fields.checks)) do
        section.checks[#section.checks + 1] = read_check(reader, node)
    end
    return section, reader.problems
end

---What is wrong with a project's `audit:` section.
---@param project coincide.Project
---@return coincide.Problem[]
function rules.problems(project)
    return (select(2, read_section(project)))
end

---A project's `audit:` section, or the defaults. It raises all that is wrong with it.
---@param project coincide.Project
---@return coincide.audit.Section
function rules.read(project)
    local section, found = read_section(project)
    problems.raise(table.move(found, 1, #found, 1, { errors = #found, warnings = 0 }))
    return section
end

---All that a section asks, a line each.
---@param section coincide.audit.Section
---@return string[]
function rules.in_words(section)
    local lines = tables.map(section.rules, function(one)
        return one.text
    end)
    for _, key in ipairs { "max_age", "double_coded" } do
        lines[#lines + 1] = section[key] and ("%s: %g"):format(key, section[key])
    end
    for _, kind in ipairs(tables.sorted_keys(section.weights)) do
        lines[#lines + 1] = ("%s: %s"):format(kind, section.weights[kind])
    end
    for _, check in ipairs(section.checks) do
        lines[#lines + 1] = "check " .. check.name
    end
    return lines
end

return rules
