-- One result row, which prints as a sentence.

local display = require "coincide.core.display"
local numbers = require "coincide.numbers"
local tables = require "coincide.tables"
local words = require "coincide.words"

local result = {}

---@class coincide.Result
---@field measure string Its name, such as cu_alpha
---@field scope "project"|"domain"|"code"|"variable" What it was computed over
---@field name string? The full name of that domain, code or variable
---@field pair string[]? The two coders, with `by = "pair"`
---@field document string? With `by = "document"`
---@field round string? With `by = "round"`
---@field without string? The coder left out, with `by = "without"`
---@field coders string[]? Whose coding it rests on
---@field unit string? What was counted
---@field variant string? How segments were joined into units
---@field value number? Absent unless `status` is "ok"; shares run from 0 to 1
---@field status string "ok", or why there is no value
---@field Po number? Observed agreement
---@field Pe number? Agreement expected by chance
---@field Do number? Observed disagreement
---@field De number? Disagreement expected by chance
---@field both number? For the kappa of one code and two coders: the items that both coded
---@field first_only number? Those that only the first coded
---@field second_only number? Those that only the second coded
---@field neither number? Those that neither coded
---@field n number? The segments or items that the value rests on
---@field coverage number? For the cu family, the share of the coded text that two coders coded
---@field se number? The standard error
---@field low number? The confidence interval's lower limit
---@field high number? Its upper limit
---@field confidence number? Its level, such as 0.95
---@field interval string? How it was found, in words
---@field verdict string? The value's band, or "too-few"
---@field scale string? The scale of that band
---@field note string? A sentence, where the number needs one
---@field [string] any

-- stylua: ignore
result.FIELDS = {
    "measure", "scope", "name", "pair", "document", "round", "without", "coders", "unit", "variant",
    "value", "status", "Po", "Pe", "Do", "De", "both", "first_only", "second_only", "neither",
    "n", "coverage", "se", "low", "high", "confidence", "interval", "verdict", "scale", "note",
}

---What `by` can group on.
result.GROUPS = { "pair", "document", "round", "without" }

---Every field of the standard row, then the others that these rows have, by name.
---@param list coincide.Result[]
---@return string[]
function result.fields(list)
    local others = {}
    for _, row in ipairs(list) do
        for key in next, row do
            others[key] = true
        end
    end
    local fields = tables.map(result.FIELDS, function(key)
        others[key] = nil
        return key
    end)
    return tables.append(fields, tables.sorted_keys(others))
end

---"emotion, ana and ben, round pilot": what a row is about.
---@param row coincide.Result
---@param except any? A field to leave out
---@return string
function result.subject(row, except)
    local parts = { row.name or row.scope == "project" and "the project" or nil }
    for _, key in ipairs(result.GROUPS) do
        if key ~= except and row[key] then
            parts[#parts + 1] = key == "pair" and words.list(row.pair) or key .. " " .. row[key]
        end
    end
    return table.concat(parts, ", ")
end

---@param row coincide.Result
---@return string
local function finding(row)
    if not row.value then
        return ("undefined (%s)"):format(row.status)
    end
    local text = numbers.coefficient(row.value)
    if row.low and row.high then
        local level = row.confidence and ("%g%% "):format(row.confidence * 100) or ""
        text = ("%s, %sCI %s"):format(text, level, numbers.interval(row.low, row.high))
    end
    text = row.n and ("%s, n = %s"):format(text, words.integer(row.n)) or text
    return row.verdict and ("%s: %s"):format(text, row.verdict) or text
end

result.meta = { __name = "coincide.Result" }

---@param row coincide.Result
---@return string
function result.meta.__tostring(row)
    local subject = result.subject(row)
    local sentence = ("%s%s is %s."):format(
        row.measure,
        subject == "" and "" or " for " .. subject,
        finding(row)
    )
    return display.safe(row.note and sentence .. " " .. row.note or sentence)
end

---@type coincide.JsonShape
function result.meta.__json(row)
    return row, "object", result.fields { row }
end

return result
