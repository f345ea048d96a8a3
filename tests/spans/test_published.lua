-- Worked examples from the literature, each to the digits that its source prints.

local coincide = require "coincide"
local lu = require "luaunit"

local suite = {}

local function textbook(name)
    return coincide.load("projects/textbook/" .. name .. ".yaml")
end

function suite.test_atlasti_manual_ten_segments()
    local project = textbook "atlasti-ten-segments"
    lu.assertAlmostEquals(project:percent({ code = "applied" }).value, 0.6, 1e-12)
    lu.assertAlmostEquals(project:percent_coded({ code = "applied" }).value, 0.2, 1e-12)
    lu.assertAlmostEquals(project:holsti({ code = "applied" }).value, 1 / 3, 1e-12)
    lu.assertAlmostEquals(project:alpha_binary({ unit = "excerpt" }).value, 0.095, 0.0005)
end

function suite.test_dedoose_fifty_excerpts()
    local row = textbook("dedoose-fifty-excerpts"):kappa { code = "applied" }
    lu.assertEquals({ row.both, row.first_only, row.second_only, row.neither }, { 20, 5, 10, 15 })
    lu.assertAlmostEquals({ row.Po, row.Pe, row.value }, { 0.7, 0.5, 0.4 }, 1e-12)
    lu.assertEquals({ row.unit, row.verdict, row.scale }, { "excerpt", "fair", "landis-koch" })
end

function suite.test_krippendorff_2019_figure_12_11()
    local project = textbook "krippendorff-2019-figure-12-11"
    local how = { domain = "value", variant = "krippendorff" }
    lu.assertAlmostEquals(project:u_alpha(how).value, 0.510, 0.0005)
    lu.assertAlmostEquals(project:cu_alpha(how).value, 0.724, 0.0005)
    -- Quoted as .413, which cuts the fourth decimal off.
    lu.assertAlmostEquals(project:alpha_binary(how).value, 0.4135, 0.0005)
end

function suite.test_krippendorff_2004_unitizing()
    local project = textbook "krippendorff-2004-unitizing"
    lu.assertAlmostEquals(project:unitizing_alpha({ code = "c" }).value, 0.7286, 0.00005)
    lu.assertEquals(project:unitizing_alpha({ code = "k" }).value, 1)
    lu.assertAlmostEquals(project:unitizing_alpha().value, 0.8587, 0.00005)
end

return suite
