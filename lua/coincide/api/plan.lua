local options = require "coincide.options"
local planning = require "coincide.planning"

---@class coincide
local coincide = {}

---@class coincide.PlanOptions
---@field alpha? number|number[] The least alpha that the study should be able to show; 0.8 by default
---@field share? number|number[] The rarest code's share of the codings
---@field coder_count? integer How many will code each document; by default as in the pilot, or else 2
---@field significance? number The one-sided level; 0.05 by default
---@field project? coincide.Project A pilot, which supplies the shares
---@field domain? string|string[] Only the pilot's codes of these domains
---@field code? string|string[] Only these codes
---@field document? string|string[] Only these documents
---@field coders? string[] Only these coders
---@field round? string Only this round
---@field read_by? "all"|"coded" Who read a document that does not say

---How much must be double-coded before an alpha can be shown to reach a target.
---
---There is a row for each share, with `codings_needed` by all the coders together and `passages_needed`.
---Given a pilot `project` there is one for each code, with about how many `more_documents` that means.
---```lua
---print(coincide.plan { alpha = 0.8, share = 0.25, coder_count = 2 }[1].codings_needed)
---for _, row in ipairs(coincide.plan { project = project, domain = "coping" }) do
---    print(row.code, row.more_documents)
---end
---```
---@param given coincide.PlanOptions?
---@return coincide.Rows
function coincide.plan(given)
    local pilot = { name = "project", kind = "table", help = "A pilot project" }
    local checked = options.check(options.join(planning.options, { pilot }), given, "plan")
    if not checked.project then
        return planning.from_shares(checked)
    elseif type(checked.project.handle) ~= "userdata" then
        require("coincide.problems").fail "project must be a project, as coincide.load gives it"
    end
    return planning.from_pilot(checked.project, checked)
end

return coincide
