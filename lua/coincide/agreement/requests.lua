-- Which rows a call asks for: the project's, each domain's with its codes', then the other codes'.

local measures = require "coincide.measures"
local problems = require "coincide.problems"
local selection = require "coincide.model.selection"
local words = require "coincide.words"

local requests = {}

---@class coincide.Subject What a row is about
---@field scope "project"|"domain"|"code"
---@field name string?
---@field index integer? In the project's list of domains or codes
---@field domain string? A code's domain
---@field partial boolean? A domain of which only some codes are selected

---@class coincide.Request: coincide.Subject
---@field measure string

---@param list any[]
---@return table<any, boolean>
local function set_of(list)
    local set = {}
    for _, item in ipairs(list) do
        set[item] = true
    end
    return set
end

---@param asked string[]?
---@return coincide.Measure[]
function requests.measures(asked)
    local wanted, chosen = set_of(asked or {}), {}
    for _, measure in ipairs(measures.all) do
        if wanted.all or wanted[measure.name] or not asked and measure.default then
            chosen[#chosen + 1] = measure
        end
    end
    return chosen
end

---@param project coincide.Project
---@param name string
---@return coincide.Subject
function requests.code_subject(project, name)
    local code = project:code(name)
    return {
        scope = "code",
        name = code.name,
        index = project.handle:find("code", name),
        domain = code.domain,
    }
end

---A domain has its own row unless just one of several codes is selected: that row would repeat the code's.
---@param subjects coincide.Subject[]
---@param project coincide.Project
---@param index integer
---@param unlisted table<integer, boolean> The selected codes that have no subject yet
local function add_domain(subjects, project, index, unlisted)
    local name, codes = project.handle:name("domain", index), {}
    local all = selection.indices(project, "code", project:domain(name).codes)
    for _, code in ipairs(all) do
        if unlisted[code] then
            codes[#codes + 1] =
                { scope = "code", name = project.handle:name("code", code), index = code, domain = name }
            unlisted[code] = nil
        end
    end
    if #codes > 1 or #codes == 1 and #all == 1 then
        subjects[#subjects + 1] = { scope = "domain", name = name, index = index, partial = #codes < #all }
    end
    table.move(codes, 1, #codes, #subjects + 1, subjects)
end

---@param project coincide.Project
---@param codes integer[]? The selected ones
---@return coincide.Subject[]
function requests.subjects(project, codes)
    local subjects, unlisted = { { scope = "project" } }, set_of(codes or selection.all(project, "code"))
    for index = 1, project.handle:count "domain" do
        add_domain(subjects, project, index, unlisted)
    end
    for code, name in ipairs(project.handle:names "code") do
        if unlisted[code] then
            subjects[#subjects + 1] = { scope = "code", name = name, index = code }
        end
    end
    return subjects
end

---@param measure coincide.Measure
---@param subject coincide.Subject
---@return boolean
local function applies(measure, subject)
    return measure.scopes[subject.scope]
        and not (measure.in_domains and subject.scope == "code" and not subject.domain)
end

---@param subjects coincide.Subject[]
---@param chosen coincide.Measure[]
---@param scopes string[]? Only these
---@return coincide.Request[]
function requests.list(subjects, chosen, scopes)
    local list, wanted = {}, set_of(scopes or { "project", "domain", "code" })
    for _, subject in ipairs(subjects) do
        for _, measure in ipairs(chosen) do
            if applies(measure, subject) and wanted[subject.scope] then
                list[#list + 1] = {
                    measure = measure.name,
                    scope = subject.scope,
                    name = subject.name,
                    index = subject.index,
                    domain = subject.domain,
                    partial = subject.partial,
                }
            end
        end
    end
    return list
end

---Raises the error for a measure that has no row among those asked for.
---@param measure coincide.Measure
---@param asked string What was asked for, in words
function requests.refuse(measure, asked)
    local phrases = { project = "the whole project", domain = "a domain", code = "a code" }
    if measure.in_domains then
        phrases.code = "a code in a domain"
    end
    local scopes = {}
    for _, scope in ipairs { "project", "domain", "code" } do
        scopes[#scopes + 1] = measure.scopes[scope] and phrases[scope] or nil
    end
    local advice = #scopes > 1 and "ask for one of those" or "ask for that"
    if measure.instead then
        advice = advice .. ", or use " .. measure.instead
    end
    problems.fail("%s is defined for %s, not for %s; %s", measure.name, words.list(scopes), asked, advice)
end

return requests
