-- A project's `agree`, and a method for each measure in coincide.measures.

local measures = require "coincide.measures"
local options = require "coincide.options"

---@class coincide.SelectingOptions
---@field domain? string|string[] Only the codes of these domains
---@field code? string|string[] Only these codes
---@field document? string|string[] Only these documents
---@field coders? string[] Only these coders
---@field round? string Only this round; `latest` is the project's last
---@field unit? "character"|"word"|"line"|"paragraph"|"excerpt"|"document" What is counted
---@field variant? "atlasti"|"krippendorff"|"characters" How the alphas join segments into units
---@field read_by? "all"|"coded" Who read a document that does not say

---@class coincide.MeasureOptions: coincide.SelectingOptions
---@field by? "pair"|"document"|"round"|"without"|string[] A row for each group
---@field interval? "none"|"jackknife"|"bootstrap" The jackknife by default
---@field confidence? number 0.95 by default
---@field resamples? integer For the bootstrap; 2000 by default
---@field seed? integer Where its draws start
---@field scale? string The scale of the verdicts
---@field overlap? number For span_f1, how much two segments must overlap to match; 1 by default

---@class coincide.AgreeOptions: coincide.MeasureOptions
---@field measure? string|string[] Which measures, or `all`
---@field scope? "project"|"domain"|"code"|string[] Only the rows of these scopes

---@class coincide.Project
local Project = require "coincide.project.class"

---The agreement table: a row for each measure, for the project, each domain and each code.
---
---With `domain` or `code`, the project's rows stand for all the selected codes.
---```lua
---print(project:agree { measure = { "alpha_binary", "cu_alpha" }, scope = "domain" })
---print(project:agree { measure = "Cu_alpha", scope = "project", by = "pair" })
---```
---@param given coincide.AgreeOptions?
---@return coincide.Rows
function Project:agree(given)
    require("coincide.model.projects").handle(self, "agree")
    local requests = require "coincide.agreement.requests"
    local checked = options.check(require("coincide.agreement.options").agree, given, "agree")
    local subjects = requests.subjects(self, require("coincide.model.selection").codes(self, checked))
    local chosen = requests.measures(checked.measure)
    local list = requests.list(subjects, chosen, checked.scope)
    if #list == 0 then
        requests.refuse(chosen[1], "anything that is selected")
    end
    return require("coincide.agreement.compute").rows(self, list, checked)
end

---One code or one domain is a row's subject. Any other selection stands for the project.
---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Subject
local function subject_named(project, checked)
    local codes, domains = checked.code or {}, checked.domain or {}
    local domain = #domains == 1 and project.handle:find("domain", domains[1])
    local code = #codes == 1 and require("coincide.agreement.requests").code_subject(project, codes[1])
    if code and (#domains == 0 or domain and project.handle:name("domain", domain) == code.domain) then
        return code
    elseif domain and #codes == 0 then
        return { scope = "domain", name = project.handle:name("domain", domain), index = domain }
    end
    return { scope = "project" }
end

---@param project coincide.Project
---@param measure coincide.Measure
---@param given coincide.MeasureOptions?
---@return coincide.Result|coincide.Rows
local function measure_one(project, measure, given)
    local requests = require "coincide.agreement.requests"
    local checked = options.check(require("coincide.agreement.options").measuring, given, measure.name)
    local subject = subject_named(project, checked)
    local list = requests.list({ subject }, { measure })
    if #list == 0 then
        requests.refuse(
            measure,
            subject.name and ("the %s %s"):format(subject.scope, subject.name) or "the project"
        )
    end
    local found = require("coincide.agreement.compute").rows(project, list, checked)
    return checked.by and found or found[1]
end

for _, measure in ipairs(measures.all) do
    Project[measure.name] = function(self, given)
        require("coincide.model.projects").handle(self, measure.name)
        return measure_one(self, measure, given)
    end
end
