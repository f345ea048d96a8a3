-- Plain text for a terminal or a log, 80 columns wide.

local cells = require "coincide.cells"
local display = require "coincide.core.display"
local tables = require "coincide.tables"
local text_table = require "coincide.layout.text_table"

local WIDTH, COLOURS = text_table.WIDTH, text_table.COLOURS
local WIDEST_LABEL = 28

---@type table<string, fun(block: coincide.Block, colour: boolean?): string>
local render = {}

---Wrapped text; an item is a cell with safe text.
---@param items coincide.Cell[]
---@param width integer
---@param colour boolean?
---@return coincide.GridColumn
local function column(items, width, colour)
    local texts, colours = {}, {}
    for i, item in ipairs(items) do
        texts[i], colours[i] = item.text, colour and COLOURS[item.style] or nil
    end
    return { texts = texts, colours = colours, width = width }
end

---@param text string
---@param style coincide.Style?
---@param colour boolean?
---@return string
local function paragraph(text, style, colour)
    return display.grid({ column({ { text = display.safe(text), style = style } }, WIDTH, colour) }, 0)
end

---Items that hang from their labels.
---@param labels string[]
---@param items coincide.Cell[]
---@param gap integer
---@param colour boolean?
---@return string
local function hanging(labels, items, gap, colour)
    local width = math.min(display.extent(labels), WIDEST_LABEL)
    local left = { texts = labels, colours = {}, width = width }
    return display.grid({ left, column(items, WIDTH - width - gap, colour) }, gap)
end

---@param text string
---@param rule string?
---@param colour boolean?
---@return string
local function heading(text, rule, colour)
    local width = display.extent(display.wrap(display.safe(text), WIDTH))
    return paragraph(text, "strong", colour) .. (rule and paragraph(rule:rep(width), "dim", colour) or "")
end

function render.heading(block, colour)
    return heading(block.text, ({ "━", "╌" })[block.level], colour)
end

function render.text(block, colour)
    return paragraph(block.text, block.style, colour)
end

function render.list(block, colour)
    local labels = tables.map(block.items, function(_, place)
        return block.numbered and place .. "." or "-"
    end)
    return hanging(labels, block.items, 1, colour)
end

function render.fields(block, colour)
    local labels = tables.map(block.items, function(item)
        return item.label
    end)
    return hanging(labels, block.items, 2, colour)
end

---@param block coincide.Block
---@param show fun(block: coincide.Block, width: integer): coincide.Shown[]
---@param colour boolean?
---@return string
local function captioned_table(block, show, colour)
    local caption = block.caption and paragraph(block.caption, "strong", colour) .. "\n" or ""
    if #block.rows == 0 or #block.columns == 0 then
        return caption .. paragraph("(no rows)", "dim", colour)
    end
    return caption .. text_table.render(show(block, WIDTH), colour)
end

function render.table(block, colour)
    return captioned_table(block, cells.show, colour)
end

function render.chart(block, colour)
    if block.chart == "heatmap" then
        return render.table(block, colour)
    end
    local key = "Upright lines: " .. require("coincide.chart").thresholds_in_words(block)
    local drawn = captioned_table(block, require("coincide.chart.strips").columns, colour)
    return #block.thresholds > 0 and #block.rows > 0 and drawn .. paragraph(key, "dim", colour) or drawn
end

function render.quote(block, colour)
    local items = tables.map(display.wrap(display.safe(cells.in_context(block)), WIDTH - 4), function(line)
        return { text = line }
    end)
    local source = block.source and display.wrap("— " .. display.safe(block.source), WIDTH - 4)
    for _, line in ipairs(source or {}) do
        items[#items + 1] = { text = line, style = "dim" }
    end
    local bars = tables.map(items, function()
        return "  │"
    end)
    return hanging(bars, items, 1, colour)
end

---@type coincide.Writer
return {
    extensions = { "txt", "text", "log" },
    render = function(document, how)
        local parts = { document.title and heading(document.title, "═", how.colour) }
        for _, block in ipairs(document.blocks) do
            parts[#parts + 1] = render[block.kind](block, how.colour)
        end
        return table.concat(parts, "\n")
    end,
}
