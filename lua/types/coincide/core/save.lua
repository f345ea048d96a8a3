---@meta coincide.core.save

---@class coincide.core.save
local save = {}

---All of a project file but its audit section.
---@param handle coincide.ProjectHandle
---@param name string
---@param folder string Where it will be saved: texts that were read from under it stay in their files
---@param text_files table<integer, string>? By document, the paths to name for the texts
---@return string
function save.yaml(handle, name, folder, text_files) end

---Text as a YAML scalar on one line.
---@param text string
---@return string
function save.scalar(text) end

return save
