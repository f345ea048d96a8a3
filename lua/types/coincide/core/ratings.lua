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

---`from_file` takes the options for a table with its `path`, and gives the layout last. `from_list` takes
---item, coder and value in turn. `read_cells` gives all of a small table.
---@class coincide.core.ratings
---@field from_file fun(how: table): coincide.Problems, coincide.core.Variable[], string
---@field from_list fun(list: string[]): coincide.Problems, coincide.core.Variable
---@field read_cells fun(how: { path: string, encoding: string? }): coincide.Problems, coincide.core.CellRow[]
local ratings = {}

return ratings
