-- The ratings object: what it takes, which measures it picks, and what it refuses.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local TWO = { ana = { 1, 2, 3, 3 }, ben = { 1, 3, 3, 3 } }
local THREE = { ana = TWO.ana, ben = TWO.ben, cy = { 1, 2, 2, 3 } }

local function fields(rows, key)
    local found = {}
    for i, row in ipairs(rows) do
        found[i] = row[key] or "-"
    end
    return table.concat(found, " ")
end

local function assert_refused(given, method, how, ...)
    support.assert_fails(function()
        local ratings = getmetatable(given) and given or coincide.ratings(given)
        ratings[method](ratings, how)
    end, ...)
end

function tests.test_the_level_and_the_coders_pick_the_measures_and_weights()
    local iccs = "icc_1_1 icc_2_1 icc_3_1 icc_1_k icc_2_k icc_3_k"
    for _, case in ipairs {
        { TWO, {}, "percent cohen scott brennan_prediger ac1 alpha" },
        { THREE, {}, "percent conger fleiss brennan_prediger ac1 alpha" },
        { THREE, { weights = "linear" }, "percent conger fleiss brennan_prediger ac2 alpha" },
        { TWO, { level = "ordinal" }, "cohen ac2 alpha kendall_w", "linear linear midranks -" },
        { THREE, { level = "ordinal" }, "conger ac2 alpha kendall_w" },
        { THREE, { level = "ratio" }, "ac2 alpha kendall_w " .. iccs, "quadratic ratio - - - - - - -" },
        { TWO, { level = "set" }, "jaccard masi alpha", "jaccard masi masi" },
        {
            TWO,
            { measure = { "alpha", "all" } },
            "alpha percent cohen conger scott fleiss brennan_prediger ac1",
        },
    } do
        local rows = coincide.ratings(case[1]):agree(case[2])
        lu.assertEquals(fields(rows, "measure"), case[3])
        lu.assertEquals(case[4] and fields(rows, "weights"), case[4])
    end
end

function tests.test_a_measure_that_does_not_fit_is_refused_with_the_one_that_does()
    assert_refused(THREE, "cohen", {}, "two coders, not 3", "conger", "--by pair")
    assert_refused(THREE, "scott", {}, "fleiss")
    assert_refused(TWO, "ac1", { level = "ordinal" }, "use ac2")
    assert_refused(TWO, "ac2", {}, "use ac1")
    assert_refused(TWO, "icc_2_1", { level = "ordinal" }, "--level interval", "kendall_w")
    assert_refused(TWO, "kendall_w", {}, "--level ordinal", "alpha")
    assert_refused(TWO, "jaccard", {}, "--level set")
    assert_refused(TWO, "fleiss", { level = "set" }, "use alpha")
    assert_refused(TWO, "alpha", { level = "set", weights = "linear" }, "jaccard or masi")
    assert_refused(TWO, "alpha", { weights = "quadratik" }, 'did you mean "quadratic"')
    assert_refused(TWO, "agree", { by = "without" }, "three or more")
    local counts = coincide.ratings("projects/textbook/fleiss-1971.csv", { layout = "counts" })
    assert_refused(counts, "conger", {}, "who gave each rating", "use fleiss")
    assert_refused(counts, "agree", { by = "pair" }, "who gave each rating")
    assert_refused(counts, "alpha", { coders = { "1", "2" } }, "who gave each rating")
end

function tests.test_a_single_value_leaves_only_percent_agreement()
    local same = coincide.ratings { ana = { 0.1, 0.1, 0.1 }, ben = { 0.1, 0.1, 0.1 }, cy = { 0.1, nil, 0.1 } }
    for _, weights in ipairs { "identity", "linear", "quadratic", "circular", "bipolar" } do
        for _, row in ipairs(same:agree { measure = "all", level = "interval", weights = weights }) do
            lu.assertEquals(row.value, row.measure == "percent" and 1 or nil, row.measure)
            lu.assertEquals(row.status, row.value and "ok" or "no-variation")
        end
    end
    support.assert_says(same:alpha().note, 'Every rating is "0.1"')
    lu.assertEquals(same:ac1({ values = { 0.1, 0.2 } }).value, 1)
    lu.assertEquals(same:fleiss({ values = { 0, 0.1, 0.7 }, level = "interval" }).status, "no-variation")
end

function tests.test_an_icc_whose_denominator_is_not_positive_has_no_value()
    local crossed = coincide.ratings({ ana = { 0.1, 0.7 }, ben = { 0.7, 0.1 } }, { level = "interval" })
    lu.assertEquals(crossed:icc_3_k().status, "no-variation")
    lu.assertEquals(crossed:icc_2_k().status, "no-variation")
    lu.assertAlmostEquals(crossed:icc_3_1().value, -1, 1e-12)
    support.assert_says(crossed:icc_3_1().note, "No interval")
end

function tests.test_no_overlap()
    local apart = coincide.ratings { ana = { 1, 2 }, ben = { [3] = 1, [4] = 2 } }
    for _, row in ipairs(apart:agree { measure = "all", level = "interval" }) do
        lu.assertEquals({ row.status, row.value, row.verdict }, { "no-overlap" })
    end
    lu.assertEquals(
        coincide.ratings({ ana = {}, ben = {} }):alpha({ level = "ordinal" }).status,
        "no-overlap"
    )
    local rotating = coincide.ratings { ana = { 1, 2 }, ben = { nil, 2, 3 }, cy = { 1, nil, 3 } }
    support.assert_says(rotating:kendall_w({ level = "ordinal" }).note, "every coder", "use alpha")
end

function tests.test_among_many_coders_only_pairs_that_share_an_item_get_a_row()
    local chain = {}
    for i = 1, 40 do
        chain[("c%02d"):format(i)] = { [i] = 1, [i + 1] = i % 2 }
    end
    local rows = coincide.ratings(chain):agree { measure = "percent", by = "pair" }
    lu.assertEquals({ #rows, rows[39].pair, rows[1].value, rows[2].value }, { 39, { "c39", "c40" }, 1, 0 })
end

function tests.test_ratings_come_by_coder_or_one_by_one()
    local expected = 1 - 5 * 2 / (36 - 9 - 9)
    for _, given in ipairs {
        { ana = { true, false, false, 0 / 0 }, ben = { true, true, false, true } },
        { ana = { x = "Yes", y = "no ", z = "no", w = "NA" }, ben = { x = "yes", y = "yes", z = "No" } },
        {
            { item = 1, coder = "ana", value = 1.0 },
            { item = 2, coder = "ben", value = 1 },
            { item = 2, coder = "ana", value = -0.0 },
            { item = 1, coder = "ben", value = "1" },
            { item = 3, coder = "ben", value = 0 },
            { item = 3, coder = "ana", value = 0 },
        },
    } do
        lu.assertAlmostEquals(coincide.ratings(given):alpha().value, expected, 1e-12)
    end
    local sets = coincide.ratings { ana = { { "a", "b" }, {} }, ben = { { a = true, c = false }, {} } }
    lu.assertEquals(sets:jaccard().value, 0.75)
end

function tests.test_options_given_with_the_ratings_hold_until_a_call_overrides_them()
    local ratings = coincide.ratings(THREE, { level = "ordinal", weights = "quadratic" })
    lu.assertEquals(ratings:alpha().weights, "quadratic")
    local squared = ratings:alpha {
        distance = function(a, b)
            return (a - b) ^ 2
        end,
    }
    lu.assertAlmostEquals(squared.value, ratings:alpha().value, 1e-12)
    lu.assertEquals(ratings:describe({ missing = 2 }).values, { "1", "3" })
    lu.assertEquals(ratings:describe().values, { "1", "2", "3" })
    support.assert_says(tostring(ratings), "ana, ben and cy")
end

function tests.test_misuse_is_an_error_that_says_what_to_do()
    for given, words in pairs {
        [{ { 1, 2 }, { 1, 2 } }] = "a list for each coder",
        [{ ana = { 1 } }] = "two coders or more",
        [{ ana = { 1 }, ben = { 1 }, level = "ordinal" }] = "second table",
        [{ ana = { print }, ben = { 1 } }] = "ana's rating of item 1",
        [{ ana = { { "a|b" } }, ben = { 1 } }] = "without |",
        [{ ana = { "\xff" }, ben = { "a\0b" } }] = "UTF-8",
        [7] = "not a number",
    } do
        support.assert_fails(function()
            coincide.ratings(given)
        end, words)
    end
    assert_refused(TWO, "alpha", { levl = "ordinal" }, 'did you mean "level"')
    assert_refused(TWO, "alpha", { variable = "tone" }, 'no variable "tone"')
    assert_refused(TWO, "alpha", { coders = "ana" }, "two coders")
    support.assert_fails(coincide.ratings(TWO).alpha, "colon")
end

function tests.test_a_distance_must_be_one()
    for distance, words in pairs {
        [function(a, b)
            return a - b
        end] = "from 0 up",
        [function() end] = "gave nil",
        [function(a, b)
            return a == b and 1 or 0
        end] = "1 - s",
        [function(a, b)
            return a == b and 0 or error("my own fault", 0)
        end] = "my own fault",
    } do
        assert_refused(TWO, "alpha", { distance = distance }, words)
    end
    assert_refused(TWO, "alpha", { distance = math.max, weights = "linear" }, "not both")
end

return tests
