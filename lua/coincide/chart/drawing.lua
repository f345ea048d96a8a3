-- Charts as shapes on a page, for the writers that can draw. Lengths are CSS pixels from the top left.
-- Nothing is told by colour alone: every value is also a position or a printed number.

local cells = require "coincide.cells"
local chart = require "coincide.chart"
local display = require "coincide.core.display"
local tables = require "coincide.tables"
local text_table = require "coincide.layout.text_table"

local drawing = {}

---@class coincide.Shape
---@field shape "line"|"dot"|"box"|"label"
---@field class string? Of a line: grid, threshold, range, path. Of a dot or label: a style, or inverse
---@field x number
---@field y number Of a label, its middle
---@field x2 number? Where a line ends, or a box's far corner
---@field y2 number?
---@field shade number? Of a box, from 0 to 1; absent for an undefined cell
---@field text string? Safe text: a label, or what a dot or box says when pointed at
---@field anchor "start"|"middle"|"end"?
---@field slanted boolean?

---@class coincide.Drawing
---@field width number
---@field height number
---@field [integer] coincide.Shape

local WIDTH, ROW, LETTER, PAD = 720, 22, 7, 12
local LONGEST_LABEL = 34
local ROWS_A_PAGE, PANELS_ACROSS, PANEL_HEIGHT = 36, 3, 170

---@param page coincide.Drawing
---@param class string
local function line(page, class, x, y, x2, y2)
    page[#page + 1] = { shape = "line", class = class, x = x, y = y, x2 = x2, y2 = y2 }
end

---@param page coincide.Drawing
---@param text string
---@param anchor "start"|"middle"|"end"
---@param class string?
---@return coincide.Shape
local function label(page, text, x, y, anchor, class)
    page[#page + 1] = { shape = "label", text = text, x = x, y = y, anchor = anchor, class = class }
    return page[#page]
end

---A value beyond the axis is a hollow dot at its end.
---@param page coincide.Drawing
---@param point coincide.Point
---@param axis coincide.Axis
---@param text string
local function dot(page, point, axis, x, y, text)
    local beyond = point.value < axis.min or point.value > axis.max
    page[#page + 1] =
        { shape = "dot", x = x, y = y, class = beyond and "inverse" or point.style, text = text }
end

---An interval that runs past the axis ends in an arrow.
---@param page coincide.Drawing
---@param point coincide.Point
---@param axis coincide.Axis
local function range(page, point, axis, from, to, y)
    line(page, "range", from, y, to, y)
    for _, side in ipairs { -4, 4 } do
        if point.low < axis.min then
            line(page, "path", from, y, from + 6, y + side)
        end
        if point.high > axis.max then
            line(page, "path", to, y, to - 6, y + side)
        end
    end
end

---@param texts string[]
---@return string[] shortened
---@return number width
local function fitted(texts)
    local short = tables.map(texts, function(text)
        return text_table.shorten(text, LONGEST_LABEL)
    end)
    return short, display.extent(short) * LETTER
end

---Each threshold's name has a line of its own above the plot, so that close ones do not collide.
---@param page coincide.Drawing
---@param block coincide.Block
---@param x_of fun(value: number): number
local function vertical_guides(page, block, x_of, top, bottom)
    for _, tick in ipairs(block.axis.ticks) do
        line(page, "grid", x_of(tick), top, x_of(tick), bottom)
        label(page, ("%g"):format(tick), x_of(tick), bottom + PAD, "middle", "dim")
    end
    for i, threshold in ipairs(block.thresholds) do
        local x, y = x_of(threshold.value), top - (i - 0.5) * (ROW - 6)
        line(page, "threshold", x, y - 6, x, bottom)
        label(page, threshold.label, x - 5, y, "end", "dim")
    end
end

---@param block coincide.Block
---@return coincide.Drawing[]
function drawing.intervals(block)
    local names, names_width = fitted(tables.map(block.rows, function(point)
        return point.label
    end))
    local values, intervals = chart.figures(block)
    local values_end = WIDTH - display.extent(intervals) * LETTER - 4
    local left, right = names_width + 2 * PAD, values_end - display.extent(values) * LETTER - 2 * PAD
    local function x_of(value)
        return left + chart.along(block.axis, value) * (right - left)
    end
    local pages, top = {}, #block.thresholds * (ROW - 6) + 4
    for i, point in ipairs(block.rows) do
        local place = (i - 1) % ROWS_A_PAGE
        if place == 0 then
            local bottom = top + math.min(#block.rows - i + 1, ROWS_A_PAGE) * ROW
            pages[#pages + 1] = { width = WIDTH, height = bottom + ROW }
            vertical_guides(pages[#pages], block, x_of, top, bottom)
        end
        local page, y = pages[#pages], top + (place + 0.5) * ROW
        label(page, names[i], 0, y, "start", point.style)
        label(page, values[i], values_end, y, "end", point.style)
        if point.low then
            range(page, point, block.axis, x_of(point.low), x_of(point.high), y)
            label(page, intervals[i], WIDTH, y, "end", "dim")
        end
        if point.value then
            dot(page, point, block.axis, x_of(point.value), y, point.label .. ": " .. values[i])
        else
            label(page, point.status, left + 5, y, "start", "dim")
        end
    end
    return pages
end

---A trend's steps in order, and for each series the places of its points.
---@param points coincide.Point[]
---@return string[] steps
---@return { name: string, [integer]: integer }[] series
local function steps_and_series(points)
    local steps, all = {}, {}
    for i, point in ipairs(points) do
        steps[point.step] = point.label
        if i == 1 or point.series ~= points[i - 1].series then
            all[#all + 1] = { name = point.series or "" }
        end
        table.insert(all[#all], i)
    end
    return steps, all
end

---@class coincide.Panel
---@field page coincide.Drawing
---@field left number
---@field right number
---@field x_of fun(step: integer): number
---@field y_of fun(value: number): number

---@param panel coincide.Panel
---@param block coincide.Block
---@param steps string[]
local function panel_guides(panel, block, steps)
    local page, width = panel.page, panel.right - panel.left
    for _, tick in ipairs(block.axis.ticks) do
        line(page, "grid", panel.left, panel.y_of(tick), panel.right, panel.y_of(tick))
        label(page, ("%g"):format(tick), panel.left - 5, panel.y_of(tick), "end", "dim")
    end
    for _, threshold in ipairs(block.thresholds) do
        local y = panel.y_of(threshold.value)
        line(page, "threshold", panel.left, y, panel.right, y)
    end
    local letters = math.min(display.extent(steps), 16)
    local every = math.ceil(#steps * (letters + 1) * LETTER / width)
    for step = (every + 1) // 2, #steps, every do
        local name = text_table.shorten(steps[step], letters)
        label(page, name, panel.x_of(step), panel.y_of(block.axis.min) + PAD, "middle", "dim")
    end
end

---@param page coincide.Drawing
---@param block coincide.Block
---@param across integer
---@param place integer From 0
---@param step_count integer
---@return coincide.Panel
local function make_panel(page, block, across, place, step_count)
    local width = page.width / across
    local left, right, bottom = place * width + 38, (place + 1) * width - PAD, page.height - 2 * ROW - 4
    return {
        page = page,
        left = left,
        right = right,
        x_of = function(step)
            return left + (step - 0.5) / step_count * (right - left)
        end,
        y_of = function(value)
            return bottom - chart.along(block.axis, value) * (bottom - ROW - 6)
        end,
    }
end

---The line breaks at an undefined value. Values are printed below the steps, where those leave room.
---@param panel coincide.Panel
---@param block coincide.Block
---@param series integer[]
---@param values string[]
local function panel_series(panel, block, series, values)
    local page, roomy, last = panel.page, panel.x_of(2) - panel.x_of(1) >= 6 * LETTER, nil
    for _, i in ipairs(series) do
        local point = block.rows[i]
        local x, y = panel.x_of(point.step), point.value and panel.y_of(point.value)
        if point.low then
            line(page, "range", x, panel.y_of(point.low), x, panel.y_of(point.high))
        end
        if y and last then
            line(page, "path", last.x, last.y, x, y)
        end
        if y then
            dot(page, point, block.axis, x, y, point.label .. ": " .. values[i])
        end
        if roomy then
            label(page, values[i], x, panel.y_of(block.axis.min) + PAD + 15, "middle")
        end
        last = y and { x = x, y = y }
    end
end

---A panel for each series, so that intervals never lie over each other.
---@param block coincide.Block
---@return coincide.Drawing[]
function drawing.trend(block)
    local steps, all = steps_and_series(block.rows)
    local across = math.min(#all, (#steps > 8 or #all == 4) and 2 or PANELS_ACROSS)
    local pages, values = {}, chart.figures(block)
    for i, series in ipairs(all) do
        if (i - 1) % across == 0 then
            pages[#pages + 1] = { width = WIDTH, height = PANEL_HEIGHT + (across == 1 and 120 or 60) }
        end
        local panel = make_panel(pages[#pages], block, across, (i - 1) % across, #steps)
        local name = text_table.shorten(series.name, math.floor((panel.right - panel.left) / LETTER))
        label(panel.page, name, panel.left, 8, "start", "strong")
        panel_guides(panel, block, steps)
        panel_series(panel, block, series, values)
    end
    if #block.thresholds > 0 then
        pages[#pages + 1] = { width = WIDTH, height = ROW }
        line(pages[#pages], "threshold", 38, ROW / 2, 62, ROW / 2)
        label(pages[#pages], chart.thresholds_in_words(block), 68, ROW / 2, "start", "dim")
    end
    return pages
end

---@param shown coincide.Shown[]
---@return number width Of a cell
---@return string[] titles
---@return number titles_width
local function heat_columns(shown)
    local titles, widest = {}, 0
    for j = 2, #shown do
        titles[j - 1], widest = shown[j].title, math.max(widest, (display.extent(shown[j].texts)))
    end
    return math.max(widest * LETTER + PAD, 44), fitted(titles)
end

---@param block coincide.Block
---@return coincide.Drawing[]
function drawing.heatmap(block)
    local shown, height = cells.show(block), ROW + 6
    local names, names_width = fitted(shown[1].texts)
    local width, titles, titles_width = heat_columns(shown)
    local left, slanted = names_width + PAD, (titles_width + PAD) * #titles + names_width + PAD > WIDTH
    width = slanted and width or math.max(width, titles_width + PAD)
    local reach = slanted and titles_width * 0.71 or 0
    local top = reach + ROW
    local page = { width = left + #titles * width + reach, height = top + #names * height }
    for j, title in ipairs(titles) do
        local shape = label(page, title, left + (j - 0.5) * width, top - 10, slanted and "start" or "middle")
        shape.slanted = slanted
    end
    for i, row in ipairs(block.rows) do
        local y = top + (i - 1) * height
        label(page, names[i], left - 8, y + height / 2, "end")
        for j, title in ipairs(titles) do
            local x, text = left + (j - 1) * width, shown[j + 1].texts[i]
            local shade = row[j] and row[j] == row[j] and chart.along(block.axis, row[j]) or nil
            local tip = ("%s, %s: %s"):format(names[i], title, text)
            page[#page + 1] = {
                shape = "box",
                x = x,
                y = y,
                x2 = x + width - 1,
                y2 = y + height - 1,
                shade = shade,
                text = tip,
            }
            local class = (shade or 0) > 0.65 and "inverse" or (row[j] or 0) == 0 and "dim" or nil
            label(page, text, x + width / 2, y + height / 2, "middle", class)
        end
    end
    return { page }
end

local MOST_CELLS = 1600

---The pages of a chart; none where it is empty, or a heat map too large to read as a picture.
---@param block coincide.Block
---@return coincide.Drawing[]?
function drawing.pages(block)
    if #block.rows > 0 and (block.chart ~= "heatmap" or #block.rows * (#block.columns - 1) <= MOST_CELLS) then
        return drawing[block.chart](block)
    end
end

return drawing
