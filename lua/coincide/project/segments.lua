-- A project's segments, and the places where they break a domain's exclusivity.

local filters = require "coincide.model.filters"
local projects = require "coincide.model.projects"

---@class coincide.Project
local Project = require "coincide.project.class"

---One code on one range by one coder. On the whole of a document of unknown length, it has no range.
---@class coincide.Segment
---@field coder string
---@field document string
---@field start integer? In characters, from 0
---@field stop integer? Excluded
---@field end integer? The same as `stop`
---@field code string The full name
---@field text string? Where the document has one
---@field round string?

local COLUMNS = { "coder", "document", "start", "end", "code", "text" }
local COLUMNS_WITH_ROUND = { "coder", "document", "round", "start", "end", "code", "text" }

---The coded segments with their text, by document, round and position.
---```lua
---for _, s in ipairs(project:segments { coder = "ana", document = "i1" }) do
---    print(s.start, s.stop, s.code, s.text)
---end
---```
---@param which? coincide.Narrowing
---@return coincide.Rows
function Project:segments(which)
    local handle = projects.handle(self, "segments")
    local segments = handle:segments(filters.narrowing(self, which, "segments"))
    return require("coincide.rows").list(segments, handle:count "round" > 0 and COLUMNS_WITH_ROUND or COLUMNS)
end

---How many segments each coder has.
---```lua
---print(project:segments_by_coder().ana)
---```
---@return table<string, integer>
function Project:segments_by_coder()
    return projects.handle(self, "segments_by_coder"):segments_by_coder()
end

---How many of the segments' ends fall between words, and how many ends there are in documents with text.
---People select whole words, so a low share suggests that the offsets belong to another version of a text.
---```lua
---local between_words, ends = project:word_fit()
---print(between_words / ends)
---```
---@return integer between_words
---@return integer ends
function Project:word_fit()
    return projects.handle(self, "word_fit"):word_fit()
end

---@class coincide.Overlap: coincide.Problem
---@field coder string
---@field document string
---@field domain string
---@field codes string[] The two full names
---@field start integer?
---@field stop integer?
---@field other_line integer? Of the segment that it overlaps

---@param overlap coincide.Overlap
---@return string
local function describe(overlap)
    return (
        '%s put both "%s"%s and "%s" on %s of "%s", but the codes of "%s" exclude each other; '
        .. "keep one, or give the domain exclusive: false"
    ):format(
        overlap.coder,
        overlap.codes[1],
        overlap.other_line and (" (line %d)"):format(overlap.other_line) or "",
        overlap.codes[2],
        overlap.start and ("%d to %d"):format(overlap.start, overlap.stop) or "all",
        overlap.document,
        overlap.domain
    )
end

---The places where one coder put two codes of an exclusive domain on the same text, which leave that domain
---without a cu-alpha. It lists the first thousand, and its field `warnings` counts them all.
---```lua
---for _, overlap in ipairs(project:overlaps()) do
---    print(overlap.line, overlap.message)
---end
---```
---@return coincide.Problems
function Project:overlaps()
    local overlaps, count = projects.handle(self, "overlaps"):overlaps()
    for _, overlap in ipairs(overlaps) do
        overlap.severity, overlap.message = "warning", describe(overlap)
    end
    return table.move(overlaps, 1, #overlaps, 1, { errors = 0, warnings = count })
end
