-- From one variable's ratings and the options that say what they mean, to a panel that C can measure.

local core = require "coincide.core.panel"
local gather = require "coincide.ratings.gather"
local problems = require "coincide.problems"
local tables = require "coincide.tables"
local weights = require "coincide.ratings.weights"

local panel = {}

---@class coincide.Panel
---@field handle coincide.core.Panel
---@field variable coincide.core.Variable
---@field level string
---@field weights coincide.Weights
---@field about coincide.core.Description
---@field coders string[]? Those with a rating, unless they are anonymous

local KIND_OF_LEVEL = { ordinal = "ordered", interval = "ordered", ratio = "ordered", set = "sets" }

-- Each variable's latest panel: a script mostly asks for several measures at one level.
local latest = setmetatable({}, { __mode = "k" })

---@param level string
---@param chosen coincide.Weights
---@return string
local function scale_kind(level, chosen)
    local kind = KIND_OF_LEVEL[level] or chosen.kind
    if chosen.kind ~= "unordered" and chosen.kind ~= kind or kind == "sets" and chosen.values then
        local fitting = kind == "sets" and "jaccard or masi" or "linear or quadratic"
        problems.fail(
            "%s weights do not fit the level %s; use %s, or change the level",
            chosen.name,
            level,
            fitting
        )
    end
    return kind
end

---@param variable coincide.core.Variable
---@param name string
---@return integer
local function find_coder(variable, name)
    local alike
    for index, coder in ipairs(variable.coders) do
        if coder == name then
            return index
        end
        alike = alike or coder:lower() == name:lower() and index or nil
    end
    return alike
        or error(('there is no coder "%s"; %s'):format(name, problems.suggest(name, variable.coders)), 0)
end

---@param variable coincide.core.Variable
---@param names string[]?
---@return table<integer, true>
local function coders_left_out(variable, names)
    if not names then
        return {}
    elseif variable.anonymous then
        problems.fail "counts do not tell who gave each rating, so there are no coders to pick"
    elseif #names < 2 then
        problems.fail "agreement takes two coders or more; name another"
    end
    local left_out = tables.map(variable.coders, function()
        return true
    end)
    for _, name in ipairs(names) do
        left_out[find_coder(variable, name)] = nil
    end
    return left_out
end

---@param variable coincide.core.Variable
---@param scale table
---@param coders string[]?
---@return { handle: coincide.core.Panel, about: coincide.core.Description }
local function settle(variable, scale, coders)
    local key = { scale.kind, tostring(scale.has_zero) }
    for _, list in ipairs { scale.values or {}, scale.missing or {}, coders or {} } do
        key[#key + 1] = #list .. ":" .. table.concat(list, "\0")
    end
    local settled = latest[variable]
    if not settled or settled.key ~= table.concat(key, "\0") then
        local handle, found = core.open(variable.handle, scale, coders_left_out(variable, coders))
        problems.raise(found)
        settled = { key = table.concat(key, "\0"), handle = handle, about = handle:describe() }
        latest[variable] = settled
    end
    return settled
end

---@param variable coincide.core.Variable
---@param checked table<string, any>
---@return coincide.Panel
function panel.open(variable, checked)
    local chosen = weights.resolve(checked)
    local level = checked.level or chosen.kind == "sets" and "set" or "nominal"
    local settled = settle(variable, {
        kind = scale_kind(level, chosen),
        has_zero = level == "ratio" or chosen.name == "ratio",
        values = gather.cells(checked.values) or chosen.values,
        missing = gather.cells(checked.missing),
    }, checked.coders)
    local coders = tables.map(settled.about.coders, function(index)
        return variable.coders[index]
    end)
    return {
        handle = settled.handle,
        about = settled.about,
        variable = variable,
        level = level,
        weights = chosen,
        coders = not variable.anonymous and coders or nil,
    }
end

---The scale in order: each value as it was written, and as a number, a word or a list of labels.
---@param opened coincide.Panel
---@return string[] labels
---@return any[] values
function panel.values(opened)
    local labels, values = {}, {}
    for index = 1, opened.about.value_count do
        local label, value = opened.handle:value(index)
        labels[index], values[index] = label, math.type(value) and math.tointeger(value) or value
    end
    return labels, values
end

return panel
