local options = require "coincide.options"
local problems = require "coincide.problems"
local projects = require "coincide.model.projects"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.SaveOptions
---@field force? boolean Replace the file if it exists
---@field texts? string A folder, beside the file, to which each document's text is written

local OPTIONS = {
    { name = "force", kind = "boolean", help = "Replace the file if it exists" },
    { name = "texts", placeholder = "DIR", help = "Write the texts to this folder beside the file" },
}

---Writes the project as a project file that stands alone and loads back equal. A text stays in its own file
---where that lies under the new file's folder, and otherwise goes into the project file. What `sources`,
---`aliases` and `ignore` did is written as its result, and comments are not kept. The file is written whole
---or not at all, and replaces another only with `force`.
---```lua
---local path = os.tmpname()
---project:select({ round = "final" }):save(path .. ".yaml")
---print(coincide.load(path .. ".yaml"))
---os.remove(path .. ".yaml")
---os.remove(path)
---```
---@param path string Ends in .yaml
---@param how? coincide.SaveOptions
---@return coincide.Project project The same project
function Project:save(path, how)
    projects.handle(self, "save")
    if type(path) ~= "string" then
        problems.fail 'save takes the name of a file, as in project:save "copy.yaml"'
    end
    require("coincide.model.saving").save(self, path, options.check(OPTIONS, how, "save"))
    return self
end
