-- New projects made from an old one, which stays as it was.

local filters = require "coincide.model.filters"
local problems = require "coincide.problems"
local projects = require "coincide.model.projects"
local tables = require "coincide.tables"

---@class coincide.Project
local Project = require "coincide.project.class"

---A project of only some coders, codes, documents or one round. It measures as the whole does when given the
---same options: a coder still counts as a document's reader, though none of their segments is left in it.
---Only the default `unit` can change, as it follows from the documents and rounds that are left.
---```lua
---local final = project:select { round = "final", coders = { "ana", "ben" } }
---print(#final.documents, final.segment_count)
---```
---@param which? coincide.Narrowing
---@return coincide.Project
function Project:select(which)
    local handle = projects.handle(self, "select")
    return projects.new(handle:select(filters.narrowing(self, which, "select")), self)
end

---@param segments any
---@param method string
---@return table[]
local function as_list(segments, method)
    if type(segments) ~= "table" then
        problems.fail("%s takes a segment as a table, or a list of them, not a %s", method, type(segments))
    end
    return tables.is_list(segments) and segments or { segments }
end

---A project with more segments, which are written and checked as in a project file. It copies the project, so
---give many in one list, not one at a time.
---```lua
---local more = project:add { coder = "ana", document = "i2", start = 0, stop = 16, code = "quotable" }
---print(more.segment_count - project.segment_count)
---```
---@param segments table|table[] A segment, or a list of them
---@return coincide.Project
function Project:add(segments)
    local handle = projects.handle(self, "add")
    local shape = { segments = as_list(segments, "add") }
    local added, account = require("coincide.core.load").tables(shape, {}, "add", handle)
    problems.raise(account.warnings)
    return projects.new(added, self)
end

---A project without some segments. Each is described as for `add`, and a key that is left out matches
---anything; it is an error if a description matches nothing. Their coders still count as having read the
---documents; to leave out a coder, a document or a round, use `select`.
---```lua
---local fewer = project:remove { coder = "ana", code = "quotable" }
---print(project.segment_count - fewer.segment_count)
---```
---@param segments table|table[] A description, or a list of them, such as rows from `segments`
---@return coincide.Project
function Project:remove(segments)
    local handle = projects.handle(self, "remove")
    local list = as_list(segments, "remove")
    local rest, unmatched = handle:remove(filters.patterns(self, list, "remove"))
    if not rest then
        local which = #list > 1 and ("description %d"):format(unmatched) or "that description"
        problems.fail("remove found no segment that fits %s; see what there is with segments", which)
    end
    return projects.new(rest --[[@as coincide.ProjectHandle]], self)
end
