-- What an audit recalls from the history, and what it leaves there.

local options = require "coincide.options"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local memory = {}

---What a run is compared with. The four keyed tables are those of schema.sql.
---@class coincide.audit.Memory
---@field run integer The number of the run that it was recalled for
---@field last { content: integer, changed: integer }? The run before
---@field rules string[]? Every rule in force since the last run that passed or was accepted
---@field baselines table<string, table>
---@field codebook table<string, table>
---@field documents table<string, table>
---@field accords table<string, table>

local KEYED = { "baselines", "codebook", "documents", "accords" }

local RULES_SINCE_A_PASS = [[
    SELECT rule FROM rules
    WHERE run >= (SELECT coalesce(max(id), 0) FROM runs WHERE outcome = 'pass' OR accepted)
    GROUP BY rule ORDER BY min(rowid)]]

---@param history coincide.audit.History?
---@return coincide.audit.Memory
function memory.recall(history)
    local last = history and history:run("SELECT * FROM runs ORDER BY id DESC LIMIT 1")[1]
    local recalled = { run = last and last.id + 1 or 1, last = last }
    for _, name in ipairs(KEYED) do
        recalled[name] = history and history:by_key(name) or {}
    end
    if history and last then
        local rules = history:run(RULES_SINCE_A_PASS)
        recalled.rules = tables.map(rules, function(record)
            return record.rule
        end)
    end
    return recalled
end

---@param run integer
---@param records table[]
---@return table[]
local function of_run(run, records)
    return tables.map(records, function(record)
        local pair = record.pair or {}
        return options.with(record, { run = run, first_coder = pair[1], second_coder = pair[2] })
    end)
end

---Writes a run and what the next one will recall, and commits them as one.
---@param history coincide.audit.History
---@param audit coincide.Audit
---@param old coincide.audit.Memory
---@param new coincide.audit.Memory
function memory.record(history, audit, old, new)
    local run = {
        id = old.run,
        time = os.date "!%Y-%m-%dT%H:%M:%SZ",
        version = system.version,
        outcome = audit.outcome,
        accepted = audit.accepted and 1 or 0,
    }
    history:put("runs", { options.with(run, new.last or {}) })
    local rules = tables.map(audit.rules, function(rule)
        return { run = run.id, rule = rule }
    end)
    history:put("rules", rules)
    for _, name in ipairs { "inputs", "results", "findings" } do
        history:put(name, of_run(run.id, audit[name]))
    end
    for _, name in ipairs(KEYED) do
        history:update(name, old[name], new[name])
    end
    history:run "COMMIT"
end

return memory
