local options = require "coincide.options"
local problems = require "coincide.problems"
local run = require "coincide.audit.run"

---@class coincide
local coincide = {}

---@class coincide.AuditOptions
---@field history? string The history's file; by default NAME.audit.sqlite, beside NAME.yaml
---@field accept? boolean Take the project as it now stands for the new baseline
---@field dry_run? boolean Judge, but record nothing
---@field timeout? number The seconds that each house rule may take
---@field memory? integer The mebibytes that each house rule may take
---@field encoding? string As for `coincide.load`
---@field root? string As for `coincide.load`
---@field sheet? string As for `coincide.load`
---@field read_by? "all"|"coded" As for `coincide.load`

---@class coincide.Audit
---@field outcome coincide.Outcome
---@field findings coincide.Rows What needs attention, the gravest first
---@field results coincide.Rows Each rule's rows, with `rule`, `min`, `baseline`, `new_value` and `outcome`
---@field project string The path that was audited
---@field name string? The project's
---@field history string
---@field rules string[]
---@field inputs { file: string, sha256: string }[]
---@field compared integer How many documents are double-coded
---@field fresh string[] Those that are new or recoded
---@field watched boolean They passed, but too narrowly to be cleared: the next audit judges them again
---@field first boolean The history held no earlier run
---@field accepted boolean
---@field recorded boolean

local meta = { __name = "coincide.Audit" }

---@param audit coincide.Audit
---@return string
function meta.__tostring(audit)
    local report = require("coincide.document").new()
    require("coincide.audit.show").audit(report, audit)
    return tostring(report)
end

---Judges a project by the rules in its `audit:` section, and adds the run to its history. Broken input, a
---bad rule or a house rule that errs raises an error and records nothing.
---```lua
---local audit = coincide.audit("projects/interviews", { dry_run = true })
---for _, finding in ipairs(audit.findings) do
---    print(finding.severity, finding.message)
---end
---print(audit.outcome)
---```
---@param path string A project file, its folder, or an export
---@param how coincide.AuditOptions?
---@return coincide.Audit
function coincide.audit(path, how)
    if type(path) ~= "string" then
        problems.fail 'coincide.audit takes the path of a project, as in coincide.audit "study/project.yaml"'
    end
    return setmetatable(run.audit(path, options.check(run.OPTIONS, how, "coincide.audit")), meta)
end

return coincide
