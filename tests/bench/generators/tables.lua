-- Rows as CSV or as a workbook. `rows(write_row)` calls its argument with each list of cells.

local shell = require "shell"

local tables = {}

function tables.csv(path, rows)
    local file <close> = assert(io.open(path, "w"))
    rows(function(cells)
        file:write(table.concat(cells, ","), "\n")
    end)
end

local SCHEMAS = "http://schemas.openxmlformats.org/"
local RELATIONS = SCHEMAS .. "officeDocument/2006/relationships"
local SPREADSHEET = SCHEMAS .. "spreadsheetml/2006/main"

local function relationship(kind, target)
    local pattern = '<Relationships xmlns="%spackage/2006/relationships">'
        .. '<Relationship Id="r1" Type="%s/%s" Target="%s"/></Relationships>'
    return pattern:format(SCHEMAS, RELATIONS, kind, target)
end

local function write_workbook_frame(folder)
    for _, part in ipairs { "_rels", "xl/_rels", "xl/worksheets" } do
        shell.make_folder(folder .. "/" .. part)
    end
    local workbook = '<workbook xmlns="%s" xmlns:r="%s">'
        .. '<sheets><sheet name="Data" sheetId="1" r:id="r1"/></sheets></workbook>'
    shell.write(folder .. "/_rels/.rels", relationship("officeDocument", "xl/workbook.xml"))
    shell.write(folder .. "/xl/workbook.xml", workbook:format(SPREADSHEET, RELATIONS))
    shell.write(folder .. "/xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml"))
end

function tables.xlsx(path, rows)
    local folder = path .. ".parts"
    write_workbook_frame(folder)
    local file = assert(io.open(folder .. "/xl/worksheets/sheet1.xml", "w"))
    local open, close = '<c t="inlineStr"><is><t>', "</t></is></c>"
    file:write('<worksheet xmlns="', SPREADSHEET, '"><sheetData>')
    rows(function(cells)
        file:write("<row>", open, table.concat(cells, close .. open), close, "</row>")
    end)
    file:write("</sheetData></worksheet>"):close()
    shell.zip(folder, path)
end

return tables
