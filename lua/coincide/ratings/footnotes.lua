-- What stands below a table of coefficients: the rows' notes, and how the numbers were reached.

local named = require("coincide.ratings.measures").named
local scales = require "coincide.scales"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local footnotes = {}

local MOST_LISTED = 8

local WEIGHTS_IN_WORDS = {
    midranks = "Krippendorff's ordinal distance",
    ordinal = "Gwet's ordinal",
    jaccard = "Jaccard",
    masi = "MASI",
    custom = "as given",
}

---@alias coincide.RowText fun(row: coincide.Result): string?

---@type coincide.RowText
function footnotes.symbol(row)
    return named[row.measure].symbol
end

---Each distinct text that some rows have, in order, with the subjects of those rows.
---@param list coincide.Result[]
---@param text_of coincide.RowText
---@param subject_of coincide.RowText
---@return { text: string, subjects: string[] }[]
local function collect(list, text_of, subject_of)
    local found, by_text, seen = {}, {}, {}
    for _, row in ipairs(list) do
        local text, subject = text_of(row), subject_of(row)
        if text and not by_text[text] then
            by_text[text], seen[text] = { text = text, subjects = {} }, {}
            found[#found + 1] = by_text[text]
        end
        if text and subject and not seen[text][subject] then
            seen[text][subject] = true
            table.insert(by_text[text].subjects, subject)
        end
    end
    return found
end

---Pairs' names hold an "and" already.
---@param subjects string[]
---@return string
local function join(subjects)
    if not subjects[1]:find " and " then
        return words.list(subjects, MOST_LISTED)
    end
    local more = #subjects > MOST_LISTED and ("; and %d more"):format(#subjects - MOST_LISTED) or ""
    return table.concat(subjects, "; ", 1, math.min(#subjects, MOST_LISTED)) .. more
end

---@param report coincide.Document
---@param list coincide.Result[]
---@param subject_of coincide.RowText
function footnotes.notes(report, list, subject_of)
    local lines = {}
    local notes = collect(list, function(row)
        return row.note
    end, subject_of)
    for i = 1, math.min(#notes, MOST_LISTED) do
        lines[i] = ("%s: %s"):format(join(notes[i].subjects), notes[i].text)
    end
    if #notes > MOST_LISTED then
        lines[#lines + 1] = ("%s, which --format csv gives."):format(
            words.count(#notes - MOST_LISTED, "more note")
        )
    end
    report:list(lines)
end

---One that is `partial` applies to some measures only, and so names them.
---@type { title: string, partial: boolean?, text_of: coincide.RowText }[]
local METHODS = {
    {
        title = "Weights",
        partial = true,
        text_of = function(row)
            local chosen = row.weights ~= "identity" and not named[row.measure].weights
            return chosen and (WEIGHTS_IN_WORDS[row.weights] or row.weights) or nil
        end,
    },
    {
        title = "Intervals",
        text_of = function(row)
            return row.interval and row.interval:gsub(" over [%d,]+ items", " over items")
        end,
    },
    {
        title = "Tests",
        text_of = function(row)
            return row.p and (named[row.measure].test or "one-sided permutation test")
        end,
    },
    {
        title = "Verdicts",
        text_of = function(row)
            if row.verdict == "too-few" then
                return ("none on fewer than %d items or segments"):format(verdicts.FEWEST)
            end
            local scale = row.scale and scales.find(row.scale)
            return scale and ("%s, with %s"):format(scale.citation, scales.describe(scale))
        end,
    },
}

---@param report coincide.Document
---@param list coincide.Result[]
---@param subject_of coincide.RowText
function footnotes.methods(report, list, subject_of)
    local lines = {}
    for _, method in ipairs(METHODS) do
        local entries = collect(list, method.text_of, subject_of)
        for _, entry in ipairs(entries) do
            local subjects = (#entries > 1 or method.partial and #entry.subjects < #list)
                    and " for " .. join(entry.subjects)
                or ""
            lines[#lines + 1] = ("%s%s: %s."):format(method.title, subjects, entry.text)
        end
    end
    if #lines > 0 then
        report:text(table.concat(lines, "\n"), { style = "dim" })
    end
end

return footnotes
