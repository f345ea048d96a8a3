-- Seeded studies for the report's suites.

local coincide = require "coincide"

local studies = {}

local ITEMS, WIDTH = 12, 20

-- Two coders go through a document's items. Each strays from the true code with the chance `slip`.
local function code_document(segments, name, round, truth, slip)
    for item, code in ipairs(truth) do
        for _, coder in ipairs { "ana", "ben" } do
            local chosen = math.random() < slip and math.random(4) or code
            local start = (item - 1) * WIDTH
            segments[#segments + 1] = chosen < 4
                    and {
                        coder = coder,
                        document = name,
                        round = round,
                        start = start,
                        stop = start + 10,
                        code = "c" .. chosen,
                    }
                or nil
        end
    end
end

-- Documents 1 to `count` are coded in the pilot, and as many in the final round, of which `shared` are the
-- same. A document that is hard is hard in both. `slips` gives each round's mean chance of a slip.
function studies.two_rounds(seed, count, shared, slips)
    math.randomseed(seed)
    local documents, segments = {}, {}
    for place = 1, 2 * count - shared do
        local name, truth, hardness = ("d%04d"):format(place), {}, 0.2 + 1.6 * math.random()
        documents[name] = { length = ITEMS * WIDTH }
        for item = 1, ITEMS do
            truth[item] = math.random(4)
        end
        if place <= count then
            code_document(segments, name, "pilot", truth, slips[1] * hardness)
        end
        if place > count - shared then
            code_document(segments, name, "final", truth, slips[2] * hardness)
        end
    end
    return coincide.project {
        coders = { "ana", "ben" },
        domains = { d = { "c1", "c2", "c3" } },
        rounds = { "pilot", "final" },
        read_by = "all",
        documents = documents,
        segments = segments,
    }
end

return studies
