-- Text made safe to stand in HTML, SVG or XML.

local display = require "coincide.core.display"

local html = {}

local with_entities =
    display.escaper { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["'"] = "&#39;" }

---For an element's content or a quoted attribute.
---@param text string
---@return string
function html.escape(text)
    return with_entities(display.safe(text))
end

---A value as JSON that can stand inside a script element.
---@param value any
---@return string
function html.json(value)
    return (require("coincide.json").encode(value):gsub("<", "\\u003c"))
end

return html
