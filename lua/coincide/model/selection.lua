-- Turns the narrowing options, which hold names, into the indices that the C side takes.

local problems = require "coincide.problems"

local selection = {}

---@class coincide.Selection Indices ascend from 1; an absent list selects everything
---@field coders integer[]?
---@field codes integer[]?
---@field documents integer[]?
---@field round integer?
---@field read_by string?
---@field unit string?

---@param indices integer[]
---@return integer[]
local function ascending(indices)
    table.sort(indices)
    local distinct = {}
    for _, index in ipairs(indices) do
        if index ~= distinct[#distinct] then
            distinct[#distinct + 1] = index
        end
    end
    return distinct
end

---Every index of a kind.
---@param project coincide.Project
---@param kind coincide.Kind
---@return integer[]
function selection.all(project, kind)
    local indices = {}
    for index = 1, project.handle:count(kind) do
        indices[index] = index
    end
    return indices
end

---The distinct indices of some names, ascending.
---@param project coincide.Project
---@param kind "coder"|"domain"|"code"|"document"|"round"
---@param names string[]
---@return integer[]
function selection.indices(project, kind, names)
    local indices = {}
    for i, name in ipairs(names) do
        indices[i] = project.handle:find(kind, name)
    end
    return ascending(indices)
end

---The codes that `code` names and those of the domains that `domain` names.
---@param project coincide.Project
---@param checked table<string, any>
---@return integer[]?
function selection.codes(project, checked)
    if not checked.code and not checked.domain then
        return nil
    end
    local names = table.move(checked.code or {}, 1, #(checked.code or {}), 1, {})
    for _, domain in ipairs(checked.domain or {}) do
        local codes = project:domain(domain).codes
        table.move(codes, 1, #codes, #names + 1, names)
    end
    return selection.indices(project, "code", names)
end

---@param project coincide.Project
---@param name string
---@return integer
local function chosen_round(project, name)
    local handle = project.handle
    if handle:count "round" == 0 then
        problems.fail('there is no round "%s": the project has no rounds; give its documents a round', name)
    end
    return name == "latest" and not handle:has("round", name) and handle:count "round"
        or handle:find("round", name)
end

---@param project coincide.Project
---@param checked table<string, any> Options that have been through `options.check`
---@return coincide.Selection
function selection.resolve(project, checked)
    return {
        coders = checked.coders and selection.indices(project, "coder", checked.coders),
        codes = selection.codes(project, checked),
        documents = checked.document and selection.indices(project, "document", checked.document),
        round = checked.round and chosen_round(project, checked.round),
        read_by = checked.read_by,
        unit = checked.unit,
    }
end

return selection
