-- The table of a project's methods. The other files of this folder fill it.

---A project: who put which code on which passage. It never changes; its edits give new projects.
---@class coincide.Project
---@field handle coincide.ProjectHandle
---@field name string
---@field coders string[]
---@field domains string[]
---@field codes string[] Full names, as in `emotion::worry`
---@field documents string[]
---@field rounds string[]
---@field segment_count integer
---@field read_by "all"|"coded"|nil Who read the documents that do not say
---@field read_by_default boolean Whether that is just the default of the exports that were read
---@field file string? The project file
---@field folder string? What the project file's paths start from
---@field root string? What they must stay under
---@field files string[] Every file that was read
---@field formats string[] The formats of the inputs
---@field skipped { what: string, count: integer }[] What the inputs hold that was not read
---@field remarks { file: string?, text: string }[] How the exports were read
---@field warnings coincide.Problems
---@field audit coincide.Node? The `audit` section as it was written
local Project = {}

---@class coincide.Node
---@field [integer] coincide.Node
---@field kind "map"|"list"|"text"|"empty"
---@field key string? Within a map
---@field text string?
---@field file string?
---@field line integer?
---@field column integer?

return Project
