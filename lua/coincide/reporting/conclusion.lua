-- The verdicts in a sentence or two. A domain or a code is as good as its weakest measure.

local scales = require "coincide.scales"
local words = require "coincide.words"

local MOST_NAMED = 5

---The names of one scope by the place of their verdict on the scale.
---@param results coincide.Result[]
---@param scope string
---@param scale coincide.Scale
---@return string[][]
local function by_band(results, scope, scale)
    local place, bands, order, weakest = {}, {}, {}, {}
    for i, band in ipairs(scale.bands) do
        place[band.verdict], bands[i] = i, {}
    end
    for _, row in ipairs(results) do
        local band, name =
            row.scope == scope and row.scale == scale.name and place[row.verdict],
            row.name or "all codes together"
        if band then
            order[#order + 1] = not weakest[name] and name or nil
            weakest[name] = math.min(weakest[name] or band, band)
        end
    end
    for _, name in ipairs(order) do
        table.insert(bands[weakest[name]], name)
    end
    return bands
end

---@param bands string[][]
---@param scale coincide.Scale
---@return string?
local function in_words(bands, scale)
    local parts = {}
    for i = #bands, 1, -1 do
        parts[#parts + 1] = bands[i][1]
            and ("%s for %s"):format(scale.bands[i].verdict, words.list(bands[i], MOST_NAMED))
    end
    return parts[1] and ("Agreement is %s."):format(table.concat(parts, "; "))
end

---@param results coincide.Result[]
---@return string
return function(results)
    local scale
    for _, row in ipairs(results) do
        scale = scale or row.scale and scales.find(row.scale)
    end
    if not scale then
        return "There is no verdict, since no measure that corrects for chance has a value here."
    end
    local weak = by_band(results, "code", scale)[1]
    local sentences = {
        in_words(by_band(results, "domain", scale), scale)
            or in_words(by_band(results, "project", scale), scale),
    }
    if weak[1] then
        local format = "It is %s for %s: %s."
        sentences[#sentences + 1] =
            format:format(scale.bands[1].verdict, words.count(#weak, "code"), words.list(weak, MOST_NAMED))
    end
    sentences[1] = sentences[1] and sentences[1]:gsub("^It is", "Agreement is")
    return sentences[1] and table.concat(sentences, " ") or "There are too few segments for a verdict."
end
