-- What a chart shows, checked and apart from how it is drawn. Every chart also has `rows` and `columns`, so a
-- writer that cannot draw can give it as a table.

local cells = require "coincide.cells"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local problems = require "coincide.problems"
local result = require "coincide.result"
local rows = require "coincide.rows"
local tables = require "coincide.tables"

local chart = {}

---@class coincide.ChartOptions
---@field kind "intervals"|"trend"|"heatmap" Which chart
---@field caption? string What it shows
---@field rows? table[] Intervals and trend: each with `value`, and perhaps `low`, `high` and `style`
---@field label? string|fun(row: table): string Intervals: what names a row
---@field x? string|fun(row: table): string Trend: what names a step; "round" by default
---@field series? string|fun(row: table): string Trend: what names a line, each in a panel of its own
---@field thresholds? (number|{ value: number, label: string? })[] Intervals and trend: lines to compare with
---@field matrix? coincide.Matrix Heat map: its cells
---@field format? string|function How the numbers are shown, as for a table's column
---@field min? number The scale's lower end; by default 0, or lower to take in the data
---@field max? number Its upper end; by default 1, or higher

---@class coincide.Point
---@field label string
---@field series string?
---@field step integer? In a trend, the place of its label along the axis
---@field value number?
---@field low number?
---@field high number?
---@field style coincide.Style?
---@field status string? Why there is no value

---@class coincide.Axis
---@field min number
---@field max number
---@field ticks number[]

local COMMON = {
    { name = "kind", choices = { "intervals", "trend", "heatmap" }, help = "Which chart" },
    { name = "caption", help = "What it shows" },
    { name = "format", kind = "any", help = "How the numbers are shown" },
    { name = "min", kind = "number", help = "The scale's lower end" },
    { name = "max", kind = "number", help = "The scale's upper end" },
}
local PLOTTED = {
    { name = "rows", kind = "table", help = "The values" },
    { name = "thresholds", kind = "any", help = "Lines to compare with" },
}
local DECLARED = {
    intervals = options.join(
        COMMON,
        PLOTTED,
        { { name = "label", kind = "any", help = "What names a row" } }
    ),
    trend = options.join(COMMON, PLOTTED, {
        { name = "x", kind = "any", default = "round", help = "What names a step" },
        { name = "series", kind = "any", help = "What names a line" },
    }),
    heatmap = options.join(COMMON, { { name = "matrix", kind = "table", help = "The values" } }),
}

---@param value any
---@return number?
local function finite(value)
    return numbers.is_finite(value) and value or nil
end

---@param given any One threshold, or a list
---@return { value: number, label: string }[]
local function check_thresholds(given)
    local list = type(given) == "table" and tables.is_list(given) and given or { given }
    local thresholds = tables.map(list, function(item)
        item = type(item) == "table" and item or { value = item }
        if not finite(item.value) then
            problems.fail 'a threshold is a number, or a table such as { value = 0.8, label = "reliable" }'
        end
        local name = item.label and " " .. cells.styled(item.label) or ""
        return { value = item.value, label = ("%g%s"):format(item.value, name) }
    end)
    table.sort(thresholds, function(a, b)
        return a.value < b.value
    end)
    return thresholds
end

---The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
---@param least number
---@return number
local function round_step(least)
    local power = 10 ^ math.floor(math.log(least, 10))
    for _, factor in ipairs { 1, 2, 5 } do
        if factor * power >= least then
            return factor * power
        end
    end
    return 10 * power
end

---@param lowest number
---@param highest number
---@param given coincide.ChartOptions
---@return coincide.Axis
local function make_axis(lowest, highest, given)
    -- One wild coefficient of a rare code must not squeeze all the others into a corner.
    local min = given.min or (highest <= 1 and math.max(lowest, -1) or lowest)
    local max = given.max or highest
    if not finite(max - min) or max - min < 1e-9 * math.max(math.abs(min), math.abs(max), 1) then
        problems.fail("a chart's min must be below its max, but they are %g and %g", min, max)
    end
    local step, ticks = round_step((max - min) / 7), {}
    min = given.min or math.floor(min / step + 1e-9) * step
    max = given.max or math.ceil(max / step - 1e-9) * step
    for i = math.ceil(min / step - 1e-9), math.floor(max / step + 1e-9) do
        ticks[#ticks + 1] = i * step
    end
    return { min = min, max = max, ticks = ticks }
end

---How far along the axis a value lies, from 0 to 1.
---@param axis coincide.Axis
---@param value number
---@return number
function chart.along(axis, value)
    return math.min(math.max((value - axis.min) / (axis.max - axis.min), 0), 1)
end

---@param lists table[][]
---@param keys any[]
---@return number lowest At most 0
---@return number highest At least 1
local function extremes(lists, keys)
    local lowest, highest = 0, 1
    for _, list in ipairs(lists) do
        for _, item in ipairs(list) do
            for _, key in ipairs(keys) do
                local value = finite(item[key]) or 0
                lowest, highest = math.min(lowest, value), math.max(highest, value)
            end
        end
    end
    return lowest, highest
end

---Names a result by what it is about, and by its measure where the list has several.
---@param list table[]
---@param except any A field that is shown elsewhere
---@return fun(row: table): any
local function default_namer(list, except)
    local several = false
    for _, row in ipairs(list) do
        several = several or row.measure ~= list[1].measure
    end
    return function(row)
        if not rows.is_result(row) then
            return row.label or row.name
        end
        local subject = result.subject(row, except)
        return several and ("%s: %s"):format(row.measure, subject) or subject
    end
end

---@param row table
---@param namer any A key or a function
---@return string
local function name_of(row, namer)
    if type(namer) == "function" then
        return (cells.styled(namer(row) or ""))
    end
    local is_project = namer == "name" and rows.is_result(row) and row.scope == "project"
    return (cells.styled(is_project and "the project" or row[namer]))
end

---@param row table
---@return coincide.Point
local function point_of(row)
    if row.value ~= nil and type(row.value) ~= "number" then
        problems.fail("a chart's values must be numbers, but one is a %s", type(row.value))
    end
    local value, bounded = finite(row.value), finite(row.low) and finite(row.high)
    return {
        value = value,
        low = value and bounded and row.low or nil,
        high = value and bounded and row.high or nil,
        style = cells.check_style(row.style),
        status = not value and cells.styled(row.status or "undefined") or nil,
    }
end

---@param points coincide.Point[]
---@param given coincide.ChartOptions
---@return coincide.Column[]
local function columns_of(points, given)
    local columns = {}
    for _, key in ipairs { "series", "label", "value", "low", "high", "status" } do
        local is_number = key == "value" or key == "low" or key == "high"
        local title = key == "label" and (type(given.x) == "string" and given.x or "name") or key
        if key == "value" or rows.any_has(points, key) then
            columns[#columns + 1] =
                cells.column { key, title = title, format = is_number and given.format or nil }
        end
    end
    return columns
end

---A trend's points series by series, each in the order of the steps.
---@param points coincide.Point[]
---@return coincide.Point[]
local function by_series(points)
    local steps = {}
    for place, group in ipairs(rows.list(points):group "label") do
        steps[group.key] = place
    end
    local ordered = {}
    for _, group in ipairs(rows.list(points):group "series") do
        local series = group.rows:sort(function(point)
            return steps[point.label]
        end)
        for _, point in ipairs(series) do
            point.step, ordered[#ordered + 1] = steps[point.label], point
        end
    end
    return ordered
end

---@param list table[]
---@param given coincide.ChartOptions
local function check_fields(list, given)
    if given.x == "round" and #list > 0 and not rows.any_has(list, "round") then
        problems.fail 'a trend needs steps: ask for results with by = "round", or name another field as `x`'
    end
    rows.check_field(list, "value")
    for _, option in ipairs { "label", "x", "series" } do
        rows.check_field(list, given[option])
    end
end

---@param given coincide.ChartOptions
---@return table
local function plot(given)
    local list = rows.from(given.rows, "a chart's `rows`")
    check_fields(list, given)
    local namer = given.label or given.series or default_namer(list, given.x)
    local points = tables.map(list, function(row)
        local point, name = point_of(row), name_of(row, namer)
        point.label = given.x and name_of(row, given.x) or name
        point.series = given.x and name ~= "" and name or nil
        return point
    end)
    points = given.x and by_series(points) or points
    local thresholds = check_thresholds(given.thresholds)
    local lowest, highest = extremes({ points, thresholds }, { "value", "low", "high" })
    local axis = make_axis(lowest, highest, given)
    return { rows = points, columns = columns_of(points, given), thresholds = thresholds, axis = axis }
end

---@param given coincide.ChartOptions
---@return table
local function heatmap(given)
    if not require("coincide.matrix").is(given.matrix) then
        problems.fail "a heat map needs a `matrix`, such as coincide.matrix or project:coincidences gives"
    end
    local list, keys = rows.from(given.matrix, "a heat map"), {}
    local columns = tables.map(tables.map(rows.columns(list), cells.column), function(column, place)
        keys[place - 1] = column.key
        return cells.column(options.with(column, { format = place > 1 and given.format or nil }))
    end)
    local lowest, highest = extremes({ list }, keys)
    return { rows = list, columns = columns, axis = make_axis(lowest, highest, given) }
end

---@param how coincide.ChartOptions
---@return coincide.Block
function chart.block(how)
    local kind = options.check(COMMON, { kind = type(how) == "table" and how.kind or nil }, "").kind
    if not kind then
        problems.fail 'a chart needs a kind: "intervals", "trend" or "heatmap"'
    end
    local given = options.check(DECLARED[kind], how, "this chart")
    local block = kind == "heatmap" and heatmap(given) or plot(given)
    return options.with(block, { kind = "chart", chart = kind, caption = given.caption })
end

---The shown text of a plot's values: "0.812", "[0.700, 0.901]".
---@param block coincide.Block
---@return string[] values
---@return string[] intervals
function chart.figures(block)
    local by_key = {}
    for i, shown in ipairs(cells.show(block)) do
        by_key[block.columns[i].key] = shown.texts
    end
    local intervals = tables.map(block.rows, function(point, i)
        return point.low and ("[%s, %s]"):format(by_key.low[i], by_key.high[i]) or ""
    end)
    return by_key.value, intervals
end

---@param block coincide.Block
---@return string
function chart.thresholds_in_words(block)
    local labels = tables.map(block.thresholds, function(threshold)
        return threshold.label
    end)
    return table.concat(labels, "; ")
end

return chart
