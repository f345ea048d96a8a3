local document = require "coincide.document"
local options = require "coincide.options"

---@class coincide
local coincide = {}

local DECLARED = { { name = "title", help = "What heads the document" } }

---Starts an empty document, like the `report` that a report script is given.
---```lua
---local summary = coincide.document { title = "Agreement so far" }
---summary:table(project:agree { measure = "cu_alpha" })
---print(summary)
---```
---@param how { title: string? }?
---@return coincide.Document
function coincide.document(how)
    return document.new(options.check(DECLARED, how, "coincide.document").title)
end

return coincide
