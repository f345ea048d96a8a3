-- coincide ratings: the classic coefficients, for a table of ratings or for a project's domains.

local coincide = require "coincide"
local declared = require "coincide.ratings.options"
local options = require "coincide.options"
local output = require "coincide.output"
local problems = require "coincide.problems"
local system = require "coincide.core.system"

local FOR_TABLES = options.join(declared.file, declared.meaning)
local FOR_PROJECTS = options.join(declared.project, declared.meaning)
local FOR_RESULTS = options.join(declared.listing, declared.testing)
local PROJECT_ENDINGS =
    { yaml = true, yml = true, json = true, jsonl = true, qdpx = true, qde = true, ann = true }

---A spreadsheet may hold coded segments too, so the options have a say.
---@param args table<string, any>
---@return boolean
local function names_project(args)
    local input = args.inputs[1]
    return #args.inputs > 1
        or next(options.pick(declared.project, args)) ~= nil
        or system.kind(input) == "folder"
        or PROJECT_ENDINGS[input:lower():match "%.(%w+)$"] ~= nil
end

---@param args table<string, any>
---@return coincide.Ratings
---@return coincide.Project?
local function read(args)
    if not names_project(args) then
        return coincide.ratings(args.inputs[1], options.pick(FOR_TABLES, args)), nil
    elseif next(options.pick(declared.layout, args)) then
        problems.fail(
            "--layout, --item, --coder, --value and --no-header are for one table of ratings, and --domain, "
                .. "--unit and several inputs are for a project; give one kind or the other"
        )
    end
    local project = require("coincide.model.loading").from_command(args)
    return project:ratings(options.pick(FOR_PROJECTS, args)), project
end

---The rows for all coders together, which the rows by group are shown beside.
---@param ratings coincide.Ratings
---@param args table<string, any>
---@return coincide.Result[]
local function measure_whole(ratings, args)
    local named, given = require("coincide.ratings.measures").named, options.pick(declared.testing, args)
    for _, name in ipairs(args.measure or {}) do
        given.measure = given.measure or {}
        table.insert(given.measure, named[name] and named[name].for_more or name)
    end
    return ratings:agree(given)
end

---@param list coincide.Result[]
---@param name string?
---@param by string?
---@return coincide.Result[]
local function rows_of(list, name, by)
    local own = {}
    for _, row in ipairs(list) do
        own[#own + 1] = row.name == name and (not by or row[by]) and row or nil
    end
    return own
end

---@param report coincide.Document
---@param ratings coincide.Ratings
---@param described coincide.RatingsDescription[]
---@param results coincide.Result[]
---@param args table<string, any>
local function show(report, ratings, described, results, args)
    local preface, present = require "coincide.ratings.preface", require "coincide.ratings.present"
    local whole = args.by and measure_whole(ratings, args) or results
    for _, about in ipairs(described) do
        if ratings.unit or #described > 1 then
            report:heading(about.name)
        end
        preface.add(report, about, ratings.unit)
        local hint = not args.level and not args.weights and preface.level_hint(about)
        if hint then
            report:text(hint, { style = "warn" })
        end
        present.whole(report, rows_of(whole, about.name))
        for _, by in ipairs(args.by or {}) do
            present.groups(report, rows_of(results, about.name, by), by)
        end
    end
end

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    local ratings, project = read(args)
    for _, line in ipairs(problems.lines(ratings.warnings, "warning")) do
        output.notice(line)
    end
    local results, described = ratings:agree(options.pick(FOR_RESULTS, args)), {}
    for i = 1, math.max(#ratings.variables, 1) do
        described[i] = ratings:describe { variable = ratings.variables[i] }
    end
    report:data("results", results)
    if report.format == "json" then
        report:data("variables", described)
    end
    if report.data_only then
        return
    end
    report.title = "Agreement on ratings: " .. (project and project.name or args.inputs[1]:match "[^/]*$")
    local selected =
        options.with(options.pick(declared.project, args), { coders = args.coders, unit = ratings.unit })
    local left_out = project and project:analysed(selected).left_out or {}
    report:fields { #left_out > 0 and { "Left out", table.concat(left_out, "; ") } or nil }
    show(report, ratings, described, results, args)
end

return {
    summary = "Kappas, alpha, AC1 and ICCs for a table of ratings, or for a project's domains",
    description = "Reads a CSV, TSV or xlsx table with a row per item and a column per coder, or in "
        .. "another --layout. Given a project, it rates each item of the --unit by the code that it got.",
    example = "coincide ratings projects/textbook/krippendorff-2011.csv --level ordinal",
    arguments = {
        { name = "inputs", placeholder = "INPUT", count = "+", help = "A table of ratings, or a project" },
    },
    options = options.join(
        declared.meaning,
        FOR_RESULTS,
        declared.layout,
        declared.project,
        declared.loading
    ),
    run = run,
}
