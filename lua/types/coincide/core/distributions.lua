---@meta coincide.core.distributions

---@class coincide.core.distributions
---@field normal_quantile fun(p: number): number The value with chance `p` of one below it
local distributions = {}

return distributions
