-- Every coefficient and standard error against brute.lua, on seeded tables with and without gaps.

local brute = require "ratings.brute"
local coincide = require "coincide"
local lu = require "luaunit"

local tests = {}

local SCALE = { 0, 1, 2.5, 4, 9 }
local WEIGHTS = { "identity", "linear", "quadratic", "ordinal", "radical", "ratio", "circular", "bipolar" }
local ICCS = { "icc_1_1", "icc_2_1", "icc_3_1", "icc_1_k", "icc_2_k", "icc_3_k" }

local function rate(data, options)
    return coincide.ratings(brute.by_coder(data), options or { values = SCALE })
end

-- `definition` gives the value and the analytic error of some items; a row must match it by both methods.
local function check(data, measure, weights, fewest, definition, scale)
    local ratings, case = rate(data, { values = scale or SCALE }), measure .. " with " .. weights
    local value, analytic_error = definition(data)
    local analytic = ratings[measure](ratings, { weights = weights, interval = "analytic" })
    local jackknife = ratings[measure](ratings, { weights = weights, interval = "jackknife" })
    lu.assertAlmostEquals(analytic.value, value, 1e-12, case)
    lu.assertAlmostEquals(analytic.se, analytic_error(), 1e-7, case)
    lu.assertAlmostEquals(jackknife.se, brute.jackknife(data, fewest, definition), 1e-11, case)
end

function tests.test_the_kappa_family_under_every_weighting()
    for seed, weights in ipairs(WEIGHTS) do
        -- Eleven coders take an item's ratings past those that are compared pair by pair.
        local data = brute.draw(seed, 14, seed % 2 == 0 and 3 or 11, SCALE, seed % 3 * 0.2)
        for _, measure in ipairs { "percent", "brennan_prediger", "fleiss", "ac2", "conger" } do
            check(data, measure, weights, 1, function(items)
                return brute.kappa(measure, items, SCALE, weights)
            end)
        end
    end
end

function tests.test_weights_that_depend_on_the_ends_of_a_scale_that_starts_elsewhere()
    for _, scale in ipairs { { -7, -6, -3, -2.5, 1, 2 }, { 20, 21, 23.5, 28, 29, 31 }, { 5, 6, 9, 14 } } do
        for _, weights in ipairs { "circular", "bipolar" } do
            local data = brute.draw(1, 12, 3, scale, 0.1)
            check(data, "ac2", weights, 1, function(items)
                return brute.kappa("ac2", items, scale, weights)
            end, scale)
        end
    end
end

function tests.test_alphas_observed_and_expected_disagreement()
    local row = rate({ { 1, 1 }, { 1, 4 }, { 4, 4 }, { 1, 1 } }):alpha()
    lu.assertAlmostEquals({ row.Do, row.De }, { 2 / 8, 2 * 5 * 3 / (8 * 7) }, 1e-12)
end

function tests.test_many_coders_of_whom_one_rated_a_single_item()
    local data = brute.draw(1, 6, 19, SCALE, 0.05)
    data[1][20] = 4
    for _, measure in ipairs { "fleiss", "conger" } do
        check(data, measure, "linear", 1, function(items)
            return brute.kappa(measure, items, SCALE, "linear")
        end)
    end
end

function tests.test_cohens_kappa_under_every_weighting()
    for seed, weights in ipairs(WEIGHTS) do
        check(brute.draw(seed, 25, 2, SCALE, 0.15), "cohen", weights, 2, function(items)
            return brute.cohen(items, SCALE, weights)
        end)
    end
end

function tests.test_alpha_under_every_distance()
    for seed, weights in ipairs(WEIGHTS) do
        check(brute.draw(seed, 14, 4, SCALE, 0.35), "alpha", weights, 2, function(items)
            return brute.alpha(items, SCALE, weights)
        end)
    end
end

function tests.test_ordinal_alpha_ranks_afresh_without_each_item()
    local data = brute.draw(1, 20, 3, SCALE, 0.2)
    local function alpha(items)
        return (brute.alpha(items, SCALE, "midranks"))
    end
    local row = rate(data):alpha { level = "ordinal" }
    lu.assertAlmostEquals(row.value, alpha(data), 1e-12)
    lu.assertAlmostEquals(row.se, brute.jackknife(data, 2, alpha), 1e-12)
    lu.assertStrContains(row.interval, "jackknife")
end

function tests.test_kendalls_w_and_the_iccs_on_the_complete_items()
    local data = brute.draw(2, 24, 4, SCALE, 0.08)
    for _, measure in ipairs { "kendall_w", table.unpack(ICCS) } do
        local function definition(items)
            return measure == "kendall_w" and brute.kendall(items, 4) or brute.icc(measure, items, 4)
        end
        local row = rate(data):agree({ measure = measure, level = "interval", interval = "jackknife" })[1]
        lu.assertAlmostEquals(row.value, definition(data), 1e-12, measure)
        lu.assertAlmostEquals(row.se, brute.jackknife(data, 4, definition), 1e-11, measure)
        lu.assertStrContains(row.note, ("drops %d."):format(24 - row.n))
    end
end

local function many_values(count)
    local scale = {}
    for k = 1, count do
        scale[k] = k + math.sin(k) / 3
    end
    return scale
end

function tests.test_hundreds_of_values_are_summed_in_stripes()
    local scale = many_values(260)
    local data = brute.draw(3, 60, 3, scale, 0.1)
    local expected = brute.alpha(data, scale, function(k, l)
        return ((scale[k] - scale[l]) / (scale[k] + scale[l])) ^ 2
    end)
    lu.assertAlmostEquals(rate(data, { values = scale }):alpha({ level = "ratio" }).value, expected, 1e-12)
end

-- Past a size, the jackknife holds ranks and margins nearly fixed. The bootstrap never does.
function tests.test_the_large_sample_jackknife_is_close_to_the_bootstrap()
    local ratings = rate(brute.draw(4, 1500, 3, many_values(200), 0.05), { level = "ordinal" })
    local measures = { "conger", "alpha", "kendall_w" }
    local resampled = ratings:agree { measure = measures, interval = "bootstrap", resamples = 600 }
    for i, row in ipairs(ratings:agree { measure = measures, interval = "jackknife" }) do
        lu.assertAlmostEquals(row.se / resampled[i].se, 1, 0.1, row.measure)
    end
end

local function set_distance(a, b, masi)
    local common = 0
    for _, label in ipairs(a) do
        for _, other in ipairs(b) do
            common = common + (label == other and 1 or 0)
        end
    end
    local nested, equal = common == math.min(#a, #b), common == #a and common == #b
    return equal and 0 or 1 - common / (#a + #b - common) * (not masi and 1 or nested and 2 / 3 or 1 / 3)
end

local function draw_sets(labels)
    math.randomseed(labels)
    local sets = { {} }
    for k = 2, 45 do
        sets[k] = { "own" .. k % labels, k % 2 == 0 and "own" .. (k + 50) % labels or nil }
        for label = 1, 3 do
            table.insert(sets[k], math.random() < 0.5 and "shared" .. label or nil)
        end
    end
    return sets
end

function tests.test_sets_with_few_labels_and_with_more_than_a_mask_holds()
    for _, labels in ipairs { 7, 200 } do
        local sets = draw_sets(labels)
        local data = brute.draw(5, 300, 2, sets, 0)
        for _, name in ipairs { "jaccard", "masi" } do
            local ratings, mean = rate(data, {}), 0
            for _, item in ipairs(data) do
                mean = mean + (1 - set_distance(item[1], item[2], name == "masi")) / #data
            end
            local alpha = brute.alpha(data, sets, function(k, l)
                return set_distance(sets[k], sets[l], name == "masi")
            end)
            lu.assertAlmostEquals(ratings[name](ratings).value, mean, 1e-12)
            lu.assertAlmostEquals(ratings:alpha({ weights = name }).value, alpha, 1e-12)
        end
    end
end

function tests.test_a_distance_in_lua_may_be_lopsided_and_gets_sets_as_lists()
    local data = brute.draw(6, 20, 3, SCALE, 0.2)
    local function uphill(a, b)
        return a < b and 3 * (b - a) or (a - b) ^ 2
    end
    local expected = brute.alpha(data, SCALE, function(k, l)
        return uphill(SCALE[k], SCALE[l])
    end)
    lu.assertAlmostEquals(rate(data):alpha({ distance = uphill }).value, expected, 1e-12)

    local sets = rate(brute.draw(6, 20, 3, draw_sets(7), 0.2), {})
    local by_hand = sets:alpha { distance = set_distance }
    lu.assertAlmostEquals(by_hand.value, sets:alpha({ weights = "jaccard" }).value, 1e-12)
end

function tests.test_the_coincidence_matrix()
    local data = brute.draw(7, 20, 4, SCALE, 0.4)
    local matrix, expected = rate(data):coincidences(), brute.coincidences(data, SCALE)
    lu.assertEquals(matrix:labels(), SCALE)
    for k, a in ipairs(SCALE) do
        for l, b in ipairs(SCALE) do
            lu.assertAlmostEquals(matrix[a][b], expected[k][l], 1e-12)
        end
    end
end

local function keep_coders(data, coders)
    local narrowed = {}
    for i, item in ipairs(data) do
        narrowed[i] = {}
        for place, name in ipairs(coders) do
            narrowed[i][place] = item[tonumber(name:sub(2))]
        end
    end
    return narrowed
end

function tests.test_rows_by_pair_and_without_are_those_coders_own()
    local data = brute.draw(8, 30, 4, SCALE, 0.3)
    local rows = rate(data):agree { measure = "fleiss", by = { "pair", "without" } }
    lu.assertEquals(#rows, 6 + 4)
    lu.assertEquals(
        { rows[2].pair, rows[8].without, rows[8].coders },
        { { "c1", "c3" }, "c2", { "c1", "c3", "c4" } }
    )
    for _, row in ipairs(rows) do
        local expected = brute.kappa("fleiss", keep_coders(data, row.coders), SCALE, "identity")
        lu.assertAlmostEquals(row.value, expected, 1e-12)
        lu.assertAlmostEquals(rate(data):fleiss({ coders = row.coders }).value, expected, 1e-12)
    end
end

function tests.test_a_large_offset_costs_no_accuracy()
    local data, far = brute.draw(9, 20, 3, SCALE, 0), {}
    for i, item in ipairs(data) do
        far[i] = { item[1] + 1e9, item[2] + 1e9, item[3] + 1e9 }
    end
    local ratings = rate(far, { level = "interval" })
    lu.assertAlmostEquals(ratings:alpha().value, brute.alpha(data, SCALE, "quadratic"), 1e-12)
    lu.assertAlmostEquals(ratings:icc_2_1().value, brute.icc("icc_2_1", data, 3), 1e-7)
end

return tests
