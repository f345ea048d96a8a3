-- The sentences of the methods paragraph. It names no coder, document or file, and claims nothing that the
-- inputs do not show: the rest is a gap for the author.

local figure = require("coincide.reporting.overview").figure
local figures = require "coincide.reporting.figures"
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local preface = require "coincide.agreement.preface"
local scales = require "coincide.scales"
local system = require "coincide.core.system"
local tables = require "coincide.tables"
local words = require "coincide.words"

local paragraph = {}

---@class coincide.Draft
---@field project coincide.Project
---@field checked table<string, any>
---@field overview coincide.Overview
---@field input_count integer
---@field checksum string?
---@field cited? table<string, boolean>

---@param draft coincide.Draft
---@param ... string As "Cohen, 1960"
---@return string
local function cite(draft, ...)
    for _, citation in ipairs { ... } do
        draft.cited[citation] = true
    end
    return ("(%s)"):format(table.concat({ ... }, "; "))
end

---The distinct values of a field, in the order of the rows.
---@param list table[]
---@param field string
---@return any[]
local function distinct(list, field)
    local found, seen = {}, {}
    for _, row in ipairs(list) do
        local value = row[field]
        if value and not seen[value] then
            found[#found + 1], seen[value] = value, true
        end
    end
    return found
end

---@param analysed coincide.Analysed
---@return string
local function readers(analysed)
    local fewest, most = math.maxinteger, 0
    for _, document in ipairs(analysed.documents) do
        fewest, most = math.min(fewest, #document.readers), math.max(most, #document.readers)
    end
    if fewest == #analysed.coders then
        return ("%d coders coded the same"):format(fewest)
    end
    local each = fewest == most and most or ("%d to %d"):format(fewest, most)
    return ("%d coders, %s for each document, coded"):format(#analysed.coders, each)
end

---@param draft coincide.Draft
---@return string
local function material(draft)
    local analysed, used = draft.overview.analysed, { project = 0, domain = 0, code = 0 }
    for _, line in ipairs(draft.overview.table.rows) do
        used[line.scope] = used[line.scope] + 1
    end
    local size = analysed.size and analysed.unit ~= "document" and words.count(analysed.size, analysed.unit)
    return ("To assess inter-coder agreement, %s %s%s, marking %s%s."):format(
        readers(analysed),
        #analysed.documents > 1 and words.count(#analysed.documents, "document") or "document",
        size and (" (%s)"):format(size) or "",
        words.count(analysed.segments, "segment"),
        used.code > 0 and " with " .. words.count(used.code, "code") or ""
    )
end

---@param draft coincide.Draft
---@return string?
local function narrowing(draft)
    local checked = draft.checked
    local only = preface.selected { domain = checked.domain, code = checked.code }
    return only and ("The analysis was limited to %s."):format(only)
end

---@param draft coincide.Draft
---@return string?
local function exclusions(draft)
    local phrases = tables.map(draft.overview.analysed.left_out, function(phrase)
        return (phrase:gsub(" %([^()]*%-%-[^()]*%)", "")) -- advice on options is not for a paper
    end)
    return phrases[1] and ("Left out: %s."):format(table.concat(phrases, "; "))
end

---@return string
local function preparation()
    return "[TO ADD: who the coders were, how they were trained, and whether they worked independently.] "
        .. "[TO ADD: how these documents were chosen, and what share of the data they are.]"
end

---A question's measures, with each source cited once.
---@param draft coincide.Draft
---@param question coincide.Question
---@return string?
local function coefficient(draft, question)
    local used = tables.map(distinct(question.rows:filter { status = "ok" }, "measure"), function(name)
        return measures.named[name]
    end)
    local purpose = question.purpose and " for " .. question.purpose or ""
    local labels, citations = words.list(distinct(used, "label")), distinct(used, "citation")
    return used[1] and ("%s %s%s"):format(labels, cite(draft, table.unpack(citations)), purpose)
end

---@param draft coincide.Draft
---@return string?
local function coefficients(draft)
    local parts = {}
    for _, question in ipairs(draft.overview.questions) do
        parts[#parts + 1] = coefficient(draft, question)
    end
    return parts[1] and ("We computed %s."):format(table.concat(parts, ", and "))
end

local JOINED = {
    atlasti = "a coder's overlapping or abutting segments were joined into one unit",
    krippendorff = "a coder's overlapping segments were joined into one unit",
    characters = "each character was an item of its own",
}

---@param draft coincide.Draft
---@return string?
local function counting(draft)
    local defined, parts = draft.overview.results:filter { status = "ok" }, {}
    local units = distinct(defined, "unit")
    for i, unit in ipairs(units) do
        local labels = tables.map(distinct(defined:filter { unit = unit }, "measure"), function(name)
            return measures.named[name].label
        end)
        parts[i] = "the " .. unit .. (#units > 1 and " for " .. words.list(labels) or "")
    end
    local variant = distinct(defined:filter { unit = "character" }, "variant")[1]
    local joined = variant and ("; for the alphas, %s (variant “%s”)"):format(JOINED[variant], variant)
        or ""
    return parts[1] and ("The unit of analysis was %s%s."):format(table.concat(parts, ", and "), joined)
end

---@param draft coincide.Draft
---@return string?
local function uncertainty(draft)
    local methods = distinct(draft.overview.results, "interval")
    local method = #methods > 1 and methods[1]:gsub("over [%d,]+ ", "over ") or methods[1]
    local level = draft.checked.confidence * 100
    return method and ("Brackets give %g%% confidence intervals, from a %s."):format(level, method)
end

---@param draft coincide.Draft
---@return string
local function values(draft)
    local sentences = {}
    for _, question in ipairs(draft.overview.questions) do
        tables.append(sentences, figures.values(question))
    end
    return table.concat(tables.append(sentences, figures.weakest(draft.overview.results)), " ")
end

---@param draft coincide.Draft
---@return string?
local function verdicts(draft)
    local sentences = tables.map(distinct(draft.overview.results, "scale"), function(name)
        local scale = scales.find(name)
        local citation = scale.citation:gsub(" and ", " & "):gsub(" %((%d+)%)", ", %1")
        return ("%s %s"):format(scales.describe(scale), cite(draft, citation))
    end)
    return sentences[1] and ("Values were read as %s."):format(table.concat(sentences, "; or as "))
end

---@param step table A row of a trend
---@return string
local function change_in_words(step)
    local label, change = measures.named[step.measure].label, numbers.change(step.change)
    if step.change_low then
        change = change .. " " .. numbers.interval(step.change_low, step.change_high)
    end
    local format = "%s was %s in “%s”, a change of %s from “%s”"
    return format:format(label, figure(step), step.round, change, step.since)
end

---The last change in each measure that has a value for the whole project.
---@param draft coincide.Draft
---@return string[]
---@return string? citation Of the method, where a change has an interval
local function changes(draft)
    local parts, cited = {}, nil
    for _, total in ipairs(draft.overview.results:filter { scope = "project", status = "ok" }) do
        local trend = draft.project:trend(options.with(draft.checked, { measure = total.measure }))
        local steps = trend:filter(function(row)
            return row.scope == "project" and row.since
        end)
        local last = steps[#steps]
        if last then
            parts[#parts + 1] = change_in_words(last)
            cited = cited or last.change_low and cite(draft, "Zou, 2007")
        end
    end
    return parts, cited
end

---@param draft coincide.Draft
---@return string?
local function rounds(draft)
    if #draft.project.rounds < 2 and not draft.checked.round then
        return nil
    end
    local counted, sentences = distinct(draft.overview.analysed.documents, "round"), {}
    if #counted > 1 then
        sentences[1] = ("These values pool %d rounds of coding."):format(#counted)
    elseif counted[1] then
        sentences[1] = ("These values are for the round “%s”."):format(counted[1])
    end
    if draft.checked.round then
        return sentences[1]
    end
    local parts, cited = changes(draft)
    if parts[1] then
        local source = cited and (", with intervals for a difference %s"):format(cited) or ""
        sentences[#sentences + 1] = ("Comparing rounds%s, %s."):format(source, table.concat(parts, "; "))
    end
    return table.concat(sentences, " ")
end

---@return string
local function settlement()
    return "[TO ADD: how disagreements were settled, and whether the codebook was changed afterwards.]"
end

---@param draft coincide.Draft
---@return string
local function software(draft)
    local format = draft.input_count > 1 and ", from %s (combined SHA-256 %s)" or ", from %s (SHA-256 %s)"
    local inputs = draft.checksum
        and format:format(words.count(draft.input_count, "input file"), draft.checksum)
    return ("Agreement was computed with coincide %s%s."):format(system.version, inputs or "")
end

---@return string
local function nothing_compared()
    return "No document was coded by two coders, so inter-coder agreement could not be assessed."
end

-- Each gives its sentences, or nothing.
local PARTS = {
    material,
    narrowing,
    exclusions,
    preparation,
    coefficients,
    counting,
    uncertainty,
    verdicts,
    values,
    rounds,
    settlement,
    software,
}

---@param draft coincide.Draft
---@return string
---@return table<string, boolean> cited
function paragraph.write(draft)
    local sentences = {}
    draft.cited = {}
    for _, part in ipairs(draft.overview.analysed.documents[1] and PARTS or { nothing_compared, software }) do
        local text = part(draft)
        sentences[#sentences + 1] = text ~= "" and text or nil
    end
    return table.concat(sentences, " "), draft.cited
end

return paragraph
