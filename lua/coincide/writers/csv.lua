-- CSV: always one rectangle with one row of titles, which is what R, pandas and SPSS can read.

local sheets = require "coincide.layout.sheets"
local spreadsheet = require "coincide.core.spreadsheet"

---Several tables, one under another. A first column names the table, and columns of one title are shared.
---@param all coincide.Sheet[]
---@return coincide.Sheet
local function stack(all)
    local stacked, by_title = { { title = "table", values = {} }, name = "", length = 0 }, {}
    for _, sheet in ipairs(all) do
        local repeats = {}
        for _, column in ipairs(sheet) do
            repeats[column.title] = (repeats[column.title] or 0) + 1
            local key = repeats[column.title] .. " " .. column.title
            if not by_title[key] then
                by_title[key] = { title = column.title, values = {} }
                stacked[#stacked + 1] = by_title[key]
            end
            table.move(column.values, 1, sheet.length, stacked.length + 1, by_title[key].values)
        end
        for row = stacked.length + 1, stacked.length + sheet.length do
            stacked[1].values[row] = sheet.name
        end
        stacked.length = stacked.length + sheet.length
    end
    return stacked
end

---@type coincide.Writer
return {
    extensions = { "csv" },
    data_only = true,
    render = function(document)
        local all = sheets.tables(document)
        return spreadsheet.csv(#all > 1 and stack(all) or all[1] or sheets.notes(document))
    end,
}
