-- How much must be double-coded, by Krippendorff's formula for the least number of codings.

local common = require "coincide.common_options"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"

local planning = {}

local USUAL_SHARES = { 0.5, 0.25, 0.1, 0.05, 0.01 }

planning.narrowing = options.join(common.narrowing, { common.read_by })

planning.options = options.join({
    {
        name = "alpha",
        kind = "number",
        many = "commas",
        min = 0.01,
        max = 0.999,
        placeholder = "A,...",
        help = "The least alpha that the study should be able to show; 0.8 by default",
    },
    {
        name = "share",
        kind = "number",
        many = "commas",
        min = 0.000001,
        max = 0.999999,
        placeholder = "P,...",
        help = "The rarest code's share of the codings, such as 0.25; a pilot project supplies its own",
    },
    {
        name = "coder_count",
        kind = "integer",
        min = 2,
        max = 2000,
        placeholder = "N",
        help = "How many will code each document; by default as in the pilot, or else 2",
    },
    {
        name = "significance",
        kind = "number",
        min = 0.0001,
        max = 0.4,
        default = 0.05,
        placeholder = "LEVEL",
        help = "The one-sided level at which to show it",
    },
}, planning.narrowing)

local TARGET = { "alpha", "significance", "coder_count", "share", "codings_needed", "passages_needed" }
local PILOT = { "code", "domain", "status", "codings", "passages", "documents", "more_documents" }

---T = m z² ((1 + a)(3 - a) / (4 (1 - a) p (1 - p)) - a)
---@param row table With `alpha`, `significance`, `coder_count` and `share`
local function add_needs(row)
    local z = require("coincide.core.distributions").normal_quantile(1 - row.significance)
    local a, p = row.alpha, row.share
    local each = z ^ 2 * ((1 + a) * (3 - a) / (4 * (1 - a) * p * (1 - p)) - a)
    row.codings_needed, row.passages_needed = math.ceil(row.coder_count * each), math.ceil(each)
end

---@param checked table<string, any>
---@param make fun(target: table): table[] The rows for one alpha
---@return table[]
local function for_each_alpha(checked, make)
    local list = {}
    for _, alpha in ipairs(options.join(checked.alpha or { 0.8 })) do
        local made = make { alpha = alpha, significance = checked.significance }
        table.move(made, 1, #made, #list + 1, list)
    end
    return list
end

---@param checked table<string, any>
---@return coincide.Rows
function planning.from_shares(checked)
    if checked.coders then
        problems.fail "coders names the coders of a pilot project; for their number, use --coder-count"
    end
    for _, option in ipairs(planning.narrowing) do
        if checked[option.name] then
            problems.fail("%s narrows a pilot project; name the project too, or leave it out", option.name)
        end
    end
    local list = for_each_alpha(checked, function(target)
        local made = {}
        for i, share in ipairs(checked.share or USUAL_SHARES) do
            made[i] = options.with(target, { share = share, coder_count = checked.coder_count or 2 })
            add_needs(made[i])
        end
        return made
    end)
    return rows.list(list, TARGET)
end

---@class coincide.Pilot
---@field documents integer
---@field readers number Of a document, on average
---@field codings table<string, integer> By code
---@field by_domain table<string, integer>
---@field all integer

---A code's share is of its whole domain, so every code is counted, selected or not.
---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Pilot
local function survey(project, checked)
    local material = options.pick(planning.narrowing, checked)
    material.domain, material.code = nil, nil
    local documents = project:analysed(material).documents
    if #documents == 0 then
        problems.fail "no document was read by two coders, so there is no pilot; plan from a share instead"
    end
    local pilot = { documents = #documents, readers = 0, codings = {}, by_domain = {}, all = 0 }
    for _, document in ipairs(documents) do
        pilot.readers = pilot.readers + #document.readers
    end
    pilot.readers = pilot.readers / #documents
    local chosen = require("coincide.explain.analysis").selection(project, material)
    local found = require("coincide.core.explain").analyse(project.handle, chosen, { limit = 0 })
    for _, code in ipairs(found.codes) do
        local count = require("coincide.explain.tallies").sum(code.uses, "passages")
        pilot.codings[code.code], pilot.all = count, pilot.all + count
        pilot.by_domain[code.domain] = (pilot.by_domain[code.domain] or 0) + count
    end
    return pilot
end

---A code competes with the rest of its domain; where it has no such rival, with all other codes.
---@param pilot coincide.Pilot
---@param row table With `code` and `domain`
local function add_estimate(pilot, row)
    local own, among = pilot.codings[row.code] or 0, pilot.by_domain[row.domain]
    among = among ~= own and among or pilot.all
    row.codings, row.documents = own, pilot.documents
    if own == 0 then
        row.status = "unused"
    elseif own == among then
        row.status = "no-variation"
    else
        row.status, row.share = "ok", own / among
        add_needs(row)
        local passages = among / pilot.readers
        row.passages = math.floor(passages + 0.5)
        row.more_documents =
            math.max(0, math.ceil(row.passages_needed / passages * pilot.documents) - pilot.documents)
    end
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Rows
function planning.from_pilot(project, checked)
    if checked.share then
        problems.fail "a pilot project supplies its own shares; give the project or a share, not both"
    end
    local pilot, chosen =
        survey(project, checked), require("coincide.model.selection").codes(project, checked)
    local list = for_each_alpha(checked, function(target)
        local made = {}
        target.coder_count = checked.coder_count or math.floor(pilot.readers + 0.5)
        for i = 1, chosen and #chosen or project.handle:count "code" do
            local code = project:code(project.handle:name("code", chosen and chosen[i] or i))
            made[i] = options.with(target, { code = code.name, domain = code.domain })
            add_estimate(pilot, made[i])
        end
        return made
    end)
    return rows.list(list, options.join(PILOT, TARGET))
end

return planning
