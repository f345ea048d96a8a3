-- What `by` asks for: one narrowed selection for each pair, document, round or coder left out.

local options = require "coincide.options"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

local groups = {}

---@class coincide.Group
---@field selection coincide.Selection
---@field labels { pair: string[]?, document: string?, round: string?, without: string? }

---The chosen indices of a kind, or all of them, and their names.
---@param project coincide.Project
---@param kind coincide.Kind
---@param chosen integer[]?
---@return integer[], string[]
local function members(project, kind, chosen)
    local indices = chosen or require("coincide.model.selection").all(project, kind)
    return indices,
        tables.map(indices, function(index)
            return project.handle:name(kind, index)
        end)
end

-- Each calls `add(labels, narrowing)` for every group of its kind.
---@type table<string, fun(project: coincide.Project, selection: coincide.Selection, add: function)>
local SPLIT = {}

function SPLIT.pair(project, selection, add)
    local coders, names = members(project, "coder", selection.coders)
    for i = 1, #coders do
        for j = i + 1, #coders do
            add({ pair = { names[i], names[j] } }, { coders = { coders[i], coders[j] } })
        end
    end
end

function SPLIT.without(project, selection, add)
    local coders, names = members(project, "coder", selection.coders)
    for i, name in ipairs(names) do
        local others = table.move(coders, 1, #coders, 1, {})
        table.remove(others, i)
        add({ without = name }, { coders = others })
    end
end

function SPLIT.document(project, selection, add)
    local documents, names = members(project, "document", selection.documents)
    for i, name in ipairs(names) do
        add({ document = name }, { documents = { documents[i] } })
    end
end

function SPLIT.round(project, selection, add)
    local rounds, names = members(project, "round", selection.round and { selection.round })
    if #rounds == 0 then
        problems.fail "the project has no rounds to compare; give its documents, sources or segments a round"
    end
    for i, name in ipairs(names) do
        add({ round = name }, { round = rounds[i] })
    end
end

---@param project coincide.Project
---@param coarse coincide.Group[]
---@param by string
---@return coincide.Group[]
local function split_each(project, coarse, by)
    local finer = {}
    for _, group in ipairs(coarse) do
        SPLIT[by](project, group.selection, function(labels, narrowing)
            finer[#finer + 1] = {
                labels = options.with(group.labels, labels),
                selection = options.with(group.selection, narrowing),
            }
        end)
    end
    -- With a single coder there is no pair, and the undivided rows say why.
    return #finer > 0 and finer or coarse
end

---@param project coincide.Project
---@param selection coincide.Selection
---@param by string[]?
---@return coincide.Group[]
function groups.split(project, selection, by)
    local list, done = { { selection = selection, labels = {} } }, {}
    for _, kind in ipairs(by or {}) do
        list = done[kind] and list or split_each(project, list, kind)
        done[kind] = true
    end
    if done.pair and done.without then
        problems.fail "rows by pair and rows without each coder do not combine; ask for one at a time"
    end
    return list
end

return groups
