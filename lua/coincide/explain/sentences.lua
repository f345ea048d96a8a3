-- The findings in plain sentences. None quotes a document.

local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local tallies = require "coincide.explain.tallies"
local words = require "coincide.words"

local sentences = {}

---@class coincide.Wording
---@field material string "the coded text", or the like
---@field total coincide.Tally
---@field coders coincide.Tally[]
---@field codes table<string, coincide.CodeTally>
---@field everyone table<string, number> The project's coefficients with all the coders

local KIND_WORDS = {
    missed = "missed passages",
    boundary = "boundaries",
    confusion = "the choice of code",
}

---@param share number?
---@return string
local function percent(share)
    return numbers.percent(share, 0)
end

---@param ... string?
---@return string
local function join(...)
    local parts = {}
    for i = 1, select("#", ...) do
        parts[#parts + 1] = select(i, ...) or nil
    end
    return table.concat(parts, " ")
end

---@param cause coincide.Cause
---@param wording coincide.Wording
---@return string
local function extent(cause, wording)
    local where = cause.domain and " in " .. cause.domain or ""
    return ("%s of %s%s"):format(percent(cause.amount / cause.tally.coded), wording.material, where)
end

local LEANS = {
    missed = { "%s is the one who marked the passage", "%s is the one who missed the passage" },
    boundary = { "%s marks the longer passage", "%s marks the shorter passage" },
}

---The share is of the coder's own disputes, which among three coders or more are not all of them.
---@param lean coincide.Lean?
---@param kind string
---@param wording coincide.Wording
---@return string?
local function lean_sentence(lean, kind, wording)
    if not lean then
        return nil
    end
    local share = math.max(lean.marked, lean.unmarked) / (lean.marked + lean.unmarked)
    local side = LEANS[kind][lean.marked > lean.unmarked and 1 or 2]:format(lean.coder)
    local disputes = #wording.coders > 2 and lean.coder .. "'s disputes of this kind" or "such disputes"
    return ("In %s, %s %s of the time."):format(disputes, side, percent(share))
end

---Who is behind a confusion, where it nearly always involves one coder or runs one way.
---@param pair coincide.Confusion
---@param wording coincide.Wording
---@return string?
local function direction(pair, wording)
    local chosen, other = wording.codes[pair.first].short, wording.codes[pair.second].short
    if pair.chose_second > pair.chose_first then
        chosen, other = other, chosen
    end
    if math.max(pair.chose_first, pair.chose_second) >= 0.75 * pair.positions then
        local partner = #wording.coders == 2
            and wording.coders[wording.coders[1].coder == pair.coder and 2 or 1]
        local pattern = 'Mostly %s chooses "%s" where %s chooses "%s".'
        return pattern:format(pair.coder, chosen, partner and partner.coder or "another", other)
    elseif #wording.coders > 2 and pair.chose_first + pair.chose_second >= 0.9 * pair.positions then
        return ("Nearly all of it involves %s."):format(pair.coder)
    end
end

---@param pair coincide.Confusion
---@return string?
local function merger(pair)
    if not (pair.value and pair.merged) then
        return nil
    end
    local pattern = "As one code they would take %s from %s to %s, but that is found after the fact: "
        .. "test a merger on new material."
    if pair.merged <= pair.value then
        pattern = "Merging them would not help: it would take %s from %s to %s."
    end
    local label = measures.named[pair.measure].label
    return pattern:format(label, numbers.coefficient(pair.value), numbers.coefficient(pair.merged))
end

---@type table<string, fun(cause: coincide.Cause, wording: coincide.Wording): string, string>
local SAY = {}

function SAY.confusion(cause, wording)
    local pair = assert(cause.pair)
    local pattern = 'Coders confuse "%s" and "%s": where one chose either, another chose the other %s of the '
        .. "time. That is %s of the confusion %s."
    local first, second = wording.codes[pair.first].short, wording.codes[pair.second].short
    local where = pair.domain and "in " .. pair.domain or "among the codes in no domain"
    local text = pattern:format(first, second, percent(pair.rate), percent(pair.share), where)
    return join(text, direction(pair, wording)),
        join("Write down what tells the two apart, with an example of each.", merger(pair))
end

function SAY.boundary(cause, wording)
    local text = "Coders find the same passages but draw their boundaries differently, which affects %s."
    return join(text:format(extent(cause, wording)), lean_sentence(cause.lean, "boundary", wording)),
        "Agree on how much to mark, such as whole sentences or whole answers, or fix the passages beforehand."
end

function SAY.missed(cause, wording)
    local text = "Passages that one coder marked and another missed altogether make up %s%s."
    local code = cause.codes and ('; "%s" has the most'):format(wording.codes[cause.codes[1]].short) or ""
    return join(text:format(extent(cause, wording), code), lean_sentence(cause.lean, "missed", wording)),
        "Say in the definitions when a mention is enough to be coded, and when it is not."
end

function SAY.stacking(cause, wording)
    local text = 'Coders put different combinations of codes on %s; most often only one of them adds "%s".'
    return text:format(extent(cause, wording), wording.codes[cause.codes[1]].short),
        "Agree on whether a passage gets every code that fits or only the main one."
end

---@param row coincide.Tally
---@param wording coincide.Wording
---@return string?
local function without(row, wording)
    local changes = {}
    for _, name in ipairs { "alpha_binary", "Cu_alpha" } do
        local before, after = wording.everyone[name], row[name .. "_without"]
        if before and after and after - before >= 0.005 then
            local change = ("%s from %s to %s"):format(
                measures.named[name].label,
                numbers.coefficient(before),
                numbers.coefficient(after)
            )
            changes[#changes + 1] = change
        end
    end
    local pattern = "Leaving %s out would take %s, but a coder dropped after the fact must be reported."
    return changes[1] and pattern:format(row.coder, table.concat(changes, " and "))
end

function SAY.coder(cause, wording)
    local row = cause.tally
    local pattern = "%s disagrees with the other coders on %s of %s, against %s among the others. "
        .. "The gap is widest over %s."
    local own, others = percent(row.disagreement), percent(row.others)
    local text = pattern:format(row.coder, own, wording.material, others, KIND_WORDS[cause.kind])
    local advice = ("Go through the codebook and the disputed passages with %s."):format(row.coder)
    return join(text, lean_sentence(cause.lean, cause.kind, wording)), join(advice, without(row, wording))
end

function SAY.document(cause, wording)
    local row = cause.tally
    local pattern = "In the document %s, %s of %s is disputed, against %s in the others. "
        .. "The gap is widest over %s."
    local own, others =
        percent(row.disagreement), percent(tallies.rate_elsewhere(row, wording.total, "disputed"))
    return pattern:format(row.document, own, wording.material, others, KIND_WORDS[cause.kind]),
        "Check that everyone finished it and coded the same version, and whether the codebook fits it."
end

---@param cause coincide.Cause
---@param wording coincide.Wording
---@return coincide.Diagnosis
function sentences.finding(cause, wording)
    local text, advice = SAY[cause.cause](cause, wording)
    return {
        cause = cause.cause,
        cost = cause.cost,
        text = text,
        advice = advice,
        domain = cause.domain,
        codes = cause.codes,
        coder = cause.coder,
        document = cause.document,
    }
end

---@param wording coincide.Wording
---@return string
function sentences.overview(wording)
    local total = wording.total
    if total.coded == 0 then
        return "There is nothing to compare: nothing is coded in a document that two of the coders read."
    elseif total.disputed == 0 then
        return ("The coders agree on all of %s."):format(wording.material)
    end
    local parts = {}
    for _, kind in ipairs(tallies.KINDS) do
        if total[kind] > 0 then
            parts[#parts + 1] = percent(total[kind] / total.coded) .. " over " .. KIND_WORDS[kind]
        end
    end
    local who = #wording.coders == 2 and "The two coders" or "Taken in pairs, the coders"
    return ("%s disagree on %s of %s: %s."):format(
        who,
        percent(total.disagreement),
        wording.material,
        words.list(parts)
    )
end

return sentences
