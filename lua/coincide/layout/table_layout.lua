-- Fits a table to a page: long cells wrap, and a table too wide even so is split, each part led by the first
-- column. A number is never cut.

local display = require "coincide.core.display"
local tables = require "coincide.tables"

local table_layout = { GAP = 2 }

local GAP = table_layout.GAP
local SHORT_TEXT = 20 -- a cell up to this wide is not worth wrapping
local LONG_TEXT, NARROWEST_PROSE = 60, 32
local LONG_WORD = 38 -- a longer word is cut, so that any two columns fit side by side

---@class coincide.Fitted: coincide.Shown
---@field width integer
---@field natural integer The width at which nothing wraps
---@field body integer The width at which only the title wraps
---@field least integer
---@field tightest integer The width at which no word is cut

---@param shown coincide.Shown
---@return coincide.Fitted
local function measure(shown)
    local column = shown --[[@as coincide.Fitted]]
    local line, word = display.extent(column.texts)
    local title_line, title_word = display.extent { column.title }
    local unbroken = column.to_right and line or math.max(word, math.min(line, SHORT_TEXT))
    column.natural = math.max(line, title_line, 1)
    column.body = math.max(line, title_word, 1)
    column.least = math.min(math.max(unbroken, title_word, 1), LONG_WORD)
    column.tightest = math.min(math.max(column.to_right and line or word, title_word, 1), LONG_WORD)
    return column
end

---@param columns coincide.Fitted[]
---@param field "least"|"tightest"|"width"
---@return integer
local function span(columns, field)
    local total = -GAP
    for _, column in ipairs(columns) do
        total = total + column[field] + GAP
    end
    return total
end

---Shares out the spare room a letter at a time, to the narrowest column that is short of its goal.
---@param columns coincide.Fitted[]
---@param goal "body"|"natural"
---@param page_width integer
local function widen(columns, goal, page_width)
    for _ = span(columns, "width") + 1, page_width do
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
---@param page_width integer
local function fit(columns, page_width)
    for _, column in ipairs(columns) do
        column.width = column.least
    end
    widen(columns, "body", page_width)
    widen(columns, "natural", page_width)
    -- Room that a wrapped title does not fill is given back.
    for _, column in ipairs(columns) do
        local title = display.extent(display.wrap(column.title, column.width))
        column.width = math.min(column.width, math.max(column.body, title))
    end
end

---@param columns coincide.Fitted[]
---@param page_width integer
---@return coincide.Fitted[][]
local function split(columns, page_width)
    local parts = { { columns[1] } }
    for i = 2, #columns do
        if span(parts[#parts], "least") + GAP + columns[i].least > page_width then
            parts[#parts + 1] = { columns[1] }
        end
        table.insert(parts[#parts], columns[i])
    end
    return parts
end

---Before a table is split: a code's full name in a title breaks after the domain, and short cells wrap too,
---if that keeps the table in one part.
---@param columns coincide.Fitted[]
---@param page_width integer
local function squeeze(columns, page_width)
    for _, column in ipairs(columns) do
        column.title = column.title:gsub("::", "::\n")
        measure(column)
    end
    for _, column in ipairs(span(columns, "tightest") <= page_width and columns or {}) do
        column.least = column.tightest
    end
end

---Whether the last column holds running text for which the others leave too narrow a strip.
---@param shown coincide.Shown[]
---@param page_width integer
---@return boolean
function table_layout.crowds_prose(shown, page_width)
    local last = shown[#shown]
    if #shown < 3 or last.to_right or display.extent(last.texts) < LONG_TEXT then
        return false
    end
    local others = tables.map(table.move(shown, 1, #shown - 1, 1, {}), measure)
    return page_width - span(others, "least") - GAP < NARROWEST_PROSE
end

---Renders each part of a table, its columns' widths set.
---@param shown coincide.Shown[]
---@param page_width integer In letters
---@param render fun(part: coincide.Fitted[], is_last: boolean): string
---@return string[]
function table_layout.map_parts(shown, page_width, render)
    local columns = tables.map(shown, measure)
    if span(columns, "least") > page_width then
        squeeze(columns, page_width)
    end
    local parts = split(columns, page_width)
    return tables.map(parts, function(part, place)
        fit(part, page_width)
        return render(part, place == #parts)
    end)
end

return table_layout
