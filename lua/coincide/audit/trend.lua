-- A history as a trend: each row's course, a chart for each measure, and the runs.

local options = require "coincide.options"
local show = require "coincide.audit.show"
local tables = require "coincide.tables"
local words = require "coincide.words"

local trend = {}

local MOST_RUNS, MOST_SERIES = 20, 8

---@class coincide.audit.Series
---@field measure string
---@field subject string
---@field points table[] Its results that have a value, one a run

---@param time string
---@return string
local function when(time)
    return time:sub(1, 10) .. " " .. time:sub(12, 16)
end

---@param results coincide.Rows
---@return coincide.audit.Series[]
local function series_in(results)
    local list, by_key = {}, {}
    for _, row in ipairs(results) do
        local key = row.measure .. "\0" .. row.subject
        if row.value and row.outcome ~= "unjudged" then
            if not by_key[key] then
                by_key[key] = { measure = row.measure, subject = row.subject, points = {} }
                list[#list + 1] = by_key[key]
            end
            local points = by_key[key].points
            local is_repeat = points[1] and points[#points].run == row.run -- two rules may judge one row
            points[#points + 1] = not is_repeat and row or nil
        end
    end
    return list
end

---@param series coincide.audit.Series
---@return table
local function course(series)
    local first, latest, lowest = series.points[1], series.points[#series.points], math.huge
    for _, point in ipairs(series.points) do
        lowest = math.min(lowest, point.value)
    end
    return {
        measure = series.measure,
        of = series.subject,
        first = first.value,
        lowest = lowest,
        latest = { value = latest.value, style = latest.outcome == "fail" and "bad" or nil },
        change = latest.value - first.value,
        min = latest.min,
    }
end

---A chart of the weakest few series of one measure.
---@param report coincide.Document
---@param list coincide.audit.Series[]
local function add_chart(report, list)
    table.sort(list, function(a, b)
        local first, second = a.points[#a.points].value, b.points[#b.points].value
        return first < second or first == second and a.subject < b.subject
    end)
    local points, thresholds = {}, {}
    for place = 1, math.min(#list, MOST_SERIES) do
        for _, row in ipairs(list[place].points) do
            local label = ("%s (%d)"):format(row.time:sub(1, 10), row.run)
            points[#points + 1] = options.with(row, { place = place, audit = label })
        end
        local min = points[#points].min
        if min then
            thresholds[min] = true
        end
    end
    table.sort(points, function(a, b)
        return a.run < b.run or a.run == b.run and a.place < b.place
    end)
    local caption = list[1].measure
        .. (#list > MOST_SERIES and (", the weakest %d of %d"):format(MOST_SERIES, #list) or "")
    report:chart {
        kind = "trend",
        rows = points,
        x = "audit",
        series = "subject",
        thresholds = tables.sorted_keys(thresholds),
        caption = caption,
    }
end

---@param report coincide.Document
---@param list coincide.audit.Series[]
local function add_charts(report, list)
    local by_measure = {}
    for _, series in ipairs(list) do
        by_measure[series.measure] = by_measure[series.measure] or {}
        table.insert(by_measure[series.measure], series)
    end
    for _, name in ipairs(tables.sorted_keys(by_measure)) do
        add_chart(report, by_measure[name])
    end
end

---For each run, the set of its findings in brief, such as "drift: cy".
---@param past coincide.History
---@return table<integer, table<string, true>>
local function briefs(past)
    local said = {}
    for _, finding in ipairs(past.findings) do
        local about = finding.coder or finding.name
        said[finding.run] = said[finding.run] or {}
        said[finding.run][finding.kind:gsub("_", " ") .. (about and ": " .. about or "")] = true
    end
    return said
end

---@param past coincide.History
---@return table[]
local function run_rows(past)
    local said = briefs(past)
    local runs = table.move(past.runs, math.max(1, #past.runs - MOST_RUNS + 1), #past.runs, 1, {})
    return tables.map(runs, function(run)
        local outcome = show.outcome(run.outcome)
        outcome.text = run.accepted and outcome.text .. ", accepted" or outcome.text
        local findings = words.list(tables.sorted_keys(said[run.run] or {}), 3)
        return { run = run.run, time = when(run.time), outcome = outcome, findings = findings }
    end)
end

---@param report coincide.Document
---@param past coincide.History
function trend.show(report, past)
    local first, latest = past.runs[1], past.runs[#past.runs]
    if not first then
        report:text(("%s holds no audit yet."):format(past.file))
        return
    end
    local span = ("%s from %s to %s (UTC), kept in %s."):format(
        words.count(#past.runs, "audit"),
        when(first.time),
        when(latest.time),
        past.file
    )
    local list = series_in(past.results)
    report:text(span):heading "Trend"
    report:table(
        tables.map(list, course),
        { "measure", "of", "first", "lowest", "latest", { "change", format = "change" }, "min" }
    )
    if report.format == "html" then
        add_charts(report, list)
    end
    report:heading(#past.runs > MOST_RUNS and ("The latest %d runs"):format(MOST_RUNS) or "Runs")
    report:table(run_rows(past), { "run", "time", "outcome", "findings" })
end

return trend
