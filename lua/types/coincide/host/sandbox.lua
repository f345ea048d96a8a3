---@meta coincide.host.sandbox

---`run` calls a function in a child process that can open no file, and may last and grow only so much. It
---gives the string that the function returns, or nil and why there is none.
---@class coincide.host.sandbox
---@field run fun(task: function, seconds: number, mebibytes: number): string?, "time"|"memory"|"died"|nil
local sandbox = {}

return sandbox
