-- A drawing as a TikZ picture.

local escape = require("coincide.layout.latex").escape

local tikz = {}

-- In pixels, what a page holds. A larger drawing is scaled down.
local MOST_WIDTH, MOST_HEIGHT, POINTS_A_PIXEL = 720, 960, 0.65

local LINES = {
    grid = "black!12",
    threshold = "black!65, dashed",
    range = "accent!55, line width=1.3pt, line cap=round",
    path = "accent",
}
local LABELS = { dim = ", black!60", inverse = ", white", strong = [[, node font=\bfseries]] }
local ANCHORS = { start = "west", middle = "center", ["end"] = "east" }

---@type table<string, fun(shape: coincide.Shape): string>
local render = {}

function render.line(shape)
    local line = [[\draw[%s] (%.1f,%.1f) -- (%.1f,%.1f);]]
    return line:format(LINES[shape.class], shape.x, shape.y, shape.x2, shape.y2)
end

function render.dot(shape)
    local fill = shape.class == "inverse" and "white" or "accent"
    return ([[\filldraw[accent, fill=%s] (%.1f,%.1f) circle (2pt);]]):format(fill, shape.x, shape.y)
end

function render.box(shape)
    local colour = shape.shade and ("accent!%.0f"):format(4 + 96 * shape.shade) or "white"
    local box = [[\fill[%s] (%.1f,%.1f) rectangle (%.1f,%.1f);]]
    return box:format(colour, shape.x, shape.y, shape.x2, shape.y2)
end

function render.label(shape)
    local how = ANCHORS[shape.anchor]
        .. (LABELS[shape.class] or "")
        .. (shape.slanted and ", rotate=45" or "")
    return ([[\node[anchor=%s] at (%.1f,%.1f) {%s};]]):format(how, shape.x, shape.y, escape(shape.text))
end

---@param page coincide.Drawing
---@return string
function tikz.render(page)
    local scale = math.min(MOST_WIDTH / page.width, MOST_HEIGHT / page.height, 1)
    local opening = "\\begin{tikzpicture}[x=%gpt, y=-%gpt, scale=%.3f, transform shape, inner sep=0pt, %s]"
    local parts = {
        opening:format(POINTS_A_PIXEL, POINTS_A_PIXEL, scale, [[font=\footnotesize]]),
        ([[\useasboundingbox (0,0) rectangle (%.0f,%.0f);]]):format(page.width, page.height),
    }
    for i, shape in ipairs(page) do
        parts[i + 2] = render[shape.shape](shape)
    end
    return table.concat(parts, "\n") .. "\n\\end{tikzpicture}"
end

return tikz
