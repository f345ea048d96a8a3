---@meta coincide.core.coded

---@class coincide.core.CodedVariable
---@field name string
---@field labels string[] One for each of the project's codes; "" leaves it out

---`rate` gives a coincide.core.Variable for each, then the number of documents.
---@class coincide.core.coded
---@field rate fun(handle: any, chosen: coincide.Selection, variables: coincide.core.CodedVariable[]): ...
local coded = {}

return coded
