-- coincide history: the audits so far, as a trend.

local coincide = require "coincide"
local history = require "coincide.audit.history"
local options = require "coincide.options"
local trend = require "coincide.audit.trend"

local TABLES = { "runs", "results", "findings", "rules", "inputs" }

return {
    summary = "The audits so far, as a trend",
    description = "Shows how each judged value has moved, and each run's outcome and findings. In HTML it "
        .. "draws a chart for each measure; JSON, CSV and xlsx hold every row of every run.",
    example = { "coincide history study/project.yaml", "coincide history study -o trend.html" },
    arguments = { { name = "project", placeholder = "PROJECT", help = "A project that has been audited" } },
    options = history.READING,
    run = function(args, report)
        local past = coincide.history(args.project, options.pick(history.READING, args))
        report.title = "Audit history of " .. args.project
        trend.show(report, past)
        for _, key in ipairs(report.format == "csv" and { "results" } or TABLES) do
            report:data(key, past[key])
        end
    end,
}
