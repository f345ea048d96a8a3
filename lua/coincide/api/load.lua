local core = require "coincide.core.load"
local loading = require "coincide.model.loading"
local options = require "coincide.options"
local problems = require "coincide.problems"

---@class coincide
local coincide = {}

---@param inputs any
---@return string[]
local function check_inputs(inputs)
    local list = type(inputs) == "table" and table.move(inputs, 1, #inputs, 1, {}) or { inputs }
    for i = 1, math.max(#list, 1) do
        if type(list[i]) ~= "string" or list[i] == "" then
            problems.fail "load takes the path of a project or an export, or a list of them"
        end
    end
    return list
end

---A name for a project that gives none: that of its first file, or of the folder of a project.yaml.
---@param path string
---@return string
local function name_after(path)
    local name = path:gsub("/*project%.yaml$", ""):match("([^/=]*)/*$"):gsub("(.)%.%w+$", "%1")
    return name:find "[^.]" and utf8.len(name) and name or "project"
end

---Reads a project file, a folder that holds project.yaml, or another tool's export. Several inputs are merged
---into one project, and `NAME=FILE` credits everything in a file to the coder NAME. An error lists all the
---faults in the input at once.
---```lua
---local study = coincide.load "projects/interviews"
---print(study.name, #study.documents)
---```
---@param inputs string|string[]
---@param how? coincide.LoadOptions
---@return coincide.Project
function coincide.load(inputs, how)
    inputs, how = check_inputs(inputs), options.check(loading.OPTIONS, how, "load")
    local handle, account = core.files(inputs, how)
    account.name = account.name or name_after(inputs[1])
    return loading.finish(handle, account, how.lenient)
end

return coincide
