-- Simulated coding of documents that differ in length and in difficulty.
--
-- A document is a row of passages, each of which may truly bear a code of each domain. The harder it is, the
-- more often a coder misses a passage, marks one that bears nothing, or picks another code, and the further
-- the edges stray.

local coincide = require "coincide"

local segments = {}

local DOMAINS = { mood = { "calm", "tense", "flat" }, topic = { "work", "home", "health", "money" } }
local DOMAIN_NAMES = { "mood", "topic" }

-- Earlier codes are commoner.
local function pick(codes)
    return codes[math.min(math.random(#codes), math.random(#codes))]
end

local function code_passage(shape, document, start, stop, difficulty)
    local stray = math.floor((stop - start) * difficulty)
    for _, domain in ipairs(DOMAIN_NAMES) do
        local truth = math.random() < 0.45 and pick(DOMAINS[domain])
        for _, coder in ipairs(shape.coders) do
            if math.random() < (truth and 1 - difficulty / 2 or difficulty / 4) then
                shape.segments[#shape.segments + 1] = {
                    coder = coder,
                    document = document,
                    start = start + math.random(0, stray),
                    ["end"] = stop - math.random(0, stray),
                    code = math.random() > difficulty and truth or pick(DOMAINS[domain]),
                }
            end
        end
    end
end

-- design = { coders =, passages = { fewest, most }, difficulty = { least, most } }
function segments.draw(design, documents)
    local shape = { coders = {}, domains = DOMAINS, read_by = "all", documents = {}, segments = {} }
    for i = 1, design.coders do
        shape.coders[i] = "coder" .. i
    end
    local easiest, hardest = table.unpack(design.difficulty)
    for i = 1, documents do
        local name, difficulty, length = "d" .. i, easiest + (hardest - easiest) * math.random(), 0
        for _ = 1, math.random(table.unpack(design.passages)) do
            local stop = length + math.random(60, 400)
            code_passage(shape, name, length, stop, difficulty)
            length = stop + 2
        end
        shape.documents[name] = { length = length }
    end
    return coincide.project(shape)
end

return segments
