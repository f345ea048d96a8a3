-- A drawn study as other tools export it. Its names and words need no escaping in any of the formats.

local shell = require "shell"
local study = require "generators.study"

local exports = {}

local function full_name(segment)
    return segment.domain .. "::" .. segment.code
end

-- `format(segment, number)` for each of a coder's segments in a document, joined.
local function join_segments(document, coder, separator, format)
    local parts = {}
    for _, segment in ipairs(document.segments) do
        if segment.coder == coder then
            parts[#parts + 1] = format(segment, #parts + 1)
        end
    end
    return table.concat(parts, separator)
end

function exports.span_table(path, drawn)
    local file <close> = assert(io.open(path, "w"))
    file:write "coder,document,start,end,code\n"
    for _, document in ipairs(drawn.documents) do
        for _, s in ipairs(document.segments) do
            file:write(("%s,%s,%d,%d,%s\n"):format(s.coder, document.name, s.start, s.stop, full_name(s)))
        end
    end
end

function exports.brat(folder, drawn)
    for _, coder in ipairs(drawn.coders) do
        shell.make_folder(folder .. "/" .. coder)
    end
    for _, document in ipairs(drawn.documents) do
        local function line(s, number)
            return ("T%d\t%s %d %d\t%s\n"):format(number, s.code, s.start, s.stop, study.quote(document, s))
        end
        for _, coder in ipairs(document.read_by) do
            local stem = ("%s/%s/%s"):format(folder, coder, document.name)
            shell.write(stem .. ".txt", document.text)
            shell.write(stem .. ".ann", join_segments(document, coder, "", line))
        end
    end
end

function exports.doccano(folder, drawn)
    local function label(segment)
        return ('[%d,%d,"%s"]'):format(segment.start, segment.stop, full_name(segment))
    end
    shell.make_folder(folder)
    for _, coder in ipairs(drawn.coders) do
        local file <close> = assert(io.open(("%s/%s.jsonl"):format(folder, coder), "w"))
        for _, document in ipairs(drawn.documents) do
            local labels = join_segments(document, coder, ",", label)
            file:write('{"text":"', document.text, '","label":[', labels, "]}\n")
        end
    end
end

local function label_studio_annotations(document)
    local function result(s)
        local pattern = '{"type":"labels","value":{"start":%d,"end":%d,"text":"%s","labels":["%s"]}}'
        return pattern:format(s.start, s.stop, study.quote(document, s), full_name(s))
    end
    local annotations = {}
    for i, coder in ipairs(document.read_by) do
        local pattern = '{"completed_by":{"email":"%s@example.org"},"was_cancelled":false,"result":[%s]}'
        annotations[i] = pattern:format(coder, join_segments(document, coder, ",", result))
    end
    return table.concat(annotations, ",")
end

function exports.label_studio(path, drawn)
    local file <close> = assert(io.open(path, "w"))
    for i, document in ipairs(drawn.documents) do
        file:write(i == 1 and "[" or ",\n", '{"id":', i, ',"data":{"text":"', document.text, '"},')
        file:write('"annotations":[', label_studio_annotations(document), "]}")
    end
    file:write "]\n"
end

-- A table that gives each key a GUID of its own when it is first looked up.
local function guids()
    local count = 0
    return setmetatable({}, {
        __index = function(known, key)
            count = count + 1
            known[key] = ("00000000-0000-4000-8000-%012x"):format(count)
            return known[key]
        end,
    })
end

local function write_refi_codebook(file, drawn, guid)
    file:write "<Users>"
    for _, coder in ipairs(drawn.coders) do
        file:write(('<User guid="%s" name="%s"/>'):format(guid[coder], coder))
    end
    file:write "</Users><CodeBook><Codes>"
    for _, domain in ipairs(drawn.domains) do
        file:write(('<Code guid="%s" name="%s" isCodable="false">'):format(guid[domain], domain.name))
        for _, code in ipairs(domain.codes) do
            file:write(('<Code guid="%s" name="%s" isCodable="true"/>'):format(guid[code], code))
        end
        file:write "</Code>"
    end
    file:write "</Codes></CodeBook>"
end

local function write_refi_source(file, document, guid)
    local selection = '<PlainTextSelection guid="%s" startPosition="%d" endPosition="%d">'
        .. '<Coding guid="%s" creatingUser="%s"><CodeRef targetGUID="%s"/></Coding></PlainTextSelection>\n'
    file:write(('<TextSource guid="%s" name="%s">'):format(guid[document], document.name))
    file:write("<PlainTextContent>", document.text, "</PlainTextContent>")
    for _, s in ipairs(document.segments) do
        file:write(selection:format(guid[s], s.start, s.stop, guid[{}], guid[s.coder], guid[s.code]))
    end
    file:write "</TextSource>"
end

function exports.refi_qda(path, drawn)
    local folder, guid = path .. ".parts", guids()
    shell.make_folder(folder)
    local file = assert(io.open(folder .. "/project.qde", "w"))
    file:write '<?xml version="1.0" encoding="utf-8"?>\n'
    file:write '<Project xmlns="urn:QDA-XML:project:1.0" name="Drawn" origin="bench">'
    write_refi_codebook(file, drawn, guid)
    file:write "<Sources>"
    for _, document in ipairs(drawn.documents) do
        write_refi_source(file, document, guid)
    end
    file:write("</Sources></Project>\n"):close()
    shell.zip(folder, path)
end

local function dedoose_row(document, segment, codes)
    local quote = study.quote(document, segment)
    local row = { document.name, ("%d-%d"):format(segment.start, segment.stop), segment.coder, quote }
    for _, code in ipairs(codes) do
        row[#row + 1] = code == segment.code and "True" or "False"
    end
    return row
end

function exports.dedoose(path, drawn)
    local header, codes = { "Media Title", "Excerpt Range", "Excerpt Creator", "Excerpt Copy" }, {}
    for _, domain in ipairs(drawn.domains) do
        for _, code in ipairs(domain.codes) do
            codes[#codes + 1], header[#header + 1] = code, ("Code: %s\\%s Applied"):format(domain.name, code)
        end
    end
    require("generators.tables").xlsx(path, function(write_row)
        write_row(header)
        for _, document in ipairs(drawn.documents) do
            for _, segment in ipairs(document.segments) do
                write_row(dedoose_row(document, segment, codes))
            end
        end
    end)
end

return exports
