-- The published scales that put a word to a coefficient. Each is a convention, not a test.

local problems = require "coincide.problems"

local scales = {}

---@class coincide.Band
---@field verdict string
---@field from number? Where the band starts; the lowest band has no start
---@field open boolean? The start itself still belongs to the band below

---@class coincide.Scale
---@field name string
---@field citation string As cited in running text
---@field bands coincide.Band[] From the lowest up

---@type coincide.Scale[]
scales.all = {
    {
        name = "krippendorff",
        citation = "Krippendorff (2004)",
        bands = {
            { verdict = "unreliable" },
            { verdict = "tentative", from = 0.667 },
            { verdict = "reliable", from = 0.8 },
        },
    },
    {
        name = "landis-koch",
        citation = "Landis and Koch (1977)",
        bands = {
            { verdict = "poor" },
            { verdict = "slight", from = 0 },
            { verdict = "fair", from = 0.2, open = true },
            { verdict = "moderate", from = 0.4, open = true },
            { verdict = "substantial", from = 0.6, open = true },
            { verdict = "almost perfect", from = 0.8, open = true },
        },
    },
    {
        name = "fleiss",
        citation = "Fleiss (1981)",
        bands = {
            { verdict = "poor" },
            { verdict = "fair to good", from = 0.4 },
            { verdict = "excellent", from = 0.75, open = true },
        },
    },
    {
        name = "altman",
        citation = "Altman (1991)",
        bands = {
            { verdict = "poor" },
            { verdict = "fair", from = 0.2, open = true },
            { verdict = "moderate", from = 0.4, open = true },
            { verdict = "good", from = 0.6, open = true },
            { verdict = "very good", from = 0.8, open = true },
        },
    },
    {
        name = "cicchetti",
        citation = "Cicchetti (1994)",
        bands = {
            { verdict = "poor" },
            { verdict = "fair", from = 0.4 },
            { verdict = "good", from = 0.6 },
            { verdict = "excellent", from = 0.75 },
        },
    },
    {
        name = "koo-li",
        citation = "Koo and Li (2016)",
        bands = {
            { verdict = "poor" },
            { verdict = "moderate", from = 0.5 },
            { verdict = "good", from = 0.75 },
            { verdict = "excellent", from = 0.9, open = true },
        },
    },
}

-- Values are compared unrounded, but a kappa of exactly 2/5 may be computed a few bits to either side.
local ROUNDING = 1e-12

---@return string[]
function scales.names()
    local names = {}
    for i, scale in ipairs(scales.all) do
        names[i] = scale.name
    end
    return names
end

---The scale of this name, or an error with a suggestion.
---@param name string
---@return coincide.Scale
function scales.find(name)
    for _, scale in ipairs(scales.all) do
        if scale.name == name then
            return scale
        end
    end
    error(('there is no scale "%s"; %s'):format(name, problems.suggest(name, scales.names())), 0)
end

---@param scale coincide.Scale
---@param value number
---@return string
function scales.verdict(scale, value)
    for i = #scale.bands, 2, -1 do
        local band = scale.bands[i]
        if value > band.from + (band.open and ROUNDING or -ROUNDING) then
            return band.verdict
        end
    end
    return scale.bands[1].verdict
end

---The bands in words: "unreliable below 0.667, tentative from 0.667, reliable from 0.8".
---@param scale coincide.Scale
---@return string
function scales.describe(scale)
    local lowest, second = scale.bands[1], scale.bands[2]
    local parts = { ("%s %s %g"):format(lowest.verdict, second.open and "up to" or "below", second.from) }
    for i = 2, #scale.bands do
        local band = scale.bands[i]
        parts[i] = ("%s %s %g"):format(band.verdict, band.open and "above" or "from", band.from)
    end
    return table.concat(parts, ", ")
end

return scales
