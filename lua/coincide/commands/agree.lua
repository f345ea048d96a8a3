-- coincide agree: the agreement table for coded segments.

local common = require "coincide.common_options"
local declared = require "coincide.agreement.options"
local options = require "coincide.options"

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    local project = require("coincide.model.loading").from_command(args)
    local given = options.pick(declared.agree, args)
    local results = project:agree(given)
    report:data("results", results)
    if not report.data_only then
        require "coincide.reports.agreement"(report, project, given, results)
    end
end

return {
    summary = "The agreement table for coded segments",
    description = "Compares the coders on every document that two or more of them read, for the project, "
        .. "each domain and each code. An input is a project file, a folder that holds project.yaml, or "
        .. "another tool's export; NAME=FILE credits a file to the coder NAME.",
    example = {
        "coincide agree projects/interviews",
        "coincide agree projects/interviews --domain emotion --by pair",
        "coincide agree projects/interviews -o agreement.xlsx",
    },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "What was coded" } },
    options = options.join(declared.agree, common.loading),
    run = run,
}
