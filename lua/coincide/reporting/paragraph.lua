-- The sentences of the methods paragraph. It names no coder, document or file, and claims nothing that the
-- inputs do not show: the rest is a gap for the author.

local figure = require("coincide.reporting.overview").figure
local is_by_construction = require("coincide.agreement.notes").is_by_construction
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local preface = require "coincide.agreement.preface"
local scales = require "coincide.scales"
local system = require "coincide.core.system"
local tables = require "coincide.tables"
local words = require "coincide.words"

local paragraph = {}

local MOST_DOMAINS, MOST_CODES = 6, 3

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
    local only = preface.selected { domain = checked.domain, code = checked.code, round = checked.round }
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

---@param row coincide.Result
---@return string
local function label_of(row)
    return measures.named[row.measure].label
end

---A value that is too thin for a verdict does not go into a paper without saying so.
---@param row coincide.Result
---@return string
local function caveat(row)
    return row.verdict == "too-few" and (" (n = %d)"):format(row.n) or ""
end

---@param domains coincide.Rows With values
---@return string
local function domain_values(domains)
    local label = label_of(domains[1])
    local function with_name(row)
        local other = label_of(row) ~= label and (" (%s)"):format(label_of(row)) or ""
        return ("%s for %s%s%s"):format(figure(row), row.name, other, caveat(row))
    end
    if #domains <= MOST_DOMAINS then
        return ("By domain, %s was %s."):format(label, words.list(tables.map(domains, with_name)))
    end
    local sorted = domains:sort "value"
    local lowest, highest = with_name(sorted[1]), with_name(sorted[#sorted])
    return ("Over %d domains, %s ranged from %s to %s."):format(#sorted, label, lowest, highest)
end

---@param question coincide.Question
---@return string
local function values_of(question)
    local defined, sentences = question.rows:filter { status = "ok" }, {}
    local total, domains = defined:find { scope = "project" }, defined:filter { scope = "domain" }
    if total and not is_by_construction(total) then
        sentences[1] = ("Overall, %s was %s%s."):format(label_of(total), figure(total), caveat(total))
    end
    sentences[#sentences + 1] = domains[1] and domain_values(domains)
    local undefined = question.rows:filter(function(row)
        return row.scope == "domain" and not row.value and row.status ~= "unused"
    end)
    if undefined[1] or not question.defined then
        local names = question.defined and " for " .. words.list(undefined:column "name", MOST_DOMAINS) or ""
        sentences[#sentences + 1] = ("No %s could be computed%s."):format(question.title, names)
    end
    return table.concat(sentences, " ")
end

---@param draft coincide.Draft
---@return string
local function values(draft)
    local sentences = {}
    for _, text in ipairs(tables.map(draft.overview.questions, values_of)) do
        sentences[#sentences + 1] = text ~= "" and text or nil
    end
    return table.concat(sentences, " ")
end

---@param draft coincide.Draft
---@return string?
local function weakest(draft)
    local codes = draft.overview.results:filter { scope = "code", status = "ok" }
    codes = codes:filter { measure = codes[1] and codes[1].measure }
    local judged = codes:filter(function(row)
        return row.verdict ~= "too-few"
    end)
    local named = tables.map(judged:sort("value"):first(math.min(MOST_CODES, #judged // 2)), function(row)
        return ("%s (%s)"):format(row.name, figure(row))
    end)
    local sentences = {}
    if named[1] then
        local label, subject =
            measures.named[codes[1].measure].label, #named > 1 and "codes were" or "code was"
        sentences[1] = ("By %s, the weakest %s %s."):format(label, subject, words.list(named))
    end
    if #judged < #codes then
        sentences[#sentences + 1] = ("There were too few instances of %s for a verdict."):format(
            words.count(#codes - #judged, "code")
        )
    end
    return table.concat(sentences, " ")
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
            local limits = last.change_low and " " .. numbers.interval(last.change_low, last.change_high)
                or ""
            local format = "%s was %s in “%s”, a change of %s%s from “%s”"
            local label, change = measures.named[last.measure].label, numbers.change(last.change)
            parts[#parts + 1] = format:format(label, figure(last), last.round, change, limits, last.since)
            cited = cited or last.change_low and cite(draft, "Zou, 2007")
        end
    end
    return parts, cited
end

---@param draft coincide.Draft
---@return string?
local function rounds(draft)
    if #draft.project.rounds < 2 or draft.checked.round then
        return nil
    end
    local counted, parts, cited = distinct(draft.overview.analysed.documents, "round"), changes(draft)
    local sentences = { #counted > 1 and ("These values pool %d rounds of coding."):format(#counted) or nil }
    sentences[#sentences + 1] = #counted == 1
            and ("These values are for the round “%s”."):format(counted[1])
        or nil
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
    weakest,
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
