-- A project's domains as rated items, for the classic coefficients.

local options = require "coincide.options"
local problems = require "coincide.problems"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.ProjectRatingsOptions: coincide.RatingsMeaning
---@field domain? string|string[] Each is a variable; by default, every domain
---@field code? string|string[] Each is a variable of its own: applied or not
---@field unit? "character"|"word"|"line"|"paragraph"|"excerpt"|"document" What is rated
---@field document? string|string[] Only these documents
---@field round? string Only this round
---@field read_by? "all"|"coded" Who read a document that does not say

---@param project coincide.Project
---@param name string
---@param codes string[]
---@param short boolean The codes' short names tell them apart
---@return { name: string, labels: string[] }
local function variable_of(project, name, codes, short)
    local labels = {}
    for index = 1, project.handle:count "code" do
        labels[index] = ""
    end
    for _, code in ipairs(codes) do
        local domain = short and project:code(code).domain
        local label = domain and code:sub(#domain + #"::" + 1) or code
        labels[project.handle:find("code", code)] = label:gsub("|", "¦") -- the bar parts a set's labels
    end
    return { name = name, labels = labels }
end

---@param project coincide.Project
---@param checked table<string, any>
---@return { name: string, labels: string[] }[]
local function list_variables(project, checked)
    local variables = {}
    for _, name in ipairs(checked.domain or not checked.code and project.domains or {}) do
        local domain = project:domain(name)
        variables[#variables + 1] = variable_of(project, domain.name, domain.codes, true)
    end
    for _, name in ipairs(checked.code or {}) do
        local code = project:code(name).name
        variables[#variables + 1] = variable_of(project, code, { code }, true)
    end
    return #variables > 0 and variables or { variable_of(project, "all codes", project.codes, false) }
end

---Turns the coding into ratings: each coder rates each item of the unit by the code that it got, and no code,
---written `{}`, is a value too. Several codes on one item are one value, or at the level "set" a set.
---```lua
---local emotion = project:ratings { domain = "emotion", unit = "paragraph" }
---print(emotion:fleiss())
---print(emotion:alpha { level = "set" })
---```
---@param how coincide.ProjectRatingsOptions?
---@return coincide.Ratings
function Project:ratings(how)
    local handle, declared =
        require("coincide.model.projects").handle(self, "ratings"), require "coincide.ratings.options"
    local checked = options.check(options.join(declared.project, declared.meaning), how, "ratings")
    if checked.coders and #checked.coders < 2 then
        problems.fail "agreement takes two coders or more; name another"
    end
    checked.unit = checked.unit or require("coincide.core.spans").natural_unit(handle)
    local chosen = require("coincide.model.selection").resolve(self, checked)
    local variables, documents =
        require("coincide.core.coded").rate(handle, chosen, list_variables(self, checked))
    checked.coders = nil -- the others are gone already
    local text = { unit = checked.unit, documents = documents }
    return require("coincide.ratings.class").new { variables = variables, options = checked, text = text }
end

return Project
