local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function assert_round_trip(project, how)
    local path = support.folder() .. "/deeper/copy.yaml"
    project:save(path, how)
    local copy, saved = coincide.load(path), support.read(path)
    lu.assertEquals(helpers.contents(copy), helpers.contents(project))
    copy:save(path, { force = true })
    lu.assertEquals(support.read(path), saved)
    return copy
end

function tests.test_the_layout()
    local path = support.folder() .. "/p.yaml"
    helpers
        .load([[
domains: {mood: {exclusive: false, codes: [calm]}}
codes: {aside: "A remark: brief"}
documents: {d: {text: "one\ntwo 🙂\n", round: pilot}, e: {}}
segments:
  - {coder: no, document: e, code: aside, round: final}
  - {coder: ana, document: d, quote: two, code: calm}
audit: {rules: [{measure: cu_alpha, min: 0.80}], max_age: 21}
]])
        :save(path)
    lu.assertEquals(
        support.read(path),
        [[
coincide: 1
name: p
coders: ["no", ana]
rounds: [pilot, final]

domains:
  mood:
    exclusive: false
    codes:
      - calm

codes:
  aside: "A remark: brief"

documents:
  d:
    round: pilot
    text: |
      one
      two 🙂
  e:
    round: final

segments:
  - {coder: ana, document: d, start: 4, end: 7, code: "mood::calm"}
  - {coder: "no", document: e, code: aside}

audit:
  rules:
    - {measure: cu_alpha, min: 0.80}
  max_age: 21
]]
    )
end

function tests.test_whole_projects_load_back_equal()
    for _, path in ipairs { "tests/project/format1", "projects/interviews" } do
        local project = coincide.load(path)
        lu.assertEquals(helpers.results(assert_round_trip(project)), helpers.results(project))
        assert_round_trip(project, { texts = "words" })
    end
end

function tests.test_awkward_names_and_texts_load_back_equal()
    local awkward = {
        "no",
        "null",
        "~",
        "010",
        "<<",
        "a: b",
        "a #b",
        "- a",
        "[a]",
        "a, b",
        "*a",
        "&a",
        "!a",
        "?",
        '"',
        "'",
        "\\",
        " a",
        "a ",
        "a",
        "A",
        "a\nb",
        "a\tb",
        "\1\127",
        "\u{85}",
        "\u{2028}",
        "\u{FFFE}",
        "🙂",
        "---",
        "all",
        ("long "):rep(300),
        "a\n",
        "a\n\n",
        "\na",
        "a\n b\n\n\tc",
        "a \nb",
        "a\n ",
        "a\n# b\n---\n",
        "x\u{FEFF}\ny",
    }
    local shape = {
        name = "a: b",
        coders = awkward,
        rounds = awkward,
        domains = {},
        documents = {},
        excerpts = {},
        segments = {},
    }
    for i, name in ipairs(awkward) do
        shape.domains[name] = { definition = name, codes = { [name] = name } }
        shape.documents[i] = { name = name, text = name, round = name, read_by = { name } }
        shape.excerpts[name] = { document = name, start = 0, stop = 1 }
        shape.segments[i] = { coder = name, excerpt = name, code = name .. "::" .. name }
    end
    table.insert(shape.documents, { name = "empty", text = "" })
    table.insert(shape.documents, { name = "marked", text = "\u{FEFF}\u{FEFF}x" })
    local project = coincide.project(shape)
    lu.assertEquals(#project.codes, #awkward)
    assert_round_trip(project)
    assert_round_trip(project, { texts = "texts" })
end

function tests.test_readers_whose_segments_an_edit_took_away_are_kept()
    local body = [[
domains: {mood: [calm], topic: [work]}
documents: {d: {length: 9}, e: {length: 9}}
segments:
  - {coder: ana, document: d, start: 0, end: 4, code: calm}
  - {coder: ben, document: d, start: 0, end: 4, code: work}
  - {coder: ana, document: e, start: 0, end: 4, code: work, round: one}
  - {coder: ana, document: e, start: 0, end: 4, code: calm, round: two}
  - {coder: ben, document: e, start: 0, end: 3, code: calm, round: two}
]]
    for _, rule in ipairs { "", "read_by: coded", "read_by: all" } do
        local selected = helpers.load(body .. rule):select { domain = "mood" }
        lu.assertEquals(helpers.results(assert_round_trip(selected)), helpers.results(selected))
    end
end

-- The final round has three marked ranges and two readers. With `calm` alone, they differ on one range.
function tests.test_a_saved_selection_keeps_its_rounds_readers_and_marked_ranges()
    local copy = assert_round_trip(helpers
        .load([[
rounds: [pilot, final]
documents: {d: {length: 9}}
segments:
  - {coder: ana, document: d, start: 0, end: 3, code: calm, round: pilot}
  - {coder: ben, document: d, start: 0, end: 3, code: calm, round: pilot}
  - {coder: ana, document: d, start: 0, end: 3, code: calm, round: final}
  - {coder: ben, document: d, start: 3, end: 6, code: work, round: final}
  - {coder: ben, document: d, start: 6, end: 9, code: work, round: final}
]])
        :select { code = "calm" })
    lu.assertAlmostEquals(copy:percent({ unit = "excerpt" }).value, 2 / 3, 1e-12)
    lu.assertEquals(copy:percent({ unit = "excerpt", round = "pilot" }).value, 1)
end

function tests.test_a_saved_selection_keeps_its_default_unit()
    local project = helpers.load [[
read_by: all
documents: {d: {length: 9}, e: {length: 9}, f: {}}
excerpts: {x: {document: d, start: 0, end: 3}}
segments:
  - {coder: ana, excerpt: x, code: calm}
  - {coder: ben, document: e, start: 1, end: 2, code: work}
  - {coder: ben, document: f, code: aside}
]]
    for unit, which in pairs {
        character = { code = "calm" },
        excerpt = { document = "d" },
        document = { document = "f" },
    } do
        local selected = project:select(which)
        lu.assertEquals({ selected:holsti().unit, assert_round_trip(selected):holsti().unit }, { unit, unit })
    end
end

function tests.test_selections_saved_apart_merge_into_the_whole()
    local project, folder = coincide.load "projects/interviews", support.folder()
    local paths = { folder .. "/a.yaml", folder .. "/b.yaml" }
    project:select({ domain = "emotion" }):save(paths[1])
    project:select({ domain = { "topic", "coping" }, code = "quotable" }):save(paths[2])
    local how = { unit = "excerpt" }
    lu.assertEquals(helpers.results(coincide.load(paths), how), helpers.results(project, how))
end

function tests.test_a_text_stays_in_its_file_only_while_that_is_safe()
    local folder =
        support.folder { ["study/p.yaml"] = "documents: {d: {file: t/d.txt}}", ["study/t/d.txt"] = "first" }
    local project = coincide.load(folder .. "/study/p.yaml")
    local function saved(name)
        project:save(folder .. name)
        lu.assertEquals(coincide.load(folder .. name):text "d", "first")
        return support.read(folder .. name)
    end
    support.assert_says(saved "/study/beside.yaml", "file: t/d.txt")
    support.assert_says(saved "/above.yaml", "file: study/t/d.txt")
    support.assert_says(saved "/other/elsewhere.yaml", "text: first")
    support.write(folder .. "/study/t/d.txt", "edited")
    support.assert_says(saved "/study/later.yaml", "text: first")
end

function tests.test_the_audits_scripts_go_with_it()
    local project =
        helpers.load("audit: {checks: [rules/own.lua, ../out.lua]}", { ["rules/own.lua"] = "return print" })
    local folder = support.folder()
    project:save(folder .. "/new/p.yaml")
    lu.assertEquals(support.read(folder .. "/new/rules/own.lua"), "return print")
    lu.assertEquals(coincide.load(folder .. "/new/p.yaml").audit[1][2].text, "../out.lua")
    lu.assertEquals(assert_round_trip(helpers.load "audit: {}").audit.kind, "map")
end

function tests.test_nothing_is_replaced_unasked()
    local folder = support.folder { ["old.yaml"] = "precious", ["dir.yaml/x"] = "" }
    local project = coincide.load "tests/project/format1"
    local function refuses(path, how, ...)
        support.assert_fails(function()
            project:save(path, how)
        end, ...)
    end
    refuses(folder .. "/old.yaml", { texts = "texts" }, "exists", "force")
    refuses(folder .. "/dir.yaml", { force = true }, "is a folder")
    refuses(folder .. "/notes.txt", nil, "end in .yaml")
    refuses(folder .. "/new.yaml", { texts = "../texts" }, "own folder")
    refuses(folder .. "/new.yaml", { forse = true }, 'did you mean "force"?')
    refuses(nil, nil, "name of a file")
    lu.assertEquals(
        support.shell("ls; cat old.yaml", { folder = folder }).out,
        "dir.yaml\nold.yaml\nprecious"
    )
end

return tests
