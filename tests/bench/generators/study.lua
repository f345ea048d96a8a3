-- A made-up coding study. A few codes are common and most are rare; coders sometimes overlook a passage,
-- choose a neighbouring code or cut a few words off. The same shape always gives the same study.

local study = {}

study.DEFAULTS = {
    segments = 10000,
    documents = 20,
    coders = 5,
    readers = 0, -- of each document; 0 is everyone
    codes = 200,
    domains = 20,
    depth = 1, -- above 1, about so many codes of a domain overlap
    stretch = 1, -- multiplies every position; only without text
    text = 0, -- 1 gives the documents a text, much of it beyond ASCII
    seed = 1,
}

local OVERLOOKED, CONFUSED, SLIPPED = 0.08, 0.12, 0.3
local LONGEST_SLIP = 3 -- words
local WORD_LENGTH = 6 -- where there is no text

local VOCABULARY = {}
for word in
    ([[the a and we I was were had not so then night ward shift home tired sleep call nurse doctor
    handover patient quiet busy again always never because until café déjà naïve über Schicht müde noche
    sueño niño ночь смена устала νύχτα βάρδια 夜勤 病棟 眠い 家族 ليل نوم रात नींद]]):gmatch "%S+"
do
    VOCABULARY[#VOCABULARY + 1] = word
end

-- From 1 to `count`, with chances that fall off as 1/rank.
local function zipf(count)
    return math.min(count, math.floor((count + 1) ^ math.random()))
end

local function names(pattern, count)
    local list = {}
    for i = 1, count do
        list[i] = pattern:format(i)
    end
    return list
end

local function codebook(shape)
    local domains, size = {}, shape.codes // shape.domains
    for i, name in ipairs(names("domain%d", shape.domains)) do
        domains[i] = { name = name, codes = names("code" .. i .. "_%d", size), exclusive = shape.depth == 1 }
    end
    return domains
end

local function draw_readers(shape, coders)
    if shape.readers == 0 then
        return coders
    end
    local readers, taken = {}, {}
    while #readers < shape.readers do
        local coder = coders[math.random(#coders)]
        readers[#readers + 1] = not taken[coder] and coder or nil
        taken[coder] = true
    end
    return readers
end

local function slip()
    return math.random() < SLIPPED and math.random(-LONGEST_SLIP, LONGEST_SLIP) or 0
end

-- Each reader's attempt at one passage, in words, until the document has its quota of segments.
local function code_passage(document, quota, domain, first, last)
    local codes, segments = domain.codes, document.segments
    local meant = domain.exclusive and zipf(#codes) or math.random(#codes)
    for _, coder in ipairs(document.read_by) do
        if #segments < quota and math.random() >= OVERLOOKED then
            local chosen = math.random() < CONFUSED and (meant + zipf(#codes) - 1) % #codes + 1 or meant
            segments[#segments + 1] = {
                coder = coder,
                domain = domain.name,
                code = codes[chosen],
                first = first + slip(),
                last = last + slip(),
            }
        end
    end
end

-- Returns the number of words that the coding needs.
local function code_document(document, quota, shape, domains)
    local first, last, reach = 0, 0, 0
    while #document.segments < quota do
        local layered = shape.depth > 1
        first = (layered and first or last) + 2 * LONGEST_SLIP + math.random(layered and 4 or 30)
        last = first + (shape.depth - 1) * 8 + 12 + math.random(30)
        reach = math.max(reach, last)
        local domain = zipf(#domains)
        for extra = 0, math.min(#domains, zipf(3)) - 1 do
            code_passage(document, quota, domains[(domain + extra - 1) % #domains + 1], first, last)
        end
    end
    return reach + 2 * LONGEST_SLIP
end

local function lay_out_evenly(document, word_count, word_length)
    document.length = word_count * word_length
    for _, segment in ipairs(document.segments) do
        segment.start, segment.stop = segment.first * word_length, segment.last * word_length
    end
end

local function lay_out_in_text(document, word_count)
    local words, starts = {}, { 0 }
    for i = 1, word_count do
        words[i] = VOCABULARY[math.random(#VOCABULARY)]
        starts[i + 1] = starts[i] + utf8.len(words[i]) + 1
    end
    document.words, document.text = words, table.concat(words, " ")
    document.length = starts[#starts] - 1
    for _, segment in ipairs(document.segments) do
        segment.start, segment.stop = starts[segment.first], starts[segment.last + 1] - 1
    end
end

function study.quote(document, segment)
    return table.concat(document.words, " ", segment.first, segment.last)
end

-- { coders, domains = {{name, codes, exclusive}}, documents = {{name, length, text, read_by, segments}} }
function study.draw(shape)
    math.randomseed(shape.seed)
    local drawn = { coders = names("coder%d", shape.coders), domains = codebook(shape), documents = {} }
    for i, name in ipairs(names("doc%d", shape.documents)) do
        local document = { name = name, read_by = draw_readers(shape, drawn.coders), segments = {} }
        local quota = shape.segments * i // shape.documents - shape.segments * (i - 1) // shape.documents
        local word_count = code_document(document, quota, shape, drawn.domains)
        if shape.text == 1 then
            lay_out_in_text(document, word_count)
        else
            lay_out_evenly(document, word_count, WORD_LENGTH * shape.stretch)
        end
        drawn.documents[i] = document
    end
    return drawn
end

return study
