local matrix = require "coincide.matrix"

---@class coincide
local coincide = {}

---Makes a matrix with labelled rows and columns. It is read as `m[a][b]`, prints as a table, and can be given
---to `report:table` or drawn as a heat map.
---```lua
---local m = coincide.matrix { labels = { "worry", "relief" }, cells = { { 14, 3 }, { 3, 9 } } }
---print(m.worry.relief / m:total())
---print(m)
---```
---@param how coincide.MatrixOptions
---@return coincide.Matrix
function coincide.matrix(how)
    return matrix.new(how)
end

return coincide
