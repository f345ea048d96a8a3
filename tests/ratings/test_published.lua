-- Published tables, to the digits that their authors print.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function textbook(name, options)
    return coincide.ratings("projects/textbook/" .. name .. ".csv", options)
end

local function assert_printed(number, printed)
    lu.assertAlmostEquals(number, tonumber(printed), 0.5 * 10 ^ -#printed:match "%.(%d+)" + 1e-12)
end

-- Krippendorff (2011), Computing Krippendorff's Alpha-Reliability.
function tests.test_krippendorff_2011()
    local ratings = textbook "krippendorff-2011"
    for level, printed in pairs { nominal = ".743", ordinal = ".815", interval = ".849", ratio = ".797" } do
        assert_printed(ratings:alpha({ level = level }).value, printed)
    end
    local matrix = ratings:coincidences()
    lu.assertAlmostEquals(
        { matrix[1][1], matrix[1][2], matrix[2][3], matrix:total() },
        { 7, 4 / 3, 4 / 3, 40 },
        1e-12
    )
    local binary = { meg = { 0, 1, 0, 0, 0, 0, 0, 0, 1, 0 }, owen = { 1, 1, 1, 0, 0, 1, 0, 0, 0, 0 } }
    assert_printed(coincide.ratings(binary):alpha().value, ".095")
end

-- Fleiss (1971), table 1.
function tests.test_fleiss_1971()
    local row = textbook("fleiss-1971", { layout = "counts" }):fleiss()
    assert_printed(row.value, ".430")
    assert_printed(row.Po, ".5556")
    assert_printed(row.Pe, ".220")
end

-- Cohen (1968), table 1, with its disagreement weights.
function tests.test_cohen_1968()
    local ratings = textbook("cohen-1968", { layout = "crosstab" })
    assert_printed(ratings:cohen().value, ".492")
    local weights = ",personality disorder,neurosis,psychosis\n"
        .. "personality disorder,0,1,3\nneurosis,1,0,6\npsychosis,3,6,0\n"
    assert_printed(ratings:cohen({ weights = support.file("weights.csv", weights) }).value, ".348")
end

-- Gwet (2008), the table that shows the paradox.
function tests.test_gwet_2008()
    local ratings = textbook("gwet-2008", { layout = "crosstab" })
    assert_printed(ratings:scott().value, "-.0288")
    assert_printed(ratings:cohen().value, "-.0234")
    assert_printed(ratings:brennan_prediger().value, ".888")
    assert_printed(ratings:ac1().value, ".9408")
    support.assert_says(ratings:cohen().note, "94.4%", '"positive"', "prevalence of 97.2%", "AC1", "0.941")
    lu.assertNil(ratings:ac1().note)
end

-- The same twelve items as Krippendorff's, as the manual of Gwet's irrCAC prints them.
function tests.test_gwets_analytic_interval()
    local row = textbook("krippendorff-2011"):ac1 { interval = "analytic" }
    assert_printed(row.value, ".77544")
    assert_printed(row.se, ".14295")
    assert_printed(row.low, ".461")
    lu.assertEquals(row.high, 1)
end

-- Shrout and Fleiss (1979), tables 2 and 4. The limits and tests are as R's psych::ICC prints them.
function tests.test_shrout_and_fleiss_1979()
    local ratings = textbook("shrout-fleiss-1979", { level = "interval" })
    for measure, printed in pairs {
        icc_1_1 = { ".17", "-.133", ".72", ".16477" },
        icc_2_1 = { ".29", ".019", ".76", ".00013" },
        icc_3_1 = { ".71", ".342", ".95", ".00013" },
        icc_1_k = { ".44", "-.884", ".91", ".16477" },
        icc_2_k = { ".62", ".071", ".93", ".00013" },
        icc_3_k = { ".91", ".676", ".99", ".00013" },
    } do
        local row = ratings[measure](ratings, { test = true })
        for i, field in ipairs { "value", "low", "high", "p" } do
            assert_printed(row[field], printed[i])
        end
    end
end

-- Passonneau (2006), figures 2 and 3.
function tests.test_passonneau_2006()
    local subsets = coincide.ratings(
        { a = { "x|y", "x|y", "z" }, b = { "x|y|z", "x|y|z", "x|y|z" } },
        { level = "set" }
    )
    local overlaps = coincide.ratings(
        { a = { "x|y", "x|y", "z" }, b = { "x", "y|z", "y|z" } },
        { level = "set" }
    )
    lu.assertAlmostEquals({ subsets:jaccard().value, subsets:masi().value }, { 5 / 9, 10 / 27 }, 1e-12)
    lu.assertAlmostEquals({ overlaps:jaccard().value, overlaps:masi().value }, { 4 / 9, 7 / 27 }, 1e-12)
end

return tests
