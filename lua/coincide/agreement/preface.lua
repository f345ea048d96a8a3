-- What a table of agreement opens with: what was analysed, how, and what was left out.

local options = require "coincide.options"
local words = require "coincide.words"

local preface = {}

local MOST_NAMED = 8

preface.JOINING = {
    atlasti = "segments that touch are joined, as in ATLAS.ti",
    krippendorff = "segments that overlap are joined, as in Krippendorff (2019)",
    characters = "each is an item of its own",
}

---@param analysed coincide.Analysed
---@return string
local function material(analysed)
    local parts = { words.count(#analysed.documents, "document") }
    if analysed.size and analysed.unit ~= "document" and #analysed.documents > 0 then
        parts[#parts + 1] = words.count(analysed.size, analysed.unit)
    end
    parts[#parts + 1] = words.count(analysed.segments, "segment")
    return table.concat(parts, ", ")
end

---@param analysed coincide.Analysed
---@param results coincide.Result[]
---@return string
local function counting(analysed, results)
    if analysed.unit ~= "character" then
        return analysed.unit .. "s"
    end
    local characters = "characters; " .. preface.JOINING[analysed.variant]
    for _, row in ipairs(results) do
        if row.unit == "excerpt" then
            return "excerpts for percent, Holsti and kappa; for the alphas, " .. characters
        end
    end
    return characters
end

---What the options narrow the analysis to, if anything.
---@param given coincide.SelectingOptions
---@return string?
function preface.selected(given)
    local parts = {}
    for _, kind in ipairs { "domain", "code", "document", "round" } do
        local names = type(given[kind]) == "string" and { given[kind] } or given[kind]
        parts[#parts + 1] = names
            and ("%s%s %s"):format(kind, #names > 1 and "s" or "", words.list(names, MOST_NAMED))
    end
    return parts[1] and table.concat(parts, "; ")
end

---@param report coincide.Document
---@param project coincide.Project
---@param given coincide.SelectingOptions
---@param results coincide.Result[] The rows that follow
function preface.write(report, project, given, results)
    local analysed, only = project:analysed(given), preface.selected(given)
    local coders = #analysed.coders > 0 and analysed.coders or options.join(given.coders or project.coders)
    local fields = {
        { "Coders", #coders > 0 and words.list(coders, MOST_NAMED) or "none" },
        { "Analysed", material(analysed) },
        { "Counting", counting(analysed, results) },
    }
    fields[#fields + 1] = only and { "Selected", only }
    fields[#fields + 1] =
        { "Left out", analysed.left_out[1] and table.concat(analysed.left_out, "\n") or "nothing" }
    report:fields(fields)
end

return preface
