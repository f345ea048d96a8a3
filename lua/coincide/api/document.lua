local document = require "coincide.document"
local options = require "coincide.options"

---@class coincide
local coincide = {}

---@class coincide.DocumentOptions
---@field title? string What heads the document

local DECLARED = { { name = "title", help = "What heads the document" } }

---Starts an empty document, like the `report` that a report script is given.
---```lua
---local summary = coincide.document { title = "Agreement so far" }
---summary:table(project:agree { measure = "cu_alpha" })
---print(summary)
---```
---@param how coincide.DocumentOptions?
---@return coincide.Document
function coincide.document(how)
    return document.new(options.check(DECLARED, how, "coincide.document").title)
end

return coincide
