-- A table in plain text. Running text in the last column goes below its row where it would be crowded.

local cells = require "coincide.cells"
local display = require "coincide.core.display"
local numbers = require "coincide.numbers"
local table_layout = require "coincide.layout.table_layout"
local tables = require "coincide.tables"
local words = require "coincide.words"

local text_table = { WIDTH = 80 }

---A terminal's SGR parameters for each style.
text_table.COLOURS = { good = "32", warn = "33", bad = "31", dim = "2", strong = "1" }

local INDENT = 4
local LONGEST_WHOLE = 40
local PREVIEW_HEAD, PREVIEW_TAIL, PREVIEW_CELL, PREVIEW_COLUMNS = 20, 5, 76, 30

---@param column { width: integer, to_right: boolean? }
---@param texts string[]
---@param styles table<integer, coincide.Style>?
---@return coincide.GridColumn
local function grid_column(column, texts, styles)
    local colours = {}
    for row, style in pairs(styles or {}) do
        colours[row] = text_table.COLOURS[style]
    end
    return { texts = texts, colours = colours, width = column.width, to_right = column.to_right }
end

---@param texts string[]
---@param styles table<integer, coincide.Style>?
---@return coincide.GridColumn
local function column_below(texts, styles)
    local present = tables.map(texts, function(text)
        return text == numbers.ABSENT and "" or text
    end)
    local column = grid_column({ width = text_table.WIDTH - INDENT }, present, styles)
    column.indent = INDENT
    return column
end

---The titles, resting on a rule.
---@param columns coincide.Fitted[]
---@param prose coincide.Shown?
---@param colour boolean?
---@return string
local function head(columns, prose, colour)
    local height, styles = 0, colour and { "strong", "dim" } or nil
    for _, column in ipairs(columns) do
        height = math.max(height, #display.wrap(column.title, column.width))
    end
    local titles = tables.map(columns, function(column)
        local above = ("\n"):rep(height - #display.wrap(column.title, column.width))
        return grid_column(column, { above .. column.title, ("─"):rep(column.width) }, styles)
    end)
    titles[#titles + 1] = prose and column_below({ prose.title }, styles)
    return display.grid(titles, table_layout.GAP)
end

---@param columns coincide.Fitted[]
---@param prose coincide.Shown?
---@param colour boolean?
---@return string
local function body(columns, prose, colour)
    local grid = tables.map(columns, function(column)
        return grid_column(column, column.texts, colour and column.styles or nil)
    end)
    grid[#grid + 1] = prose and column_below(prose.texts, colour and prose.styles or nil)
    return display.grid(grid, table_layout.GAP)
end

---@param shown coincide.Shown[] Used up
---@param colour boolean?
---@return string
function text_table.render(shown, colour)
    local prose = table_layout.crowds_prose(shown, text_table.WIDTH) and table.remove(shown) or nil
    local parts = table_layout.map_parts(shown, text_table.WIDTH, function(part, is_last)
        local below = is_last and prose or nil
        return head(part, below, colour) .. body(part, below, colour)
    end)
    return table.concat(parts, "\n")
end

---Text on one line of at most `width` columns, with a mark where it was cut.
---@param text string Safe text
---@param width integer
---@return string
function text_table.shorten(text, width)
    local line = text:gsub("\n+", " ")
    return display.width(line) <= width and line or display.wrap(line, width - 1, 1)[1] .. "…"
end

---@param list table[]
---@return table[]
local function both_ends(list)
    local kept = table.move(list, 1, PREVIEW_HEAD, 1, {})
    return table.move(list, #list - PREVIEW_TAIL + 1, #list, PREVIEW_HEAD + 1, kept)
end

---A table for the prompt: of a long one, the first and last rows, and a count.
---@param list table[]
---@param columns (string|coincide.Column)[]
---@return string
function text_table.preview(list, columns)
    if #list == 0 or #columns == 0 then
        return ("(%s)"):format(#list == 0 and "no rows" or words.count(#list, "empty row"))
    end
    local long = #list > LONGEST_WHOLE
    local kept = long and both_ends(list) or list
    local leading = table.move(columns, 1, math.min(#columns, PREVIEW_COLUMNS), 1, {})
    local shown = cells.show { rows = kept, columns = tables.map(leading, cells.column) }
    for _, column in ipairs(shown) do
        column.texts = tables.map(column.texts, function(text)
            return text_table.shorten(text, PREVIEW_CELL)
        end)
        if long then
            table.insert(column.texts, PREVIEW_HEAD + 1, "…")
        end
    end
    local text = text_table.render(shown)
    if long or #leading < #columns then
        return ("%s(%s, %s)"):format(text, words.count(#list, "row"), words.count(#columns, "column"))
    end
    return text:sub(1, -2)
end

return text_table
