---@meta coincide.core.sqlite

---@alias coincide.core.Trouble "damaged"|"busy"|"storage"

---An open database. Closing it, as a `<close>` variable does, rolls back what was not committed.
---@class coincide.core.Database
local Database = {}

---Runs one statement, or runs it once for each record with `:name` bound to that record's field.
---@param sql string
---@param records table[]?
---@return table[]? rows
---@return string? message
---@return coincide.core.Trouble? trouble
function Database:run(sql, records) end

local sqlite = {}

---Opens a file, which then counts as an input. Statements wait up to ten minutes for another's lock.
---@param path string
---@param create boolean
---@return coincide.core.Database? database
---@return string? message
---@return coincide.core.Trouble? trouble
function sqlite.open(path, create) end

return sqlite
