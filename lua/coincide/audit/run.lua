-- One audit of one project: measure, recall, judge, record.

local accords = require "coincide.audit.accords"
local codebook = require "coincide.audit.codebook"
local common = require "coincide.common_options"
local conduct = require "coincide.audit.conduct"
local copying = require "coincide.audit.copying"
local core = require "coincide.core.audit"
local drift = require "coincide.audit.drift"
local findings = require "coincide.audit.findings"
local history = require "coincide.audit.history"
local judge = require "coincide.audit.judge"
local material = require "coincide.audit.material"
local measure = require "coincide.audit.measure"
local memory = require "coincide.audit.memory"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local rules = require "coincide.audit.rules"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local run = {}

---@type coincide.Option[]
run.OPTIONS = options.join({
    history.OPTION,
    { name = "accept", kind = "boolean", help = "Take the project as it now stands for the new baseline" },
    { name = "dry_run", kind = "boolean", help = "Judge, but record nothing" },
    {
        name = "timeout",
        kind = "number",
        min = 0.01,
        max = 86400,
        default = 10,
        placeholder = "SECONDS",
        help = "The time that each house rule may take",
    },
    {
        name = "memory",
        kind = "integer",
        min = 16,
        default = 1024,
        placeholder = "MIB",
        help = "The memory that each house rule may take",
    },
}, common.loading)

---All that one run knows.
---@class coincide.audit.Case
---@field project coincide.Project
---@field section coincide.audit.Section
---@field rows coincide.audit.Row[][] By rule
---@field recalled coincide.audit.Memory
---@field material coincide.audit.Material
---@field tally fun(documents: string[]?): coincide.audit.Tally

---@param lists table[][]
---@return table[]
local function joined(lists)
    return options.join(table.unpack(lists))
end

---@param project coincide.Project
---@param section coincide.audit.Section
---@param history_path string
---@return { file: string, sha256: string }[] inputs
---@return integer written When the newest of the project's own files was
local function list_inputs(project, section, history_path)
    local files, written = options.join(project.files), 0
    for _, path in ipairs(files) do
        written = math.max(written, (select(2, core.file_status(path))))
    end
    for _, check in ipairs(section.checks) do
        files[#files + 1] = check.path
    end
    local inputs = tables.map(files, function(path)
        if system.is_under(history_path, path) then
            problems.fail("%s is an input, and cannot be the history too; name another file", path)
        end
        return { file = path, sha256 = system.file_sha256(path) }
    end)
    return inputs, written
end

---Tallies sets of documents, each once.
---@param case coincide.audit.Case
---@return fun(documents: string[]?): coincide.audit.Tally
local function tallier(case)
    local done = {}
    return function(documents)
        documents = documents and #documents < case.material.compared and documents or nil
        local key = documents or "all"
        done[key] = done[key] or accords.tally(case.project, case.section.rules, documents)
        return done[key]
    end
end

---@param case coincide.audit.Case
---@param now { codebook: table<string, table>, rules: string[], last: table }
---@return coincide.Finding[]
local function changes(case, now)
    local recalled, surveyed, section = case.recalled, case.material, case.section
    return joined {
        material.findings(case.project, surveyed),
        codebook.findings(recalled.codebook, now.codebook),
        conduct.exclusivity(case.project, surveyed.fresh),
        surveyed.fresh[1] and copying.findings(case.tally(surveyed.fresh), recalled.accords) or {},
        { conduct.double_coded(section.double_coded, surveyed.documents) },
        { conduct.stale(section.max_age, now.last.changed) },
        { conduct.rules_changed(recalled.rules, now.rules) },
    }
end

---What the next run is compared with. It moves on only when a run passes or is accepted.
---@param case coincide.audit.Case
---@param now { codebook: table<string, table>, rules: string[], last: table }
---@param audit coincide.Audit
---@param drifted coincide.audit.Drift
---@return coincide.audit.Memory
local function next_memory(case, now, audit, drifted)
    local old, passed = case.recalled, audit.accepted or audit.outcome == "pass"
    local cleared = passed and not audit.watched
    local new = options.with(old, {
        last = now.last,
        baselines = judge.baselines(case.section.rules, case.rows, old, audit.accepted),
        codebook = (passed or not old.last) and now.codebook or old.codebook,
        documents = material.remember(
            case.material,
            { passed = passed, cleared = cleared, flagged = passed and {} or drifted.flagged }
        ),
    })
    if cleared and (audit.accepted or case.material.fresh[1]) then
        new.accords = accords.by_key(case.tally().accords)
    end
    return new
end

---Judges and records under one lock, so that audits that run at once take turns.
---@param case coincide.audit.Case
---@param audit coincide.Audit
---@param house_findings coincide.Finding[]
---@param written integer
local function decide(case, audit, house_findings, written)
    local kept <close> = history.open(audit.history, audit.recorded)
    case.recalled = memory.recall(kept)
    case.material, case.tally = material.survey(case.project, case.recalled), tallier(case)
    local content = material.content(case.material)
    local last = { content = content, changed = conduct.changed(content, case.recalled.last, written) }
    local now = { codebook = codebook.records(case.project), rules = audit.rules, last = last }

    local of_rules = judge.apply(case.section, case.rows, case.recalled.baselines, audit.accepted)
    local drifted = drift.test(case)
    local found = joined { drifted.findings, of_rules, changes(case, now), house_findings }
    audit.findings = findings.weigh(found, case.section.weights, audit.accepted)
    audit.outcome = findings.outcome(audit.findings)
    audit.first = not case.recalled.last
    audit.compared, audit.fresh = case.material.compared, case.material.fresh
    audit.watched = audit.outcome == "pass" and not audit.accepted and drifted.doubtful or false
    if kept and audit.recorded then
        memory.record(kept, audit, case.recalled, next_memory(case, now, audit, drifted))
    end
end

---@param input string
---@param checked table<string, any> As OPTIONS declares
---@return coincide.Audit
function run.audit(input, checked)
    local loading = options.with(options.pick(common.loading, checked), { discreet = true })
    local project = require("coincide").load(input, loading)
    local section = rules.read(project)
    local case = { project = project, section = section, rows = measure.rows(project, section.rules, {}) }
    local audit = {
        project = input,
        name = project.name,
        history = checked.history or history.default_path(input),
        accepted = checked.accept or false,
        recorded = not checked.dry_run,
        rules = rules.in_words(section),
        results = rows.list(joined(case.rows), rows.RESULT_FIELDS),
    }
    local written
    audit.inputs, written = list_inputs(project, section, audit.history)
    local house_findings = tables.map(section.checks, function(check)
        return require("coincide.audit.house").run(project, check, audit.results, checked)
    end)
    decide(case, audit, joined(house_findings), written)
    return audit
end

return run
