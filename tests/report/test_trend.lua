local coincide = require "coincide"
local lu = require "luaunit"
local studies = require "report.studies"
local support = require "support"

local tests = {}

local function steps(project, given)
    local trend = project:trend(given or { measure = "cu_alpha" })
    return trend:find { round = "pilot" }, trend:find { round = "final" }
end

-- Zou (2007), Psychological Methods 12(4): limits for b - a from the limits of each and their correlation.
local function zou(a, b, r)
    local x, y, v, w = b.value - b.low, a.high - a.value, b.high - b.value, a.value - a.low
    local change = b.value - a.value
    return change - (x ^ 2 + y ^ 2 - 2 * r * x * y) ^ 0.5, change + (v ^ 2 + w ^ 2 - 2 * r * v * w) ^ 0.5
end

local function assert_limits(project, r)
    local first, last = steps(project)
    local low, high = zou(first, last, r)
    lu.assertAlmostEquals(last.change, last.value - first.value, 1e-12)
    lu.assertAlmostEquals(last.change_low, low, 1e-9)
    lu.assertAlmostEquals(last.change_high, high, 1e-9)
    return first, last
end

function tests.test_rounds_on_different_documents_are_independent()
    local first, last = assert_limits(studies.two_rounds(1, 8, 0, { 0.4, 0.2 }), 0)
    lu.assertNil(first.change)
    lu.assertEquals({ last.since, last.shared }, { "pilot", 0 })
end

function tests.test_rounds_on_the_same_documents_are_paired()
    local project = studies.two_rounds(2, 8, 8, { 0.4, 0.3 })
    local n, x, y, xx, xy, yy = #project.documents, 0, 0, 0, 0, 0
    for place = 1, n do
        local kept = { table.unpack(project.documents) }
        table.remove(kept, place)
        local a = project:cu_alpha({ domain = "d", round = "pilot", document = kept }).value
        local b = project:cu_alpha({ domain = "d", round = "final", document = kept }).value
        x, y, xx, xy, yy = x + a, y + b, xx + a * a, xy + a * b, yy + b * b
    end
    local r = (n * xy - x * y) / ((n * xx - x * x) * (n * yy - y * y)) ^ 0.5
    lu.assertTrue(math.abs(r) > 0.1)
    lu.assertEquals(select(2, assert_limits(project, r)).shared, 8)
end

function tests.test_too_few_shared_documents_give_no_correlation()
    assert_limits(studies.two_rounds(3, 3, 3, { 0.4, 0.3 }), 0)
end

function tests.test_the_interval_covers_no_change_about_as_often_as_it_says()
    for _, design in ipairs { { 8, 0 }, { 8, 8 } } do
        local covered = 0
        for seed = 1, 100 do
            local _, last = steps(studies.two_rounds(seed, design[1], design[2], { 0.35, 0.35 }))
            covered = covered + (last.change_low < 0 and last.change_high > 0 and 1 or 0)
        end
        lu.assertTrue(covered >= 90, covered)
    end
end

function tests.test_a_real_rise_is_found_among_many_shared_documents()
    local _, last = steps(studies.two_rounds(4, 60, 40, { 0.4, 0.1 }))
    lu.assertEquals(last.shared, 40)
    lu.assertTrue(last.change_low > 0)
end

function tests.test_a_perfect_round_has_a_change_but_no_interval()
    local _, last = steps(studies.two_rounds(5, 8, 8, { 0.4, 0 }))
    lu.assertEquals(last.value, 1)
    lu.assertTrue(last.change > 0)
    lu.assertNil(last.change_low)
end

function tests.test_a_round_without_a_value_is_stepped_over()
    local project = coincide.load "projects/interviews"
    local segments, documents = project:segments(), {}
    for _, name in ipairs(project.documents) do
        documents[name] = { text = project:text(name) }
    end
    local rounds = { "pilot", "empty", "final" }
    local gapped = coincide.project { rounds = rounds, documents = documents, segments = segments }
    lu.assertEquals(gapped:trend({ measure = "holsti" }):find({ round = "final" }).since, "pilot")
end

function tests.test_a_project_without_rounds_is_told_so()
    support.assert_fails(function()
        coincide.load("projects/textbook/atlasti-ten-segments.yaml"):trend()
    end, "no rounds")
end

return tests
