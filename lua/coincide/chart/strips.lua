-- Values and their intervals drawn with characters, a strip for each.

local chart = require "coincide.chart"
local display = require "coincide.core.display"
local tables = require "coincide.tables"

local strips = {}

local WIDEST, NARROWEST = 41, 21

---@param block coincide.Block
---@param point coincide.Point
---@param width integer
---@return string
local function strip(block, point, width)
    if not point.value then
        return point.status
    end
    local function place(value)
        return math.floor(chart.along(block.axis, value) * (width - 1) + 0.5) + 1
    end
    local marks = {}
    for i = 1, width do
        marks[i] = point.low and i >= place(point.low) and i <= place(point.high) and "─" or "·"
    end
    for _, threshold in ipairs(block.thresholds) do
        marks[place(threshold.value)] = marks[place(threshold.value)] == "─" and "┼" or "│"
    end
    local beyond = point.value < block.axis.min and "<" or point.value > block.axis.max and ">"
    marks[place(point.value)] = beyond or "●"
    return table.concat(marks)
end

---@param block coincide.Block
---@param key "series"|"label"
---@return string[]
local function names(block, key)
    return tables.map(block.rows, function(point, i)
        local repeated = key == "series" and i > 1 and point.series == block.rows[i - 1].series
        return not repeated and point[key] or ""
    end)
end

---The columns of a table that draws an intervals or trend chart.
---@param block coincide.Block
---@param page_width integer
---@return coincide.Shown[]
function strips.columns(block, page_width)
    local styles, columns, room = {}, {}, page_width
    for i, point in ipairs(block.rows) do
        styles[i] = point.style
    end
    local function add(title, texts, to_right)
        local width = display.extent(texts)
        if width > 0 then
            columns[#columns + 1] = { title = title, texts = texts, styles = styles, to_right = to_right }
            room = room - math.max(width, #title) - 2
        end
    end
    local values, intervals = chart.figures(block)
    add("", names(block, "series"))
    add("", names(block, "label"))
    add("value", values, true)
    add("interval", intervals, true)
    local width = math.max(math.min(room, WIDEST), NARROWEST)
    local min, max = ("%g"):format(block.axis.min), ("%g"):format(block.axis.max)
    local drawn = tables.map(block.rows, function(point)
        return strip(block, point, width)
    end)
    add(min .. (" "):rep(width - #min - #max) .. max, drawn)
    return columns
end

return strips
