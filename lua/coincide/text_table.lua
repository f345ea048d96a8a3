-- A table in plain text: long cells wrap, and a table too wide even so is split, each part led by the first
-- column. A number is never cut.

local cells = require "coincide.cells"
local display = require "coincide.core.display"
local tables = require "coincide.tables"
local words = require "coincide.words"

local text_table = { WIDTH = 80 }

---A terminal's SGR parameters for each style.
text_table.COLOURS = { good = "32", warn = "33", bad = "31", dim = "2", strong = "1" }

local GAP = 2
local SHORT_TEXT = 20 -- a cell up to this wide is not worth wrapping
local LONG_WORD = 36 -- a longer word is cut, so that any two columns fit side by side
local PREVIEW_HEAD, PREVIEW_TAIL, PREVIEW_CELL, PREVIEW_COLUMNS = 30, 5, 60, 30

---@class coincide.Fitted: coincide.Shown, coincide.GridColumn
---@field natural integer The width at which nothing wraps
---@field body integer The width at which only the title wraps
---@field least integer

---@param shown coincide.Shown
---@param colour boolean?
---@return coincide.Fitted
local function measure(shown, colour)
    local column = shown --[[@as coincide.Fitted]]
    local line, word = display.extent(column.texts)
    local title_line, title_word = display.extent { column.title }
    local unbroken = column.to_right and line or math.max(word, math.min(line, SHORT_TEXT))
    column.natural = math.max(line, title_line, 1)
    column.body = math.max(line, title_word, 1)
    column.least = math.min(math.max(unbroken, title_word, 1), LONG_WORD)
    column.colours = {}
    for row, style in pairs(colour and column.styles or {}) do
        column.colours[row] = text_table.COLOURS[style]
    end
    return column
end

---@param columns coincide.Fitted[]
---@param field "least"|"width"
---@return integer
local function span(columns, field)
    local total = -GAP
    for _, column in ipairs(columns) do
        total = total + column[field] + GAP
    end
    return total
end

---Shares out the spare room a column of the page at a time, to the narrowest that is short of its goal.
---@param columns coincide.Fitted[]
---@param goal "body"|"natural"
local function widen(columns, goal)
    for _ = span(columns, "width") + 1, text_table.WIDTH do
        local narrowest
        for _, column in ipairs(columns) do
            if column.width < column[goal] and (not narrowest or column.width < narrowest.width) then
                narrowest = column
            end
        end
        if not narrowest then
            return
        end
        narrowest.width = narrowest.width + 1
    end
end

---@param columns coincide.Fitted[]
local function fit(columns)
    for _, column in ipairs(columns) do
        column.width = column.least
    end
    widen(columns, "body")
    widen(columns, "natural")
    -- Room that does not save a title a line is given back.
    for _, column in ipairs(columns) do
        local title = display.extent(display.wrap(column.title, column.width))
        column.width = math.min(column.width, math.max(column.body, title))
    end
end

---@param columns coincide.Fitted[]
---@return coincide.Fitted[][]
local function split(columns)
    local parts = { { columns[1] } }
    for i = 2, #columns do
        if span(parts[#parts], "least") + GAP + columns[i].least > text_table.WIDTH then
            parts[#parts + 1] = { columns[1] }
        end
        table.insert(parts[#parts], columns[i])
    end
    return parts
end

---The titles, resting on a rule.
---@param columns coincide.Fitted[]
---@param colour boolean?
---@return string
local function head(columns, colour)
    local height = 0
    for _, column in ipairs(columns) do
        height = math.max(height, #display.wrap(column.title, column.width))
    end
    local colours = colour and { text_table.COLOURS.strong, text_table.COLOURS.dim } or {}
    local titles = tables.map(columns, function(column)
        local above = ("\n"):rep(height - #display.wrap(column.title, column.width))
        local texts = { above .. column.title, ("─"):rep(column.width) }
        return { texts = texts, colours = colours, width = column.width, to_right = column.to_right }
    end)
    return display.grid(titles, GAP)
end

---@param shown coincide.Shown[]
---@param colour boolean?
---@return string
function text_table.render(shown, colour)
    local columns = tables.map(shown, function(column)
        return measure(column, colour)
    end)
    local parts = tables.map(split(columns), function(part)
        fit(part)
        return head(part, colour) .. display.grid(part, GAP)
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

---A table for the prompt: of a long one, the first and last rows, and a count.
---@param list table[]
---@param columns (string|coincide.Column)[]
---@return string
function text_table.preview(list, columns)
    if #list == 0 or #columns == 0 then
        return ("(%s)"):format(#list == 0 and "no rows" or words.count(#list, "empty row"))
    end
    local long = #list > PREVIEW_HEAD + 2 * PREVIEW_TAIL
    local kept = table.move(list, 1, long and PREVIEW_HEAD or #list, 1, {})
    table.move(list, #list - PREVIEW_TAIL + 1, long and #list or 0, PREVIEW_HEAD + 1, kept)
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
