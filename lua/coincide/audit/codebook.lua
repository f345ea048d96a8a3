-- Changes to the codes, domains and coders since the last run that passed or was accepted.

local core = require "coincide.core.audit"
local options = require "coincide.options"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local codebook = {}

---Re-wrapping a definition does not change it.
---@param definition string?
---@return string?
local function checksum(definition)
    local text = (definition or ""):gsub("%s+", " "):match "^ ?(.-) ?$"
    return text ~= "" and system.sha256(text) or nil
end

---The project's codes, domains and coders, as the history keeps them.
---@param project coincide.Project
---@return table<string, table>
function codebook.records(project)
    local records, coders, codes = {}, core.in_use(project.handle)
    local function add(kind, name, used, definition)
        local key = kind .. " " .. name
        records[key] =
            { key = key, kind = kind, name = name, used = used and 1 or 0, definition = checksum(definition) }
    end
    for _, name in ipairs(project.coders) do
        add("coder", name, coders[name])
    end
    for _, name in ipairs(project.codes) do
        add("code", name, codes[name], project:code(name).definition)
    end
    for _, name in ipairs(project.domains) do
        local domain, used = project:domain(name), false
        for _, code in ipairs(domain.codes) do
            used = used or codes[code]
        end
        add("domain", name, used, domain.definition)
    end
    return records
end

---What was never used, or had no definition, invalidates no coding: a change to it is only a note.
---@param old table?
---@param new table?
---@return coincide.Finding?
local function change(old, new)
    local kind, name = (old or new).kind, (old or new).name
    local function finding(what, is_grave, message)
        return {
            kind = what,
            severity = not is_grave and "note" or nil,
            name = name,
            message = message:format(kind, name),
        }
    end
    if not old then
        return kind == "code" and finding("code_new", false, "The %s %s is new.") or nil
    elseif kind == "coder" then
        local message = ("All of %s's coding is gone. Is an export missing?"):format(name)
        local is_gone = old.used == 1 and not (new and new.used == 1)
        return is_gone and { kind = "coder_gone", coders = { name }, message = message } or nil
    elseif not new then
        local message = "The %s %s is gone" .. (old.used == 1 and ", though it was in use." or ".")
        return kind == "code" and finding("code_gone", old.used == 1, message) or nil
    elseif old.used == 1 and new.used == 0 then
        return finding("code_gone", kind == "domain", "The %s %s no longer has any segment.")
    elseif old.definition ~= new.definition then
        local is_grave = old.used == 1 and old.definition ~= nil
        local advice = is_grave and " Check that what was coded before still fits." or ""
        return finding("code_redefined", is_grave, "The %s %s has been redefined." .. advice)
    end
end

---@param old table<string, table> Empty before the first run
---@param new table<string, table>
---@return coincide.Finding[]
function codebook.findings(old, new)
    local found = {}
    for _, key in ipairs(next(old) and tables.sorted_keys(options.with(old, new)) or {}) do
        found[#found + 1] = change(old[key], new[key])
    end
    return found
end

return codebook
