-- From requests to result rows. The C side answers all the requests that share a study in one call.

local groups = require "coincide.agreement.groups"
local measures = require "coincide.measures"
local notes = require "coincide.agreement.notes"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local selection = require "coincide.model.selection"
local spans = require "coincide.core.spans"
local tables = require "coincide.tables"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local compute = {}

---What a measure counts: the unit asked for, or else what the project's segments are made of.
---@param project coincide.Project
---@param measure coincide.Measure
---@param asked string?
---@return string
function compute.unit(project, measure, asked)
    local natural = spans.natural_unit(project.handle)
    return asked or natural == "excerpt" and not measure.counts_excerpts and "character" or natural
end

---@param measure coincide.Measure
---@param unit string
---@param asked string?
---@return string?
function compute.variant(measure, unit, asked)
    local fixed = measure.name == "unitizing_alpha" and "krippendorff"
    if measure.joins or fixed then
        return unit ~= "character" and "characters" or fixed or asked or "atlasti"
    end
end

---Everyone who reads one of a study's documents, in the project's order.
---@param project coincide.Project
---@param teams integer[][]
---@return string[]
function compute.readers(project, teams)
    local reads = {}
    for _, team in ipairs(teams) do
        for _, coder in ipairs(team) do
            reads[coder] = true
        end
    end
    return tables.map(tables.sorted_keys(reads), function(coder)
        return project.handle:name("coder", coder)
    end)
end

---@class coincide.Batch Requests that share a study
---@field unit string
---@field widened boolean It keeps every code, selected or not
---@field requests coincide.Request[]
---@field places integer[] Of each request in the whole list

---(k)u-α sets a code against the rest of its domain, selected or not, so its study keeps every code.
---@param project coincide.Project
---@param list coincide.Request[]
---@param checked table<string, any>
---@return coincide.Batch[]
local function batches_of(project, list, checked)
    local batches, by_key, units = {}, {}, {}
    for place, request in ipairs(list) do
        local name = request.measure
        units[name] = units[name] or compute.unit(project, measures.named[name], checked.unit)
        local widened = name == "ku_alpha" and checked.code ~= nil
        local key = widened and "all codes" or units[name]
        if not by_key[key] then
            by_key[key] = { unit = units[name], widened = widened, requests = {}, places = {} }
            batches[#batches + 1] = by_key[key]
        end
        table.insert(by_key[key].requests, request)
        table.insert(by_key[key].places, place)
    end
    return batches
end

---@param row table
---@param request coincide.Request
---@param context coincide.NoteContext
---@param checked table<string, any>
local function annotate(row, request, context, checked)
    local measure, off_excerpt = measures.named[request.measure], context.summary.off_excerpt
    local judging = { scale = measure.scale, blocks = context.summary.blocks }
    row.note = notes.about(row, context)
    if notes.is_by_construction(row) then
        judging.scale, row.interval_outcome = nil, nil
    elseif row.value and measure.name == "unitizing_alpha" and (checked.interval or "none") ~= "none" then
        verdicts.note(row, "No interval: this measure does not add up over documents or passages.")
    end
    if request.partial then
        verdicts.note(row, "Only the selected codes of this domain count.")
    end
    if off_excerpt > 0 and request.scope == "project" then
        verdicts.note(row, ("Left out: %s on no excerpt."):format(words.count(off_excerpt, "segment")))
    end
    verdicts.finish(row, judging, checked)
end

---@param project coincide.Project
---@param group coincide.Group
---@param batch coincide.Batch
---@param checked table<string, any>
---@return table[]
local function answer_batch(project, group, batch, checked)
    local chosen = options.with(group.selection, { unit = batch.unit })
    chosen.codes = not batch.widened and chosen.codes or nil
    local answers, summary = spans.measure(project.handle, chosen, checked, batch.requests)
    local context = { project = project, selection = chosen, summary = summary }
    local coders, labels = compute.readers(project, summary.teams), group.labels
    for i, row in ipairs(answers) do
        local request = batch.requests[i]
        row.measure, row.scope, row.name = request.measure, request.scope, request.name
        row.pair, row.document, row.round, row.without =
            labels.pair, labels.document, labels.round, labels.without
        row.coders, row.unit = coders, batch.unit
        row.variant = compute.variant(measures.named[request.measure], batch.unit, checked.variant)
        annotate(row, request, context, checked)
    end
    return answers
end

---One row for each request, in each group that `by` asks for.
---@param project coincide.Project
---@param list coincide.Request[]
---@param checked table<string, any>
---@return coincide.Rows
function compute.rows(project, list, checked)
    if checked.interval == "analytic" then
        problems.fail "coded segments have no analytic interval; use jackknife, the default, or bootstrap"
    end
    local batches, found = batches_of(project, list, checked), {}
    for number, group in ipairs(groups.split(project, selection.resolve(project, checked), checked.by)) do
        for _, batch in ipairs(batches) do
            for i, row in ipairs(answer_batch(project, group, batch, checked)) do
                found[(number - 1) * #list + batch.places[i]] = row
            end
        end
    end
    return rows.list(found, rows.RESULT_FIELDS)
end

return compute
