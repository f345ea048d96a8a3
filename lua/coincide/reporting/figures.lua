-- The sentences of the methods paragraph that give the values: overall, by domain and for the weakest codes.

local figure = require("coincide.reporting.overview").figure
local is_by_construction = require("coincide.agreement.notes").is_by_construction
local measures = require "coincide.measures"
local words = require "coincide.words"

local figures = {}

local MOST_DOMAINS, MOST_CODES = 6, 3

---@param row coincide.Result
---@return string
local function label_of(row)
    return measures.named[row.measure].label
end

---@param row coincide.Result
---@return boolean
local function is_judged(row)
    return row.verdict ~= "too-few"
end

---A value that is too thin for a verdict does not go into a paper without saying so.
---@param row coincide.Result
---@return string
local function caveat(row)
    return is_judged(row) and "" or (" (n = %d)"):format(row.n)
end

---@param domains coincide.Rows With values
---@return string
local function domain_values(domains)
    local label = label_of(domains[1])
    local function with_name(row)
        local other = label_of(row) ~= label and (" (%s)"):format(label_of(row)) or ""
        return ("%s for %s%s%s"):format(figure(row), row.name, other, caveat(row))
    end
    if #domains <= MOST_DOMAINS then
        return ("By domain, %s was %s."):format(label, words.list(domains:column(with_name)))
    end
    local sorted = domains:sort "value"
    local lowest, highest = with_name(sorted[1]), with_name(sorted[#sorted])
    return ("Over %d domains, %s ranged from %s to %s."):format(#sorted, label, lowest, highest)
end

---@param question coincide.Question
---@return string[]
function figures.values(question)
    if not question.defined then
        return { ("No %s could be computed."):format(question.title) }
    end
    local defined, sentences = question.rows:filter { status = "ok" }, {}
    local total, domains = defined:find { scope = "project" }, defined:filter { scope = "domain" }
    local undefined = question.rows:filter(function(row)
        return row.scope == "domain" and not row.value and row.status ~= "unused"
    end)
    if total and not is_by_construction(total) then
        sentences[1] = ("Overall, %s was %s%s."):format(label_of(total), figure(total), caveat(total))
    end
    if domains[1] then
        table.insert(sentences, domain_values(domains))
    end
    if undefined[1] then
        local names = words.list(undefined:column "name", MOST_DOMAINS)
        table.insert(sentences, ("No %s could be computed for %s."):format(question.title, names))
    end
    return sentences
end

---@param row coincide.Result
---@return string
local function code_value(row)
    return ("%s (%s%s)"):format(row.name, figure(row), is_judged(row) and "" or (", n = %d"):format(row.n))
end

---The weaker half of the codes, three at most. Rare codes would always lead, so they are ranked only in a
---study that has too few others.
---@param codes coincide.Rows
---@return coincide.Rows
local function weakest_of(codes)
    local judged = codes:filter(is_judged)
    local ranked = (#judged > 1 and judged or codes):sort "value"
    return ranked:first(math.min(MOST_CODES, #ranked // 2)):filter(function(row)
        return row.value < ranked[#ranked].value
    end)
end

---@param results coincide.Rows
---@return string[]
function figures.weakest(results)
    local defined, sentences = results:filter { scope = "code", status = "ok" }, {}
    local codes = defined:filter { measure = defined[1] and defined[1].measure }
    local named, rare = weakest_of(codes):column(code_value), #codes - #codes:filter(is_judged)
    if named[1] then
        local subject = #named > 1 and "codes were" or "code was"
        sentences[1] = ("By %s, the weakest %s %s."):format(label_of(codes[1]), subject, words.list(named))
    end
    if rare > 0 then
        local count = words.count(rare, "code")
        table.insert(sentences, ("There were too few instances of %s for a verdict."):format(count))
    end
    return sentences
end

return figures
