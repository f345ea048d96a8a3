-- What a project's measures compare, and what they leave out.

local options = require "coincide.options"
local words = require "coincide.words"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.Analysed
---@field coders string[] Those who share a document with another
---@field documents coincide.Rows Each with its `name`, `round`, `readers`, `segments` and `size`
---@field segments integer Distinct ones, in those documents and by their readers
---@field size number? The positions compared, in `unit`; absent where a length is unknown
---@field unit string What the alphas count
---@field variant string How they join segments
---@field left_out string[] What does not count and why, a phrase each

---@param project coincide.Project
---@param chosen coincide.Selection
---@param summary coincide.StudySummary
---@return string[]
local function left_out(project, chosen, summary)
    local phrases = {}
    local function add(count, thing, why)
        phrases[#phrases + 1] = count > 0 and words.count(count, thing) .. " " .. why or nil
    end
    if project.read_by_default and not chosen.read_by and #project.coders > 1 then
        local why = "in which fewer than two coders have a segment (if everyone read them, add --read-by all)"
        add(summary.single_reader, "document", why)
    else
        add(summary.single_reader, "document", "that fewer than two of the coders read")
    end
    add(
        summary.earlier_rounds,
        "other round",
        "of documents that were coded more than once; the latest counts"
    )
    add(summary.out_of_range, "segment", "outside the range that was double-coded")
    add(summary.off_excerpt, "segment", "on no excerpt")
    for _, skipped in ipairs(project.skipped) do
        phrases[#phrases + 1] = ("%s: %s"):format(skipped.what, words.integer(skipped.count))
    end
    return phrases
end

---What the measures would compare under some options, and what they would leave out.
---```lua
---local analysed = project:analysed { round = "final" }
---print(#analysed.documents, analysed.segments, analysed.size, analysed.unit)
---```
---@param given coincide.SelectingOptions?
---@return coincide.Analysed
function Project:analysed(given)
    local handle = require("coincide.model.projects").handle(self, "analysed")
    local compute, alpha =
        require "coincide.agreement.compute", require("coincide.measures").named.alpha_binary
    local checked = options.check(require("coincide.agreement.options").selecting, given, "analysed")
    local chosen = require("coincide.model.selection").resolve(self, checked)
    local unit = compute.unit(self, alpha, checked.unit)
    local summary, documents = require("coincide.core.spans").survey(handle, chosen)
    local teams = require("coincide.tables").map(summary.teams, function(team)
        return compute.readers(self, { team })
    end)
    for _, document in ipairs(documents) do
        document.readers, document.team = teams[document.team], nil
    end
    return {
        coders = compute.readers(self, summary.teams),
        documents = require("coincide.rows").list(
            documents,
            { "name", "round", "readers", "segments", "size" }
        ),
        segments = summary.segments,
        size = summary.size and math.tointeger(summary.size) or summary.size,
        unit = unit,
        variant = compute.variant(alpha, unit, checked.variant) --[[@as string]],
        left_out = left_out(self, chosen, summary),
    }
end
