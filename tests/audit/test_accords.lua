-- The tallies behind drift findings against a count by character, and the tests against worked values.

local coincide = require "coincide"
local core = require "coincide.core.audit"
local lu = require "luaunit"

local tests = {}

local CODERS, CODES = { "ana", "ben", "cy", "di" }, { "d::a", "d::b", "e::c", "loose" }

-- Each coder's segments of one code stay apart, so that each is one unit.
local function random_segments()
    local segments = {}
    for _, coder in ipairs(CODERS) do
        for _, code in ipairs(CODES) do
            local stop = 0
            for _ = 1, math.random(0, 4) do
                local start = stop + math.random(0, 8)
                stop = start + math.random(12)
                segments[#segments + 1] =
                    { coder = coder, document = "x", code = code, start = start, stop = stop }
            end
        end
    end
    return segments
end

local function unmatched_share(segment, coder, segments)
    local unmatched = 0
    for position = segment.start, segment.stop - 1 do
        local covered = false
        for _, other in ipairs(segments) do
            local applies = other.coder == coder and other.code == segment.code
            covered = covered or applies and other.start <= position and position < other.stop
        end
        unmatched = unmatched + (covered and 0 or 1)
    end
    return unmatched / (segment.stop - segment.start)
end

-- The segments and misses of the comparisons that a coder is in, or of all the others.
local function count(segments, accord, involved)
    local total, missed, weight = 0, 0, 1 / (2 * (#CODERS - 1))
    for _, segment in ipairs(segments) do
        for _, other in ipairs(CODERS) do
            local is_in = segment.coder == accord.coder or other == accord.coder
            if
                other ~= segment.coder
                and is_in == involved
                and segment.code:find(accord.domain and accord.domain .. "::" or "")
            then
                total, missed = total + weight, missed + weight * unmatched_share(segment, other, segments)
            end
        end
    end
    return total, missed
end

local function tally(segments)
    local documents = { x = { length = 100, read_by = CODERS } }
    local project = coincide.project {
        coders = CODERS,
        domains = { d = { "a", "b" }, e = { "c" } },
        codes = { "loose" },
        documents = documents,
        segments = segments,
    }
    return core.accords(project.handle, {})
end

function tests.test_tallies_equal_a_count_by_character()
    math.randomseed(7)
    for _ = 1, 20 do
        local segments = random_segments()
        local accords = tally(segments)
        lu.assertEquals(#accords, 12)
        for _, accord in ipairs(accords) do
            local total, missed = count(segments, accord, true)
            local rest, rest_missed = count(segments, accord, false)
            lu.assertAlmostEquals(
                { accord.segments, accord.missed, accord.squares },
                { total, missed, missed ^ 2 / total },
                1e-9
            )
            if accord.apart_documents > 0 then
                local rate = (missed + rest_missed) / (total + rest)
                lu.assertAlmostEquals(
                    { accord.apart, accord.apart_weight },
                    { missed - total * rest_missed / rest, total * rate * (1 - rate) },
                    1e-9
                )
            end
        end
    end
end

function tests.test_overlapping_segments_of_one_coder_are_one_unit()
    local function segment(coder, start, stop)
        return { coder = coder, document = "x", code = "loose", start = start, stop = stop }
    end
    local _, pairs = tally { segment("ana", 0, 6), segment("ana", 4, 10), segment("ben", 0, 10) }
    lu.assertEquals(pairs[1], { first = "ana", second = "ben", segments = 1, identical = 1 })
end

-- Earlier documents with 2 of 20, 3 of 10 and 1 of 30 missed; now 11 of 24. The deviance is that of a
-- binomial GLM in statsmodels, and the tails are scipy's.
function tests.test_the_chances_of_a_fall_and_of_parting()
    local before = { documents = 3, segments = 60, missed = 6, squares = 4 / 20 + 9 / 10 + 1 / 30 }
    before.apart_documents, before.apart, before.apart_weight, before.apart_squares = 3, 1, 6, 2.5
    local now = { documents = 1, segments = 24, missed = 11, apart = 9, apart_weight = 5 }
    lu.assertAlmostEquals({ core.chances(before, now) }, { 0.014785832980, 0.003385536212 }, 1e-9)
    lu.assertEquals({ core.chances(now, before) }, { 1, 1 })
end

return tests
