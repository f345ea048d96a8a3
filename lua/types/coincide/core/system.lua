---@meta coincide.core.system

---@class coincide.core.system
---@field version string
---@field read fun(path: string): string The bytes of a regular file, which then counts as an input
---@field write fun(path: string, bytes: string) Replaces the file whole or not at all
---@field make_folder fun(path: string) With its parents
---@field kind fun(path: string): "file"|"folder"|"other"|nil
---@field is_input fun(path: string): boolean Whether this process has read that file, under any name
---@field is_under fun(path: string, root: string): boolean With symbolic links resolved
---@field is_terminal fun(stream: "stdin"|"stdout"|"stderr"): boolean
---@field sha256 fun(bytes: string): string
---@field file_sha256 fun(path: string): string Of a file, which then counts as an input
---@field nearest fun(typed: string, candidates: string[]): string? What a mistyped word most likely meant
local system = {}

return system
