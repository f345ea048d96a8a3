-- coincide check: every problem in the input at once, and what was read.

local coincide = require "coincide"
local common = require "coincide.common_options"
local json = require "coincide.json"
local options = require "coincide.options"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local words = require "coincide.words"

local BAD_INPUT = 2
local SUMMARY = { "coders", "documents", "codes", "segments", "segments_by_coder", "skipped" }

---@param project coincide.Project
---@return table
local function summary_data(project)
    local skipped = 0
    for _, entry in ipairs(project.skipped) do
        skipped = skipped + entry.count
    end
    return json.object({
        coders = project.coders,
        documents = #project.documents,
        codes = #project.codes,
        segments = project.segment_count,
        segments_by_coder = json.object(project:segments_by_coder(), project.coders),
        skipped = skipped,
    }, SUMMARY)
end

---@param project coincide.Project
---@return string
local function describe_documents(project)
    local shared, with_text, unsaid = 0, 0, false
    for _, name in ipairs(project.documents) do
        local document = project:document(name)
        shared = shared + (#(document.read_by or document.coded_by) >= 2 and 1 or 0)
        with_text = with_text + (document.has_text and 1 or 0)
        unsaid = unsaid or not document.read_by
    end
    return ("%s; %s with text, %s %s by two or more coders"):format(
        words.integer(#project.documents),
        words.integer(with_text),
        words.integer(shared),
        (unsaid or project.read_by == "coded") and "coded" or "read"
    )
end

---@param project coincide.Project
---@return string
local function describe_domains(project)
    return words.list(
        tables.map(project.domains, function(name)
            return project:domain(name).exclusive and name or name .. " (not exclusive)"
        end),
        12
    )
end

---@param report coincide.Document
---@param project coincide.Project
local function show_contents(report, project)
    local counts = project:segments_by_coder()
    local coders = tables.map(project.coders, function(coder)
        return ("%s (%s)"):format(coder, words.integer(counts[coder]))
    end)
    local fields = {
        { "Read", ("%s (%s)"):format(words.count(#project.files, "file"), words.list(project.formats)) },
        { "Segments", words.integer(project.segment_count) },
        { "Coders", #coders > 0 and words.list(coders, 20) or "none" },
        { "Documents", describe_documents(project) },
        { "Codes", words.integer(#project.codes) },
        { "Domains", #project.domains > 0 and describe_domains(project) or "none" },
    }
    if #project.rounds > 0 then
        fields[#fields + 1] = { "Rounds", words.list(project.rounds, 12) }
    end
    local fitting, ends = project:word_fit()
    if ends > 0 then
        local share = ("%d%% of %s"):format(100 * fitting // ends, words.integer(ends))
        fields[#fields + 1] = { "Offsets", share .. " segment ends fall between words" }
    end
    report:fields(fields)
end

---@param report coincide.Document
---@param project coincide.Project
local function show_reading(report, project)
    if #project.skipped > 0 then
        report:heading "Skipped"
        report:table(
            project.skipped,
            { { "count", title = "How many", format = "integer" }, { "what", title = "What" } }
        )
    end
    if #project.remarks > 0 then
        report:heading "How it was read"
        report:list(tables.map(project.remarks, function(remark)
            return remark.file and remark.file .. ": " .. remark.text or remark.text
        end))
    end
end

---@param report coincide.Document
---@param found coincide.Problems
---@param on_screen boolean The problems were just shown there, on standard error
local function show_outcome(report, found, on_screen)
    if #found > 0 and not on_screen then
        report:heading "Problems"
        report:list(tables.map(found, require("coincide.problems").line))
    end
    local errors, warnings = words.count(found.errors, "error"), words.count(found.warnings, "warning")
    if found.errors > 0 and found.warnings > 0 then
        report:text(("Found %s and %s."):format(errors, warnings), { style = "bad" })
    elseif found.errors > 0 then
        report:text(("Found %s."):format(errors), { style = "bad" })
    elseif found.warnings > 0 then
        report:text(("Found %s."):format(warnings), { style = "warn" })
    else
        report:text("Found no problems.", { style = "good" })
    end
end

---@param args table<string, any>
---@param report coincide.Document
---@return integer
local function run(args, report)
    local project =
        coincide.load(args.inputs, options.with(options.pick(common.loading, args), { lenient = true }))
    local found = project:check()
    require("coincide.model.loading").show(found)
    report:data("summary", summary_data(project))
    report:data(
        "problems",
        rows.list(table.move(found, 1, #found, 1, {}), { "severity", "file", "line", "column", "message" })
    )
    report:data("skipped", project.skipped)
    report:data("remarks", project.remarks)
    if found.errors == 0 then
        report.title = project.name
        show_contents(report, project)
        show_reading(report, project)
    end
    show_outcome(report, found, report.format == "text" and not args.output)
    return (found.errors > 0 or args.strict and found.warnings > 0) and BAD_INPUT or 0
end

return {
    summary = "Every problem in the input at once, and what was read",
    description = "Lists errors, and warnings such as one coder's overlapping codes of one domain. "
        .. "It also says what was skipped and why. The status is 2 if there is an error, and otherwise 0.",
    example = { "coincide check projects/interviews", "coincide check projects/interviews --format json" },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "What was coded" } },
    options = options.join(
        { { name = "strict", kind = "boolean", help = "Exit with 2 on a warning too" } },
        common.loading
    ),
    run = run,
}
