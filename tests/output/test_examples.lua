-- The scripts in projects/reports, on projects small enough to work out by hand.

local decode = require("json").decode
local lu = require "luaunit"
local support = require "support"

local tests = {}

-- Ten one-character items. The coders agree on 4 x, 2 y and 1 z, and confuse x with y three times.
local FIRST, SECOND = "xxxxyyzxxy", "xxxxyyzyyx"

local function study(rounds)
    local lines = { "read_by: all", "domains: {d: [x, y, z]}", "documents:" }
    local segments = { "segments:" }
    for round, coders in ipairs(rounds) do
        for i = 1, #FIRST do
            lines[#lines + 1] = ("  t%d_%d: {length: 1, round: r%d}"):format(round, i, round)
            for coder, codes in ipairs(coders) do
                local segment = "  - {coder: c%d, document: t%d_%d, code: %s}"
                segments[#segments + 1] = segment:format(coder, round, i, codes:sub(i, i))
            end
        end
    end
    return support.file("project.yaml", table.concat(lines, "\n") .. "\n" .. table.concat(segments, "\n"))
end

local function run(script, ...)
    local result = support.run { "run", "projects/reports/" .. script .. ".lua", ... }
    lu.assertEquals(result.status, 0, result.err)
    return result.out
end

local function first_table(script, project, ...)
    for _, block in ipairs(decode(run(script, project, "--format", "json", "--", ...)).blocks) do
        if block.kind == "table" then
            return block.rows
        end
    end
end

function tests.test_training_gives_dedooses_kappa()
    local project = "projects/textbook/dedoose-fifty-excerpts.yaml"
    local rows = first_table("training", project, "--lead", "second")
    lu.assertEquals({ #rows, rows[1].coder, rows[1].outcome }, { 1, "first", "not yet" })
    lu.assertAlmostEquals(rows[1].value, 0.4, 1e-12)
    support.assert_says(run("training", project, "--", "--pass", "0.3"), "passed", "None:")
end

-- Nominal alpha is 1 - (n - 1) * disagreements / (n^2 - the sum of squared totals): x 11, y 7, z 2 of 20.
local ALPHA = 1 - 19 * 6 / (400 - 121 - 49 - 4)

function tests.test_rounds_gives_the_change()
    local text = run("rounds", study { { FIRST, SECOND }, { FIRST, FIRST } })
    lu.assertStrContains(text, ("d       %.3f  1.000  +%.3f"):format(ALPHA, 1 - ALPHA))
    local result = support.run { "run", "projects/reports/rounds.lua", study { { FIRST, SECOND } } }
    lu.assertStrContains(result.err, "needs two")
end

function tests.test_merge_finds_the_confused_pair()
    local rows = first_table("merge", study { { FIRST, SECOND } })
    lu.assertEquals({ #rows, rows[1].first, rows[1].second }, { 1, "d::x", "d::y" })
    lu.assertAlmostEquals({ rows[1].share, rows[1].before, rows[1].after }, { 0.3, ALPHA, 1 }, 1e-12)
    lu.assertStrContains(run("merge", study { { FIRST, FIRST } }), "No two codes")
end

function tests.test_own_coefficients()
    local row = first_table("own-coefficient", study { { FIRST, SECOND } })[1]
    local chance = (121 + 49 + 4) / 400
    local expected = { 0.7, (0.7 - chance) / (1 - chance), math.sqrt((0.7 - 1 / 3) * 3 / 2) }
    lu.assertAlmostEquals({ row.observed, row.pi, row.index }, expected, 1e-12)
end

function tests.test_each_runs_on_the_example_study_in_every_format()
    for script in support.shell("ls projects/reports").out:gmatch "(%S+)%.lua" do
        for format in ("text markdown html latex csv xlsx json"):gmatch "%S+" do
            local out = run(script, "projects/interviews", "--format", format)
            lu.assertStrContains(
                out,
                format == "xlsx" and "PK" or (script == "merge" and "topic" or "emotion")
            )
        end
    end
end

return tests
