---@meta coincide.host.sandbox

local sandbox = {}

---Calls a function in a child process that can open no file, and gives the string that it returns.
---@param task fun(): string
---@param seconds number
---@param mebibytes number How far the child may grow
---@return string? answer
---@return "time"|"memory"|"died"|nil why
function sandbox.run(task, seconds, mebibytes) end

return sandbox
