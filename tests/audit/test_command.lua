-- `coincide audit` as a scheduler uses it, and the schedules in projects/.

local json = require "json"
local lu = require "luaunit"
local small = require "audit.small"
local support = require "support"

local tests = {}

local function projects()
    return support.folder {
        ["pass.yaml"] = small.yaml { d = small.pair(2) },
        ["fail.yaml"] = small.yaml { d = small.pair(6) },
        ["thin.yaml"] = small.yaml { d = { ana = "wr", ben = "wr" } },
        ["broken.yaml"] = "coders: [",
    }
end

local function audit(folder, words)
    return support.shell(support.command { "audit" } .. " " .. words, { folder = folder })
end

function tests.test_the_status_is_the_first_of_2_1_3_and_no_project_is_skipped()
    local folder = projects()
    for words, status in pairs {
        ["pass.yaml"] = 0,
        ["pass.yaml thin.yaml"] = 3,
        ["thin.yaml fail.yaml pass.yaml"] = 1,
        ["broken.yaml missing.yaml fail.yaml thin.yaml pass.yaml"] = 2,
    } do
        lu.assertEquals(audit(folder, words).status, status, words)
    end
    lu.assertEquals(#require("coincide").history(folder .. "/pass.yaml").runs, 4)
end

function tests.test_quiet_prints_only_trouble()
    local folder = projects()
    for _, format in ipairs { "text", "json", "junit" } do
        lu.assertEquals(audit(folder, "-q pass.yaml --format " .. format), { status = 0, out = "", err = "" })
    end
    local mixed = audit(folder, "--quiet pass.yaml broken.yaml fail.yaml")
    support.assert_says(mixed.out, "FAIL", "fail.yaml", "ERROR", "coincide explain fail.yaml")
    lu.assertNotStrContains(mixed.out, "pass.yaml")
    support.assert_says(mixed.err, "broken.yaml:")
    lu.assertEquals(audit(folder, "--quiet pass.yaml -o out.txt").out, "")
    support.assert_says(support.read(folder .. "/out.txt"), "PASS")
end

function tests.test_json()
    local folder = projects()
    local data = json.decode(audit(folder, "fail.yaml --format json").out)
    lu.assertEquals({ data.outcome, data.findings[1].name, #data.results }, { "fail", "emotion", 5 })
    data = json.decode(audit(folder, "pass.yaml broken.yaml --format json").out)
    lu.assertEquals(
        { data.outcome, data.projects[1].outcome, data.projects[2].outcome },
        { "error", "pass", "error" }
    )
end

function tests.test_junit()
    local folder = projects()
    support.write(
        folder .. "/fail.yaml",
        small.yaml({ d = small.pair(6) }):gsub("emotion", '"<a & b>"') .. ""
    )
    lu.assertEquals(audit(folder, "pass.yaml fail.yaml thin.yaml broken.yaml -o audit.xml").status, 2)
    support.assert_says(
        support.read(folder .. "/audit.xml"),
        '<testsuite name="pass.yaml" tests="5" failures="0" errors="0" skipped="2">',
        '<testsuite name="fail.yaml" tests="5" failures="2" errors="0" skipped="2">',
        '<testsuite name="thin.yaml" tests="7" failures="0" errors="3" skipped="4">',
        '<testsuite name="broken.yaml" tests="1" failures="0" errors="1" skipped="0">',
        'name="cu_alpha for &lt;a &amp; b&gt;"'
    )
    support.assert_says(
        support.run({ "agree", folder .. "/pass.yaml", "--format", "junit" }).err,
        "only `coincide audit`"
    )
end

function tests.test_no_environment_terminal_or_working_directory_is_needed()
    local command = 'rmdir "$PWD" && env -i %s audit %s/fail.yaml <&-'
    local folder = projects()
    local ran = support.shell(command:format(support.program, folder), { folder = support.folder() })
    lu.assertEquals({ ran.status, ran.err }, { 1, "" })
    lu.assertTrue(support.exists(folder .. "/fail.audit.sqlite"))
end

function tests.test_no_file_is_put_to_two_uses()
    local folder = projects()
    support.write(folder .. "/empty.txt", "")
    support.write(
        folder .. "/text.yaml",
        small.yaml({ d = small.pair(2) }):gsub("documents:", "%0\n  e: {file: empty.txt, read_by: [ana]}")
            .. ""
    )
    for words, said in pairs {
        ["pass.yaml --format json -o ./pass.audit.sqlite"] = "which is the history",
        ["pass.yaml --history new.json -o new.json"] = "which is the history",
        ["pass.yaml --format json -o pass.yaml"] = "which is an input",
        ["pass.yaml --history pass.yaml"] = "is an input",
        ["text.yaml --history empty.txt"] = "is an input",
        ["pass.yaml fail.yaml --history both.sqlite"] = "one project's",
        ["pass.yaml --history no/such.sqlite"] = "its folder exists",
        ["pass.yaml --history /dev/null"] = "not a regular file",
    } do
        local ran = audit(folder, words)
        lu.assertEquals(ran.status, 2, words)
        support.assert_says(ran.err, said)
    end
    lu.assertEquals(support.read(folder .. "/empty.txt"), "")
    lu.assertEquals(audit(folder, "pass.yaml --history :memory:").status, 0)
    local ran =
        support.run { "history", "pass.yaml", "--history", ":memory:", "-o", ":memory:", folder = folder }
    support.assert_says(ran.err, "will not overwrite")
end

function tests.test_no_output_error_or_history_holds_text()
    local yaml = small.yaml({ d = small.pair(6) }):gsub("length: 400", "text: " .. ("Okafor wept"):rep(40))
    local misquoted = yaml
        .. "  - {coder: ana, document: d, start: 1, end: 12, quote: Okafor wept, code: worry}\n"
    local defined = yaml:gsub("%[quotable%]", "{quotable: 'As in: Okafor wept'}")
    local folder = support.folder { ["a.yaml"] = defined, ["b.yaml"] = misquoted }
    for _, format in ipairs { "text", "html", "json", "csv", "junit" } do
        local ran = audit(folder, "a.yaml b.yaml --format " .. format)
        support.assert_says(ran.err, "b.yaml:")
        lu.assertNotStrContains(ran.out .. ran.err .. support.read(folder .. "/a.audit.sqlite"), "kafor")
    end
end

-- The example study where the schedules expect theirs, and a way to point them at it and at this build.
local function installed(schedule)
    local folder = support.folder()
    os.execute(("cp -R projects/interviews/. %s"):format(folder))
    local text =
        support.read("projects/schedules/" .. schedule):gsub("/usr/local/bin/coincide", support.program)
    return text:gsub("/srv/study/project.yaml", folder .. "/audited.yaml"), folder
end

function tests.test_the_cron_line_and_the_service_are_silent_on_the_example()
    for schedule, pattern in pairs {
        crontab = "\n0 6 %* %* 1 ([^\n]+)",
        ["coincide-audit.service"] = "ExecStart=([^\n]+)",
    } do
        local text, folder = installed(schedule)
        lu.assertEquals(support.shell("env -i " .. text:match(pattern)), { status = 0, out = "", err = "" })
        lu.assertTrue(support.exists(folder .. "/audited.audit.sqlite"))
    end
end

function tests.test_systemd_accepts_the_units()
    lu.skipIf(support.shell("command -v systemd-analyze").status ~= 0, "systemd is not installed")
    local units = {}
    for _, name in ipairs { "coincide-audit.service", "coincide-audit.timer" } do
        units[name] = installed(name)
    end
    local ran = support.shell("systemd-analyze verify ./*", { folder = support.folder(units) })
    lu.assertEquals(ran.status, 0)
    lu.assertNotStrContains(ran.out .. ran.err, "coincide-audit")
end

function tests.test_the_ci_job_leaves_the_files_that_it_names()
    local text, folder = installed "gitlab-ci.yml"
    for line in text:gmatch "%- coincide ([^\n]+)" do
        lu.assertEquals(support.shell(support.program .. " " .. line, { folder = folder }).err, "")
    end
    for _, name in ipairs { text:match "junit: (%S+)", text:match "paths: %[(%S+), (%S+)%]" } do
        lu.assertTrue(support.exists(folder .. "/" .. name), name)
    end
end

return tests
