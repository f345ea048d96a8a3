local history = require "coincide.audit.history"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local system = require "coincide.core.system"

---@class coincide
local coincide = {}

---@class coincide.HistoryOptions
---@field history? string The history's file; by default NAME.audit.sqlite, beside NAME.yaml
---@field last? integer Only so many of the latest runs

---@class coincide.History
---@field runs coincide.Rows The oldest first: `run`, `time`, `outcome`, `accepted`, `version`
---@field results coincide.Rows Every row that was judged, with its `run` and `time`
---@field findings coincide.Rows
---@field inputs coincide.Rows Each file that a run read, with its `sha256`
---@field rules coincide.Rows
---@field file string

-- stylua: ignore
local COLUMNS = {
    runs = { "run", "time", "outcome", "accepted", "version" },
    results = {
        "run", "time", "measure", "scope", "name", "subject", "pair", "round", "without", "unit", "variant",
        "value", "status", "low", "high", "n", "verdict", "new_value", "min", "baseline", "outcome", "rule",
    },
    findings = { "run", "time", "kind", "severity", "coder", "name", "message" },
    inputs = { "run", "time", "file", "sha256" },
    rules = { "run", "time", "rule" },
}

local meta = { __name = "coincide.History" }

---@param past coincide.History
---@return string
function meta.__tostring(past)
    local report = require("coincide.document").new()
    require("coincide.audit.trend").show(report, past)
    return tostring(report)
end

---@param kept coincide.audit.History
---@param last integer?
---@return table<string, table[]>
local function read_tables(kept, last)
    local latest = "SELECT id AS run, time, outcome, accepted, version FROM runs ORDER BY id DESC LIMIT :last"
    local past =
        { runs = kept:run(("SELECT * FROM (%s) ORDER BY run"):format(latest), { { last = last or -1 } }) }
    for _, name in ipairs { "results", "findings", "inputs", "rules" } do
        local sql = "SELECT t.*, time FROM %s AS t JOIN runs ON id = run WHERE run >= :run ORDER BY t.rowid"
        past[name] = kept:run(sql:format(name), { past.runs[1] })
    end
    for _, run in ipairs(past.runs) do
        run.accepted = run.accepted == 1
    end
    for _, row in ipairs(past.results) do
        row.pair = row.first_coder and { row.first_coder, row.second_coder }
        row.first_coder, row.second_coder = nil, nil
    end
    return past
end

---The audits of a project so far. Only the history is read, so this works while the project is broken.
---```lua
---local file = os.tmpname()
---coincide.audit("projects/interviews", { history = file })
---local past = coincide.history("projects/interviews", { history = file })
---print(past.results:filter { measure = "Cu_alpha" })
---os.remove(file)
---```
---@param path string The project, as it was named to `coincide.audit`
---@param how coincide.HistoryOptions?
---@return coincide.History
function coincide.history(path, how)
    local checked = options.check(history.READING, how, "coincide.history")
    if type(path) ~= "string" then
        problems.fail 'coincide.history takes the path of a project, as in coincide.history "study.yaml"'
    end
    local file = checked.history or path:find "%.sqlite$" and path or history.default_path(path)
    if not system.kind(file) then
        problems.fail(
            "there is no history %s; `coincide audit` starts one, and --history names another",
            file
        )
    end
    local kept <close> = history.open(file, false)
    local found, past = kept and read_tables(kept, checked.last) or {}, { file = file }
    for name, columns in pairs(COLUMNS) do
        past[name] = rows.list(found[name] or {}, columns)
    end
    return setmetatable(past, meta)
end

return coincide
