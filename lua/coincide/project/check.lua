-- The problems that loading does not look for, so that measuring need not pay for them.

local projects = require "coincide.model.projects"

---@class coincide.Project
local Project = require "coincide.project.class"

---@param found coincide.Problems
---@param list coincide.Problems Its counts include the problems that it does not list
local function gather(found, list)
    table.move(list, 1, #list, #found + 1, found)
    found.errors, found.warnings = found.errors + list.errors, found.warnings + list.warnings
end

---@param found coincide.Problems
---@param problem coincide.Problem
local function add(found, problem)
    local count = problem.severity .. "s"
    found[#found + 1], found[count] = problem, found[count] + 1
end

---@param project coincide.Project
---@param document coincide.DocumentFacts
---@param silent table<string, boolean> Gains the coders who have no segment in it
local function note_silent(project, document, silent)
    local known = {}
    for _, list in ipairs { document.coded_by, document.in_progress } do
        for _, coder in ipairs(list) do
            known[coder] = true
        end
    end
    for _, coder in ipairs(project.coders) do
        silent[coder] = silent[coder] or not known[coder]
    end
end

---@param project coincide.Project
---@return coincide.Problem?
local function unsaid_readers(project)
    local words = require "coincide.words"
    local documents, silent, coders = {}, {}, {}
    for place = 1, project.handle:count "document" do
        local document = project.handle:document(place)
        if not document.read_by then
            documents[#documents + 1] = document.name
            note_silent(project, document, silent)
        end
    end
    if #documents == 0 then
        return nil
    end
    for _, coder in ipairs(project.coders) do
        coders[#coders + 1] = silent[coder] and coder or nil
    end
    local message = (
        "nothing says who read %s, where %s left no segment; if they read it and found nothing, set "
        .. "read_by: all (or --read-by all), and if they never saw it, read_by: coded"
    ):format(words.list(documents, 5), words.list(coders, 5))
    return { severity = "warning", file = project.file or project.files[1], message = message }
end

---Everything that is wrong or doubtful: the warnings from loading, overlaps within an exclusive domain,
---documents whose readers are not known, and faults in the audit rules.
---```lua
---local found = project:check()
---print(found.errors, found.warnings)
---for _, problem in ipairs(found) do
---    print(problem.file, problem.line, problem.message)
---end
---```
---@return coincide.Problems
function Project:check()
    projects.handle(self, "check")
    local found = { errors = 0, warnings = 0 }
    gather(found, self.warnings)
    gather(found, self:overlaps())
    if found.errors > 0 then -- what is missing from a broken project would mislead the rest
        return found
    end
    local unsaid = not self.read_by and unsaid_readers(self)
    if unsaid then
        add(found, unsaid)
    end
    for _, problem in ipairs(self.audit and require("coincide.audit.rules").problems(self) or {}) do
        add(found, problem)
    end
    return found
end
