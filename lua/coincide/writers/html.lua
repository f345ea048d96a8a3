-- One HTML file that needs nothing else and asks the network for nothing.

local cells = require "coincide.cells"
local escape = require("coincide.html").escape
local system = require "coincide.core.system"
local tables = require "coincide.tables"

local POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"
local FEWEST_CONTENTS = 4

---What the blocks share while a page is built.
---@class coincide.Page
---@field ids table<string, integer> How often each heading's id has come up
---@field contents string[]
---@field css string[]
---@field script string[]
---@field seen table<string, true> The style sheets and scripts already taken

---@type table<string, fun(block: coincide.Block, page: coincide.Page): string>
local render = {}

---@param tag string
---@param class string?
---@param markup string
---@return string
local function element(tag, class, markup)
    return ("<%s%s>%s</%s>"):format(tag, class and (' class="%s"'):format(class) or "", markup, tag)
end

---@param text string?
---@param tag string
---@param class string?
---@return string
local function optional(text, tag, class)
    return text and text ~= "" and element(tag, class, escape(text)) or ""
end

---@param text string
---@param page coincide.Page
---@return string
local function unique_id(text, page)
    local id = text:lower():gsub("[^a-z0-9]+", "-"):match "^-?(.-)-?$"
    id = id == "" and "section" or id
    page.ids[id] = (page.ids[id] or 0) + 1
    return page.ids[id] > 1 and id .. "_" .. page.ids[id] or id
end

function render.heading(block, page)
    local id, text = unique_id(block.text, page), escape(block.text)
    if block.level == 1 then
        table.insert(page.contents, ('<li><a href="#%s">%s</a></li>'):format(id, text))
    end
    return ('<h%d id="%s">%s</h%d>'):format(block.level + 1, id, text, block.level + 1)
end

function render.text(block)
    local markup = escape(block.text)
    if block.style == "draft" then
        markup = markup:gsub("%[TO ADD[^][]*%]", "<mark>%0</mark>")
    end
    return element("p", block.style, markup)
end

function render.list(block)
    local items = tables.map(block.items, function(item)
        return element("li", item.style, escape(item.text))
    end)
    return element(block.numbered and "ol" or "ul", nil, "\n" .. table.concat(items, "\n") .. "\n")
end

function render.fields(block)
    local items = tables.map(block.items, function(item)
        return element("dt", nil, escape(item.label)) .. element("dd", item.style, escape(item.text))
    end)
    return element("dl", nil, "\n" .. table.concat(items, "\n") .. "\n")
end

---@param to_right boolean
---@param style coincide.Style?
---@return string
local function opening_tag(to_right, style)
    if not style then
        return to_right and '<td class="number">' or "<td>"
    end
    return ('<td class="%s%s">'):format(to_right and "number " or "", style)
end

---@param shown coincide.Shown[]
---@return string
local function table_body(shown)
    local lines, parts = {}, { "\n<tr>" }
    for row = 1, #shown[1].texts do
        for j, column in ipairs(shown) do
            parts[3 * j - 1] = opening_tag(column.to_right, column.styles[row])
            parts[3 * j] = escape(column.texts[row])
            parts[3 * j + 1] = j < #shown and "</td>" or "</td></tr>"
        end
        lines[row] = table.concat(parts)
    end
    return table.concat(lines)
end

function render.table(block)
    local caption = optional(block.caption, "figcaption")
    if #block.rows == 0 or #block.columns == 0 then
        return element("figure", nil, caption .. element("p", "dim", "(no rows)"))
    end
    local shown = cells.show(block)
    local titles = tables.map(shown, function(column)
        return element("th", column.to_right and "number" or nil, escape(column.title))
    end)
    local markup = "<table>\n<thead><tr>%s</tr></thead>\n<tbody>%s\n</tbody>\n</table>"
    markup = markup:format(table.concat(titles), table_body(shown))
    return element("figure", nil, caption .. element("div", "scroll", markup))
end

function render.quote(block)
    local markup = escape(block.text)
    local before, after = optional(block.before, "span", "dim"), optional(block.after, "span", "dim")
    if before ~= "" or after ~= "" then
        markup = before .. element("mark", nil, markup) .. after
    end
    return element("blockquote", nil, element("p", nil, markup) .. optional(block.source, "footer"))
end

function render.chart(block, page)
    local pages = require("coincide.chart.drawing").pages(block)
    if not pages then
        return render.table(block, page)
    end
    local pictures = tables.map(pages, function(drawing)
        return require("coincide.chart.svg").render(drawing, block.caption or "Chart")
    end)
    return element("figure", nil, optional(block.caption, "figcaption") .. table.concat(pictures, "\n"))
end

function render.html(block, page)
    for _, part in ipairs { "css", "script" } do
        if block[part] and not page.seen[block[part]] then
            page.seen[block[part]] = true
            table.insert(page[part], block[part])
        end
    end
    return block.markup
end

---@param document coincide.Document
---@param page coincide.Page
---@return string
local function head(document, page)
    return table.concat({
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        ('<meta http-equiv="Content-Security-Policy" content="%s">'):format(POLICY),
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        ('<meta name="generator" content="coincide %s">'):format(system.version),
        '<link rel="icon" href="data:,">',
        element("title", nil, escape(document.title or "coincide")),
        element("style", nil, "\n" .. table.concat(page.css, "\n")),
        "</head>\n<body>\n<main>",
    }, "\n")
end

---@param document coincide.Document
---@return string
local function render_page(document)
    local page =
        { ids = {}, contents = {}, css = { (require "coincide.layout.page_css") }, script = {}, seen = {} }
    local body = tables.map(document.blocks, function(block)
        return render[block.kind](block, page)
    end)
    local contents = element("nav", nil, element("ul", nil, table.concat(page.contents)))
    local scripts = tables.map(page.script, function(script)
        return element("script", nil, "\n" .. script) .. "\n"
    end)
    return table.concat({
        head(document, page),
        optional(document.title, "h1") .. (#page.contents >= FEWEST_CONTENTS and contents or ""),
        table.concat(body, "\n"),
        "</main>\n" .. table.concat(scripts) .. "</body>\n</html>\n",
    }, "\n")
end

---@type coincide.Writer
return { extensions = { "html", "htm" }, takes_html = true, render = render_page }
