-- The kinds of finding, how much each weighs, and the outcome that they add up to.

local options = require "coincide.options"
local rows = require "coincide.rows"

local findings = {}

---@alias coincide.Outcome "pass"|"fail"|"inconclusive"

---@class coincide.Finding
---@field kind string
---@field severity? "fail"|"inconclusive"|"note"|"accepted" Filled in from its kind, where it has none
---@field message string
---@field rule? string The rule that it comes from
---@field name? string The domain or code that it is about
---@field coder? string The one coder that it points to
---@field coders? string[] All the coders that it points to
---@field documents? string[]

findings.FIELDS = { "kind", "severity", "message", "rule", "name", "coder", "coders", "documents" }

---The findings about change, with their usual weight. `--accept` clears these and no others.
findings.CHANGES = {
    drop = "fail",
    drift = "fail",
    identical = "inconclusive",
    text_changed = "inconclusive",
    exclusivity = "inconclusive",
    document_gone = "inconclusive",
    coder_gone = "inconclusive",
    code_gone = "inconclusive",
    code_redefined = "inconclusive",
    code_new = "note",
    rules_changed = "note",
}

findings.SEVERITIES = { "fail", "inconclusive", "note", "accepted" }

---Gives each finding its weight, and orders them with the gravest first.
---@param found coincide.Finding[]
---@param weights table<string, string> What the project's `findings:` says
---@param accept boolean?
---@return coincide.Rows
function findings.weigh(found, weights, accept)
    local weighed = {}
    for _, severity in ipairs(findings.SEVERITIES) do
        for _, finding in ipairs(found) do
            local usual = findings.CHANGES[finding.kind]
            local weight = weights[finding.kind] or finding.severity or usual
            if severity == (accept and usual and weight ~= "note" and "accepted" or weight) then
                local coder = finding.coders and #finding.coders == 1 and finding.coders[1] or nil
                weighed[#weighed + 1] = options.with(finding, { severity = severity, coder = coder })
            end
        end
    end
    return rows.list(weighed, findings.FIELDS)
end

---@param weighed coincide.Finding[] As `weigh` gave them
---@return coincide.Outcome
function findings.outcome(weighed)
    local gravest = weighed[1] and weighed[1].severity
    return gravest == "fail" and "fail" or gravest == "inconclusive" and "inconclusive" or "pass"
end

return findings
