-- An audit as a short mail: the outcome, what needs attention, the figures, and what to do next.

local findings = require "coincide.audit.findings"
local judge = require "coincide.audit.judge"
local options = require "coincide.options"
local rows = require "coincide.rows"
local words = require "coincide.words"

local show = {}

local MOST_FINDINGS, MOST_ROWS = 15, 24

local SECTIONS = {
    { "fail", "Failed" },
    { "inconclusive", "Needs a look" },
    { "accepted", "Accepted" },
    { "note", "Notes" },
}
local STYLES = { pass = "good", fail = "bad", drift = "bad", inconclusive = "warn" }
local OF_DISAGREEMENT = { minimum = true, drop = true, drift = true }

---@param audit coincide.Audit
---@return string
function show.headline(audit)
    return ("%s: %s"):format(audit.outcome:upper(), audit.name or audit.project)
end

---@param audit coincide.Audit
---@return string
local function extent(audit)
    local compared = words.count(audit.compared, "double-coded document")
    if audit.first then
        return ("the first audit, of %s."):format(compared)
    end
    local text = ("%s, %s new or recoded."):format(
        compared,
        audit.fresh[1] and words.integer(#audit.fresh) or "none"
    )
    return audit.watched and text .. " Drift cannot be ruled out yet, so the next audit will look again."
        or text
end

---@param report coincide.Document
---@param audit coincide.Audit
local function add_findings(report, audit)
    for _, section in ipairs(SECTIONS) do
        local messages, count = {}, 0
        for _, finding in ipairs(audit.findings) do
            if finding.severity == section[1] then
                count = count + 1
                messages[#messages + 1] = count <= MOST_FINDINGS and finding.message or nil
            end
        end
        if count > MOST_FINDINGS then
            table.insert(
                messages,
                ("... and %d more, which --format json lists."):format(count - MOST_FINDINGS)
            )
        end
        if count > 0 then
            report:heading(section[2], 2):list(messages)
        end
    end
end

---@param outcome string
---@return coincide.Cell
function show.outcome(outcome)
    return { text = outcome, style = STYLES[outcome] }
end

---A row with only the figures that its rule looks at.
---@param row coincide.audit.Row
---@return table
local function figures(row)
    local shown = options.with(row, {})
    shown.low, shown.baseline = row.judge == "low" and row.low or nil, row.max_drop and row.baseline
    shown.outcome = row.outcome == "pass" and row.drifted and "drift" or row.outcome
    return shown
end

---@param list table[]
---@return (string|coincide.Column)[]
local function columns(list)
    local shown = { "measure", { "subject", title = "of" }, "value" }
    for _, column in ipairs { { "low" }, { "new_value", title = "new" }, { "min" }, { "baseline" } } do
        shown[#shown + 1] = rows.any_has(list, column[1]) and column or nil
    end
    shown[#shown + 1] = { "outcome", format = show.outcome }
    return shown
end

---@param report coincide.Document
---@param audit coincide.Audit
local function add_results(report, audit)
    local judged, troubled, unjudged = {}, {}, {}
    for _, row in ipairs(audit.results) do
        if row.outcome == "unjudged" then
            unjudged[#unjudged + 1] = ("%s for %s (%s)"):format(row.measure, row.subject, judge.obstacle(row))
        else
            judged[#judged + 1] = figures(row)
            troubled[#troubled + 1] = judged[#judged].outcome ~= "pass" and judged[#judged] or nil
        end
    end
    local shown = #judged <= MOST_ROWS and judged or table.move(troubled, 1, MOST_ROWS, 1, {})
    if shown[1] then
        report:table(shown, columns(shown))
    end
    if #shown < #judged then
        local passed = words.integer(#judged - #troubled)
        report:text(("%s of the %s judged passed."):format(passed, words.count(#judged, "row")))
    end
    if unjudged[1] then
        report:text("Unjudged, for want of material: " .. words.list(unjudged, 8) .. ".", { style = "dim" })
    end
end

---@param word string
---@return string
local function for_shell(word)
    return word:find "^[%w_./][%w_./-]*$" and word or "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param audit coincide.Audit
---@return string[]
local function next_steps(audit)
    local steps, disagreed, acceptable = {}, nil, nil
    for _, finding in ipairs(audit.findings) do
        if finding.severity == "fail" or finding.severity == "inconclusive" then
            disagreed = disagreed or OF_DISAGREEMENT[finding.kind]
            acceptable = acceptable or findings.CHANGES[finding.kind] and finding.kind ~= "exclusivity"
        end
    end
    steps[1] = disagreed and "To see the passages: coincide explain " .. for_shell(audit.project)
    steps[#steps + 1] = acceptable and "If the change is intended, run this audit once with --accept." or nil
    steps[#steps + 1] = not audit.recorded and "This was a dry run: nothing was recorded." or nil
    steps[#steps + 1] = audit.recorded and audit.accepted and "The project as it stands is now the baseline."
        or nil
    return steps
end

---Adds an audit to a document, under its headline.
---@param report coincide.Document
---@param audit coincide.Audit
function show.audit(report, audit)
    report:heading(show.headline(audit)):text(audit.project .. ": " .. extent(audit))
    add_findings(report, audit)
    add_results(report, audit)
    local steps = next_steps(audit)
    if steps[1] then
        report:text(table.concat(steps, "\n"))
    end
end

return show
