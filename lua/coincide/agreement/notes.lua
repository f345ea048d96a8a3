-- The sentence beside a row that needs one: why it has no value and what to do, or how to read the value.

local measures = require "coincide.measures"
local words = require "coincide.words"

local notes = {}

---@class coincide.NoteContext
---@field project coincide.Project
---@field selection coincide.Selection
---@field summary coincide.StudySummary

---@param row table
---@return string
local function subject_of(row)
    if row.scope == "project" then
        return measures.named[row.measure].in_domains and "a code that is in a domain" or "any code"
    end
    return "this " .. row.scope
end

---@type table<string, fun(row: table, context: coincide.NoteContext): string>
local WHY_UNDEFINED = {}

WHY_UNDEFINED["no-overlap"] = function(row, context)
    local project, chosen = context.project, context.selection.coders
    if #project.coders < 2 then
        local only = project.coders[1] and "Only " .. project.coders[1] .. " has" or "Nobody has"
        return only
            .. " coded, and agreement takes two. Name a second coder's file after the first; "
            .. "NAME=FILE credits a file to the coder NAME."
    elseif chosen and #chosen < 2 then
        return "Agreement takes two coders, and fewer are left to compare."
    elseif row.measure == "unitizing_alpha" and context.summary.documents > 0 then
        return "This measure needs documents that every coder read, and there are none. Ask for it by pair."
    end
    return "No document was read by two of these coders. Have a second coder code some of the same documents."
end

WHY_UNDEFINED.unused = function(row)
    return ("Nobody used %s in the documents compared, so there is nothing to agree on."):format(
        subject_of(row)
    )
end

WHY_UNDEFINED["unknown-length"] = function(row, context)
    local summary = context.summary
    local others = summary.unsized - 1
    local which = summary.first_unsized .. (others > 0 and " and " .. words.count(others, "other") or "")
    if row.unit ~= "character" then
        return ("Counting %ss needs the text of %s. "):format(row.unit, which)
            .. "Give it as `file` under `documents` in a project file."
    end
    return ("This counts the uncoded text too, and the length of %s is not known. "):format(which)
        .. "Give a `file` or `length` under `documents` in a project file."
end

WHY_UNDEFINED["not-exclusive"] = function()
    return "A coder put two codes of this domain on the same text, which this measure does not allow. "
        .. "`coincide check` lists the places; if they are meant, use Cu_alpha for the domain."
end

WHY_UNDEFINED["no-shared-text"] = function(row)
    local coded = row.scope == "code" and "No other coder coded the text that has this code"
        or "No text was coded by two coders"
    return coded .. ", so there is no choice of code to compare. Agree first on which passages to code."
end

WHY_UNDEFINED["no-variation"] = function(row)
    if row.coverage then
        return "Wherever two coders both coded, only one code (or set of codes) was ever used, so chance "
            .. "agreement is certain. Double-code text that calls for the other codes too."
    end
    return "Everything was coded, and all alike, so chance agreement is certain. "
        .. "Report percent agreement, or double-code material that varies."
end

-- Kappa's paradox: agreement from this level up can meet a kappa below that one.
local HIGH_AGREEMENT, LOW_KAPPA = 0.9, 0.6
local THIN_COVERAGE = 0.5

---@param row table
---@return string?
local function how_to_read(row)
    if row.value < -1 then
        return "This alpha has no lower limit: a value under -1 means systematic disagreement."
    elseif row.Pe and row.Po >= HIGH_AGREEMENT and row.value < LOW_KAPPA then
        return "Kappa is low though agreement is over 90%: when nearly everything is uncoded, or coded, "
            .. "chance alone agrees almost as often."
    elseif row.coverage and row.coverage < THIN_COVERAGE then
        return "This rests on under half of the coded text; the rest was coded by one coder alone."
    end
end

---Whether a row is 1 only because the passages were fixed in advance.
---@param row table
---@return boolean
function notes.is_by_construction(row)
    return row.measure == "alpha_binary" and row.scope == "project" and row.Do == 0 and row.status == "ok"
end

---@param row table
---@param context coincide.NoteContext
---@return string?
function notes.about(row, context)
    if row.status ~= "ok" then
        return WHY_UNDEFINED[row.status](row, context)
    elseif notes.is_by_construction(row) then
        return "All coders marked the same passages, so this is 1 by construction "
            .. "and says nothing of reliability."
    end
    return how_to_read(row)
end

return notes
