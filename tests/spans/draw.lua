-- Seeded projects of free segments: abutting, repeated and clashing ones, rotating readers, wide text.

local draw = {}

local WORDS = { "we ", "handover ", "naïve ", "🌙 ", "病棟 ", "done.\n", "rest.\n \n" }

local function pick(list)
    return list[math.random(#list)]
end

function draw.shuffle(list)
    for i = #list, 2, -1 do
        local j = math.random(i)
        list[i], list[j] = list[j], list[i]
    end
    return list
end

local function code_a_document(data, name, coder, codes, clashes)
    local length, start = utf8.len(data.documents[name].text), pick { 0, 0, 3, 7 }
    while start < length and math.random() < 0.85 do
        local stop = math.min(length, start + pick { 1, 3, 3, 6, 11 })
        local segment = { coder = coder, document = name, start = start, stop = stop, code = pick(codes) }
        table.insert(data.segments, segment)
        if math.random() < 0.05 then
            table.insert(data.segments, draw.copy(segment))
        end
        start = math.max(0, stop + (clashes and math.random() < 0.15 and -2 or pick { 0, 0, 3, 6 }))
    end
end

function draw.copy(value)
    if type(value) ~= "table" then
        return value
    end
    local copy = {}
    for key, item in pairs(value) do
        copy[key] = draw.copy(item)
    end
    return copy
end

-- The table that coincide.project takes. `shape` may fix the number of `documents` and of `coders`.
function draw.project(seed, shape)
    math.randomseed(seed)
    shape = shape or {}
    local data = {
        coders = {},
        domains = { feeling = { "glad", "sad", "numb" }, place = { "ward", "home" }, idle = { "never" } },
        codes = { "aside", "vivid" },
        documents = {},
        segments = {},
    }
    for i = 1, shape.coders or math.random(2, 4) do
        data.coders[i] = "coder" .. i
    end
    local clashes = math.random() < 0.3
    for number = 1, shape.documents or math.random(3) do
        local words, name, readers = {}, "d" .. number, draw.shuffle(draw.copy(data.coders))
        for i = 1, math.random(5, 10) do
            words[i] = pick(WORDS)
        end
        readers = table.move(readers, 1, math.random() < 0.5 and #readers or math.random(#readers), 1, {})
        data.documents[name] = { text = table.concat(words), read_by = readers }
        for _, coder in ipairs(readers) do
            for _, codes in ipairs { data.domains.feeling, data.domains.place, data.codes } do
                code_a_document(data, name, coder, codes, clashes)
            end
        end
    end
    return data
end

-- The options under which the brute force gives a result row.
function draw.options_of(row, options)
    local how = draw.copy(options)
    how.domain = row.scope == "domain" and row.name or nil
    how.code = row.scope == "code" and row.name:match "[^:]*$" or nil
    return how
end

return draw
