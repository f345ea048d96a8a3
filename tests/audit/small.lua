-- Small projects whose agreement can be worked out by hand.

local coincide = require "coincide"
local support = require "support"

local small = {}

local CODES = { w = "worry", r = "relief", k = "workload", f = "family", q = "quotable" }

local HEADER = [[
coders: [%s]
domains: {emotion: [worry, relief], topic: [workload, family]}
codes: [quotable]
documents:
%s
segments:
%s
]]

-- A project from { document = { coder = "wwr.k" } }. Each letter codes the first ten characters of a passage
-- of twenty, and a dot leaves it uncoded. `audit` is the section's value, and comes on the first line.
function small.yaml(documents, audit)
    local tables = require "coincide.tables"
    local declared, segments, coders = {}, {}, {}
    for _, name in ipairs(tables.sorted_keys(documents)) do
        local readers, length = tables.sorted_keys(documents[name]), 0
        for _, coder in ipairs(readers) do
            coders[coder], length = true, #documents[name][coder] * 20
            for place, letter in documents[name][coder]:gmatch "()(%a)" do
                local line = "  - {coder: %s, document: %s, start: %d, end: %d, code: %s}"
                segments[#segments + 1] =
                    line:format(coder, name, place * 20 - 20, place * 20 - 10, CODES[letter])
            end
        end
        declared[#declared + 1] = ("  %s: {length: %d, read_by: [%s]}"):format(
            name,
            length,
            table.concat(readers, ", ")
        )
    end
    local names = table.concat(tables.sorted_keys(coders), ", ")
    local body = HEADER:format(names, table.concat(declared, "\n"), table.concat(segments, "\n"))
    return "audit: " .. (audit or "{}") .. "\n" .. body
end

-- Twenty passages of emotion, half of each code, on `swapped` of which ben chose the other one. Both use each
-- code equally, so kappa over the passages is 1 - swapped / 10.
function small.pair(swapped)
    local ana = ("wr"):rep(10)
    return { ana = ana, ben = ("rw"):rep(swapped // 2) .. ana:sub(swapped + 1) }
end

-- A function that writes a project's text to one scratch file and audits it, and that file's path.
function small.auditor()
    local path = support.folder() .. "/study.yaml"
    return function(yaml, how)
        return coincide.audit(support.write(path, yaml), how)
    end, path
end

function small.audit(documents, section)
    return coincide.audit(support.file("study.yaml", small.yaml(documents, section)), { dry_run = true })
end

-- "kind:severity" for each finding.
function small.kinds(audit)
    return require("coincide.tables").map(audit.findings, function(finding)
        return finding.kind .. ":" .. finding.severity
    end)
end

return small
