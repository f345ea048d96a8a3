-- Seeded random projects, against the brute force and against what must hold for any project.

local brute = require "spans.brute"
local coincide = require "coincide"
local draw = require "spans.draw"
local lu = require "luaunit"

local suite = {}

local function all_rows(data, options)
    local asked = draw.copy(options or {})
    asked.measure, asked.interval = "all", "none"
    return coincide.project(data):agree(asked)
end

local function assert_result(row, expected, seed)
    local what = ("seed %d: %s for %s"):format(seed, row.measure, row.name)
    if type(expected) == "string" then
        lu.assertEquals({ row.status, row.value }, { expected }, what)
    else
        lu.assertEquals(row.status, "ok", what)
        lu.assertAlmostEquals(row.value, expected, 1e-9, what)
    end
end

local function assert_as_brute_force(first_seed, last_seed, options, shape)
    local defined = 0
    for seed = first_seed, last_seed do
        local data = draw.project(seed, shape)
        for _, row in ipairs(all_rows(data, options)) do
            local expected, Po, Pe = brute.measure(data, row.measure, draw.options_of(row, options))
            assert_result(row, expected, seed)
            defined = defined + (row.value and 1 or 0)
            if Pe then
                lu.assertAlmostEquals({ row.Po, row.Pe }, { Po, Pe }, 1e-9)
            elseif row.value and row.De then
                lu.assertAlmostEquals(1 - row.Do / row.De, expected, 1e-9)
            end
        end
    end
    lu.assertTrue(defined > 20 * (last_seed - first_seed + 1), "most rows should have a value")
end

function suite.test_each_variant_equals_the_brute_force()
    assert_as_brute_force(1, 12, {})
    assert_as_brute_force(13, 24, { variant = "krippendorff", overlap = 0.5 })
    assert_as_brute_force(25, 32, { variant = "characters", overlap = 0.25 })
end

function suite.test_each_unit_equals_the_brute_force()
    for i, unit in ipairs { "word", "line", "paragraph", "excerpt", "document" } do
        assert_as_brute_force(100 * i, 100 * i + 7, { unit = unit }, { documents = 3 })
    end
end

function suite.test_a_choice_of_coders_equals_the_brute_force()
    assert_as_brute_force(40, 45, { coders = { "coder1", "coder3" } }, { coders = 4, documents = 3 })
end

-- Teams of many sizes, whose weights no small multiple makes whole.
function suite.test_many_coders_equal_the_brute_force()
    assert_as_brute_force(50, 51, { unit = "paragraph" }, { coders = 14, documents = 7 })
end

local function assert_same_rows(data, changed, seed, skipped)
    local after = all_rows(changed)
    for i, row in ipairs(all_rows(data)) do
        if not (skipped or {})[row.measure] then
            assert_result(after[i], row.value or row.status, seed)
        end
    end
end

function suite.test_the_order_of_segments_does_not_matter()
    for seed = 1, 30 do
        local data = draw.project(seed)
        local shuffled = draw.copy(data)
        draw.shuffle(shuffled.segments)
        assert_same_rows(data, shuffled, seed)
    end
end

function suite.test_the_names_and_order_of_coders_do_not_matter()
    for seed = 1, 30 do
        local data = draw.project(seed)
        local renamed, new_name = draw.copy(data), {}
        for i, name in ipairs(draw.shuffle(draw.copy(data.coders))) do
            new_name[name], renamed.coders[i] = "person " .. i, "person " .. i
        end
        for _, segment in ipairs(renamed.segments) do
            segment.coder = new_name[segment.coder]
        end
        for _, document in pairs(renamed.documents) do
            for i, name in ipairs(document.read_by) do
                document.read_by[i] = new_name[name]
            end
        end
        assert_same_rows(data, renamed, seed)
    end
end

function suite.test_splitting_a_segment_changes_nothing_under_atlasti()
    for seed = 1, 30 do
        local data = draw.project(seed)
        local split = draw.copy(data)
        for i = 1, #data.segments do
            local first, second = split.segments[i], draw.copy(split.segments[i])
            if first.stop - first.start > 1 then
                first.stop = math.random(first.start + 1, first.stop - 1)
                second.start, split.segments[#split.segments + 1] = first.stop, second
            end
        end
        assert_same_rows(data, split, seed, { span_f1 = true, unitizing_alpha = true })
    end
end

local function with_identical_coders(data)
    local segments = {}
    for _, segment in ipairs(data.segments) do
        local readers = data.documents[segment.document].read_by
        for _, coder in ipairs(segment.coder == readers[1] and readers or {}) do
            segments[#segments + 1] = draw.copy(segment)
            segments[#segments].coder = coder
        end
    end
    data.segments = segments
    return data
end

function suite.test_identical_coders_give_one_or_no_value()
    local ones = 0
    for seed = 1, 30 do
        for _, row in
            ipairs(coincide.project(with_identical_coders(draw.project(seed))):agree { measure = "all" })
        do
            lu.assertEquals({ row.value or 1, row.low }, { 1 }, row.measure)
            ones = ones + (row.value and 1 or 0)
        end
    end
    lu.assertTrue(ones > 1000)
end

function suite.test_the_coincidence_matrix_gives_both_percents()
    for seed = 60, 70 do
        local data = draw.project(seed, { documents = 4 })
        local matrix = coincide.project(data):coincidences { domain = "feeling" }
        local same = 0
        for _, a in ipairs(matrix:labels()) do
            same = same + matrix[a][a]
            lu.assertAlmostEquals(matrix:row_total(a), matrix:column_total(a), 1e-9)
        end
        local coded = matrix:total() - matrix["(none)"]["(none)"]
        lu.assertAlmostEquals(
            same / matrix:total(),
            brute.measure(data, "percent", { domain = "feeling" }),
            1e-9
        )
        local expected = brute.measure(data, "percent_coded", { domain = "feeling" })
        lu.assertAlmostEquals((same - matrix["(none)"]["(none)"]) / coded, expected, 1e-9)
    end
end

return suite
