-- An audit as a short mail: the outcome, what needs attention, the figures, and what to do next.

local findings = require "coincide.audit.findings"
local judge = require "coincide.audit.judge"
local options = require "coincide.options"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local words = require "coincide.words"

local show = {}

local MOST_FINDINGS, MOST_ROWS = 15, 24

local SECTIONS = {
    { "fail", "Failed" },
    { "inconclusive", "Needs a look" },
    { "accepted", "Accepted" },
    { "note", "Notes" },
}
local STYLES = { pass = "good", fail = "bad", inconclusive = "warn" }

---@param audit coincide.Audit
---@return string
function show.headline(audit)
    return ("%s: %s"):format(audit.outcome:upper(), audit.name or audit.project)
end

---@param audit coincide.Audit
---@return string
local function extent(audit)
    local fresh = #audit.fresh
    local new = fresh == 0 and "none is"
        or fresh == audit.compared and "all are"
        or words.integer(fresh) .. (fresh == 1 and " is" or " are")
    new = audit.first and "This is the first audit." or new:gsub("^%l", string.upper) .. " new or recoded."
    local text = ("%s double-coded. %s"):format(words.count(audit.compared, "document"), new)
    if audit.watched then
        text = text .. " That is too little to rule out drift, so the next audit will judge it again."
    end
    return text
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
            messages[#messages + 1] = ("... and %d more, which --format json lists."):format(
                count - MOST_FINDINGS
            )
        end
        if count > 0 then
            report:heading(section[2], 2):list(messages)
        end
    end
end

---@param outcome string
---@return coincide.Cell
local function outcome_cell(outcome)
    return { text = outcome, style = STYLES[outcome] }
end

---@param row coincide.audit.Row
---@return table
local function figures(row)
    return options.with(row, { limit = row.judge == "low" and row.low or nil })
end

---@param list table[]
---@return (string|coincide.Column)[]
local function columns(list)
    local shown = { "measure", { "subject", title = "of" }, "value" }
    for _, column in ipairs {
        { "limit", title = "low" },
        { "new_value", title = "new" },
        { "min" },
        { "baseline" },
    } do
        column.format = "coefficient"
        shown[#shown + 1] = rows.any_has(list, column[1]) and column or nil
    end
    shown[#shown + 1] = { "outcome", format = outcome_cell }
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
            judged[#judged + 1] = row
            troubled[#troubled + 1] = row.outcome ~= "pass" and row or nil
        end
    end
    local shown = #judged <= MOST_ROWS and judged or table.move(troubled, 1, MOST_ROWS, 1, {})
    if shown[1] then
        shown = tables.map(shown, figures)
        report:table(shown, columns(shown))
    end
    if #shown < #judged then
        report:text(
            ("%s of the %s judged passed."):format(
                words.integer(#judged - #troubled),
                words.count(#judged, "row")
            )
        )
    end
    if unjudged[1] then
        report:text("Unjudged, as too rare: " .. words.list(unjudged, 8) .. ".", { style = "dim" })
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
    local disagreed, acceptable, documents
    for _, finding in ipairs(audit.findings) do
        if finding.severity == "fail" or finding.severity == "inconclusive" then
            disagreed = disagreed
                or finding.kind == "minimum"
                or finding.kind == "drop"
                or finding.kind == "drift"
            acceptable = acceptable or findings.CHANGES[finding.kind]
            documents = documents or finding.kind == "drift" and #finding.documents <= 3 and finding.documents
        end
    end
    local narrowing = table.concat(tables.map(documents or {}, function(name)
        return " --document " .. for_shell(name)
    end))
    local steps, project = {}, for_shell(audit.project)
    steps[#steps + 1] = disagreed and "To see the passages: coincide explain " .. project .. narrowing or nil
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
