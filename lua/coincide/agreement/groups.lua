-- What `by` asks for: one narrowed selection for each pair, document, round or coder left out.

local options = require "coincide.options"
local problems = require "coincide.problems"

local groups = {}

---@class coincide.Group
---@field selection coincide.Selection
---@field labels { pair: string[]?, document: string?, round: string?, without: string? }

---@param chosen integer[]?
---@param names string[]
---@return integer[]
local function chosen_or_all(chosen, names)
    local all = {}
    for index = 1, chosen and 0 or #names do
        all[index] = index
    end
    return chosen or all
end

-- Each calls `add(labels, narrowing)` for every group of its kind.
---@type table<string, fun(project: coincide.Project, selection: coincide.Selection, add: function)>
local SPLIT = {}

function SPLIT.pair(project, selection, add)
    local coders = chosen_or_all(selection.coders, project.coders)
    for i, first in ipairs(coders) do
        for j = i + 1, #coders do
            add(
                { pair = { project.coders[first], project.coders[coders[j]] } },
                { coders = { first, coders[j] } }
            )
        end
    end
end

function SPLIT.without(project, selection, add)
    local coders = chosen_or_all(selection.coders, project.coders)
    for i, coder in ipairs(coders) do
        local others = table.move(coders, 1, #coders, 1, {})
        table.remove(others, i)
        add({ without = project.coders[coder] }, { coders = others })
    end
end

function SPLIT.document(project, selection, add)
    for _, document in ipairs(chosen_or_all(selection.documents, project.documents)) do
        add({ document = project.documents[document] }, { documents = { document } })
    end
end

function SPLIT.round(project, selection, add)
    if #project.rounds == 0 then
        problems.fail "the project has no rounds to compare; give its documents, sources or segments a round"
    end
    for _, round in ipairs(chosen_or_all(selection.round and { selection.round }, project.rounds)) do
        add({ round = project.rounds[round] }, { round = round })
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
