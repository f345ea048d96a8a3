-- Findings about the codebook, the texts, the coders and the pace of the study.

local coincide = require "coincide"
local lu = require "luaunit"
local small = require "audit.small"
local study = require "audit.study"
local support = require "support"

local tests = {}

local function replacing(pattern, replacement)
    return function(yaml)
        return (yaml:gsub(pattern, replacement))
    end
end

-- Asserts what an edit raises, that a rerun raises it again, and that accepting clears it.
local function assert_edit_needs_accepting(edit, kinds, ...)
    local team = study.new(1):add(4)
    lu.assertEquals(#team:judge().findings, 0)
    team.edit = edit
    for _ = 1, 2 do
        local audit = team:judge()
        lu.assertEquals(small.kinds(audit), kinds)
        support.assert_says(audit.findings[1].message, ...)
    end
    lu.assertEquals(team:judge({ accept = true }).outcome, "pass")
    lu.assertEquals(#team:judge().findings, 0)
end

function tests.test_a_redefined_code()
    assert_edit_needs_accepting(
        replacing("Fear", "Any unease"),
        { "code_redefined:inconclusive" },
        "emotion::worry"
    )
end

function tests.test_a_renamed_code_is_gone_and_new()
    assert_edit_needs_accepting(
        replacing("sleep", "rest"),
        { "code_gone:inconclusive", "code_new:note" },
        "topic::sleep"
    )
end

function tests.test_a_domain_whose_segments_vanish()
    local kinds = { "code_gone:inconclusive", "code_gone:note", "code_gone:note", "code_gone:note" }
    assert_edit_needs_accepting(function(yaml)
        return (yaml:gsub("  %- [^\n]* code: (%a+)}\n", { workload = "", family = "", sleep = "" }))
    end, kinds, "domain topic")
end

function tests.test_a_coder_whose_export_is_missing()
    assert_edit_needs_accepting(function(yaml)
        return (yaml:gsub("  %- {coder: cy[^\n]*\n", ""):gsub(", cy", ""))
    end, { "document_gone:inconclusive", "coder_gone:inconclusive" }, "Fewer coders", "i1")
end

function tests.test_a_project_may_weigh_a_finding_otherwise()
    assert_edit_needs_accepting(function(yaml)
        return yaml .. "codes: [quotable]\naudit: {findings: {code_new: fail}}\n"
    end, { "code_new:fail" }, "quotable")
end

function tests.test_changes_that_invalidate_nothing_are_notes_or_nothing()
    local team = study.new(1):add(4)
    team:judge()
    team.edit = function(yaml)
        yaml =
            yaml:gsub("%[workload, family, sleep%]", "{codes: {sleep: Rest, family: ~, workload: ~, pay: ~}}")
        return (
            yaml:gsub("Fear", "' Fear  '")
                :gsub("i2", "second")
                :gsub("coders: %[ana, ben", "coders: [ben, ana")
        )
    end
    local audit = team:judge()
    lu.assertEquals({ small.kinds(audit), audit.fresh }, { { "code_new:note", "code_redefined:note" }, {} })
end

local TEXT = ("0123456789 abcdefg. "):rep(20)

local function with_text(text, shift)
    local yaml = small.yaml({ d = small.pair(2) }):gsub("length: 400", ("text: %q"):format(text))
    return (
        yaml:gsub("start: (%d+), end: (%d+)", function(start, stop)
            return ("start: %d, end: %d"):format(start + (shift or 0), stop + (shift or 0))
        end)
    )
end

function tests.test_text_that_changed_under_segments()
    for _, edited in ipairs { "É" .. TEXT, (TEXT:gsub("345", "xyz", 1)) } do
        local audit = small.auditor()
        audit(with_text(TEXT))
        for _ = 1, 2 do
            lu.assertEquals(small.kinds(audit(with_text(edited))), { "text_changed:inconclusive" })
        end
        lu.assertEquals(audit(with_text(TEXT)).outcome, "pass")
    end
end

function tests.test_text_that_changed_elsewhere()
    local audit = small.auditor()
    audit(with_text(TEXT))
    local longer = with_text(TEXT .. "More.")
        .. "  - {coder: ana, document: d, start: 400, end: 404, code: quotable}\n"
    for _, yaml in ipairs {
        with_text((TEXT:gsub("abc", "ABC"))),
        with_text("Preface. " .. TEXT, 9),
        with_text(TEXT),
        longer,
    } do
        lu.assertEquals(audit(yaml).outcome, "pass")
    end
end

function tests.test_the_double_coded_share()
    local documents = { a = small.pair(2), b = { ana = "w" }, c = { ben = "w" }, d = { ben = "r" } }
    lu.assertEquals(small.audit(documents, "{double_coded: 0.25}").outcome, "pass")
    local short = small.audit(documents, "{double_coded: 60%}")
    lu.assertEquals(small.kinds(short), { "double_coded:fail" })
    support.assert_says(short.findings[1].message, "25.0% of the 4 documents", "60.0%", "2 more")
    local half =
        small.yaml(documents, "{double_coded: 0.25}"):gsub("length: 400", "length: 800, range: [0, 400]")
    support.assert_says(small.auditor()(half).findings[1].message, "12.5%")
end

local function copy_ana_to_cy(yaml)
    return (yaml:gsub("  %- {coder: cy[^\n]*\n", ""):gsub("  %- {coder: ana([^\n]*\n)", "%0  - {coder: cy%1"))
end

function tests.test_coders_who_are_implausibly_identical()
    local audit = study.new(1, { edit = copy_ana_to_cy }):add(4):judge()
    lu.assertEquals(
        { small.kinds(audit), audit.findings[1].coders },
        { { "identical:inconclusive" }, { "ana", "cy" } }
    )

    local two = study.new(1, { coders = { "ana", "cy" } })
    two:add(4):judge()
    for i = 5, 12 do
        local document = two:add(1).documents[i]
        document.lines = { copy_ana_to_cy(table.concat(document.lines, "\n") .. "\n") }
    end
    lu.assertEquals(small.kinds(two:judge()), { "identical:inconclusive" })
end

function tests.test_identical_coders_with_no_one_to_compare_them_with_get_a_note()
    lu.assertEquals(small.kinds(small.audit { d = small.pair(0), e = small.pair(0) }), { "identical:note" })
    lu.assertEquals(small.kinds(small.audit { d = small.pair(0) }), {})
end

function tests.test_stale_inputs()
    local audit, path = small.auditor()
    local yaml = small.yaml({ d = small.pair(2) }, "{max_age: 21}")
    local function aged(days)
        os.execute(("touch -t %s %s"):format(os.date("%Y%m%d%H%M", os.time() - days * 86400), path))
        return coincide.audit(path)
    end
    audit(yaml)
    lu.assertEquals(aged(20).outcome, "pass")
    lu.assertEquals(small.kinds(aged(22)), { "stale:inconclusive" })
    lu.assertEquals(audit(yaml .. "# exported again\n", { accept = true }).outcome, "inconclusive")
    lu.assertEquals(
        audit(small.yaml({ d = small.pair(2), e = small.pair(2) }, "{max_age: 21}")).outcome,
        "pass"
    )
end

return tests
