-- The change in agreement from round to round, with Zou's (2007) interval for a difference. It is built from
-- the two values' own limits, so it keeps their skew near 1, and from the correlation of the two values,
-- which is zero unless the rounds share documents.

local declared = require "coincide.reporting.options"
local options = require "coincide.options"
local rows = require "coincide.rows"
local tables = require "coincide.tables"

-- With fewer documents in a round, its interval is over passages, and a correlation would be guesswork.
-- Taking none errs on the wide side, since a document that was hard once tends to be hard again.
local FEWEST_DOCUMENTS = 5
-- Past this many documents they are left out in groups, so that the cost stays in step with the data.
local MOST_GROUPS = 20

---@class coincide.Pairing How two rounds are related
---@field shared integer The documents in both
---@field correlations table<string, number> By `key_of` a row

---@param row coincide.Result
---@return string
local function key_of(row)
    return table.concat({ row.measure, row.scope, row.name }, " ")
end

---@param project coincide.Project
---@param asked table<string, any>
---@param round string
---@return string[]
local function documents_of(project, asked, round)
    local selecting = options.with(options.pick(declared.selecting, asked), { round = round })
    return project:analysed(selecting).documents:column "name"
end

---Gives the documents of two rounds a group each. Those in both come first, so that few groups mix the kinds.
---@param first string[]
---@param second string[]
---@return table<string, integer> groups
---@return integer shared
local function group_documents(first, second)
    local both, in_first, order, groups = {}, {}, {}, {}
    for _, name in ipairs(first) do
        in_first[name] = true
    end
    for _, name in ipairs(second) do
        both[#both + 1] = in_first[name] and name
    end
    for _, name in ipairs(options.join(both, first, second)) do
        order[#order + 1], groups[name] = not groups[name] and name or nil, 0
    end
    for place, name in ipairs(order) do
        groups[name] = (place - 1) * math.min(#order, MOST_GROUPS) // #order + 1
    end
    return groups, #both
end

---A round's values without each group of its documents in turn.
---@param project coincide.Project
---@param asked table<string, any> Holds the round
---@param documents string[]
---@param groups table<string, integer>
---@return table<string, table<integer, number>> By `key_of` a row, then by group
local function replicates(project, asked, documents, groups)
    local found = {}
    for group = 1, MOST_GROUPS do
        local kept = {}
        for _, name in ipairs(documents) do
            kept[#kept + 1] = groups[name] ~= group and name or nil
        end
        if #kept > 0 and #kept < #documents then
            local without = options.with(asked, { document = kept, interval = "none" })
            for _, row in ipairs(project:agree(without)) do
                found[key_of(row)] = found[key_of(row)] or {}
                found[key_of(row)][group] = row.value
            end
        end
    end
    return found
end

---Each replicate less their mean; zero for a group that the round has no part in.
---@param values table<integer, number>
---@return number[]
local function deviations(values)
    local sum, count, centred = 0, 0, {}
    for _, group in ipairs(tables.sorted_keys(values)) do
        sum, count = sum + values[group], count + 1
    end
    for group = 1, MOST_GROUPS do
        centred[group] = values[group] and values[group] - sum / count or 0
    end
    return centred
end

---@param x number[]
---@param y number[]
---@return number
local function correlation(x, y)
    local xx, xy, yy = 0, 0, 0
    for i = 1, #x do
        xx, xy, yy = xx + x[i] * x[i], xy + x[i] * y[i], yy + y[i] * y[i]
    end
    return xx * yy > 0 and xy / math.sqrt(xx * yy) or 0
end

---@param project coincide.Project
---@param asked table<string, any>
---@param earlier string
---@param later string
---@return coincide.Pairing
local function pair_rounds(project, asked, earlier, later)
    local first, second = documents_of(project, asked, earlier), documents_of(project, asked, later)
    local groups, shared = group_documents(first, second)
    local correlations = {}
    if shared > 0 and math.min(#first, #second) >= FEWEST_DOCUMENTS and asked.interval ~= "none" then
        local before = replicates(project, options.with(asked, { round = earlier }), first, groups)
        local after = replicates(project, options.with(asked, { round = later }), second, groups)
        for key, values in pairs(before) do
            correlations[key] = correlation(deviations(values), deviations(after[key] or {}))
        end
    end
    return { shared = shared, correlations = correlations }
end

---How far a difference may be out, where its two terms may be out by `a` and `b`.
---@param a number
---@param b number
---@param r number Their correlation
---@return number
local function margin(a, b, r)
    return math.sqrt(math.max(a * a + b * b - 2 * r * a * b, 0))
end

-- Below this, an interval has no width but for rounding: the rounds were coded alike.
local NO_WIDTH = 1e-6

---@param row table
---@param before coincide.Result
---@param pairing coincide.Pairing
local function add_change(row, before, pairing)
    row.since, row.change, row.shared = before.round, row.value - before.value, pairing.shared
    if row.low and before.low then
        local r = pairing.correlations[key_of(row)] or 0
        local down = margin(row.value - row.low, before.high - before.value, r)
        local up = margin(row.high - row.value, before.value - before.low, r)
        if down + up > NO_WIDTH then
            row.change_low, row.change_high = row.change - down, row.change + up
        end
    end
end

local FIELDS = options.join(rows.RESULT_FIELDS, { "since", "change", "change_low", "change_high", "shared" })

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Rows
return function(project, checked)
    local asked = options.with({ measure = { "alpha_binary", "cu_alpha" } }, checked)
    asked.scope = { "project", "domain" }
    local results, latest, pairings = project:agree(options.with(asked, { by = "round" })), {}, {}
    for _, row in ipairs(results) do
        local before = latest[key_of(row)]
        if before and row.value then
            local rounds = before.round .. "\0" .. row.round
            pairings[rounds] = pairings[rounds] or pair_rounds(project, asked, before.round, row.round)
            add_change(row, before, pairings[rounds])
        end
        latest[key_of(row)] = row.value and row or before
    end
    return rows.list(results, FIELDS)
end
