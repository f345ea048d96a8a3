-- An Excel workbook: a sheet for each table, and a last one for the document's words.

local display = require "coincide.core.display"
local problems = require "coincide.problems"
local sheets = require "coincide.layout.sheets"
local spreadsheet = require "coincide.core.spreadsheet"
local words = require "coincide.words"

local MOST_ROWS, MOST_COLUMNS = 1048575, 16384
local NAME_BYTES = 31 -- Excel counts UTF-16 units, of which there are never more than bytes

---@param name string
---@param bytes integer
---@return string
local function cut(name, bytes)
    return (name:sub(1, #name > bytes and utf8.offset(name, 0, bytes + 1) - 1 or -1):gsub(" $", ""))
end

---Excel wants short names, free of some marks, distinct in any letter case, and none called History.
---@param all coincide.Sheet[]
local function rename(all)
    local taken = { history = true }
    for i, sheet in ipairs(all) do
        local base = display.safe(sheet.name):gsub("[][:*?/\\'%s]+", " "):gsub("^ ", "")
        local name, count = cut(base, NAME_BYTES), i
        while name == "" or taken[display.normalize(name, "caseless")] do
            local stem = cut(base == "" and "Table" or base, NAME_BYTES - #tostring(count) - 3)
            name, count = ("%s (%d)"):format(stem, count), count + 1
        end
        sheet.name, taken[display.normalize(name, "caseless")] = name, true
    end
end

---@type coincide.Writer
return {
    extensions = { "xlsx" },
    data_only = true,
    binary = true,
    render = function(document)
        local all, notes = sheets.tables(document), sheets.notes(document)
        all[#all + 1] = (#all == 0 or notes.length > 0) and notes or nil
        for _, sheet in ipairs(all) do
            if sheet.length > MOST_ROWS or #sheet > MOST_COLUMNS then
                local size = words.count(sheet.length, "row") .. " by " .. words.count(#sheet, "column")
                problems.fail("a table of %s is more than Excel can hold; use CSV, or narrow it", size)
            end
        end
        rename(all)
        return spreadsheet.xlsx(all)
    end,
}
