local core = require "coincide.core.load"
local loading = require "coincide.model.loading"
local options = require "coincide.options"
local problems = require "coincide.problems"

---@class coincide
local coincide = {}

---Makes a project from tables in the shape of a project file. `stop` serves for `end`. The keys of a table
---have no order in Lua, so they are taken in sorted order; a list keeps its own. Paths start from the working
---folder. An error names the section and the number of the entry in it.
---```lua
---local small = coincide.project {
---    domains = { mood = { "calm", "tense" } },
---    documents = { i1 = { text = "I slept at last." } },
---    segments = {
---        { coder = "ana", document = "i1", quote = "I slept", code = "calm" },
---        { coder = "ben", document = "i1", start = 0, stop = 15, code = "calm" },
---    },
---}
---print(small)
---```
---@param shape table
---@param how? coincide.LoadOptions
---@return coincide.Project
function coincide.project(shape, how)
    if type(shape) ~= "table" then
        problems.fail("project takes a table, not a %s; to read a file, use coincide.load", type(shape))
    end
    how = options.check(loading.OPTIONS, how, "project")
    local handle, account = core.tables(shape, how, "project")
    account.name = account.name or "project"
    return loading.finish(handle, account, how.lenient)
end

return coincide
