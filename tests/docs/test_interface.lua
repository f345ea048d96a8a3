-- The forms of the Lua API that users' scripts rely on.

local examples = require "examples"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local TOUR = [[
local p = require("coincide").load "projects/interviews"
assert(math.type(p:cu_alpha { domain = "emotion" }.value) == "float")
assert(#p:holsti { code = "worry", coders = { "ana", "ben" } }.coders == 2)
assert(#p:agree { by = "pair" }[1].pair == 2)
assert(p:select { round = "final" }:Cu_alpha().value == p:Cu_alpha { round = "final" }.value)
assert(#p:merge_codes { mood = { "worry", "relief" } }.codes == #p.codes - 1)
p:add { coder = "ana", document = "i2", quote = "at last", code = "quotable" }:save "copy.yaml"
assert(#coincide.load("copy.yaml"):segments() == #p:segments() + 1)
assert(utf8.len(p:text("i2", 0, 16)) == 16)
for _, s in ipairs(p:segments { coder = "ana" }) do
    assert(s.stop == s["end"] and s.text == p:text(s.document, s.start, s.stop) and s.code)
end
assert(p:disagreements { domain = "emotion" }[1].domain == "emotion")
assert(p:ratings { domain = "emotion", unit = "paragraph" }:fleiss().status == "ok")
]]

function tests.test_a_tour_of_a_project()
    examples.run_lua(TOUR, examples.folder(), "the tour")
end

-- The values 1, 1, 2, 3, 3, 3 have the mid-ranks 1.5, 3 and 5, so Do = 2 * 4 / 6 and
-- De = 2 * (2 * 2.25 + 6 * 12.25 + 3 * 4) / 30 = 6. With nominal distances, Do = 2 / 6 and De = 22 / 30.
function tests.test_ratings_from_tables()
    local ratings = require("coincide").ratings { ana = { 1, 2, 3 }, ben = { 1, 3, 3 } }
    lu.assertAlmostEquals(ratings:alpha({ level = "ordinal" }).value, 7 / 9, 1e-12)
    local function differ(a, b)
        return a == b and 0 or 1
    end
    lu.assertAlmostEquals(ratings:alpha({ distance = differ }).value, 6 / 11, 1e-12)
end

function tests.test_a_report_script()
    local script = [[
return function(project, report)
    report:heading "Weak domains"
    report:text(("%d coders"):format(#project.coders))
    report:table(project:agree { measure = "cu_alpha" }, { "name", "value", "low", "high" })
end]]
    support.assert_says(
        examples.run_lua(script, examples.folder(), "script"),
        "Weak domains",
        "3 coders",
        "emotion"
    )
end

return tests
