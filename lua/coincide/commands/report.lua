-- coincide report: runs the reliability report, or hands out its script.

local common = require "coincide.common_options"
local options = require "coincide.options"
local output = require "coincide.output"
local problems = require "coincide.problems"
local reliability = require "coincide.reports.reliability"

local SCRIPT =
    { name = "script", kind = "boolean", help = "Print the report's Lua script, to copy and change" }

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    if args.script and (args.output or args.inputs[1]) then
        problems.fail "--script stands alone, as in: coincide report --script > my-report.lua"
    elseif args.script then
        output.write(require "coincide.reports.reliability_source")
        args.silent = true
    elseif not args.inputs[1] then
        problems.fail "report needs INPUT: what was coded\nSee coincide report --help."
    else
        reliability.run(require("coincide.model.loading").from_command(args), report, args)
    end
end

return {
    summary = reliability.summary,
    description = [[
Verdicts, plots, confusions, rounds, the disputed passages, a methods paragraph, and each document's
segments side by side. As HTML it is one file that works offline. It quotes only the disputed passages
unless told otherwise.]],
    example = {
        "coincide report projects/interviews -o report.html",
        "coincide report projects/interviews --anonymous -o supplement.html",
        "coincide report projects/interviews --only methods",
    },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "*", help = "What was coded" } },
    options = options.join(reliability.options, common.loading, { SCRIPT }),
    run = run,
}
