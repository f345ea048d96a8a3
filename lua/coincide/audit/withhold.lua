-- Keeps documents' text out of what a house rule says. A message may be made of the script's own words, the
-- project's names and numbers; any other stretch is taken for a quotation, however it was cut or recased.

local measures = require "coincide.measures"
local options = require "coincide.options"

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
    return phrases(table.concat(options.join(table.unpack(lists)), " "))
end

---@alias coincide.audit.Word { text: string, start: integer, after: integer }

---A quotation may begin or end with familiar words. It runs on to a colon, a quotation mark, a bracket or a
---phrase of the script's own.
---@param message string
---@param list coincide.audit.Word[]
---@param place integer A word of the quotation
---@param step 1|-1
---@param own table<string, true>
---@return coincide.audit.Word
local function outermost(message, list, place, step, own)
    local inner, word, beyond = list[place], list[place + step], list[place + 2 * step]
    if not word then
        return inner
    end
    local gap = message:sub(math.min(inner.after, word.after), math.max(inner.start, word.start) - 1)
    local phrase = beyond
        and (step < 0 and beyond.text .. " " .. word.text or word.text .. " " .. beyond.text)
    return (gap:find '[:"()]' or own[phrase]) and inner or outermost(message, list, place + step, step, own)
end

---A function that blanks a message from its first foreign word to its last.
---@param source string The script
---@param project coincide.Project
---@return fun(message: string): string
function withhold.filter(source, project)
    local own, names, usual = phrases(source), names_in(project), phrases(COMMON)
    return function(message)
        local list, foreign = {}, {}
        for start, text, after in message:gmatch("()(" .. WORD .. ")()") do
            list[#list + 1] = { text = text, start = start, after = after }
            local is_known = own[text]
                or names[text]
                or usual[text]
                or #text <= MOST_DIGITS and text:find "^%d+$"
            foreign[#foreign + 1] = not is_known and #list or nil
        end
        if not foreign[1] then
            return message
        end
        local first = outermost(message, list, foreign[1], -1, own)
        local last = outermost(message, list, foreign[#foreign], 1, own)
        return message:sub(1, first.start - 1) .. MARK .. message:sub(last.after)
    end
end

return withhold
