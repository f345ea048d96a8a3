-- What a project holds: its codes, documents and texts.

local problems = require "coincide.problems"
local projects = require "coincide.model.projects"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.CodeFacts
---@field name string The full name
---@field short_name string
---@field domain string?
---@field definition string?

---@class coincide.DomainFacts
---@field name string
---@field exclusive boolean
---@field definition string?
---@field codes string[] Full names

---@class coincide.DocumentFacts
---@field name string
---@field has_text boolean
---@field length integer?
---@field read_by string[]? Who read all of it, in its latest round; nil where that is not known
---@field coded_by string[] Who has a segment in it, in that round
---@field in_progress string[]
---@field rounds string[] Those in which it was coded
---@field range { start: integer, stop: integer }? The part that was double-coded

---@class coincide.Excerpt
---@field name string?
---@field document string
---@field start integer
---@field stop integer

---A code's full name, short name, domain and definition.
---```lua
---print(project:code("worry").definition)
---```
---@param name string A full name, or a short one that only one code has
---@return coincide.CodeFacts
function Project:code(name)
    local handle = projects.handle(self, "code")
    return handle:code(projects.find(handle, "code", name))
end

---A domain's name, definition and codes, and whether they exclude each other.
---```lua
---print(table.concat(project:domain("emotion").codes, ", "))
---```
---@param name string
---@return coincide.DomainFacts
function Project:domain(name)
    local handle = projects.handle(self, "domain")
    return handle:domain(projects.find(handle, "domain", name))
end

---A document's length, readers and rounds.
---```lua
---local interview = project:document "i1"
---print(interview.length, table.concat(interview.read_by, ", "))
---```
---@param name string
---@return coincide.DocumentFacts
function Project:document(name)
    local handle = projects.handle(self, "document")
    return handle:document(projects.find(handle, "document", name))
end

---The passages that were fixed before coding, if the project has any.
---```lua
---print(#project:excerpts())
---```
---@return coincide.Rows
function Project:excerpts()
    local excerpts = projects.handle(self, "excerpts"):excerpts()
    return require("coincide.rows").list(excerpts, { "name", "document", "start", "end" })
end

---@param position any
---@return integer?
local function check_position(position)
    local whole = type(position) == "number" and math.tointeger(position) or nil
    if position ~= nil and not whole then
        problems.fail("a position must be a whole number, not %s", position)
    end
    return whole
end

---A document's text, or a part of it; nil if it has none. Positions are the project's: they count characters
---from 0 and `stop` is excluded, whereas `string.sub` counts bytes from 1.
---```lua
---print(project:text("i2", 0, 16))
---```
---@param document string
---@param start? integer
---@param stop? integer
---@return string?
function Project:text(document, start, stop)
    local handle = projects.handle(self, "text")
    return (
        handle:text(projects.find(handle, "document", document), check_position(start), check_position(stop))
    )
end

---A few lines on what the project holds, which are also how it prints.
---```lua
---print(project:summary())
---```
---@return string
function Project:summary()
    projects.handle(self, "summary")
    local safe, words = require("coincide.core.display").safe, require "coincide.words"
    local lines = { ("%s: %s"):format(safe(self.name), words.count(self.segment_count, "segment")) }
    for _, kind in ipairs { "coder", "document", "domain", "code", "round" } do
        local names = self[kind .. "s"]
        if #names > 0 then
            local listed = words.list(names, kind == "code" and 2 or 6)
            lines[#lines + 1] = ("  %s: %s"):format(words.count(#names, kind), safe(listed))
        end
    end
    return table.concat(lines, "\n")
end
