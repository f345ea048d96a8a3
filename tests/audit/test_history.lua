-- The history: what it keeps, and that nothing that befalls a run can harm it.

local coincide = require "coincide"
local json = require "json"
local lu = require "luaunit"
local small = require "audit.small"
local sqlite = require "coincide.core.sqlite"
local study = require "audit.study"
local support = require "support"

local tests = {}

local function execute(path, script)
    local database <close> = assert(sqlite.open(path, true))
    for statement in script:gmatch "(.-);\n" do
        assert(database:run(statement))
    end
end

-- Opening checks the file's integrity. Gives the number of runs, each of which must have all its records.
local function count_whole_runs(team)
    local past = coincide.history(team.path)
    for place, run in ipairs(past.runs) do
        local of_run = { run = run.run }
        local counts =
            { #past.results:filter(of_run), #past.rules:filter(of_run), #past.inputs:filter(of_run) }
        lu.assertEquals({ run.run, counts }, { place, { 5, 3, 1 } })
    end
    return #past.runs
end

function tests.test_a_run_is_recorded_with_its_inputs_rules_rows_and_findings()
    local audit, path = small.auditor()
    audit(small.yaml({ d = small.pair(2) }, "{rules: [{measure: holsti, by: pair, min: 0.95}]}"))
    local past = coincide.history(path)
    lu.assertStrMatches(past.runs[1].time, "%d%d%d%d%-%d%d%-%d%dT%d%d:%d%d:%d%dZ")
    lu.assertEquals({ past.runs[1].version, past.runs[1].outcome }, { coincide.version, "fail" })
    lu.assertEquals(past.inputs[1].sha256, support.shell("sha256sum " .. path).out:match "%x+")
    lu.assertEquals(past.rules[1].rule, "holsti, by pair: at least 0.95")
    lu.assertEquals({ past.results[1].pair, past.results[1].value }, { { "ana", "ben" }, 0.9 })
    lu.assertEquals(past.findings[1].kind, "minimum")
end

function tests.test_a_dry_run_makes_and_changes_nothing()
    local team = study.new(1):add(4)
    team:judge { dry_run = true }
    lu.assertFalse(support.exists(team.history))
    team:judge()
    local before = support.read(team.history)
    lu.assertEquals(team:add(2, { cy = 0.8 }):judge({ dry_run = true }).outcome, "fail")
    lu.assertTrue(support.read(team.history) == before)
end

function tests.test_kills_at_random_moments_lose_nothing()
    local team, runs, killed, longest = study.new(1):add(4), 0, 0, 0.005
    local audit = support.command { "audit", team.path, "--quiet" }
    for _ = 1, 60 do
        team:recode(team.documents[team:pick(4)])
        team:save()
        -- The span of the delays follows how long an audit takes, so that kills fall late in it as well.
        local ended = support.shell(
            ("timeout --foreground -s KILL %f %s"):format(longest * (1 - team:random() / 2), audit)
        ).status < 124
        longest, killed = longest * (ended and 0.8 or 1.2), killed + (ended and 0 or 1)
        local now = support.exists(team.history) and count_whole_runs(team) or 0
        lu.assertTrue(now == runs + 1 or now == runs and not ended)
        runs = now
    end
    lu.assertTrue(killed > 0 and runs > 0)
end

function tests.test_audits_at_once_take_turns()
    local team = study.new(1):add(4):save()
    local audit = ("{ %s; echo $?; } & "):format(support.command { "audit", team.path, "--quiet" })
    local ran = support.shell(audit:rep(8) .. "wait")
    lu.assertEquals({ ran.out, ran.err, count_whole_runs(team) }, { ("0\n"):rep(8), "", 8 })
end

-- A cap on the size of files stands in for the disk: it strikes in the journal, or during the commit.
function tests.test_a_full_disk_loses_nothing()
    local team = study.new(1, { passages = 2 }):add(30)
    team:judge()
    local before = support.read(team.history)
    local audit = support.command { "audit", team:add(300):save().path }
    for _, blocks in ipairs { 4, #before // 1024, #before // 512 } do
        local ran = support.shell(("trap '' XFSZ; ulimit -f %d; %s"):format(blocks, audit))
        lu.assertEquals({ ran.status, ran.out }, { 2, "" })
        support.assert_says(ran.err, "No earlier run is lost")
        lu.assertNotEquals(support.shell(("ulimit -c 0; ulimit -f %d; %s"):format(blocks, audit)).status, 0)
        lu.assertEquals(count_whole_runs(team), 1)
        lu.assertTrue(support.read(team.history) == before)
    end
end

local function assert_refused_and_untouched(team, said)
    local before = support.read(team.history)
    for _, words in ipairs { "audit", "audit --accept", "audit --dry-run", "history" } do
        local ran = support.shell(("%s %s %s"):format(support.command {}, words, team.path))
        lu.assertEquals({ ran.status, ran.out }, { 2, "" })
        support.assert_says(ran.err, team.history, said)
        lu.assertTrue(support.read(team.history) == before)
    end
end

function tests.test_a_damaged_history_is_refused_and_left_as_it_is()
    local team = study.new(1):add(4)
    team:judge()
    local whole = support.read(team.history)
    local scribbled = whole:sub(1, 8192) .. ("\255"):rep(4096) .. whole:sub(12289)
    for _, bytes in ipairs { "x", "my notes\n", whole:sub(1, #whole // 2), whole:sub(1, -100), scribbled } do
        support.write(team.history, bytes)
        assert_refused_and_untouched(team, "damaged")
    end
    for _, script in ipairs {
        "DROP TABLE baselines;\n",
        "ALTER TABLE documents DROP cleared;\n",
        "PRAGMA application_id = 7;\n",
    } do
        execute(support.write(team.history, whole), script)
        assert_refused_and_untouched(team, "damaged")
    end
end

function tests.test_a_newer_history_is_refused_and_left_as_it_is()
    local team = study.new(1):add(4)
    team:judge()
    execute(team.history, "PRAGMA user_version = 2;\n")
    assert_refused_and_untouched(team, "newer coincide")
end

function tests.test_a_history_of_schema_1_opens_and_still_knows_its_project()
    local history = support.folder() .. "/frozen.sqlite"
    execute(history, support.read "tests/audit/schema-1.sql")
    local audit = coincide.audit("tests/audit/schema-1.yaml", { history = history })
    -- Nothing has changed, but two segments are too few to pass.
    lu.assertEquals({ audit.fresh, small.kinds(audit) }, { {}, { "undecided:inconclusive" } })
    local past = coincide.history(history)
    lu.assertEquals(past.runs:column "outcome", { "pass", "fail", "inconclusive" })
    lu.assertAlmostEquals(past.results:column "value", { 0.75, 0, 0.75 }, 1e-12)
    lu.assertEquals(past.results[3].baseline, 0.75)
end

function tests.test_names_are_data()
    local name = [['); DROP TABLE runs; --]]
    local audit, path = small.auditor()
    local yaml = small.yaml({ d = small.pair(6) }):gsub("emotion", ("%q"):format(name))
    audit(yaml)
    audit(yaml)
    lu.assertEquals(coincide.history(path, { last = 1 }).findings:column "name", { name })
end

function tests.test_the_trend_in_each_format()
    local team = study.new(1)
    team:add(6):judge()
    team:add(2, { cy = 0.7 }):judge()
    local function shown(format)
        return support.run({ "history", team.path, "--format", format }).out
    end
    support.assert_says(shown "text", "2 audits", "cu_alpha", "emotion", "drift: cy")
    support.assert_says(tostring(coincide.history(team.path)), "drift: cy")
    support.assert_says(shown "html", "<svg", "<figcaption>Cu_alpha")
    lu.assertEquals(select(2, shown("csv"):gsub("\n", "")), 11)
    local data = json.decode(shown "json")
    lu.assertEquals({ data.runs[2].outcome, #data.results, data.findings[1].coder }, { "fail", 10, "cy" })
end

function tests.test_a_project_without_a_history()
    local ran = support.run { "history", study.new(1):add(1):save().path }
    lu.assertEquals(ran.status, 2)
    support.assert_says(ran.err, "there is no history", "study1.audit.sqlite")
end

function tests.test_the_manual_shows_the_schema_as_it_is()
    lu.assertStrContains(support.read "docs/audit-history.md", require "coincide.audit.schema_sql")
end

return tests
