local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"

local tests = {}

function tests.test_a_format_1_project_still_opens()
    local p = coincide.load "tests/project/format1"
    lu.assertEquals(p.name, "Frozen format 1")
    lu.assertEquals(p.coders, { "ana", "ben", "cy" })
    lu.assertEquals(
        p.codes,
        { "emotion::relief", "emotion::worry", "topic::workload", "topic::family", "quotable" }
    )
    lu.assertEquals(helpers.listed(p), {
        "ana i1 9-15 emotion::worry pilot",
        "ben i1 17-19 topic::family final",
        "ana i2 0-16 emotion::relief final",
        "ana i2 0-16 topic::family final",
        "ben i2 17-35 topic::workload final",
        "cy video 0-93000 quotable",
    })
    lu.assertEquals(p.read_by, "coded")
    lu.assertFalse(p:domain("topic").exclusive)
    lu.assertEquals(p:code("family").definition, "Life outside the ward")
    lu.assertEquals(p:document("i1").range.stop, 30)
    lu.assertEquals(p:document("i2").in_progress, { "cy" })
    lu.assertEquals(p.skipped, { { what = "segments by ignored coders", count = 1 } })
    lu.assertEquals(#p:check(), 0)
end

return tests
