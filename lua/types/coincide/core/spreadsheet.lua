---@meta coincide.core.spreadsheet

---@class coincide.core.spreadsheet
---@field csv fun(sheet: coincide.Sheet): string
---@field xlsx fun(sheets: coincide.Sheet[]): string Their names and sizes must be ones that Excel takes
local spreadsheet = {}

return spreadsheet
