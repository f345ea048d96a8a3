-- An audit as JUnit XML, for CI: a suite for each project, and a case for each rule's row and other finding.
-- What is inconclusive is an error, not a skipped test, which CI would show as a pass.

local escape = require("coincide.html").escape
local problems = require "coincide.problems"

---@class coincide.junit.Case
---@field group string
---@field name string
---@field element string? What marks it as not passed
---@field kind string?
---@field message string?

local ELEMENTS = { fail = "failure", inconclusive = "error", unjudged = "skipped" }

---@param row coincide.audit.Row
---@return coincide.junit.Case
local function row_case(row)
    local message = row.problem or require("coincide.audit.judge").obstacle(row)
    local name = row.measure .. " for " .. row.subject
    return {
        group = row.rule,
        name = name,
        element = ELEMENTS[row.outcome],
        kind = row.outcome,
        message = message,
    }
end

---@param audit coincide.Audit|{ error: string? }
---@return coincide.junit.Case[]
local function cases_of(audit)
    local cases, told, counts = {}, {}, {}
    if audit.error then
        return {
            {
                group = "input",
                name = "can be audited",
                element = "error",
                kind = "error",
                message = audit.error,
            },
        }
    end
    for i, row in ipairs(audit.results) do
        cases[i], told[row.problem or i] = row_case(row), true
    end
    for _, finding in ipairs(audit.findings) do
        if not told[finding.message] then
            local name = finding.coder or finding.name or finding.rule or finding.kind
            local key = finding.kind .. "\0" .. name
            counts[key] = (counts[key] or 0) + 1
            name = counts[key] > 1 and ("%s (%d)"):format(name, counts[key]) or name
            cases[#cases + 1] = {
                group = finding.kind,
                name = name,
                element = ELEMENTS[finding.severity],
                kind = finding.severity,
                message = finding.message,
            }
        end
    end
    return cases
end

---@param case coincide.junit.Case
---@return string
local function render_case(case)
    local opening = ('    <testcase classname="%s" name="%s"'):format(escape(case.group), escape(case.name))
    local message, inner = case.message and escape(case.message), nil
    if case.element == "skipped" then
        inner = ('<skipped message="%s"/>'):format(message)
    elseif case.element then
        inner = ('<%s type="%s" message="%s">%s</%s>'):format(
            case.element,
            case.kind,
            message,
            message,
            case.element
        )
    elseif message then
        inner = ("<system-out>%s</system-out>"):format(message)
    end
    return inner and ("%s>\n      %s\n    </testcase>"):format(opening, inner) or opening .. "/>"
end

---@param audit coincide.Audit
---@return string
local function render_suite(audit)
    local lines, counts = { "" }, { failure = 0, error = 0, skipped = 0, none = 0 }
    for i, case in ipairs(cases_of(audit)) do
        lines[i + 1], counts[case.element or "none"] = render_case(case), counts[case.element or "none"] + 1
    end
    local opening = '  <testsuite name="%s" tests="%d" failures="%d" errors="%d" skipped="%d">'
    lines[1] = opening:format(escape(audit.project), #lines - 1, counts.failure, counts.error, counts.skipped)
    return table.concat(lines, "\n") .. "\n  </testsuite>\n"
end

---@type coincide.Writer
return {
    extensions = { "xml" },
    render = function(document)
        if not (document.values.outcome and document.values.projects) then
            problems.fail "only `coincide audit` writes JUnit XML; choose another format"
        end
        local suites = require("coincide.tables").map(document.values.projects, render_suite)
        local xml =
            '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="coincide audit">\n%s</testsuites>\n'
        return (xml:format(table.concat(suites)):gsub("\xEF\xBF[\xBE\xBF]", "\u{FFFD}"))
    end,
}
