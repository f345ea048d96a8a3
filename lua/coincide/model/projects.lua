-- Makes Project objects around their handles. What grows with the project is fetched on first use.

local Project = require "coincide.project.class"
local problems = require "coincide.problems"

local projects = {}

local LISTS =
    { coders = "coder", domains = "domain", codes = "code", documents = "document", rounds = "round" }
local FACTS = { "segment_count", "read_by" }

-- What a derived project keeps of the one that was read.
local ACCOUNT = {
    "name",
    "file",
    "folder",
    "root",
    "files",
    "formats",
    "skipped",
    "remarks",
    "warnings",
    "audit",
    "read_by_default",
}

local meta = { __name = "coincide.Project" }

---@param key any
---@return any
function meta:__index(key)
    if LISTS[key] then
        self[key] = self.handle:names(LISTS[key])
        return self[key]
    end
    return Project[key]
end

---@return function, table
function meta:__pairs()
    for key in pairs(LISTS) do
        self[key] = self[key]
    end
    return next, self
end

---@return string
function meta:__tostring()
    return Project.summary(self)
end

---@param handle coincide.ProjectHandle
---@param account table A project, or what the loader says of one
---@return coincide.Project
function projects.new(handle, account)
    local project = { handle = handle }
    for _, key in ipairs(ACCOUNT) do
        project[key] = account[key]
    end
    for _, key in ipairs(FACTS) do
        project[key] = handle[key](handle)
    end
    return setmetatable(project, meta)
end

---The handle of a method's `self`, which a dot typed for the colon leaves out.
---@param project any
---@param method string
---@return coincide.ProjectHandle
function projects.handle(project, method)
    if getmetatable(project) ~= meta then
        problems.fail("%s is a project's method; call it with a colon, as in project:%s(...)", method, method)
    end
    return project.handle
end

---The place of a name in one of the project's lists.
---@param handle coincide.ProjectHandle
---@param kind coincide.Kind
---@param name any
---@return integer
function projects.find(handle, kind, name)
    if type(name) ~= "string" and type(name) ~= "number" then
        problems.fail("a %s is given by its name, not by a %s", kind, type(name))
    end
    return handle:find(kind, tostring(name))
end

return projects
