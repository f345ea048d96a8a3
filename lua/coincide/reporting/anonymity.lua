-- Pseudonyms. The project is renamed before anything is computed, so no later sentence can hold a real name.

local common = require "coincide.common_options"
local display = require "coincide.core.display"
local options = require "coincide.options"
local tables = require "coincide.tables"

---A, B ... Z, AA, AB ...
---@param place integer
---@return string
local function letters(place)
    return place == 0 and "" or letters((place - 1) // 26) .. string.char(65 + (place - 1) % 26)
end

---A name's words without case or accents: "AnaSilva_2" has ana, silva and 2.
---@param name string
---@return string[]
local function words_of(name)
    local plain =
        display.normalize(display.normalize(name:gsub("(%l)(%u)", "%1 %2"), "caseless"), "decomposed")
    local found = {}
    -- U+0300 to U+033F are the common accents, and U+2000 to U+203F the quotation marks and dashes.
    for word in plain:gsub("\xCC.", ""):gsub("\xE2\x80.", " "):gmatch "[%w\x80-\xFF]+" do
        found[#found + 1] = word
    end
    return found
end

---What would give a name away: any word of a coder's, or the whole of a document's.
---@param project coincide.Project
---@return table<string, boolean>
local function telling_phrases(project)
    local phrases = {}
    local function add(phrase)
        phrases[phrase] = #phrase > 1 and phrase:find "[^%d ]" ~= nil or nil
    end
    for _, coder in ipairs(project.handle:names "coder") do
        for _, word in ipairs(words_of(coder:match "^(.+)@" or coder)) do
            add(word)
        end
    end
    for _, document in ipairs(project.handle:names "document") do
        add(table.concat(words_of(document:match "^(.+)%.%a+$" or document), " "))
    end
    return phrases
end

---@param name string
---@param phrases table<string, boolean>
---@return boolean
local function mentions(name, phrases)
    local found = words_of(name)
    for first = 1, #found do
        for last = first, #found do
            local phrase = table.concat(found, " ", first, last)
            if phrases[phrase] or phrases[phrase:match "^(.+)s$"] or phrases[phrase:match "^(.-)%d+$"] then
                return true
            end
        end
    end
    return false
end

---@param names string[]
---@param pseudonym fun(name: string, place: integer): string?
---@return table<string, string>
local function mapping(names, pseudonym)
    local map = {}
    for place, name in ipairs(names) do
        map[name] = pseudonym(name, place)
    end
    return map
end

---@param project coincide.Project
---@return coincide.Renaming
local function pseudonyms(project)
    local phrases = telling_phrases(project)
    local function where_telling(kind)
        return function(name, place)
            local own = kind == "code" and project:code(name).short_name or name
            return mentions(own, phrases) and ("(%s %d)"):format(kind, place) or nil
        end
    end
    return {
        name = "Anonymous study",
        coders = mapping(project.handle:names "coder", function(_, place)
            return "Coder " .. letters(place)
        end),
        documents = mapping(project.handle:names "document", function(_, place)
            return "Document " .. place
        end),
        rounds = mapping(project.handle:names "round", where_telling "round"),
        domains = mapping(project.handle:names "domain", where_telling "domain"),
        codes = mapping(project.handle:names "code", where_telling "code"),
    }
end

---@param project coincide.Project
---@param given table<string, any>?
---@return coincide.Project
---@return table<string, any>
return function(project, given)
    local anonymous, renamed = project:rename(pseudonyms(project)), options.with(given or {}, {})
    local checked = options.check(common.narrowing, options.pick(common.narrowing, renamed), "anonymous")
    for _, option in ipairs(common.narrowing) do
        local kind, value = option.names:sub(1, -2), checked[option.name]
        local function translate(name)
            if kind == "round" and name == "latest" and not project.handle:has(kind, name) then
                return name
            end
            return anonymous.handle:name(kind, project.handle:find(kind, name))
        end
        renamed[option.name] = value and (option.many and tables.map(value, translate) or translate(value))
    end
    return anonymous, renamed
end
