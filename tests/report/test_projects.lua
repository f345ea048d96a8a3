-- The example projects hold what their descriptions promise.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

function tests.test_every_project_passes_a_strict_check()
    local listed = support.shell("ls projects/*/*.yaml projects/exports/*.qdpx").out
    for path in listed:gmatch "[^\n]+" do
        lu.assertEquals(support.run({ "check", "--strict", path }).status, 0, path)
    end
    support.assert_says(listed, "interviews", "textbook")
end

function tests.test_the_interviews_show_their_planted_faults()
    local project = coincide.load "projects/interviews"
    local findings = project:explain().findings
    lu.assertItemsEquals(findings:column "cause", { "boundary", "coder", "confusion" })
    lu.assertEquals(findings:find({ cause = "coder" }).coder, "chen")
    lu.assertItemsEquals(
        findings:find({ cause = "confusion" }).codes,
        { "topic::workload", "topic::staffing" }
    )
    local rare = project:agree({ measure = "alpha_binary" }):filter { verdict = "too-few" }
    lu.assertEquals(rare:column "name", { "coping::faith" })
end

return tests
