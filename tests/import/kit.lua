-- Builds the files of other tools, and reads them back.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local kit = {}

local function crc32(bytes)
    local crc = 0xFFFFFFFF
    for i = 1, #bytes do
        crc = crc ~ bytes:byte(i)
        for _ = 1, 8 do
            crc = crc >> 1 ~ 0xEDB88320 & -(crc & 1)
        end
    end
    return crc ~ 0xFFFFFFFF
end

-- A ZIP archive of { name, bytes } members. One may state its own `size`, `crc`, `method` and `flags`.
function kit.zip(members)
    local body, directory, offset = {}, {}, 0
    for i, member in ipairs(members) do
        local name, bytes = member[1], member[2]
        local facts = string.pack("<I2I2I2I4", 20, member.flags or 0, member.method or 0, 0)
            .. string.pack("<I4I4I4I2I2", member.crc or crc32(bytes), #bytes, member.size or #bytes, #name, 0)
        body[i] = "PK\3\4" .. facts .. name .. bytes
        directory[i] = "PK\1\2\20\0" .. facts .. string.pack("<I2I2I2I4I4", 0, 0, 0, 0, offset) .. name
        offset = offset + #body[i]
    end
    local listing = table.concat(directory)
    local ending = string.pack("<I4I2I2I4I4I2", 0, #members, #members, #listing, offset, 0)
    return table.concat(body) .. listing .. "PK\5\6" .. ending
end

-- A workbook of { name, the XML of its rows, state? } sheets, with the XML of its shared strings.
function kit.xlsx(sheets, strings)
    local relationship = '<Relationship Id="%s" Type="http://example.org/%s" Target="%s"/>'
    local members = { { "xl/sharedStrings.xml", "<sst>" .. (strings or "") .. "</sst>" } }
    local listed, related = "", relationship:format("s", "sharedStrings", "/xl/sharedStrings.xml")
    for i, sheet in ipairs(sheets) do
        local part = ("worksheets/sheet%d.xml"):format(i)
        local xml = "\u{FEFF}<?xml version='1.0'?><worksheet><sheetData>%s</sheetData></worksheet>"
        members[#members + 1] = { "xl/" .. part, xml:format(sheet[2]) }
        listed = listed
            .. ('<sheet name="%s" state="%s" r:id="r%d"/>'):format(sheet[1], sheet[3] or "visible", i)
        related = related .. relationship:format("r" .. i, "worksheet", part)
    end
    members[#members + 1] = { "xl/workbook.xml", "<workbook><sheets>" .. listed .. "</sheets></workbook>" }
    members[#members + 1] =
        { "xl/_rels/workbook.xml.rels", "<Relationships>" .. related .. "</Relationships>" }
    return kit.zip(members)
end

-- The XML of rows of inline strings, from lines whose cells are parted by "|".
function kit.rows(lines)
    local cells = '<c t="inlineStr"><is><t>%1</t></is></c>'
    return (
        lines:gsub("([^\n]*)\n", function(line)
            return "<row>" .. (line .. "|"):gsub("([^|]*)|", cells) .. "</row>"
        end)
    )
end

kit.CODEBOOK = '<CodeBook><Codes><Code guid="c" name="calm"/></Codes></CodeBook>'

-- The XML of a REFI-QDA project with the users a (Ana) and b (Ben), from { origin, codebook, sources, more }.
function kit.qde(parts)
    local users = '<Users><User guid="a" name="Ana"/><User guid="b" name="Ben"/></Users>'
    local xml = '<Project xmlns="urn:QDA-XML:project:1.0" origin="%s">%s\n<Sources>%s</Sources>%s</Project>'
    local head = users .. (parts.codebook or kit.CODEBOOK)
    return xml:format(parts.origin or "", head, parts.sources or "", parts.more or "")
end

function kit.coding(user, code)
    local by = user and (' creatingUser="%s"'):format(user) or ""
    return ('<Coding%s><CodeRef targetGUID="%s"/></Coding>'):format(by, code or "c")
end

-- By default Ana made both the selection and its one coding.
function kit.selection(start, stop, codings, user)
    local xml = '<PlainTextSelection startPosition="%s" endPosition="%s" creatingUser="%s">'
        .. "%s</PlainTextSelection>"
    return xml:format(start, stop, user or "a", codings or kit.coding "a")
end

function kit.source(inside, address)
    return ('<TextSource name="i1" plainTextPath="%s">%s</TextSource>'):format(
        address or "internal://1.txt",
        inside
    )
end

-- The path of a .qdpx whose source 1.txt holds `text`.
function kit.qdpx(parts, text)
    local members = { { "project.qde", kit.qde(parts) }, text and { "sources/1.txt", text } }
    return support.file("study.qdpx", kit.zip(members))
end

function kit.load(name, bytes, options)
    return coincide.load(support.file(name, bytes), options)
end

-- Asserts a project's segments, in any order, each as "coder document start-end code text".
function kit.assert_segments(project, expected)
    local lines = {}
    for i, s in ipairs(project:segments()) do
        local range = s.start and ("%d-%d"):format(s.start, s.stop) or "all"
        lines[i] = ("%s %s %s %s%s"):format(
            s.coder,
            s.document,
            range,
            s.code,
            s.text and " " .. s.text or ""
        )
    end
    table.sort(lines)
    table.sort(expected)
    lu.assertEquals(lines, expected)
end

-- Asserts all that was skipped, as { [a word of its phrase] = count }.
function kit.assert_skipped(project, expected)
    local found = {}
    for _, skipped in ipairs(project.skipped) do
        local key = skipped.what
        for word in pairs(expected) do
            key = skipped.what:find(word, 1, true) and word or key
        end
        found[key] = skipped.count
    end
    lu.assertEquals(found, expected)
end

-- All of a project's warnings and remarks, as one text.
function kit.notices(project)
    local lines = {}
    for _, warning in ipairs(project.warnings) do
        lines[#lines + 1] = "warning: " .. warning.message
    end
    for _, remark in ipairs(project.remarks) do
        lines[#lines + 1] = remark.text
    end
    return table.concat(lines, "\n")
end

-- Asserts that loading the inputs fails with all the given words.
function kit.assert_unreadable(inputs, ...)
    return support.assert_fails(function()
        coincide.load(inputs)
    end, ...)
end

function kit.assert_refused(name, bytes, ...)
    return kit.assert_unreadable(support.file(name, bytes), ...)
end

return kit
