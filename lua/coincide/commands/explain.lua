-- coincide explain: where the coders disagree, and why.

local common = require "coincide.common_options"
local declared = require "coincide.explain.options"
local options = require "coincide.options"

local LISTS = { "findings", "summary", "confusions", "coders", "usage", "without", "documents" }

---@param report coincide.Document
---@param project coincide.Project
---@param given coincide.DisagreementOptions
local function set_analysis(report, project, given)
    local explanation = project:explain(options.with(given, { limit = 0 }))
    report:data("unit", explanation.unit):data("notes", explanation.notes)
    report:data("disagreement_count", explanation.disagreement_count)
    for _, name in ipairs(LISTS) do
        report:data(name, explanation[name])
    end
end

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    local project = require("coincide.model.loading").from_command(args)
    local given = options.pick(declared.listing, args)
    if not report.data_only then
        local selecting = options.pick(declared.selecting, args)
        return require "coincide.reports.explanation"(report, project, selecting, project:explain(given))
    elseif report.format ~= "csv" then -- which holds a single table
        set_analysis(report, project, given)
    end
    report:data("disagreements", project:disagreements(given))
end

return {
    summary = "Where the coders disagree, and why",
    description = "Splits all disagreement into missed passages, boundary slips and confusions between "
        .. "codes. It opens with the three findings that matter most, then shows the confused codes, the "
        .. "coders, the documents and the passages to talk through. JSON and xlsx hold every table and every "
        .. "disagreement; CSV holds the disagreements.",
    example = {
        "coincide explain projects/interviews",
        "coincide explain projects/interviews --domain topic --kind confusion --limit 20",
        "coincide explain projects/interviews -o disagreements.xlsx",
    },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "What was coded" } },
    options = options.join(declared.listing, common.loading),
    run = run,
}
