-- What the ways of making a project share.

local common = require "coincide.common_options"
local options = require "coincide.options"
local problems = require "coincide.problems"
local projects = require "coincide.model.projects"

-- Each file of coincide/project/ adds its methods to the class.
for module in pairs(package.preload) do
    if module:find "^coincide%.project%." then
        require(module)
    end
end

local loading = {}

---@class coincide.LoadOptions
---@field encoding? string Of text inputs; UTF-8 by default
---@field root? string Lets a project name files anywhere under this folder
---@field sheet? string Which sheet of a workbook to read
---@field offsets? string How an export counts positions
---@field read_by? "all"|"coded" Overrides the project's own
---@field discreet? boolean Keeps the documents' text out of messages
---@field lenient? boolean Gives what could be read, with the errors among its `warnings`, and raises none

loading.OPTIONS = options.join(common.loading, {
    { name = "discreet", kind = "boolean", help = "Keep the documents' text out of messages" },
    { name = "lenient", kind = "boolean", help = "Give what could be read, and list errors as warnings" },
})

---@param handle coincide.ProjectHandle
---@param account table
---@param lenient boolean?
---@return coincide.Project
function loading.finish(handle, account, lenient)
    if not lenient then
        problems.raise(account.warnings)
    end
    return projects.new(handle, account)
end

---Writes problems to standard error, for a command.
---@param found coincide.Problems
function loading.show(found)
    for _, severity in ipairs { "error", "warning" } do
        for _, line in ipairs(problems.lines(found, severity)) do
            require("coincide.output").notice(line)
        end
    end
end

---Loads a command's inputs with its loading options, and shows the warnings.
---@param args table<string, any>
---@return coincide.Project
function loading.from_command(args)
    local project = require("coincide").load(args.inputs, options.pick(common.loading, args))
    loading.show(project.warnings)
    return project
end

return loading
