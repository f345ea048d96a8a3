local rows = require "coincide.rows"

---@class coincide
local coincide = {}

---Makes a row list of your own tables, so that it sorts, filters, groups, pivots and prints like the others.
---```lua
---local hours = coincide.rows({ { coder = "ana", hours = 12 }, { coder = "ben", hours = 15 } })
---print(hours:sort "-hours")
---```
---@param list table[]
---@param columns (string|coincide.Column)[]? Its fields in order; by default, all that its rows have
---@return coincide.Rows
function coincide.rows(list, columns)
    return rows.checked(list, columns, "coincide.rows")
end

return coincide
