-- check, segments and import, as a user runs them.

local helpers = require "project.helpers"
local json = require "json"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local SOUND = helpers.HEAD
    .. [[
read_by: coded
ignore: {coders: [admin]}
segments:
  - {coder: ana, document: d, start: 0, end: 7, code: calm}
  - {coder: ben, document: d, start: 4, end: 6, code: tense}
  - {coder: admin, document: d, code: calm}
]]

local function run(yaml, command, ...)
    return support.run { command, "p.yaml", folder = support.folder { ["p.yaml"] = yaml }, ... }
end

function tests.test_check_says_what_was_read_and_skipped()
    local result = run(SOUND, "check", "--strict")
    lu.assertEquals({ result.status, result.err }, { 0, "" })
    support.assert_says(
        result.out,
        "ana (1) and ben (1)",
        "segments by ignored coders",
        "75% of 4 segment ends",
        "no problems"
    )
    local data = json.decode(run(SOUND, "check", "--format", "json").out)
    lu.assertEquals(data.problems, {})
    lu.assertEquals(data.summary, {
        coders = { "ana", "ben" },
        documents = 2,
        codes = 2,
        segments = 2,
        segments_by_coder = { ana = 1, ben = 1 },
        skipped = 1,
    })
end

function tests.test_check_gives_json_with_errors_too()
    local result = run(SOUND .. "  - {coder: ana, document: d, code: clam}\n", "check", "--format", "json")
    local problem = json.decode(result.out).problems[1]
    lu.assertEquals(
        { result.status, problem.severity, problem.file, problem.line },
        { 2, "error", "p.yaml", 10 }
    )
    support.assert_says(result.err, "p.yaml:10:37: error: " .. problem.message)
    local missing = support.run { "check", "none.yaml", "--format", "json" }
    lu.assertEquals({ missing.status, #json.decode(missing.out).problems }, { 2, 1 })
end

function tests.test_warnings_fail_only_under_strict()
    local overlapping = SOUND .. "  - {coder: ana, document: d, start: 4, end: 11, code: tense}\n"
    local result = run(overlapping, "check")
    lu.assertEquals({ result.status, run(overlapping, "check", "--strict").status }, { 0, 2 })
    support.assert_says(result.err, "p.yaml:10: warning:", '"mood::calm" (line 7)', "4 to 7")
    support.assert_says(run(overlapping, "check", "--format", "markdown").out, "4 to 7", "1 warning")
    local allowed = overlapping:gsub("%[calm, tense%]", "{exclusive: false, codes: %0}")
    lu.assertEquals(run(allowed, "check", "--strict").status, 0)
end

function tests.test_check_warns_where_readers_are_not_known_and_reads_the_audit_rules()
    local result = run(SOUND:gsub("read_by: coded", ""), "check")
    lu.assertEquals(result.status, 0)
    support.assert_says(result.err, "who read e", "ana and ben", "read_by: all", "read_by: coded")
    result = run(SOUND .. "audit: {rules: [{measure: cu_alfa, min: 0.8}]}", "check")
    lu.assertEquals(result.status, 2)
    support.assert_says(result.err, "p.yaml:10:", "cu_alpha")
end

function tests.test_segments()
    lu.assertEquals(
        json.decode(run(SOUND, "segments", "--coders", "ben", "--format", "json").out).segments,
        { { coder = "ben", document = "d", start = 4, ["end"] = 6, code = "mood::tense", text = "tw" } }
    )
    support.assert_says(run(SOUND, "segments").out, "2 segments", "one two")
    support.assert_says(run(SOUND, "segments", "--document", "e").out, "no such segment")
end

local EXPORT =
    helpers.refi("<Codes>" .. helpers.code("mood", helpers.code "calm", helpers.code "tense") .. "</Codes>", {
        { name = "../../up", { "ana", 0, 7, "calm" }, { "ben", 4, 11, "calm" }, { "ben", 12, 17, "tense" } },
        { name = "/etc/é", text = "read by one", { "ana", 0, 4, "tense" } },
    })

function tests.test_import_gives_the_exports_results_from_files_of_its_own_choosing()
    local folder = support.folder { ["x.qde"] = EXPORT }
    local result = support.run { "import", "x.qde", "-o", "a/b/study.yaml", folder = folder }
    lu.assertEquals(result.status, 0)
    support.assert_says(result.err, "4 segments by 2 coders in 2 documents")
    local files = support.shell("find . -type f | sort", { folder = folder }).out:gsub("%-%x+%.txt", "")
    lu.assertEquals(files, "./a/b/study-texts/etc\n./a/b/study-texts/up\n./a/b/study.yaml\n./x.qde\n")
    local function results(input)
        return json.decode(support.run({ "agree", input, "--format", "json", folder = folder }).out).results
    end
    lu.assertEquals(results "a/b/study.yaml", results "x.qde")
end

function tests.test_import_replaces_only_with_force_and_never_an_input()
    local folder = support.folder { ["x.qde"] = EXPORT, ["project.yaml"] = "old" }
    local function import(...)
        return support.run { "import", folder = folder, ... }
    end
    support.assert_says(import("x.qde").err, "-o study/project.yaml")
    support.assert_says(import("x.qde", "-o", "project.yaml").err, "--force")
    lu.assertEquals(support.read(folder .. "/project.yaml"), "old")
    lu.assertEquals(import("x.qde", "-o", "project.yaml", "--force").status, 0)
    support.assert_says(import(".", "-o", "project.yaml", "--force").err, "is an input")

    support.shell("rm project.yaml; for text in texts/*; do echo edited > $text; done", { folder = folder })
    support.assert_says(import("x.qde", "-o", "project.yaml").err, "texts/", "--force")
    lu.assertFalse(support.exists(folder .. "/project.yaml"))
end

return tests
