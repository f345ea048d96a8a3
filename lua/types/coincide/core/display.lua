---@meta coincide.core.display

---@class coincide.GridColumn
---@field texts string[] Safe text, a row each
---@field colours table<integer, string> SGR parameters, by row
---@field width integer
---@field to_right boolean?
---@field indent integer? It is the last column, and goes below the others, this far in

---Widths are a terminal's columns. All but `safe` expect text that has been through `safe`.
---@class coincide.core.display
---@field safe fun(text: string): string Valid UTF-8 with no control but "\n", and no bidirectional override
---@field normalize fun(text: string, form: "composed"|"decomposed"|"caseless"): string
---@field escaper fun(replacements: table<string, string>): fun(text: string): string For ASCII characters
---@field width fun(text: string): integer Of the widest line
---@field wrap fun(text: string, width: integer, most: integer?): string[] At least one line
---@field extent fun(texts: string[]): integer, integer The widest line, and the widest word
---@field grid fun(columns: coincide.GridColumn[], gap: integer): string Side by side, each cell wrapped
local display = {}

return display
