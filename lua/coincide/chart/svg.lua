-- A drawing as inline SVG, styled by the page.

local escape = require("coincide.html").escape

local svg = {}

local ENLARGED = 1.18 -- so that a drawing of full width spans the page

---@type table<string, fun(shape: coincide.Shape, class: string): string>
local render = {}

function render.line(shape, class)
    return ('<path%s d="M%.1f %.1fL%.1f %.1f"/>'):format(class, shape.x, shape.y, shape.x2, shape.y2)
end

function render.dot(shape, class)
    local circle = '<circle%s cx="%.1f" cy="%.1f" r="4"><title>%s</title></circle>'
    return circle:format(class, shape.x, shape.y, escape(shape.text))
end

function render.box(shape)
    local fill = shape.shade and ('fill-opacity="%.2f"'):format(0.04 + 0.96 * shape.shade)
        or 'class="undefined"'
    local box = '<rect %s x="%.1f" y="%.1f" width="%.1f" height="%.1f"><title>%s</title></rect>'
    return box:format(fill, shape.x, shape.y, shape.x2 - shape.x, shape.y2 - shape.y, escape(shape.text))
end

function render.label(shape, class)
    local slant = shape.slanted and (' transform="rotate(-45 %.1f %.1f)"'):format(shape.x, shape.y) or ""
    local text = '<text%s x="%.1f" y="%.1f" text-anchor="%s"%s>%s</text>'
    return text:format(class, shape.x, shape.y, shape.anchor, slant, escape(shape.text))
end

---@param page coincide.Drawing
---@param description string For those who cannot see it
---@return string
function svg.render(page, description)
    local opening = '<svg class="chart" viewBox="0 0 %.0f %.0f" width="%.0f" role="img" aria-label="%s">'
    local parts = { opening:format(page.width, page.height, page.width * ENLARGED, escape(description)) }
    for i, shape in ipairs(page) do
        parts[i + 1] = render[shape.shape](shape, shape.class and (' class="%s"'):format(shape.class) or "")
    end
    return table.concat(parts, "\n") .. "\n</svg>"
end

return svg
