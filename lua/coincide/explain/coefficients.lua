-- The coefficients beside the tallies: as they stand, with two codes merged, and without a coder. Each comes
-- from the project's own methods, so it is what a user who tried the change would get.

local options = require "coincide.options"
local rows = require "coincide.rows"
local tallies = require "coincide.explain.tallies"

local coefficients = {}

-- Each merger and each omission is an analysis of its own.
coefficients.MOST_TRIED = 10

---@param project coincide.Project
---@param selecting table<string, any>
---@param changes table<string, any>
---@return coincide.Rows
local function measure(project, selecting, changes)
    local asked = { measure = { "alpha_binary", "cu_alpha", "Cu_alpha" }, scope = { "project", "domain" } }
    asked.interval = "none"
    return project:agree(options.with(selecting, options.with(asked, changes)))
end

---@param results coincide.Result[]
---@return table<string, number> project The project's values, by measure
---@return table<string, table<string, coincide.Result>> domains Rows by domain, then measure
local function index(results)
    local whole, domains = {}, {}
    for _, row in ipairs(results) do
        if row.name then
            domains[row.name] = domains[row.name] or {}
            domains[row.name][row.measure] = row
        else
            whole[row.measure] = row.value
        end
    end
    return whole, domains
end

---Gives each domain's tally its `alpha_binary`, and the `measure` and `value` of its choice of codes.
---@param project coincide.Project
---@param summary coincide.Tally[]
---@param domains table<string, table<string, coincide.Result>>
local function attach_values(project, summary, domains)
    for _, row in ipairs(summary) do
        local own = domains[row.domain]
        if own then
            local exclusive = project:domain(row.domain).exclusive and own.cu_alpha.status ~= "not-exclusive"
            row.measure = exclusive and "cu_alpha" or "Cu_alpha"
            row.alpha_binary, row.value = own.alpha_binary.value, own[row.measure].value
        end
    end
end

---A code in no domain has an α-binary, but no choice of codes.
---@param project coincide.Project
---@param selecting table<string, any>
---@param found coincide.Tallies Its domains have their `measure`
---@param tally_of table<string, coincide.Tally> By domain
local function attach_lone_values(project, selecting, found, tally_of)
    local asked, lone = options.with(selecting, { code = {} }), {}
    for _, code in ipairs(found.codes) do
        if not tally_of[code.domain].measure then
            asked.code[#asked.code + 1], lone[code.code] = code.code, tally_of[code.domain]
        end
    end
    asked.domain = nil
    local changes = { measure = "alpha_binary", scope = "code" }
    for _, result in ipairs(next(lone) and measure(project, asked, changes) or {}) do
        lone[result.name].alpha_binary = result.value
    end
end

---The project narrowed to the codes of one domain that were analysed, so that a merger rebuilds no more.
---@param project coincide.Project
---@param codes coincide.CodeTally[]
---@param domain string
---@return coincide.Project
local function narrowed(project, codes, domain)
    local names = {}
    for _, code in ipairs(codes) do
        names[#names + 1] = code.domain == domain and code.code or nil
    end
    return project:select { code = names }
end

---The α-binary of two codes kept apart: their mean, weighted by what each covers.
---@param a coincide.Tally
---@param b coincide.Tally
---@return number?
local function apart(a, b)
    local defined = a.alpha_binary and b.alpha_binary
    return defined and (a.alpha_binary * a.coded + b.alpha_binary * b.coded) / (a.coded + b.coded)
end

---@param project coincide.Project
---@param selecting table<string, any>
---@param found coincide.Tallies
---@param tally_of table<string, coincide.Tally> By domain
local function try_mergers(project, selecting, found, tally_of)
    local codes, parts = tallies.by(found.codes, "code"), {}
    for place = 1, math.min(#found.confusions, coefficients.MOST_TRIED) do
        local pair = found.confusions[place]
        local asked = options.with(selecting, { interval = "none" })
        asked.domain, asked.code = pair.domain, not pair.domain and { pair.first, pair.second } or nil
        local result
        if pair.domain then
            parts[pair.domain] = parts[pair.domain] or narrowed(project, found.codes, pair.domain)
            local merged = parts[pair.domain]:merge_codes { [pair.first] = { pair.first, pair.second } }
            pair.measure, pair.value = tally_of[pair.domain].measure, tally_of[pair.domain].value
            result = merged[pair.measure](merged, asked)
        else
            local first, second = tally_of[codes[pair.first].domain], tally_of[codes[pair.second].domain]
            pair.measure, pair.value = "alpha_binary", apart(first, second)
            result = project:alpha_binary(asked) -- over two codes, it treats them as one
        end
        pair.merged, pair.merged_status = result.value, result.status
    end
end

---@param project coincide.Project
---@param selecting table<string, any>
---@param coders coincide.Tally[] The most at odds first
---@param results coincide.Result[] Added to
local function try_omissions(project, selecting, coders, results)
    for place = 1, #coders > 2 and math.min(#coders, coefficients.MOST_TRIED) or 0 do
        local row, others = coders[place], {}
        for _, other in ipairs(coders) do
            others[#others + 1] = other ~= row and other.coder or nil
        end
        local without = measure(project, selecting, { coders = others })
        local whole = index(without)
        row.alpha_binary_without, row.Cu_alpha_without = whole.alpha_binary, whole.Cu_alpha
        for _, result in ipairs(without) do
            result.without, results[#results + 1] = row.coder, result
        end
    end
end

---Adds the coefficients to the tallies' rows.
---@param project coincide.Project
---@param selecting table<string, any>
---@param found coincide.Tallies
---@return coincide.Rows results For all the coders, then without each
---@return table<string, number> everyone The project's values with all the coders
function coefficients.attach(project, selecting, found)
    local results = measure(project, selecting, {})
    local everyone, domains = index(results)
    attach_values(project, found.summary, domains)
    local tally_of = tallies.by(found.summary, "domain")
    attach_lone_values(project, selecting, found, tally_of)
    try_mergers(project, selecting, found, tally_of)
    try_omissions(project, selecting, found.coders, results)
    return rows.list(results, rows.RESULT_FIELDS), everyone
end

return coefficients
