local coincide = require "coincide"
local json = require "json"
local lu = require "luaunit"
local studies = require "report.studies"
local support = require "support"

local tests = {}

local function report(...)
    local ran = support.run { "report", ... }
    lu.assertEquals({ ran.status, ran.err }, { 0, "" })
    return ran.out
end

-- LuaUnit takes minutes over a failure whose message holds a whole page, so none does.
local function assert_shows(page, ...)
    for _, words in ipairs { ... } do
        lu.assertNotNil(page:find(words, 1, true), "the page lacks " .. words)
    end
end

local function assert_same(page, other)
    lu.assertTrue(page == other, "the pages differ")
end

local function saved(project)
    local path = support.folder() .. "/project.yaml"
    project:save(path)
    return path
end

function tests.test_the_page_has_every_part_and_the_same_bytes_each_time()
    local page = report("projects/interviews", "--format", "html")
    local headings = {}
    for heading in page:gmatch "<h2[^>]*>(.-)</h2>" do
        headings[#headings + 1] = heading
    end
    local expected =
        "Summary,Domains and codes,Confusions,Pairs of coders,Rounds,Disputed passages,Methods,Documents"
    lu.assertEquals(table.concat(headings, ","), expected)
    assert_shows(page, "0.8 reliable", "staffing — How many people are on duty", "<mark>[TO ADD")
    assert_same(report("projects/interviews", "--format", "html"), page)
end

function tests.test_its_figures_are_those_of_agree()
    local data =
        json.decode(report("projects/interviews", "--format", "json", "--unit", "word", "--round", "pilot"))
    local agreed =
        coincide.load("projects/interviews"):agree { measure = "all", unit = "word", round = "pilot" }
    lu.assertEquals(#data.results, 17 + 16)
    for _, row in ipairs(data.results) do
        local same = agreed:find {
            measure = row.measure,
            scope = row.scope,
            name = row.scope ~= "project" and row.name or nil,
        }
        lu.assertEquals(row.value, same.value)
    end
end

function tests.test_a_domain_is_as_good_as_its_weakest_measure()
    local function row(scope, name, verdict)
        return {
            measure = "alpha_binary",
            scope = scope,
            name = name,
            verdict = verdict,
            scale = "krippendorff",
        }
    end
    local conclude = require "coincide.reporting.conclusion"
    local results = {
        row("domain", "a", "reliable"),
        row("domain", "b", "reliable"),
        row("domain", "a", "tentative"),
        row("code", "x", "unreliable"),
        row("code", "y", "too-few"),
    }
    lu.assertEquals(
        conclude(results),
        "Agreement is reliable for b; tentative for a. It is unreliable for 1 code: x."
    )
    results[3].verdict = nil
    support.assert_says(conclude(results), "reliable for a (by α-binary alone) and b.")
    support.assert_says(conclude { row("project", nil, "too-few") }, "too few")
    support.assert_says(conclude { { scope = "project" } }, "no verdict")
end

function tests.test_confusions_are_shares_of_a_row()
    -- On 7 characters all three chose 1. On 6, they chose 2, 3 and 4. On 8 two chose 5, and on 12 all chose
    -- 6.
    local matrix = coincide.load("projects/textbook/krippendorff-2019-figure-12-11.yaml"):confusions()
    lu.assertEquals(matrix:labels(), { "1", "2", "3", "4", "5", "6" })
    lu.assertEquals(
        { matrix["1"]["1"], matrix["2"]["2"], matrix["2"]["3"], matrix["2"]["4"] },
        { 1, 0, 0.5, 0.5 }
    )
    local worst = coincide.load("projects/interviews"):confusions({ domain = "topic", limit = 2 }):labels()
    lu.assertItemsEquals(worst, { "workload", "staffing" })
end

function tests.test_a_domain_whose_codes_overlap_gets_Cu_alpha()
    local project = coincide.project {
        domains = { open = { exclusive = false, codes = { "a", "b" } }, closed = { "c", "d" } },
        documents = { d = { length = 9 } },
        segments = {
            { coder = "x", document = "d", codes = { "a", "b", "c" } },
            { coder = "y", document = "d", codes = { "a", "d" } },
        },
    }
    local rows = project:overview().questions[2].rows
    lu.assertEquals(rows:filter({ name = "open" }):column "measure", { "Cu_alpha" })
    lu.assertEquals(rows:filter({ name = "closed" }):column "measure", { "cu_alpha" })
    lu.assertNil(rows:find { name = "open::a" })
end

function tests.test_a_copy_of_the_script_runs_and_can_be_changed()
    local script = report "--script"
    assert_same(script, support.read "lua/coincide/reports/reliability.lua")
    local function run(source)
        local copy = support.file("my-report.lua", source)
        local words = { "run", copy, "projects/interviews", "--format", "html", "--", "--anonymous" }
        return support.run(words).out
    end
    assert_same(run(script), report("projects/interviews", "--format", "html", "--anonymous"))
    assert_shows(run((script:gsub('"What to work on"', '"Our next steps"'))), "Our next steps")
end

function tests.test_only_gives_the_sections_asked_for()
    local text = report("projects/interviews", "--only", "methods")
    support.assert_says(text, "Methods", "References")
    lu.assertNotStrContains(text, "Summary")
end

function tests.test_a_section_that_was_asked_for_says_why_it_is_empty()
    local words = { "projects/interviews", "--coders", "ana,ben", "--round", "final", "--code", "worry" }
    local asked = report("--only", "pairs,rounds,confusions", table.unpack(words))
    support.assert_says(asked, "three coders", "two rounds", "two codes")
    lu.assertNil(report(table.unpack(words)):find "takes three coders")
end

function tests.test_the_manual_has_every_helper_that_the_script_uses()
    local script, documented, module = report "--script", {}, nil
    for first, name in support.read("docs/report.md"):gmatch "\n|([^|\n]*)| `([%w_]+)" do
        module = first:match "`(.+)`" or module
        documented[tostring(module) .. "." .. name] = true
    end
    local count = 0
    for variable, path in script:gmatch 'local (%w+) = require "(coincide%.[%w_.]+)"' do
        for name in script:gmatch("[^%w.]" .. variable .. "%.([%w_]+)") do
            count = count + 1
            lu.assertTrue(documented[path .. "." .. name], path .. "." .. name)
        end
    end
    lu.assertTrue(count > 0)
end

function tests.test_any_choice_of_measures_gives_a_report()
    for measure, says in pairs { all = "unitizing α", kappa = "Cohen, 1960", cu_alpha = "Confusions" } do
        assert_shows(report("projects/interviews", "--measure", measure, "--format", "html"), says)
    end
end

function tests.test_bad_usage_is_explained()
    for words, says in pairs {
        [{}] = "INPUT",
        [{ "--script", "-o", "x.txt" }] = "stands alone",
        [{ "projects/interviews", "--only", "method" }] = '"methods"',
    } do
        local ran = support.run { "report", table.unpack(words) }
        lu.assertEquals(ran.status, 2)
        support.assert_says(ran.err, says)
    end
end

function tests.test_one_coder_gets_the_reason()
    local path = support.file(
        "p.yaml",
        "documents: {d: {length: 5}}\nsegments: [{coder: a, document: d, code: x}]\ncodes: [x]\n"
    )
    support.assert_says(support.run({ "report", path }).out, "no agreement to report")
end

function tests.test_a_large_project_is_cut_and_says_so()
    local page =
        report(saved(studies.two_rounds(1, 150, 0, { 0.3, 0.2 })), "--format", "html", "--stripes", "400")
    local _, drawn = page:gsub('class="segment', "")
    local _, documents = page:gsub("<article>", "")
    lu.assertTrue(drawn > 370 and drawn <= 400, drawn)
    assert_shows(page, ("draws %d of the 300 documents"):format(documents), "weightiest 12 of")
end

function tests.test_one_long_document_is_cut_short_and_says_so()
    local markup =
        coincide.load("projects/interviews"):stripes({ document = "i2", limit = 6, text = true }).markup
    assert_shows(markup, "I slept at last.", "draws only the first", "characters of one document")
    lu.assertNil(markup:find "septic")
end

function tests.test_a_long_passage_is_abridged()
    local project = coincide.project {
        documents = { d = { text = ("é "):rep(400) .. "last" } },
        segments = {
            { coder = "a", document = "d", code = "x" },
            { coder = "b", document = "d", code = "y" },
        },
    }
    local text = report(saved(project), "--only", "passages")
    support.assert_says(text, "[…]")
    lu.assertNotStrContains(text, "last")
end

return tests
