local document = require "coincide.document"
local formats = require "coincide.formats"
local problems = require "coincide.problems"

---@class coincide
local coincide = {}

---Renders a document, and returns the bytes of the file.
---```lua
---report:table(project:agree { measure = "cu_alpha" }, { "name", "value" })
---print(coincide.render(report, "markdown"))
---```
---@param report coincide.Document
---@param format string? text (the default), markdown, html, latex, csv, xlsx, json, or a writer's name
---@return string
function coincide.render(report, format)
    if not document.is(report) or format ~= nil and type(format) ~= "string" then
        problems.fail 'coincide.render takes a document and a format, as in coincide.render(report, "html")'
    end
    return formats.render(report, format or "text")
end

return coincide
