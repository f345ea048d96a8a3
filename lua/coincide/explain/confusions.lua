-- The pairs of codes that coders choose in place of each other.

local core = require "coincide.core.explain"
local options = require "coincide.options"
local rows = require "coincide.rows"
local selection = require "coincide.model.selection"
local tallies = require "coincide.explain.tallies"

local confusions = {}

---Whether the two codes are in no domain.
---@param pair coincide.Confusion
---@return boolean
function confusions.is_lone(pair)
    return pair.domain == nil
end

---A flat codebook has no domains, and so by definition no confusion; yet its codes get mixed up all the same.
---@param project coincide.Project
---@param chosen coincide.Selection
---@param codes coincide.CodeTally[]
---@return coincide.Confusion[]
local function among_lone_codes(project, chosen, codes)
    local lone = {}
    for _, code in ipairs(codes) do
        lone[#lone + 1] = not project:code(code.code).domain and code.code or nil
    end
    if #lone < 2 then
        return {}
    end
    local narrowed = options.with(chosen, { codes = selection.indices(project, "code", lone) })
    return core.pool(project.handle, narrowed, { limit = 0 }).confusions
end

---Adds the pairs of codes in no domain to `found.confusions`, and gives every pair its `share` and `rate`.
---@param project coincide.Project
---@param chosen coincide.Selection
---@param found coincide.Tallies
function confusions.complete(project, chosen, found)
    local codes, domains = tallies.by(found.codes, "code"), tallies.by(found.summary, "domain")
    local lone = among_lone_codes(project, chosen, found.codes)
    local among_lone = tallies.sum(lone, "positions")
    found.confusions = rows.list(options.join(found.confusions, lone)):sort "-positions"
    for _, pair in ipairs(found.confusions) do
        pair.share = pair.positions / (pair.domain and domains[pair.domain].confusion or among_lone)
        pair.rate = 2 * pair.positions / (codes[pair.first].used + codes[pair.second].used)
    end
end

return confusions
