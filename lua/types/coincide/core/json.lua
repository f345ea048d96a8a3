---@meta coincide.core.json

---Says how to write anything but a scalar or a plain list: the value to write, its form, and the keys of an
---object or of each item of an array.
---@alias coincide.JsonShape fun(value: any): any, "object"|"array"|"text", any[]?

---@class coincide.core.json
---@field encode fun(value: any, shape: coincide.JsonShape): string Ends with a line end
local json = {}

return json
