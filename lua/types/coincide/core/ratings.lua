---@meta coincide.core.ratings

---One variable's ratings, as they were given.
---@class coincide.core.Variable
---@field handle userdata
---@field name string?
---@field coders string[] Empty where they are anonymous
---@field anonymous boolean Who gave which rating is unknown
---@field segments number For coded text: how many a reader marked, summed over documents

---@class coincide.core.CellRow
---@field line integer
---@field [integer] { text: string, number: number? }

---@class coincide.core.ratings
local ratings = {}

---@param how table The options for reading a table, and its `path`
---@return coincide.Problems
---@return coincide.core.Variable[]
---@return string layout
function ratings.from_file(how) end

---@param list string[] Item, coder and value in turn; an empty value is no rating
---@return coincide.Problems
---@return coincide.core.Variable
function ratings.from_list(list) end

---All of a small table.
---@param how { path: string, encoding: string? }
---@return coincide.Problems
---@return coincide.core.CellRow[]
function ratings.read_cells(how) end

return ratings
