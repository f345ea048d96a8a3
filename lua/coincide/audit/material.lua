-- Which documents are new or recoded, and what became of the ones that the history knows.

local core = require "coincide.core.audit"
local options = require "coincide.options"
local tables = require "coincide.tables"
local words = require "coincide.words"

local material = {}

local EDITED = "The text of %s changed after it was coded, so segments may now mark other words. "
    .. "Restore the text, or check the segments."
local THINNED = "Fewer coders than before have read %s. Is someone's export incomplete?"
local LOST = "Double-coded material is gone from the project: %s. Is an export incomplete?"

---@class coincide.audit.Document: coincide.audit.Fingerprint
---@field old table? Its record in the history
---@field since integer The run that first saw it as it is

---@class coincide.audit.Material
---@field documents coincide.audit.Document[] In the project's order
---@field gone table<string, table> The records that no document answers to
---@field compared integer How many documents two coders read
---@field fresh string[] Those of them that are new or recoded
---@field batches string[][] The sets of documents to judge apart, `fresh` first
---@field revisited boolean Some fresh document was cleared before, with other coding

---Gives each document its record: by name and content, then by content (it was renamed), then by name.
---@param documents coincide.audit.Document[]
---@param records table<string, table>
---@return table<string, table> gone
local function match(documents, records)
    local gone, by_content = options.with(records, {}), {}
    local function claim(document, record)
        if record and gone[record.key] and not document.old then
            document.old, gone[record.key] = record, nil
        end
    end
    for _, document in ipairs(documents) do
        local record = records[document.key]
        claim(document, record and record.seen == document.seen and record)
    end
    for _, key in ipairs(tables.sorted_keys(gone)) do
        by_content[gone[key].seen] = by_content[gone[key].seen] or {}
        table.insert(by_content[gone[key].seen], gone[key])
    end
    for _, document in ipairs(documents) do
        local alike = not document.old and by_content[document.seen]
        claim(document, alike and table.remove(alike))
    end
    for _, document in ipairs(documents) do
        claim(document, records[document.key])
    end
    return gone
end

---@param documents coincide.audit.Document[]
---@param wanted fun(document: coincide.audit.Document): any
---@return string[]
local function names_of(documents, wanted)
    local names = {}
    for _, document in ipairs(documents) do
        names[#names + 1] = wanted(document) and document.key or nil
    end
    return names
end

---@param document coincide.audit.Document
---@return boolean
local function is_uncleared(document)
    return not document.old or document.old.cleared ~= document.seen
end

---@param document coincide.audit.Document
---@return integer?
local function was_cleared(document)
    return document.old and document.old.cleared
end

---All the fresh documents; the latest to arrive, which older ones must not dilute; and those that a drift
---finding rests on, which later ones must not.
---@param fresh coincide.audit.Document[]
---@return string[][]
local function batches_of(fresh)
    local all, flagged, by_run, latest = {}, {}, {}, 0
    for i, document in ipairs(fresh) do
        all[i] = document.key
        flagged[#flagged + 1] = document.old and document.old.flagged == 1 and document.key or nil
        by_run[document.since] = by_run[document.since] or {}
        table.insert(by_run[document.since], document.key)
        latest = math.max(latest, document.since)
    end
    local batches, seen = {}, { [""] = true }
    for _, names in ipairs { all, flagged, by_run[latest] } do
        local key = table.concat(names, "\0")
        batches[#batches + 1] = not seen[key] and names or nil
        seen[key] = true
    end
    return batches
end

---@param project coincide.Project
---@param recalled coincide.audit.Memory
---@return coincide.audit.Material
function material.survey(project, recalled)
    local documents = core.fingerprints(project.handle) --[=[@as coincide.audit.Document[]]=]
    local gone, fresh, compared = match(documents, recalled.documents), {}, 0
    for _, document in ipairs(documents) do
        local old = document.old
        document.since = old and old.seen == document.seen and old.since or recalled.run
        if document.readers >= 2 then
            compared = compared + 1
            fresh[#fresh + 1] = is_uncleared(document) and document or nil
        end
    end
    local batches = batches_of(fresh)
    return {
        documents = documents,
        gone = gone,
        compared = compared,
        fresh = batches[1] or {},
        batches = batches,
        revisited = #names_of(fresh, was_cleared) > 0,
    }
end

---A checksum of all the coding, which a re-export or a new comment leaves as it is.
---@param surveyed coincide.audit.Material
---@return integer
function material.content(surveyed)
    local sum = 0
    for _, document in ipairs(surveyed.documents) do
        sum = sum + document.seen
    end
    return sum
end

---Text that was only added at the end, or whose segments moved with it, did not change under them.
---@param project coincide.Project
---@param document coincide.audit.Document
---@return boolean
local function text_changed(project, document)
    local old = document.old
    if not old or old.coded_text == 0 or old.coded_text == document.coded_text then
        return false
    end
    return core.opening(project.handle, project.handle:find("document", document.key), old.reach)
        ~= old.opening
end

---@param project coincide.Project
---@param surveyed coincide.audit.Material
---@return coincide.Finding[]
function material.findings(project, surveyed)
    local found = {}
    local function add(kind, names, message)
        found[#found + 1] = names[1]
            and { kind = kind, documents = names, message = message:format(words.list(names, 5)) }
    end
    local edited = names_of(surveyed.documents, function(document)
        return text_changed(project, document)
    end)
    add("text_changed", edited, EDITED)
    local thinned = names_of(surveyed.documents, function(document)
        return document.old and document.old.readers > math.max(document.readers, 1)
    end)
    add("document_gone", thinned, THINNED)
    local lost = {}
    for _, key in ipairs(tables.sorted_keys(surveyed.gone)) do
        lost[#lost + 1] = surveyed.gone[key].readers >= 2 and key or nil
    end
    add("document_gone", lost, LOST)
    return found
end

---The records for the next run. Until a run passes or is accepted, they keep what was there before.
---@param surveyed coincide.audit.Material
---@param verdict { passed: boolean, cleared: boolean, flagged: table<string, true> }
---@return table<string, table>
function material.remember(surveyed, verdict)
    local records = verdict.passed and {} or options.with(surveyed.gone, {})
    for _, document in ipairs(surveyed.documents) do
        local old = document.old
        local text = old and not verdict.passed and old.coded_text ~= 0 and old or document
        local still_flagged = old and old.flagged == 1 and not verdict.cleared and not next(verdict.flagged)
        records[document.key] = {
            key = document.key,
            seen = document.seen,
            since = document.since,
            cleared = verdict.cleared and document.seen or old and old.cleared,
            flagged = (verdict.flagged[document.key] or still_flagged) and 1 or 0,
            readers = math.max(document.readers, old and not verdict.passed and old.readers or 0),
            reach = text.reach,
            opening = text.opening,
            coded_text = text.coded_text,
        }
    end
    return records
end

return material
