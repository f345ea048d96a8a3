local formats = require "coincide.formats"
local options = require "coincide.options"
local problems = require "coincide.problems"

---@class coincide
local coincide = {}

local DECLARED = {
    { name = "render", kind = "function", help = "Turns a document into the bytes of a file" },
    { name = "extensions", many = "repeat", help = "The files' endings that choose it, without the dot" },
    { name = "binary", kind = "boolean", help = "It is not text" },
    { name = "data_only", kind = "boolean", help = "It writes the document's data in place of its tables" },
    { name = "takes_html", kind = "boolean", help = "It is given blocks of HTML, not their fallbacks" },
}

---Adds an output format, for `--format`, `-o`, `report:save` and `coincide.render`. Its `render` function
---walks `document.blocks` and returns the whole file as a string.
---```lua
---coincide.writer("outline", {
---    extensions = { "outline" },
---    render = function(document)
---        local lines = {}
---        for _, block in ipairs(document.blocks) do
---            if block.kind == "heading" then
---                lines[#lines + 1] = ("*"):rep(block.level) .. " " .. block.text
---            end
---        end
---        return table.concat(lines, "\n")
---    end,
---})
---print(coincide.render(report:heading "Emotion", "outline"))
---```
---@param name string
---@param writer coincide.Writer
function coincide.writer(name, writer)
    local checked = type(name) == "string" and options.check(DECLARED, writer, "a writer")
    if not checked or not checked.render then
        problems.fail 'a writer needs a name and a function, as in coincide.writer("rst", { render = ... })'
    end
    formats.add(name, checked --[[@as coincide.Writer]])
end

return coincide
