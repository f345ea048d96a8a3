-- The last step for every result row: its interval in words, or why it has none, and its verdict.

local scales = require "coincide.scales"
local words = require "coincide.words"

local verdicts = {}

---A value that rests on fewer segments or items than this gets the verdict `too-few`.
verdicts.FEWEST = 10

---@class coincide.Judging
---@field scale string? The measure's usual scale; shares have none, and get no verdict
---@field blocks "documents"|"passages"|"excerpts"|"items" What the interval treats as independent
---@field analytic string? The name of the closed form, where it is not a plain standard error

-- Each takes the name of one block.
local NO_INTERVAL = {
    ["one-block"] = "No interval: it takes more than one %s.",
    ["no-spread"] = "No interval: the value is the same whichever %s is left out, "
        .. "which does not make it certain.",
    ["undefined-replicate"] = "No interval: the value hangs on so few %ss that it is undefined without them.",
    ["out-of-range"] = "No interval: the value is too extreme for the spread among %ss to give one.",
}

---Adds a sentence to a row's note.
---@param row table
---@param sentence string
function verdicts.note(row, sentence)
    row.note = row.note and row.note .. " " .. sentence or sentence
end

---@param row table
---@param judging coincide.Judging
---@param checked table<string, any>
---@return string
local function method_in_words(row, judging, checked)
    local method = row.interval_method == "analytic" and judging.analytic or row.interval_method
    if method == "bootstrap" then
        method = ("BCa bootstrap (%s resamples)"):format(words.integer(checked.resamples))
    end
    local within = judging.blocks == "passages" or judging.blocks == "excerpts"
    local caveat = within and ", which speaks for these documents only" or ""
    return ("%s over %s %s%s"):format(method, words.integer(row.blocks), judging.blocks, caveat)
end

---Turns the fields that C left in a row into `interval`, `confidence`, `note`, `verdict` and `scale`.
---@param row table
---@param judging coincide.Judging
---@param checked table<string, any> Checked options that include `common.uncertainty`
---@return table row
function verdicts.finish(row, judging, checked)
    if row.interval_outcome == "found" then
        row.interval, row.confidence = method_in_words(row, judging, checked), checked.confidence
    elseif row.interval_outcome then
        verdicts.note(row, NO_INTERVAL[row.interval_outcome]:format(judging.blocks:sub(1, -2)))
    end
    row.interval_method, row.interval_outcome, row.blocks = nil, nil, nil

    local asked = checked.scale and scales.find(checked.scale)
    if judging.scale and row.value then
        local scale = asked or scales.find(judging.scale)
        row.scale = scale.name
        row.verdict = row.n and row.n < verdicts.FEWEST and "too-few" or scales.verdict(scale, row.value)
    end
    return row
end

return verdicts
