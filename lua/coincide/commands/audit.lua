-- coincide audit: judges projects by their rules, unattended.

local coincide = require "coincide"
local findings = require "coincide.audit.findings"
local history = require "coincide.audit.history"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local run = require "coincide.audit.run"
local show = require "coincide.audit.show"

---The gravest first.
local STATUSES = { { "error", 2 }, { "fail", 1 }, { "inconclusive", 3 }, { "pass", 0 } }

local PROJECT_FIELDS = { "project", "name", "outcome", "error", "history", "compared", "fresh", "watched" }

---@param args table<string, any>
local function check_files(args)
    if args.history and #args.projects > 1 then
        problems.fail "a history is one project's; leave --history out, or audit the projects one at a time"
    end
    for _, path in ipairs(args.projects) do
        history.protect(args.history or history.default_path(path), args.output)
    end
end

---A broken project is reported, and does not stop the others.
---@param path string
---@param args table<string, any>
---@return coincide.Audit|{ outcome: "error", error: string }
local function try_audit(path, args)
    local ok, audit = pcall(coincide.audit, path, options.pick(run.OPTIONS, args))
    if ok then
        return audit
    elseif audit == "interrupted" then
        error(audit, 0)
    end
    local message = tostring(audit)
    message = message:find "^[^\n]-: error: " and message
        or problems.line { severity = "error", file = path, message = message }
    require("coincide.output").notice(message)
    return { project = path, outcome = "error", error = message, findings = {}, results = {} }
end

---@param audits coincide.Audit[]
---@return string outcome
---@return integer status
local function gravest(audits)
    for _, status in ipairs(STATUSES) do
        for _, audit in ipairs(audits) do
            if audit.outcome == status[1] then
                return status[1], status[2]
            end
        end
    end
    return "pass", 0
end

---@param audits coincide.Audit[]
---@param key "findings"|"results"
---@return table[]
local function gathered(audits, key)
    local all = {}
    for _, audit in ipairs(audits) do
        for _, row in ipairs(audit[key]) do
            all[#all + 1] = options.with(row, { project = audit.project })
        end
    end
    return all
end

---@param report coincide.Document
---@param audits coincide.Audit[]
---@param outcome string
local function set_data(report, audits, outcome)
    report:data("outcome", outcome)
    if report.format ~= "csv" then
        report:data(
            "findings",
            rows.list(gathered(audits, "findings"), options.join(findings.FIELDS, { "project" }))
        )
        report:data("projects", rows.list(audits, PROJECT_FIELDS))
    end
    report:data("results", rows.list(gathered(audits, "results"), rows.RESULT_FIELDS))
end

---@param args table<string, any>
---@param report coincide.Document
---@return integer status
local function audit_all(args, report)
    check_files(args)
    local audits, to_file, broken = {}, args.output and args.output ~= "-", 0
    for i, path in ipairs(args.projects) do
        local audit = try_audit(path, args)
        if audit.outcome == "error" then
            broken = broken + 1
            report:heading(show.headline(audit)):text("It could not be audited."):text(audit.error)
        elseif audit.outcome ~= "pass" or to_file or not args.quiet then
            show.audit(report, audit)
        end
        audits[i] = audit
    end
    local outcome, status = gravest(audits)
    set_data(report, audits, outcome)
    -- A file is always written, so that an old pass is never taken for today's.
    args.silent = not to_file
        and (args.quiet and outcome == "pass" or broken == #audits and report.format ~= "junit")
    return status
end

return {
    summary = "Judges projects by their rules, unattended, and keeps the history",
    description = "Holds each project to the rules in its `audit:` section, judges new and recoded "
        .. "documents apart, and records the run. The status is 0 for a pass, 1 for a failure, 2 for broken "
        .. "input and 3 where the audit could not tell. --format junit serves CI.",
    example = { "coincide audit study/project.yaml", "coincide audit --quiet /srv/studies/*/project.yaml" },
    arguments = {
        {
            name = "projects",
            placeholder = "PROJECT",
            count = "+",
            help = "A project file, its folder, or an export; each is audited by itself",
        },
    },
    options = options.join(
        { { name = "quiet", short = "q", kind = "boolean", help = "Print nothing on a pass" } },
        run.OPTIONS
    ),
    run = audit_all,
}
