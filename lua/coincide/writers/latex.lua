-- A whole LaTeX document with booktabs tables, any of which can be pasted into a paper.

local cells = require "coincide.cells"
local display = require "coincide.core.display"
local latex = require "coincide.layout.latex"
local table_layout = require "coincide.layout.table_layout"
local tables = require "coincide.tables"

local escape = latex.escape

local LETTERS_A_LINE = 92 -- of a table in \small
local LINES_A_PAGE = 36 -- a longer table is a longtable, which breaks across pages
local SECTIONS = { "section", "subsection", "subsubsection" }
local STYLES = { strong = [[\textbf{%s}]], bad = [[\textbf{%s}]], warn = [[\textit{%s}]] }

local PREAMBLE = [[
\documentclass[a4paper]{article}
\usepackage[margin=22mm]{geometry}
\usepackage{iftex, array, booktabs, longtable}
%s\ifPDFTeX
  \usepackage[T1]{fontenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
%s\else
  %% For a script that pdflatex lacks, run lualatex, and name a font that has it: \setmainfont{...}
  \usepackage{fontspec}
\fi
\setlength{\parindent}{0pt}
\setlength{\parskip}{1.2ex}
\setlength{\tabcolsep}{5pt}
\setlength{\emergencystretch}{3em}
\begin{document}

]]
local FOR_CHARTS = "\\usepackage{tikz}\n\\definecolor{accent}{HTML}{1F5387}\n"

---@type table<string, fun(block: coincide.Block): string>
local render = {}

---@param cell coincide.Cell|coincide.Block
---@return string
local function styled(cell)
    return (STYLES[cell.style] or "%s"):format(escape(cell.text))
end

---@param name string
---@param lines string[]
---@param argument string?
---@return string
local function environment(name, lines, argument)
    return ("\\begin{%s}%s\n%s\n\\end{%s}"):format(name, argument or "", table.concat(lines, "\n"), name)
end

function render.heading(block)
    return ("\\%s*{%s}"):format(SECTIONS[block.level], escape(block.text))
end

render.text = styled

function render.list(block)
    local items = tables.map(block.items, function(item)
        return [[\item ]] .. styled(item)
    end)
    return environment(block.numbered and "enumerate" or "itemize", items, [[\setlength{\itemsep}{0pt}]])
end

function render.fields(block)
    local items = tables.map(block.items, function(item)
        return ("\\item[%s] %s"):format(escape((item.label:gsub("\n", " "))), styled(item))
    end)
    return environment("description", items, [[\setlength{\itemsep}{0pt}]])
end

function render.quote(block)
    local text, before, after = escape(block.text), escape(block.before or ""), escape(block.after or "")
    text = before .. after == "" and text or ([[%s\textbf{%s}%s]]):format(before, text, after)
    return environment(
        "quote",
        { text, block.source and ([[\par{\small--- %s}]]):format(escape(block.source)) }
    )
end

---@param column coincide.Fitted
---@return string
local function column_type(column)
    if column.width >= column.body and not table.concat(column.texts):find "\n" then
        return column.to_right and "r" or "l"
    end
    local ragged = column.to_right and "raggedleft" or "raggedright"
    return ([[>{\%s\arraybackslash}p{%.1fem}]]):format(ragged, column.width * 0.52)
end

---@param column coincide.Fitted
---@return string
local function column_title(column)
    local lines = tables.map(display.wrap(column.title, column.width), escape)
    local stacked = [[\begin{tabular}[b]{@{}%s@{}}%s\end{tabular}]]
    return #lines == 1 and lines[1]
        or stacked:format(column.to_right and "r" or "l", table.concat(lines, [[\\]]))
end

---@param columns coincide.Fitted[]
---@return string
local function tabular(columns)
    local lines =
        { [[\toprule]], table.concat(tables.map(columns, column_title), " & ") .. [[ \\]], [[\midrule]] }
    local line, height = {}, 0
    for row = 1, #columns[1].texts do
        local tallest = 1
        for j, column in ipairs(columns) do
            local text, style = column.texts[row], STYLES[column.styles[row]]
            line[j] = style and style:format(escape(text)) or escape(text)
            tallest = height > LINES_A_PAGE and 1 or math.max(tallest, #display.wrap(text, column.width))
        end
        lines[row + 3], height = table.concat(line, " & ") .. [[ \\]], height + tallest
    end
    lines[#lines + 1] = [[\bottomrule]]
    local types = "{@{}" .. table.concat(tables.map(columns, column_type)) .. "@{}}"
    if height <= LINES_A_PAGE then
        return environment("tabular", lines, types)
    end
    lines[3] = [[\midrule\endhead]]
    return environment("longtable", lines, "[l]" .. types)
end

---@param caption string?
---@param parts string[]
---@return string
local function figure(caption, parts)
    local heading = caption and ("\\textbf{%s}\\par\\nopagebreak\n"):format(escape(caption)) or ""
    return "\\medskip{\\small\n" .. heading .. table.concat(parts, "\n\n") .. "\n\\par}\\medskip"
end

function render.table(block)
    if #block.rows == 0 or #block.columns == 0 then
        return figure(block.caption, { "(no rows)" })
    end
    return figure(block.caption, table_layout.map_parts(cells.show(block), LETTERS_A_LINE, tabular))
end

function render.chart(block)
    local pages = require("coincide.chart.drawing").pages(block)
    if not pages then
        return render.table(block)
    end
    return figure(block.caption, tables.map(pages, require("coincide.chart.tikz").render))
end

---@param document coincide.Document
---@return string
local function render_document(document)
    local parts, packages = { document.title and ([[{\LARGE %s\par}]]):format(escape(document.title)) }, ""
    for _, block in ipairs(document.blocks) do
        parts[#parts + 1] = render[block.kind](block)
        packages = block.kind == "chart" and FOR_CHARTS or packages
    end
    local body = table.concat(parts, "\n\n")
    local stand_ins = latex.stand_ins(body)
    stand_ins[#stand_ins + 1] = ""
    return PREAMBLE:format(packages, table.concat(stand_ins, "\n")) .. body .. "\n\n\\end{document}\n"
end

---@type coincide.Writer
return { extensions = { "tex" }, render = render_document }
