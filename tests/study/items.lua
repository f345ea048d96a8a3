-- Simulated ratings. Each item has a true value, drawn by `shares`. A coder reports it with the chance
-- `skill`, and otherwise guesses by the same shares, so the true alpha and kappa are skill squared.

local coincide = require "coincide"

local items = {}

local function pick(shares)
    local left = math.random()
    for value, share in ipairs(shares) do
        left = left - share
        if left < 0 then
            return value
        end
    end
    return #shares
end

-- design = { coders =, shares =, skill =, gaps = the chance that a rating is missing}
function items.draw(design, count)
    local given, values = {}, {}
    for value in ipairs(design.shares) do
        values[value] = value
    end
    for coder = 1, design.coders do
        given["coder" .. coder] = {}
    end
    for item = 1, count do
        local truth = pick(design.shares)
        for coder = 1, design.coders do
            local value = math.random() < design.skill and truth or pick(design.shares)
            given["coder" .. coder][item] = math.random() >= (design.gaps or 0) and value or nil
        end
    end
    return coincide.ratings(given, { values = values })
end

-- The population's value of a measure, worked out from the design.
function items.truth(design, measure)
    local alike = 0
    for _, share in ipairs(design.shares) do
        alike = alike + share ^ 2
    end
    local kappa, gwet = design.skill ^ 2, (1 - alike) / (#design.shares - 1)
    if measure == "ac1" then
        return (kappa + (1 - kappa) * alike - gwet) / (1 - gwet)
    end
    return measure == "kendall_w" and (1 + (design.coders - 1) * kappa) / design.coders or kappa
end

return items
