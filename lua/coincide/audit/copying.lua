-- Finds two coders whose work is too alike to be independent: one export under two names, or a copy.

local accords = require "coincide.audit.accords"
local numbers = require "coincide.numbers"
local words = require "coincide.words"

local copying = {}

local FEWEST_SEGMENTS, LEAST_SHARE = 30, 0.98

---Far below any usual level: errors are not independent, and good coders are not to be accused lightly.
local IMPLAUSIBLE = 1e-9

---@param pair coincide.audit.Likeness
---@return number
local function share(pair)
    return pair.identical / pair.segments
end

---Chernoff's bound on the chance of so many identical segments, were each identical with chance `usual`.
---@param pair coincide.audit.Likeness
---@param usual number
---@return number
local function chance(pair, usual)
    local seen = share(pair)
    if seen <= usual then
        return 1
    end
    local rest = seen < 1 and (1 - seen) * math.log((1 - seen) / (1 - usual)) or 0
    return math.exp(-pair.segments * (seen * math.log(seen / usual) + rest))
end

---The best that this study's coders otherwise do, now or in the past, if that is known.
---@param tally coincide.audit.Tally
---@param earlier table<string, coincide.audit.Accord>
---@return number?
local function usual_share(tally, earlier)
    local best
    for _, pair in ipairs(tally.pairs) do
        if pair.segments >= FEWEST_SEGMENTS and share(pair) < LEAST_SHARE then
            best = math.max(best or 0, share(pair))
        end
    end
    for _, accord in pairs(earlier) do
        if not accord.domain and accord.segments >= FEWEST_SEGMENTS then
            best = math.max(best or 0, accords.agreement(accord))
        end
    end
    return best
end

---With nothing to compare them with, the coding may simply be easy, and the finding is only a note.
---@param pair coincide.audit.Likeness
---@param usual number?
---@return coincide.Finding
local function finding(pair, usual)
    local segments = words.count(pair.segments, "segment")
    local said = ("%s and %s are identical on %s of %s"):format(
        pair.first,
        pair.second,
        numbers.percent(share(pair), 0),
        segments
    )
    local implausible = usual and chance(pair, usual) < IMPLAUSIBLE
    if implausible then
        said = ("%s, where this study's coders otherwise reach %s at best"):format(
            said,
            numbers.percent(usual, 0)
        )
    end
    return {
        kind = "identical",
        severity = not implausible and "note" or nil,
        message = said .. ". Check that they coded independently, and that no export was loaded twice.",
        coders = { pair.first, pair.second },
    }
end

---@param tally coincide.audit.Tally
---@param earlier table<string, coincide.audit.Accord>
---@return coincide.Finding[]
function copying.findings(tally, earlier)
    local found, usual = {}, usual_share(tally, earlier)
    for _, pair in ipairs(tally.pairs) do
        if pair.segments >= FEWEST_SEGMENTS and share(pair) >= LEAST_SHARE then
            found[#found + 1] = finding(pair, usual)
        end
    end
    return found
end

return copying
