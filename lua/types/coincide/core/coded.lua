---@meta coincide.core.coded

---@class coincide.core.coded
local coded = {}

---@param project coincide.ProjectHandle
---@param selection coincide.Selection
---@param variables { name: string, labels: string[] }[] A label for every code; "" leaves it out
---@return coincide.core.Variable[]
---@return integer documents
function coded.rate(project, selection, variables) end

return coded
