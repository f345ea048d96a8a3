---@meta coincide.host.editor

---Given the text before the cursor, returns what to insert, or else a listing to show.
---@alias coincide.host.Completer fun(typed: string): string?, string?

---@class coincide.host.Editor
---A line without its end; or nil, and whether Ctrl-C cancelled it rather than the input ending.
---@field read fun(self: self, prompt: string, complete: coincide.host.Completer): string?, boolean?
---@field remember fun(self: self, entry: string) Adds to the history, and saves it

---@class coincide.host.editor
---@field open fun(history_file: string?): coincide.host.Editor
local editor = {}

return editor
