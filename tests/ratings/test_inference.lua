-- Intervals, tests and verdicts.

local brute = require "ratings.brute"
local coincide = require "coincide"
local lu = require "luaunit"
local scales = require "coincide.scales"
local support = require "support"

local tests = {}

local SCALE = { 1, 2, 3 }

local function drawn(items, coders, gaps)
    return coincide.ratings(brute.by_coder(brute.draw(1, items, coders, SCALE, gaps or 0)))
end

-- Two coders who agree on so many of the items.
local function agreeing(same, items)
    local ana, ben = {}, {}
    for i = 1, items do
        ana[i], ben[i] = i % 2, i <= same and i % 2 or 1 - i % 2
    end
    return coincide.ratings { ana = ana, ben = ben }
end

function tests.test_limits_are_t_standard_errors_away()
    local se = math.sqrt(0.7 * 0.3 / 29)
    for confidence, t in pairs { [0.95] = 2.045230, [0.99] = 2.756386 } do -- on 29 degrees of freedom
        for _, interval in ipairs { "analytic", "jackknife" } do
            local row = agreeing(21, 30):percent { interval = interval, confidence = confidence }
            lu.assertAlmostEquals({ row.se, row.low, row.high }, { se, 0.7 - t * se, 0.7 + t * se }, 1e-6)
            lu.assertEquals({ row.confidence, row.interval }, { confidence, interval .. " over 30 items" })
        end
    end
    lu.assertEquals(agreeing(29, 30):percent().high, 1)
    lu.assertEquals(agreeing(1, 30):percent().low, 0)
end

function tests.test_rank_coefficients_take_their_limits_on_fishers_scale()
    local function reach(r, se, sign) -- on 29 degrees of freedom
        local z = math.log((1 + r) / (1 - r)) / 2 + sign * 2.045230 * se / (1 - r * r)
        return 1 - 2 / (math.exp(2 * z) + 1)
    end
    local alpha, w =
        table.unpack(drawn(30, 2):agree { level = "ordinal", measure = { "alpha", "kendall_w" } })
    local rho = 2 * w.value - 1
    for sign, limit in pairs { [-1] = "low", [1] = "high" } do
        lu.assertAlmostEquals(alpha[limit], reach(alpha.value, alpha.se, sign), 1e-6)
        lu.assertAlmostEquals(2 * w[limit] - 1, reach(rho, 2 * w.se, sign), 1e-6)
    end
end

function tests.test_the_default_is_the_jackknife_where_an_item_has_one_rating()
    lu.assertStrContains(drawn(30, 3):fleiss().interval, "analytic")
    lu.assertStrContains(drawn(30, 3, 0.4):fleiss().interval, "jackknife")
    local none = drawn(30, 3):fleiss { interval = "none" }
    lu.assertEquals({ none.se, none.low, none.interval, none.note }, {})
end

function tests.test_there_is_no_interval_without_spread_and_the_note_says_why()
    for _, interval in ipairs { "analytic", "jackknife", "bootstrap" } do
        local given = { ana = { 0.1, 0.2, 0.7, 0.3, 0.9, 1.1 }, ben = { 0.1, 0.2, 0.7, 0.3, 0.9, 1.1 } }
        for _, row in
            ipairs(coincide.ratings(given):agree { level = "interval", measure = "all", interval = interval })
        do
            lu.assertAlmostEquals(row.value, 1, 1e-12)
            lu.assertEquals({ row.low, row.high, row.se }, {}, row.measure)
            lu.assertStrContains(row.note, "No interval")
        end
    end
    support.assert_says(coincide.ratings({ ana = { 1 }, ben = { 2 } }):alpha().note, "more than one item")
    for _, interval in ipairs { "jackknife", "bootstrap" } do
        local hanging =
            coincide.ratings({ ana = { 1, 1, 1, 2 }, ben = { 1, 1, 1, 1 } }):alpha { interval = interval }
        support.assert_says(hanging.note, "undefined without them")
    end
end

local function normal_below(z)
    local term, total = z, z
    for i = 1, 200 do
        term = term * z * z / (2 * i + 1)
        total = total + term
    end
    return 0.5 + total * math.exp(-z * z / 2) / math.sqrt(2 * math.pi)
end

local function normal_quantile(p)
    local low, high = -8, 8
    for _ = 1, 50 do
        local middle = (low + high) / 2
        low, high = normal_below(middle) < p and middle or low, normal_below(middle) < p and high or middle
    end
    return low
end

-- A resample's count of agreements is binomial, so the BCa limits follow without drawing any.
local function exact_bca(same, items)
    local p, below, chance = same / items, { [-1] = 0 }, (1 - same / items) ^ items
    for k = 0, items do
        below[k], chance = below[k - 1] + chance, chance * (items - k) / (k + 1) * p / (1 - p)
    end
    local bias = normal_quantile((below[same - 1] + below[same]) / 2)
    local acceleration = (1 - 2 * p) / math.sqrt(items * p * (1 - p)) / 6
    local limits = {}
    for i, z in ipairs { -1.959964, 1.959964 } do
        local share, k = normal_below(bias + (bias + z) / (1 - acceleration * (bias + z))), 0
        while below[k] < share do
            k = k + 1
        end
        limits[i] = k / items
    end
    return limits
end

function tests.test_the_bca_bootstrap_of_a_share_matches_its_binomial_distribution()
    -- In both, the plain percentile limits would be others.
    for _, case in ipairs { { 27, 30 }, { 6, 120 } } do
        local same, items = table.unpack(case)
        local row = agreeing(same, items):percent { interval = "bootstrap", resamples = 100000 }
        lu.assertAlmostEquals({ row.low, row.high }, exact_bca(same, items), 1e-12)
        lu.assertAlmostEquals(row.se / math.sqrt(same * (items - same) / items ^ 3), 1, 0.01)
        lu.assertEquals(row.interval, ("BCa bootstrap (100,000 resamples) over %d items"):format(items))
    end
end

function tests.test_every_measures_bootstrap_agrees_with_its_jackknife_on_many_items()
    local ratings, how = drawn(400, 3, 0.1), { level = "interval", measure = "all", interval = "jackknife" }
    local jackknifed = ratings:agree(how)
    how.interval = "bootstrap"
    for i, row in ipairs(ratings:agree(how)) do
        lu.assertAlmostEquals(row.se / jackknifed[i].se, 1, 0.07, row.measure)
        lu.assertAlmostEquals(row.low, jackknifed[i].low, 0.6 * row.se, row.measure)
    end
end

function tests.test_a_seed_gives_the_same_bytes_on_any_number_of_threads()
    local function output(threads, ...)
        local table = "projects/textbook/krippendorff-2011.csv"
        local env = "COINCIDE_THREADS=" .. threads
        return support.run({
            "ratings",
            table,
            "--interval=bootstrap",
            "--test",
            "--format=json",
            env = env,
            ...,
        }).out
    end
    lu.assertStrContains(output(1), "BCa")
    lu.assertEquals(output(7), output(1))
    lu.assertEquals(output(7, "--by=pair"), output(1, "--by=pair"))
    lu.assertNotEquals(output(1, "--seed=2"), output(1))
end

function tests.test_permutation_tests_match_the_exact_chances()
    local ratings = coincide.ratings { ana = { 1, 1, 1, 1, 2, 2, 2, 2 }, ben = { 1, 1, 1, 2, 1, 2, 2, 2 } }
    local how = { test = true, resamples = 40000 }
    -- With each coder's margin fixed, this is Fisher's tea tasting.
    lu.assertAlmostEquals(ratings:cohen(how).p, 17 / 70, 0.01)
    -- Pooled, the eight 1s fall among 16 places: four items hold two each, or three do and two hold one.
    for _, measure in ipairs { "scott", "alpha" } do
        lu.assertAlmostEquals(ratings[measure](ratings, how).p, (70 + 56 * 10 * 4) / 12870, 0.01)
    end
    lu.assertEquals(agreeing(60, 60):alpha({ test = true, level = "ordinal" }).p, 1 / 2001)
    lu.assertEquals(agreeing(0, 60):cohen({ test = true }).p, 1)
    lu.assertNil(ratings:cohen().p)
end

function tests.test_a_permutation_weighs_items_of_different_sizes_as_the_coefficient_does()
    -- Two 2s fall among six places, in items of two and of four. Alpha's sum of disagreements is 0 with
    -- both in the first, 4 with one in each, and 8/3 with both in the second, as here.
    local ratings = coincide.ratings { a = { 1, 1 }, b = { 1, 1 }, c = { nil, 2 }, d = { nil, 2 } }
    lu.assertAlmostEquals(ratings:alpha({ test = true, resamples = 40000 }).p, (1 + 6) / 15, 0.01)
    -- One 2, in an item of two or of three: alpha is the same either way.
    local even = coincide.ratings { a = { 1, 1 }, b = { 1, 1 }, c = { nil, 2 } }
    lu.assertEquals(even:alpha({ test = true }).p, 1)
    local mirrored = coincide.ratings { a = { 1, 1 }, b = { 2, 1 }, c = { nil, 1 } }
    lu.assertEquals(mirrored:alpha({ test = true }).p, 1)
end

function tests.test_kendalls_test_is_chi_square()
    local ratings = coincide.ratings { a = { 1, 2, 3 }, b = { 1, 2, 3 }, c = { 1, 3, 2 } }
    local row = ratings:kendall_w { level = "ordinal", test = true }
    lu.assertAlmostEquals(row.value, 7 / 9, 1e-12)
    lu.assertAlmostEquals(row.p, math.exp(-3 * 2 * 7 / 9 / 2), 1e-12) -- the tail on two degrees of freedom
end

function tests.test_f_limits_hold_at_millions_of_items()
    local path = support.file("t.csv", ",1,2\n1,4000000,1000000\n2,1000000,4000000\n")
    local row = coincide.ratings(path, { layout = "crosstab", level = "interval" }):icc_3_1()
    local reach = 1.959964 * (1 - 0.6 ^ 2) / math.sqrt(1e7) -- a correlation's large-sample error
    lu.assertAlmostEquals({ row.value, row.low, row.high }, { 0.6, 0.6 - reach, 0.6 + reach }, 1e-6)
end

function tests.test_each_scales_bands_start_where_their_authors_put_them()
    for name, expected in pairs {
        krippendorff = {
            [0.6669] = "unreliable",
            [0.667] = "tentative",
            [0.7999] = "tentative",
            [0.8] = "reliable",
        },
        ["landis-koch"] = {
            [-0.01] = "poor",
            [0] = "slight",
            [0.2] = "slight",
            [0.41] = "moderate",
            [0.8] = "substantial",
            [0.801] = "almost perfect",
        },
        fleiss = { [0.39] = "poor", [0.4] = "fair to good", [0.75] = "fair to good", [0.76] = "excellent" },
        altman = {
            [0.2] = "poor",
            [0.21] = "fair",
            [0.6] = "moderate",
            [0.61] = "good",
            [0.81] = "very good",
        },
        cicchetti = { [0.39] = "poor", [0.4] = "fair", [0.6] = "good", [0.75] = "excellent" },
        ["koo-li"] = {
            [0.49] = "poor",
            [0.5] = "moderate",
            [0.75] = "good",
            [0.9] = "good",
            [0.91] = "excellent",
        },
    } do
        for value, verdict in pairs(expected) do
            lu.assertEquals(scales.verdict(scales.find(name), value), verdict, name .. " at " .. value)
        end
    end
end

function tests.test_verdicts()
    local ratings = agreeing(28, 40) -- a kappa of exactly 0.4
    lu.assertEquals({ ratings:cohen().verdict, ratings:cohen().scale }, { "fair", "landis-koch" })
    lu.assertEquals(ratings:cohen({ scale = "fleiss" }).verdict, "fair to good")
    lu.assertEquals(ratings:alpha().verdict, "unreliable")
    lu.assertNil(ratings:percent({ scale = "fleiss" }).verdict)
    lu.assertEquals(
        { agreeing(8, 9):cohen().verdict, agreeing(10, 10):cohen().verdict },
        { "too-few", "almost perfect" }
    )
    support.assert_fails(function()
        ratings:cohen { scale = "landis" }
    end, "landis-koch")
end

return tests
