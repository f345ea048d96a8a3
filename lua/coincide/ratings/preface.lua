-- What stands above a table of coefficients: how the ratings were read, so that a misreading shows.

local words = require "coincide.words"

local preface = {}

local MOST_LISTED = 12

---@param about coincide.RatingsDescription
---@param pattern string
---@return boolean
local function any_value_matches(about, pattern)
    for _, value in ipairs(about.values or {}) do
        if value:find(pattern) then
            return true
        end
    end
    return false
end

---@param about coincide.RatingsDescription
---@return string
local function scale_in_words(about)
    local count = words.count(about.value_count, "value")
    if about.value_count > MOST_LISTED or about.value_count == 0 then
        return about.numeric
                and about.range
                and ("%s from %s to %s"):format(count, about.range[1], about.range[2])
            or count
    end
    local ordered = about.level ~= "nominal" and about.level ~= "set" and not about.numeric
    return ("%s: %s"):format(count, table.concat(about.values, ordered and " < " or ", "))
end

---@param about coincide.RatingsDescription
---@return string
local function coders_in_words(about)
    if not about.coders then
        return ("up to %s each"):format(words.count(about.coder_count, "rating"))
    end
    local shown = table.concat(about.coders, ", ", 1, math.min(#about.coders, MOST_LISTED))
    local count = words.count(#about.coders, "coder")
    return shown == "" and count
        or ("%s: %s%s"):format(count, shown, #about.coders > MOST_LISTED and ", ..." or "")
end

---@param about coincide.RatingsDescription
---@param unit string
---@return string
local function gaps_in_words(about, unit)
    local ratings = words.integer(about.ratings)
    if about.complete == about.items then
        return ratings .. (about.items > 0 and ", none missing" or "")
    end
    local once = about.single > 0 and (", %s by one coder only"):format(words.integer(about.single)) or ""
    return ("%s; %s rated by all%s"):format(ratings, words.count(about.complete, unit), once)
end

---What may have been meant, where the level was left to its default.
---@param about coincide.RatingsDescription
---@return string?
function preface.level_hint(about)
    if any_value_matches(about, "|") then
        return "A combination such as a|b counts as a value of its own; --level set credits overlap."
    elseif about.numeric and about.value_count > 2 then
        return "The numbers count as unordered categories; for a scale, add --level ordinal or interval."
    end
end

---@param report coincide.Document
---@param about coincide.RatingsDescription
---@param unit string? A project's
function preface.add(report, about, unit)
    local uncoded = unit and any_value_matches(about, "^{}$") and " (no code)" or ""
    unit = unit or "item"
    local size = words.count(about.items, unit)
    report:fields {
        { "Read", ("%s, %s; %s%s"):format(size, coders_in_words(about), scale_in_words(about), uncoded) },
        { "Ratings", gaps_in_words(about, unit) },
        { "Level", about.level },
    }
end

return preface
