-- The history file: opening it safely, and reading and writing its tables. schema.sql describes them.

local problems = require "coincide.problems"
local sqlite = require "coincide.core.sqlite"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local history = {}

local SCHEMA_VERSION = 1
local APPLICATION_ID = 0x636F696E -- "coin"

---A history with a transaction open. Closing it without `commit` leaves the file as it was.
---@class coincide.audit.History
---@field path string
---@field database coincide.core.Database
local History = {}

local meta = { __index = History }

---@param self coincide.audit.History
function meta.__close(self)
    local _ <close> = self.database
end

---@type coincide.Option
history.OPTION = {
    name = "history",
    placeholder = "FILE",
    help = "The history; by default NAME.audit.sqlite, beside NAME.yaml",
}

---@type coincide.Option[]
history.READING = {
    history.OPTION,
    { name = "last", kind = "integer", min = 1, placeholder = "N", help = "Only the latest N runs" },
}

---Where a project's history is kept unless `--history` says otherwise.
---@param input string
---@return string
function history.default_path(input)
    local file = system.kind(input) == "folder" and input:gsub("/+$", "") .. "/project" or input
    return file:gsub("%.[yY][aA]?[mM][lL]$", "") .. ".audit.sqlite"
end

local TROUBLES = {
    damaged = "the history %s is damaged, or is not a history (%s). It was left as it is: restore it from "
        .. "a backup, or move it aside to start a new one",
    busy = "the history %s has been in use by another program for ten minutes (%s); close that, and rerun",
    storage = "cannot use the history %s: %s. No earlier run is lost; check that its folder exists and "
        .. "is writable and that the disk has room, or name another file with --history",
}

---Refuses an output file that is the history, or is about to be.
---@param path string
---@param output string?
function history.protect(path, output)
    if output and system.is_under(output, path) then
        problems.fail(
            "will not overwrite %s, which is the history; choose another name for the output",
            output
        )
    end
end

---@param path string
---@param message string?
---@param trouble coincide.core.Trouble?
local function refuse(path, message, trouble)
    problems.fail(TROUBLES[trouble], path, message)
end

---@param sql string
---@param records table[]? Values for the statement's `:names`; it runs once for each
---@return table[]
function History:run(sql, records)
    local found, message, trouble = self.database:run(sql, records)
    if not found then
        refuse(self.path, message, trouble)
    end
    return found or {}
end

---@param name string
---@return any
function History:pragma(name)
    return select(2, next(self:run("PRAGMA " .. name)[1]))
end

---@return string[]
local function schema_statements()
    local statements = {}
    for statement in require("coincide.audit.schema_sql"):gmatch "CREATE TABLE .-%);\n" do
        statements[#statements + 1] = statement
    end
    return statements
end

---A statement without its comments and layout.
---@param sql string
---@return string
local function bare(sql)
    return (sql:gsub("%-%-[^\n]*", ""):gsub("[%s;]", ""))
end

function History:create()
    for _, statement in ipairs(schema_statements()) do
        self:run(statement)
    end
    self:run("PRAGMA application_id = " .. APPLICATION_ID)
    self:run("PRAGMA user_version = " .. SCHEMA_VERSION)
end

---SQLite's own check misses a table that was altered, and a file that was cut within its last page.
---@param size integer Of the file
---@return string?
function History:damage(size)
    if self:pragma "integrity_check(1)" ~= "ok" then
        return "it fails SQLite's integrity check"
    elseif size % self:pragma "page_size" ~= 0 then
        return "it was cut short"
    end
    local found = {}
    for _, entry in ipairs(self:run "SELECT sql FROM sqlite_master WHERE type = 'table'") do
        found[bare(entry.sql)] = true
    end
    for _, statement in ipairs(schema_statements()) do
        if not found[bare(statement)] then
            return ("its table %s is missing or altered"):format(statement:match "TABLE (%S+)")
        end
    end
end

---@param size integer Of the file
function History:verify(size)
    local version, is_ours = self:pragma "user_version", self:pragma "application_id" == APPLICATION_ID
    if is_ours and version > SCHEMA_VERSION then
        local advice = "It was left as it is: upgrade coincide, or name another file with --history"
        local what = "the history %s is from a newer coincide (schema %d; this one knows %d). %s"
        problems.fail(what, self.path, version, SCHEMA_VERSION, advice)
    end
    local damage = not (is_ours and version == SCHEMA_VERSION) and "coincide did not write it"
        or self:damage(size)
    if damage then
        refuse(self.path, damage, "damaged")
    end
end

---Opens a history. For writing, it is made if need be, and other audits wait until it is closed.
---@param path string
---@param writing boolean
---@return coincide.audit.History? history Absent if it is only to be read and holds nothing yet
function history.open(path, writing)
    if not writing and not system.kind(path) then
        return nil
    end
    local database, message, trouble = sqlite.open(path, writing)
    if not database then
        refuse(path, message, trouble)
    end
    local self = setmetatable({ path = path, database = database }, meta)
    local ready, result = pcall(History.begin, self, writing)
    if ready and result then
        return self
    end
    meta.__close(self)
    return not ready and error(result, 0) or nil
end

---@param writing boolean
---@return boolean has_tables
function History:begin(writing)
    self:run(writing and "BEGIN IMMEDIATE" or "BEGIN")
    self:pragma "user_version" -- the first read undoes what a killed run left half written
    local size = require("coincide.core.audit").file_status(self.path)
    if size > 0 then -- a first run that was killed leaves an empty file
        self:verify(size)
        return true
    elseif writing then
        self:create()
    end
    return writing
end

---Adds records to a table. Their fields go to the columns of the same names.
---@param name string
---@param records table[]
function History:put(name, records)
    local columns = tables.map(self:run("PRAGMA table_info(" .. name .. ")"), function(column)
        return ":" .. column.name
    end)
    self:run(("REPLACE INTO %s VALUES (%s)"):format(name, table.concat(columns, ", ")), records)
end

---@param name string
---@return table<string, table>
function History:by_key(name)
    local found = {}
    for _, record in ipairs(self:run("SELECT * FROM " .. name)) do
        found[record.key] = record
    end
    return found
end

---@param old table?
---@param new table
---@return boolean
local function is_same(old, new)
    if not old or old == new then
        return old == new
    end
    for _, record in ipairs { old, new } do
        for column in pairs(record) do
            if old[column] ~= new[column] then
                return false
            end
        end
    end
    return true
end

---Takes a keyed table from one state to the next, writing only what differs.
---@param name string
---@param old table<string, table>
---@param new table<string, table>
function History:update(name, old, new)
    local gone, changed = {}, {}
    for key, record in pairs(old) do
        gone[#gone + 1] = not new[key] and record or nil
    end
    for key, record in pairs(new) do
        changed[key] = not is_same(old[key], record) or nil
    end
    self:run(("DELETE FROM %s WHERE key = :key"):format(name), gone)
    local records = tables.map(tables.sorted_keys(changed), function(key)
        return new[key]
    end)
    self:put(name, records)
end

return history
