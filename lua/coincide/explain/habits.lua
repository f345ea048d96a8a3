-- Each coder's habits: the codes that they use more or less than the others, and which way they lean.

local rows = require "coincide.rows"
local tables = require "coincide.tables"
local tallies = require "coincide.explain.tallies"

local habits = {}

---As in McNemar's test, only the disputed part of a code's use can differ by chance.
---@param code coincide.CodeTally
---@param swapped number Its positions in confusions with one other code
---@param candidates integer How many uses are judged in all
local function judge_uses(code, swapped, candidates)
    local uses = code.uses
    local disputed = swapped + code.stacked + tallies.sum(uses, "marked_alone") + tallies.sum(uses, "longer")
    local chance =
        { lump = tallies.sum(uses, "positions") / tallies.sum(uses, "passages"), candidates = candidates }
    for _, use in ipairs(uses) do
        chance.varying = (use.positions + use.others) * math.min(1, disputed / code.used)
        use.code, use.ratio = code.code, use.others > 0 and use.positions / use.others or nil
        use.habit = tallies.stands_out(use.positions, use.others, chance) and "over"
            or tallies.stands_out(use.others, use.positions, chance) and "under"
            or nil
    end
end

---Every coder's use of every code, judged.
---@param found coincide.Tallies
---@return coincide.Use[]
function habits.usage(found)
    local swapped, usage = {}, {}
    for _, pair in ipairs(found.confusions) do
        swapped[pair.first] = (swapped[pair.first] or 0) + pair.positions
        swapped[pair.second] = (swapped[pair.second] or 0) + pair.positions
    end
    for _, code in ipairs(found.codes) do
        table.move(code.uses, 1, #code.uses, #usage + 1, usage)
    end
    for _, code in ipairs(found.codes) do
        judge_uses(code, swapped[code.code] or 0, #usage)
    end
    return usage
end

---Gives each coder's row its `overused` and `underused` codes, the widest gap first.
---@param coders coincide.Tally[]
---@param usage coincide.Use[]
function habits.attach(coders, usage)
    local by_name, marked = {}, {}
    for _, row in ipairs(coders) do
        by_name[row.coder], row.overused, row.underused = row, {}, {}
    end
    for _, use in ipairs(usage) do
        marked[#marked + 1] = use.habit and use or nil
    end
    local function narrowness(use)
        return -math.abs(use.positions - use.others)
    end
    for _, use in ipairs(rows.list(marked):sort(narrowness)) do
        table.insert(by_name[use.coder][use.habit .. "used"], use.code)
    end
end

local SIDES = { missed = { "marked_alone", "passed_over" }, boundary = { "longer", "shorter" } }

---@class coincide.Lean Which side of the missed or boundary positions a coder is on
---@field coder string
---@field marked number
---@field unmarked number

---@param codes coincide.CodeTally[]
---@param kind "missed"|"boundary"
---@return coincide.Lean[]
function habits.leans(codes, kind)
    local by_name = {}
    for _, code in ipairs(codes) do
        for _, use in ipairs(code.uses) do
            local lean = by_name[use.coder] or { coder = use.coder, marked = 0, unmarked = 0 }
            lean.marked, lean.unmarked =
                lean.marked + use[SIDES[kind][1]], lean.unmarked + use[SIDES[kind][2]]
            by_name[use.coder] = lean
        end
    end
    return tables.map(tables.sorted_keys(by_name), function(name)
        return by_name[name]
    end)
end

return habits
