---@meta coincide.core.sqlite

---On failure, a call gives nil, SQLite's message and the kind of trouble.
---@alias coincide.core.Trouble "damaged"|"busy"|"storage"

---An open database. Closing it, as a `<close>` variable does, rolls back what was not committed.
---`run` runs one statement; given records, it runs it for each, with `:name` bound to that record's field.
---@class coincide.core.Database
---@field run fun(self: self, sql: string, records: table[]?): table[]?, string?, coincide.core.Trouble?

---An opened file counts as an input. Statements wait up to ten minutes for another's lock.
---@class coincide.core.sqlite
---@field open fun(path: string, create: boolean): coincide.core.Database?, string?, coincide.core.Trouble?
local sqlite = {}

return sqlite
