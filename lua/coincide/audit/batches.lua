-- The parts of a project that are judged apart, each with how every coder's agreement has changed in it.

local accords = require "coincide.audit.accords"
local tables = require "coincide.tables"
local verdicts = require "coincide.verdicts"
local words = require "coincide.words"

local batches = {}

---@class coincide.audit.Batch
---@field documents string[]
---@field named string What it holds, in words
---@field falls table<string, coincide.audit.Fall[]>
---@field picked_from integer? For a second look within the fresh documents: among how many like it was chosen
---@field found coincide.Finding[]
---@field doubtful boolean? It looks worse than it should, but chance could explain that

---What some documents are compared with: the cleared ones or, until a run has passed, all the others.
---@param case coincide.audit.Case
---@param documents string[]
---@return table<string, coincide.audit.Accord>
local function standard_for(case, documents)
    if next(case.recalled.accords) or #documents == case.material.compared then
        return case.recalled.accords
    end
    local inside, others = {}, {}
    for _, name in ipairs(documents) do
        inside[name] = true
    end
    for _, name in ipairs(case.material.fresh) do
        others[#others + 1] = not inside[name] and name or nil
    end
    return others[1] and accords.by_key(case.tally(others).accords) or {}
end

---@param case coincide.audit.Case
---@param documents string[]
---@param picked_from integer?
---@return coincide.audit.Batch
local function of_documents(case, documents, picked_from)
    return {
        documents = documents,
        named = words.list(documents, 4),
        falls = accords.falls(case.tally(documents).accords, standard_for(case, documents)),
        picked_from = picked_from,
        found = {},
    }
end

---The fresh document in which each coder did worst, which a large week would hide.
---@param case coincide.audit.Case
---@return string[]
local function worst_documents(case)
    local worst = {}
    for _, accord in ipairs(case.tally(case.material.fresh).accords) do
        if accord.worst and not accord.domain then
            worst[accord.worst] = true
        end
    end
    return tables.sorted_keys(worst)
end

---What was added since the last clearing, which the older coding of a long document would hide.
---@param case coincide.audit.Case
---@return coincide.audit.Batch
local function of_additions(case)
    local earlier, fresh = case.recalled.accords, case.material.fresh
    return {
        documents = fresh,
        named = "what was added to " .. words.list(fresh, 4),
        falls = accords.falls(accords.added(case.tally().accords, earlier, verdicts.FEWEST), earlier),
        picked_from = 1,
        found = {},
    }
end

---@param case coincide.audit.Case
---@return coincide.audit.Batch[]
function batches.list(case)
    local material = case.material
    local list = tables.map(material.batches, function(documents)
        return of_documents(case, documents)
    end)
    if material.revisited then
        table.insert(list, of_additions(case))
    end
    if #material.fresh > 1 and next(case.recalled.accords) then
        for _, name in ipairs(worst_documents(case)) do
            table.insert(list, of_documents(case, { name }, #material.fresh))
        end
    end
    return list
end

return batches
