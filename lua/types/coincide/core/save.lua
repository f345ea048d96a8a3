---@meta coincide.core.save

---`yaml` gives all of a project file but its audit section. `files` holds, by document, the paths to name for
---the texts; any other text stays in its file if that lies under `folder`.
---@class coincide.core.save
---@field yaml fun(handle: coincide.ProjectHandle, name: string, folder: string, files: string[]?): string
---@field scalar fun(text: string): string Text as a YAML scalar on one line
---@field flush fun(folder: string) Waits until all that was written under the folder is on the disk
local save = {}

return save
