---@meta coincide.host.interrupt

---@class coincide.host.interrupt
---@field catch fun() From now on Ctrl-C stops what `call` is running, and no longer ends the process
---Runs a function as xpcall does, and returns only the error: the handler's message, or "interrupted".
---@field call fun(work: function, handler: fun(raised: any): string): string?
local interrupt = {}

return interrupt
