-- `plan`, against published sizes and a pilot worked by hand.

local coincide = require "coincide"
local json = require "json"
local lu = require "luaunit"
local support = require "support"

local suite = {}

-- The ATLAS.ti manual's sample sizes for four equally likely codes, two coders and the .05 level.
function suite.test_published_sizes()
    local plan = coincide.plan { alpha = { 0.667, 0.8 }, share = 0.25 }
    lu.assertEquals(plan:column "codings_needed", { 81, 139 })
    lu.assertEquals(plan:column "passages_needed", { 41, 70 })
end

-- With z = 2.326348 from a table: 3 z² (1.9 × 2.1 / (4 × .1 × .1 × .9) - .9) = 1784.84.
function suite.test_coders_and_level()
    local row = coincide.plan({ alpha = 0.9, share = 0.1, coder_count = 3, significance = 0.01 })[1]
    lu.assertEquals(row.codings_needed, 1785)
end

-- Two documents, in each of which both coders use `common` three times and `rare` once; one coder adds
-- `vivid`. A third document has a single reader.
local function pilot()
    local data = { domains = { mood = { "common", "rare", "never" } }, codes = { "vivid" }, segments = {} }
    data.documents = { solo = { length = 99, read_by = { "ana" } } }
    local function add(coder, document, code, start)
        table.insert(
            data.segments,
            { coder = coder, document = document, code = code, start = start, stop = start + 5 }
        )
    end
    for _, name in ipairs { "d1", "d2" } do
        data.documents[name] = { length = 99, read_by = { "ana", "ben" } }
        for place, code in ipairs { "common", "common", "common", "rare" } do
            add("ana", name, code, 10 * place)
            add("ben", name, code, 10 * place)
        end
        add("ben", name, "vivid", 0)
    end
    add("ana", "solo", "never", 0)
    return coincide.project(data)
end

function suite.test_a_pilot_supplies_the_shares()
    local plan = coincide.plan { project = pilot() }
    local rare = plan:find { code = "mood::rare" }
    lu.assertEquals({ rare.share, rare.codings, rare.passages, rare.codings_needed }, { 0.25, 4, 8, 139 })
    lu.assertEquals(rare.more_documents, 18 - 2, "70 passages at four a document")
    lu.assertEquals(plan:find({ code = "vivid" }).share, 2 / 18)
    local never = plan:find { code = "mood::never" }
    lu.assertEquals({ never.status, never.more_documents }, { "unused" })
end

function suite.test_selecting_a_code_keeps_its_share()
    local plan = coincide.plan { project = pilot(), code = "rare", coder_count = 4 }
    lu.assertEquals(
        { #plan, plan[1].share, plan[1].codings_needed, plan[1].more_documents },
        { 1, 0.25, 278, 16 }
    )
end

function suite.test_a_sorted_list_of_codes_and_a_repeated_alpha_change_nothing()
    local project = pilot()
    table.sort(project.codes, function(a, b)
        return a > b
    end)
    local plan = coincide.plan { project = project, code = "rare", alpha = { 0.8, 0.8 } }
    lu.assertEquals({ plan:column "code", plan:column "share" }, { { "mood::rare" }, { 0.25 } })
end

function suite.test_enough_already()
    local given = { project = pilot(), alpha = 0.1, significance = 0.2, code = "rare" }
    lu.assertEquals(coincide.plan(given)[1].more_documents, 0)
end

function suite.test_the_only_code_has_no_estimate()
    local plan = coincide.plan { project = pilot():select { code = "vivid" } }
    lu.assertEquals({ plan[1].status, plan[1].codings_needed }, { "no-variation" })
end

function suite.test_refusals()
    for message, given in pairs {
        ["not both"] = { project = pilot(), share = 0.1 },
        ["no pilot"] = { project = pilot(), document = "solo" },
        ["name the project too"] = { round = "pilot" },
        ["--coder-count"] = { coders = { "2" } },
        ["must be a project"] = { project = {} },
        ["alpha must be at most"] = { alpha = 1 },
        ["share must be at least"] = { share = 0 },
    } do
        support.assert_fails(function()
            coincide.plan(given)
        end, message)
    end
end

function suite.test_the_command()
    local run =
        support.run { "plan", "--alpha", "0.8", "--share", "0.25", "--coder-count", "2", "--format", "json" }
    lu.assertEquals(json.decode(run.out).plan[1].codings_needed, 139)
    support.assert_says(support.run({ "plan", "--share", "0.25" }).out, "139 codings")
    support.assert_says(support.run({ "plan" }).out, "25.0%", "139")
    local path = support.folder() .. "/pilot.yaml"
    pilot():save(path)
    support.assert_says(support.run({ "plan", path }).out, "More documents", "No estimate for mood::never")
    lu.assertEquals(support.run({ "plan", "--share", "25" }).status, 2)
end

return suite
