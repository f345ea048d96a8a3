-- How the study is being run: its pace, its share of double coding, its rules and its exclusive domains.

local judge = require "coincide.audit.judge"
local numbers = require "coincide.numbers"
local words = require "coincide.words"

local conduct = {}

local DAY = 24 * 60 * 60

local STALE = "The inputs are stale: the coding has not changed for %s, and max_age is %g."
local TOO_LITTLE = "The double-coded share is %s of the %s read, under the planned %s. Double-code %s more."
local OVERLAP = "%s put %s on one passage of %s, though the domain %s is exclusive. `coincide check` "
    .. "lists every such place; if they are meant, give the domain `exclusive: false`."

---When the coding last changed. A file that is touched or exported again with the same coding has not.
---@param content integer
---@param last { content: integer, changed: integer }?
---@param written integer When the newest input was written
---@return integer
function conduct.changed(content, last, written)
    return math.min(written, last and last.content == content and last.changed or os.time())
end

---@param max_age number?
---@param changed integer
---@return coincide.Finding?
function conduct.stale(max_age, changed)
    local days = (os.time() - changed) / DAY
    if max_age and days > max_age then
        local message = STALE:format(words.count(days // 1, "day"), max_age)
        return { kind = "stale", severity = "inconclusive", message = message }
    end
end

---@param planned number?
---@param documents coincide.audit.Document[]
---@return coincide.Finding?
function conduct.double_coded(planned, documents)
    local read, compared = 0, 0
    for _, document in ipairs(documents) do
        read, compared = read + math.min(document.readers, 1), compared + document.compared
    end
    if planned and read > 0 and judge.is_under(compared / read, planned) then
        local share, lacking =
            numbers.percent(compared / read), words.integer(math.ceil(planned * read - compared - 1e-9))
        local message =
            TOO_LITTLE:format(share, words.count(read, "document"), numbers.percent(planned), lacking)
        return { kind = "double_coded", severity = "fail", message = message }
    end
end

---@param old string[]?
---@param new string[]
---@return coincide.Finding?
function conduct.rules_changed(old, new)
    local kept, dropped = {}, {}
    for _, line in ipairs(new) do
        kept[line] = true
    end
    for _, line in ipairs(old or {}) do
        dropped[#dropped + 1] = not kept[line] and ('"%s"'):format(line) or nil
    end
    local message = "The rules have changed, and no longer include %s."
    return dropped[1] and { kind = "rules_changed", message = message:format(words.list(dropped, 3)) }
end

---One finding for each coder and domain with overlaps in the fresh documents.
---@param project coincide.Project
---@param fresh string[]
---@return coincide.Finding[]
function conduct.exclusivity(project, fresh)
    local is_fresh, found, seen = {}, {}, {}
    for _, name in ipairs(fresh) do
        is_fresh[name] = true
    end
    local overlaps = fresh[1] and project:overlaps() or {} --[=[@as table[]]=]
    for _, overlap in ipairs(overlaps) do
        local key = overlap.coder .. "\0" .. overlap.domain
        if is_fresh[overlap.document] and not seen[key] then
            seen[key] = true
            found[#found + 1] = {
                kind = "exclusivity",
                name = overlap.domain,
                coders = { overlap.coder },
                message = OVERLAP:format(
                    overlap.coder,
                    words.list(overlap.codes),
                    overlap.document,
                    overlap.domain
                ),
            }
        end
    end
    return found
end

return conduct
