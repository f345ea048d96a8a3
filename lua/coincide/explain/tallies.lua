-- Arithmetic on the tallies of disagreement, and what in them is beyond chance.

local tallies = {}

tallies.KINDS = { "missed", "boundary", "confusion" }
tallies.FIELDS = { "coded", "missed", "boundary", "confusion", "disputed" }

---However much data there is, a smaller ratio is not worth a team's attention.
tallies.NOTABLE_RATIO = 1.25

---@param list table[]
---@param key string
---@return number
function tallies.sum(list, key)
    local sum = 0
    for _, row in ipairs(list) do
        sum = sum + row[key]
    end
    return sum
end

---Rows by the name in one of their fields.
---@param list table[]
---@param key string
---@return table<string, table>
function tallies.by(list, key)
    local named = {}
    for _, row in ipairs(list) do
        named[row[key]] = row
    end
    return named
end

---@param list coincide.Tally[]
---@return coincide.Tally
function tallies.total(list)
    local total = {}
    for _, key in ipairs(tallies.FIELDS) do
        total[key] = tallies.sum(list, key)
    end
    total.disagreement = total.coded > 0 and total.disputed / total.coded or nil
    return total
end

---The share of one kind in all that lies outside a part; nil where too little does to serve as a standard.
---@param part coincide.Tally
---@param total coincide.Tally
---@param kind string
---@return number?
function tallies.rate_elsewhere(part, total, kind)
    local rest = total.coded - part.coded
    return rest >= 0.1 * total.coded and (total[kind] - part[kind]) / rest or nil
end

---How many more positions of one kind a part has than it would at the rate elsewhere.
---@param part coincide.Tally
---@param total coincide.Tally
---@param kind string
---@return number
function tallies.excess(part, total, kind)
    local rate = tallies.rate_elsewhere(part, total, kind)
    return rate and part[kind] - rate * part.coded or 0
end

---Whether `high` exceeds `low` notably and by more than chance. Positions come in lumps, a passage at a time,
---so an amount `varying` has the variance of a Poisson count of lumps. The largest of k differences is
---expected to reach sqrt(2 ln k) standard deviations.
---@param high number
---@param low number
---@param chance { varying: number, lump: number, candidates: integer }
---@return boolean
function tallies.stands_out(high, low, chance)
    local deviations = math.max(2, math.sqrt(2 * math.log(chance.candidates)))
    return high >= tallies.NOTABLE_RATIO * low
        and high - low > deviations * math.sqrt(chance.varying * chance.lump)
end

---The first row with the highest score.
---@generic T
---@param list T[]
---@param score fun(row: T): number
---@return T
---@return number
function tallies.best(list, score)
    local best, highest = nil, -math.huge
    for _, row in ipairs(list) do
        local value = score(row)
        if value > highest then
            best, highest = row, value
        end
    end
    return best, highest
end

return tallies
