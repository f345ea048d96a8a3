-- Markdown as GitHub and pandoc read it. A chart is given as its table.

local cells = require "coincide.cells"
local display = require "coincide.core.display"
local tables = require "coincide.tables"

local WIDEST_PADDING = 40

local SPACES = {}
for count = 1, WIDEST_PADDING do
    SPACES[count] = (" "):rep(count)
end

local ESCAPES = { ["<"] = "&lt;", ["&"] = "&amp;", ["\n"] = "<br>" }
for mark in ("\\`*_[]|~$^{}#@"):gmatch "." do
    ESCAPES[mark] = "\\" .. mark
end
local escape = display.escaper(ESCAPES)

---Escapes what has a meaning within a line. An underscore inside a word and a bracketed interval have none,
---and are common enough here to be left readable.
---@param text string Safe text
---@return string
local function inline(text)
    local escaped = escape(text)
    if escaped == text or text:find "^[%d. -]*%[[%d.>-]+, [%d.>-]+%]$" then
        return text
    end
    return (escaped:gsub("(%w)\\_%f[%w]", "%1_"))
end

---Also escapes what has a meaning at the start of a line, and keeps line ends.
---@param text string
---@param line_end string
---@return string
local function lines(text, line_end)
    local kept = {}
    for line in display.safe(text):gmatch "[^ \n][^\n]*" do
        kept[#kept + 1] = inline(line):gsub("^[-+=>:]", "\\%0"):gsub("^(%d+)([.)])%f[ \0]", "%1\\%2")
    end
    return table.concat(kept, line_end)
end

---@param markup string
---@param style coincide.Style?
---@return string
local function styled(markup, style)
    if style ~= "strong" and style ~= "bad" or not markup:find "%S" then
        return markup
    end
    return "**" .. markup:match "^%s*(.*%S)" .. "**"
end

---@type table<string, fun(block: coincide.Block): string>
local render = {}

function render.heading(block)
    return ("#"):rep(block.level + 1) .. " " .. lines(block.text, " ")
end

function render.text(block)
    return styled(lines(block.text, "\\\n"), block.style)
end

function render.list(block)
    local items = tables.map(block.items, function(item, place)
        return (block.numbered and place .. ". " or "- ") .. styled(lines(item.text, "<br>"), item.style)
    end)
    return table.concat(items, "\n")
end

function render.fields(block)
    local items = tables.map(block.items, function(item)
        return ("- **%s:** %s"):format(lines(item.label, " "), styled(lines(item.text, "<br>"), item.style))
    end)
    return table.concat(items, "\n")
end

---A column's title, rule and cells, and the width at which the source reads as a table too.
---@param column coincide.Shown
---@return { texts: string[], width: integer, to_right: boolean }
local function source_column(column)
    local texts = { inline(column.title), "---" }
    for row, text in ipairs(column.texts) do
        texts[row + 2] = styled(inline(text), column.styles[row])
    end
    local width = math.min(display.extent(texts), WIDEST_PADDING)
    texts[2] = ("-"):rep(width - 1) .. (column.to_right and ":" or "-")
    return { texts = texts, width = width, to_right = column.to_right }
end

function render.table(block)
    local caption = block.caption and styled(lines(block.caption, " "), "strong") .. "\n\n" or ""
    if #block.rows == 0 or #block.columns == 0 then
        return caption .. "(no rows)"
    end
    local columns, parts, rows = tables.map(cells.show(block), source_column), { "| " }, {}
    for row = 1, #block.rows + 2 do
        for j, column in ipairs(columns) do
            local text = column.texts[row]
            local padding = SPACES[column.width - display.width(text)] or ""
            parts[3 * j - 1] = column.to_right and padding or text
            parts[3 * j] = column.to_right and text or padding
            parts[3 * j + 1] = j < #columns and " | " or " |"
        end
        rows[row] = table.concat(parts)
    end
    return caption .. table.concat(rows, "\n")
end

render.chart = render.table

function render.quote(block)
    local markup = lines(cells.in_context(block), "\\\n> ")
    return "> " .. markup .. (block.source and "\n>\n> — " .. lines(block.source, " ") or "")
end

---@type coincide.Writer
return {
    extensions = { "md", "markdown" },
    render = function(document)
        local parts = { document.title and "# " .. lines(document.title, " ") }
        for _, block in ipairs(document.blocks) do
            parts[#parts + 1] = render[block.kind](block)
        end
        return table.concat(parts, "\n\n") .. "\n"
    end,
}
