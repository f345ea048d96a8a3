-- A drawn study as a project file.

local study = require "generators.study"

local project = {}

local function write_head(file, drawn)
    file:write("coders: [", table.concat(drawn.coders, ", "), "]\nread_by: all\ndomains:\n")
    for _, domain in ipairs(drawn.domains) do
        local codes = table.concat(domain.codes, ", ")
        file:write(("  %s: {exclusive: %s, codes: [%s]}\n"):format(domain.name, domain.exclusive, codes))
    end
    file:write "documents:\n"
    for _, document in ipairs(drawn.documents) do
        local body = document.text and ('text: "%s"'):format(document.text) or "length: " .. document.length
        local everyone = document.read_by == drawn.coders
        local readers = everyone and "" or (", read_by: [%s]"):format(table.concat(document.read_by, ", "))
        file:write("  ", document.name, ": {", body, readers, "}\n")
    end
end

local function write(path, drawn, place)
    local file <close> = assert(io.open(path, "w"))
    write_head(file, drawn)
    file:write "segments:\n"
    for _, document in ipairs(drawn.documents) do
        for _, segment in ipairs(document.segments) do
            local line = "  - {coder: %s, document: %s, %s, code: %s}\n"
            file:write(line:format(segment.coder, document.name, place(document, segment), segment.code))
        end
    end
end

function project.by_offsets(path, drawn)
    write(path, drawn, function(_, segment)
        return ("start: %d, end: %d"):format(segment.start, segment.stop)
    end)
end

function project.by_quotes(path, drawn)
    write(path, drawn, function(document, segment)
        return ('quote: "%s"'):format(study.quote(document, segment))
    end)
end

return project
