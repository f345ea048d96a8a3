-- From the C side's tallies to what `explain` and `disagreements` return.

local causes = require "coincide.explain.causes"
local coefficients = require "coincide.explain.coefficients"
local confusions = require "coincide.explain.confusions"
local core = require "coincide.core.explain"
local declared = require "coincide.explain.options"
local habits = require "coincide.explain.habits"
local options = require "coincide.options"
local rows = require "coincide.rows"
local sentences = require "coincide.explain.sentences"
local tables = require "coincide.tables"
local tallies = require "coincide.explain.tallies"

local analysis = {}

local PASSAGES_FOR_A_MEETING = 10

-- The fields of each list, in the order in which data files hold them.
local TALLY = "coded missed boundary confusion disputed disagreement"
local COLUMNS = {
    findings = "cause cost domain codes coder document text advice",
    summary = "domain " .. TALLY .. " alpha_binary measure value",
    confusions = "domain first second positions share rate coder chose_first chose_second "
        .. "measure value merged merged_status",
    coders = "coder " .. TALLY .. " others alpha_binary_without Cu_alpha_without overused underused",
    usage = "coder code passages positions others ratio habit marked_alone passed_over longer shorter",
    documents = "document " .. TALLY,
    disputes = "id kind domain document round start end weight codes text before after",
}

---@param name string
---@param list table[]
---@return coincide.Rows
local function row_list(name, list)
    local columns = {}
    for column in COLUMNS[name]:gmatch "%S+" do
        columns[#columns + 1] = column
    end
    return rows.list(list, columns)
end

---The selection, in the unit that the alphas count.
---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Selection
function analysis.selection(project, checked)
    local chosen = require("coincide.model.selection").resolve(project, checked)
    local alpha = require("coincide.measures").named.alpha_binary
    chosen.unit = require("coincide.agreement.compute").unit(project, alpha, checked.unit)
    return chosen
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Rows
function analysis.disagreements(project, checked)
    local found = core.disputes(project.handle, analysis.selection(project, checked), checked)
    return row_list("disputes", found.disputes)
end

---By rate alone the shortest documents would lead, and by amount alone the longest.
---@param found coincide.Tallies
---@param total coincide.Tally
local function rank_by_excess(found, total)
    local function shortfall(row)
        return row.coded * total.disagreement - row.disputed
    end
    found.documents = rows.list(found.documents):sort(shortfall)
    found.coders = rows.list(found.coders):sort(shortfall)
    for _, row in ipairs(found.coders) do
        row.others = tallies.rate_elsewhere(row, total, "disputed")
    end
end

---@param found coincide.Tallies
---@param unit string
---@return string[]
local function notes_on(found, unit)
    local notes, most = {}, coefficients.MOST_TRIED
    if found.unplaced then
        notes[1] = ("Segments are left out where a document lacks what it takes to count %ss."):format(unit)
    end
    if rows.list(found.confusions):find(confusions.is_lone) then
        notes[#notes + 1] = "Codes in no domain are compared one at a time, so choosing one for another "
            .. "counts as two missed passages. If they exclude each other, put them in a domain."
    end
    if #found.confusions > most then
        notes[#notes + 1] = ("Mergers are tried for the %d most confused pairs of codes."):format(most)
    end
    if #found.coders > most then
        local pattern = "Only the %d coders most at odds are left out in turn; `agree --by without` does all."
        notes[#notes + 1] = pattern:format(most)
    end
    return notes
end

---What the findings' shares are of.
---@param unit string
---@param checked table<string, any>
---@return string
local function material_of(unit, checked)
    local things = (unit == "excerpt" or unit == "document") and unit .. "s" or "text"
    return (checked.code and "the %s given the selected codes" or "the coded %s"):format(things)
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Explanation
function analysis.explain(project, checked)
    local chosen = analysis.selection(project, checked)
    local found =
        core.analyse(project.handle, chosen, options.with({ limit = PASSAGES_FOR_A_MEETING }, checked))
    local total, usage = tallies.total(found.summary), habits.usage(found)
    confusions.complete(project, chosen, found)
    rank_by_excess(found, total)
    habits.attach(found.coders, usage)
    local without, everyone = coefficients.attach(project, options.pick(declared.selecting, checked), found)
    local wording = {
        material = material_of(chosen.unit, checked),
        total = total,
        coders = found.coders,
        codes = tallies.by(found.codes, "code"),
        everyone = everyone,
    }
    local findings = tables.map(causes.find(found, total), function(cause)
        return sentences.finding(cause, wording)
    end)
    return {
        unit = chosen.unit,
        overview = sentences.overview(wording),
        findings = row_list("findings", findings),
        total = total,
        summary = row_list("summary", found.summary),
        confusions = row_list("confusions", found.confusions),
        coders = row_list("coders", found.coders),
        usage = row_list("usage", usage),
        without = without,
        documents = row_list("documents", found.documents),
        passages = row_list("disputes", found.disputes),
        passage_count = found.passage_count,
        disagreement_count = found.disagreement_count,
        notes = notes_on(found, chosen.unit),
    }
end

return analysis
