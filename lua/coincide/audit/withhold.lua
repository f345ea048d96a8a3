-- Keeps documents' text out of what a house rule says. A message may be made of the script's own words, the
-- project's names and numbers; any other stretch is taken for a quotation, however it was cut or recased.

local measures = require "coincide.measures"

local withhold = {}

local WORD = "[%w_\128-\255]+"
local MARK = "[text withheld]"

---A longer run of digits is more likely a telephone or case number than a count or a position.
local MOST_DIGITS = 6

-- The words of Lua's errors, of ours, and of result rows.
local COMMON = [[attempt to index call compare concatenate perform arithmetic on get length of a an nil value
    string number table boolean function field global local upvalue method bad argument expected got with
    assertion failed not enough memory stack overflow it gave no reason returned false true raised has option
    did you mean there is the choices are for project CI n reliable tentative unreliable undefined]]

---The words of a text, and each two neighbours as "first second".
---@param text string
---@return table<string, true>
local function phrases(text)
    local found, last = {}, ""
    for word in text:gmatch(WORD) do
        found[word], found[last .. " " .. word], last = true, true, word
    end
    return found
end

---@param project coincide.Project
---@return table<string, true>
local function names_in(project)
    local lists =
        { project.coders, project.domains, project.codes, project.documents, project.rounds, measures.names }
    for i, list in ipairs(lists) do
        lists[i] = table.concat(list, " ")
    end
    return phrases(table.concat(lists, " "))
end

---A function that blanks a message from its first foreign word to its last.
---@param source string The script
---@param project coincide.Project
---@return fun(message: string): string
function withhold.filter(source, project)
    local own, names, usual = phrases(source), names_in(project), phrases(COMMON)
    local function is_foreign(word)
        return not (own[word] or names[word] or usual[word] or #word <= MOST_DIGITS and word:find "^%d+$")
    end
    return function(message)
        local found, first, last = {}, nil, nil
        for start, word, after in message:gmatch("()(" .. WORD .. ")()") do
            found[#found + 1] = { start = start, word = word, after = after }
            first, last = first or is_foreign(word) and #found or nil, is_foreign(word) and #found or last
        end
        if not first then
            return message
        end
        -- A quotation may begin or end with familiar words: it runs on to a colon, a quote or the script's phrase.
        local function belongs(place, step)
            local this, beyond = found[place], found[place + step]
            local left, right = math.min(place, place - step), math.max(place, place - step)
            if not this or message:sub(found[left].after, found[right].start - 1):find '[:"()]' then
                return false
            end
            return not (
                beyond and own[step < 0 and beyond.word .. " " .. this.word or this.word .. " " .. beyond.word]
            )
        end
        while belongs(first - 1, -1) do
            first = first - 1
        end
        while belongs(last + 1, 1) do
            last = last + 1
        end
        return message:sub(1, found[first].start - 1) .. MARK .. message:sub(found[last].after)
    end
end

return withhold
