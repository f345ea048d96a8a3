-- What each key of a project file means.

local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"
local support = require "support"

local HEAD, listed, load = helpers.HEAD, helpers.listed, helpers.load

local tests = {}

function tests.test_segments_are_placed_in_four_ways()
    local p = load(HEAD .. [[
excerpts: {x: {document: d, start: 4, end: 7}, y: {document: d, quote: three}}
segments:
  - {coder: ana, document: d, start: 0, end: 3, code: calm}
  - {coder: ben, document: d, quote: one, occurrence: 2, code: calm}
  - {coder: ana, excerpt: x, codes: [calm, tense]}
  - {coder: ben, excerpt: Y, document: d, code: tense}
  - {coder: ben, document: e, code: tense}
]])
    lu.assertEquals(listed(p), {
        "ana d 0-3 mood::calm",
        "ana d 4-7 mood::calm",
        "ana d 4-7 mood::tense",
        "ben d 8-11 mood::calm",
        "ben d 12-17 mood::tense",
        "ben e 0-50 mood::tense",
    })
    lu.assertEquals(p:excerpts()[2], { name = "y", document = "d", start = 12, stop = 17, ["end"] = 17 })
end

function tests.test_sections_may_come_in_any_order()
    local p = load [[
segments: [{coder: Ben, excerpt: x, code: Calm}, {coder: ana, document: d, quote: two, code: loose}]
excerpts: {x: {document: d, quote: one}}
documents: {z: {}, d: {text: one two}}
codes: [loose]
domains: {mood: [calm]}
coders: [ana, ben]
]]
    lu.assertEquals(listed(p), { "ben d 0-3 mood::calm", "ana d 4-7 loose" })
    lu.assertEquals(
        { p.coders, p.documents, p.codes },
        { { "ana", "ben" }, { "z", "d" }, { "mood::calm", "loose" } }
    )
end

function tests.test_lists_that_are_left_out_come_from_the_segments()
    local p = load [[
segments:
  - {coder: ben, document: d, code: calm, round: two}
  - {coder: "Ben ", document: D, code: "mood :: calm", round: one}
  - {coder: ana, document: e, code: other}
]]
    lu.assertEquals(listed(p), { "ben d all mood::calm two", "ben d all mood::calm one", "ana e all other" })
    lu.assertEquals({ p.domains, p.rounds }, { { "mood" }, { "two", "one" } })
    lu.assertNil(p:document("d").length)
end

function tests.test_names_are_text_and_match_loosely()
    local p = load(
        'coders: [no, 010, "Zoe\u{308}", Al, al]\ncodes: [1.10, 1.1, null, "~"]\nsegments:\n'
            .. '- {coder: " ZOË\u{A0}", document: 2024, code: 1.10}\n'
            .. "- {coder: al, document: 2024, code: null}"
    )
    lu.assertEquals(p.coders, { "no", "010", "Zoe\u{308}", "Al", "al" })
    lu.assertEquals(listed(p), { "Zoe\u{308} 2024 all 1.10", "al 2024 all null" })
    helpers.refuses("coders: [Al, al]\nsegments: [{coder: AL, document: d, code: c}]", 'no coder "AL"')
end

function tests.test_codes_in_every_form()
    local p = load [[
domains:
  short: [a]
  long:
    definition: Told at length
    exclusive: false
    codes: {b: Bee, c: {definition: Sea, aliases: [see, ocean]}, d: , e: ~}
  mixed:
    - f
    - g: Gee
  none: []
codes: {h: Aitch, "short::i": }
coders: {ana: {aliases: A. Silva}}
segments: [{coder: a. silva, document: d, code: Ocean}]
]]
    lu.assertEquals(p:domain "long", {
        name = "long",
        exclusive = false,
        definition = "Told at length",
        codes = { "long::b", "long::c", "long::d", "long::e" },
    })
    lu.assertEquals(p:domain("short").codes, { "short::a", "short::i" })
    lu.assertEquals(p:code "g", { name = "mixed::g", short_name = "g", domain = "mixed", definition = "Gee" })
    lu.assertEquals(p:code "h", { name = "h", short_name = "h", definition = "Aitch" })
    lu.assertNil(p:code("e").definition)
    lu.assertEquals(p:domain("none").codes, {})
    lu.assertEquals(listed(p), { "ana d all long::c" })
end

function tests.test_positions_count_characters_whatever_the_line_ends()
    for _, text in ipairs { "é🙂\nab", "\u{FEFF}é🙂\r\nab", "é🙂\rab" } do
        local p = load(
            'documents: {d: {file: t.txt}}\nsegments: [{coder: a, document: d, quote: "🙂\\r\\na", code: c}]',
            { ["t.txt"] = text }
        )
        lu.assertEquals(listed(p), { "a d 1-4 c" })
        lu.assertEquals(
            { p:document("d").length, p:text "d", p:text("d", 1, 2) },
            { 5, "é🙂\nab", "🙂" }
        )
    end
end

function tests.test_numbers_are_decimal()
    local p = load 'segments: [{coder: a, document: d, start: 010, end: "1099511627776.0", code: c}]'
    lu.assertEquals(listed(p), { "a d 10-1099511627776 c" })
end

function tests.test_encodings()
    local files = { ["t.txt"] = "caf\xE9" }
    lu.assertEquals(load("documents: {d: {file: t.txt, encoding: latin1}}", files):text "d", "café")
    for _, name in ipairs { "né", "n\xE9" } do
        local p = load("documents: {" .. name .. ": {file: t.txt}}", files, { encoding = "windows-1252" })
        lu.assertEquals(p:text "né", "café")
    end
    lu.assertEquals(load("\xFF\xFE" .. ("coders: [a]"):gsub(".", "%0\0")).coders, { "a" })
end

function tests.test_who_read_a_document()
    local body = [[
coders: [ana, ben, cy]
documents: {said: {read_by: [cy, ana]}, unsaid: {}, busy: {in_progress: cy}, twice: {read_by: [ana, ben, cy]}}
segments:
  - {coder: ana, document: unsaid, code: c}
  - {coder: ana, document: busy, code: c}
  - {coder: ben, document: busy, code: c}
  - {coder: cy, document: busy, code: c}
  - {coder: ana, document: twice, code: c, round: one}
  - {coder: ben, document: twice, code: c, round: two}
]]
    local function readers(p)
        local lists = {}
        for i, name in ipairs(p.documents) do
            lists[i] = table.concat(p:document(name).read_by or { "?" }, " ")
        end
        return lists
    end
    lu.assertEquals(readers(load(body)), { "ana cy", "?", "ana ben", "ben" })
    lu.assertEquals(readers(load(body .. "read_by: all")), { "ana cy", "ana ben cy", "ana ben", "ben" })
    lu.assertEquals(readers(load(body .. "read_by: Coded")), { "ana cy", "ana", "ana ben", "ben" })
    lu.assertEquals(readers(load(body .. "read_by: all", {}, { read_by = "coded" }))[2], "ana")
end

function tests.test_a_round_is_the_segments_else_the_sources_else_the_documents()
    local header = "coder,document,start,end,code\n"
    local p = load(
        [[
rounds: [one, two, three]
documents: {d: {round: one}, idle: {round: two}}
segments: [{coder: a, document: d, start: 0, end: 1, code: c, round: three}]
sources: [{file: b.csv, round: two}, c.csv]
]],
        { ["b.csv"] = header .. "b,d,0,1,c\n", ["c.csv"] = header .. "c,d,0,1,c\n" }
    )
    lu.assertEquals(listed(p), { "c d 0-1 c one", "b d 0-1 c two", "a d 0-1 c three" })
    lu.assertEquals(p:document("d").rounds, { "one", "two", "three" })
    lu.assertEquals(p:document("idle").rounds, { "two" })
end

function tests.test_ignored_names_leave_no_trace()
    local p = load [[
coders: {ana: , admin: {aliases: [root]}}
domains: {mood: [calm, old], memo: [todo]}
ignore: {coders: admin, codes: [old, memo, undeclared], documents: [trial]}
excerpts: {x: {document: trial, start: 0, end: 1}}
segments:
  - {coder: ana, document: d, code: calm}
  - {coder: root, document: only-theirs, code: nonsense, round: theirs}
  - {coder: ana, document: d, codes: [old, todo, undeclared]}
  - {coder: ana, document: Trial, start: 5, end: 1, code: calm}
  - {coder: ana, excerpt: x, code: calm}
]]
    lu.assertEquals({ p.coders, p.codes, p.domains }, { { "ana" }, { "mood::calm" }, { "mood" } })
    lu.assertEquals({ p.documents, p.rounds, listed(p) }, { { "d" }, {}, { "ana d all mood::calm" } })
    lu.assertEquals(p.skipped, {
        { what = "segments by ignored coders", count = 1 },
        { what = "segments with ignored codes", count = 3 },
        { what = "segments in ignored documents", count = 2 },
    })
end

function tests.test_aliases_and_merge_keys()
    local p = load [[
coders: &both [&first ana, ben]
documents:
  d: &usual {length: 9, read_by: *both}
  e: {<<: *usual, length: 7}
segments:
  - &one {coder: *first, document: d, start: 0, end: 4, code: c}
  - &two {start: 2, <<: *one, coder: ben}
  - {<<: [*two, *one], document: e}
  - *one
]]
    lu.assertEquals(listed(p), { "ana d 0-4 c", "ana d 0-4 c", "ben d 2-4 c", "ben e 2-4 c" })
    lu.assertEquals({ p:document("e").length, p:document("e").read_by }, { 7, { "ana", "ben" } })
    local merged = load "codes: &usual {a: One, b: Two}\ndomains: {x: {codes: {<<: *usual, a: Own}}}"
    lu.assertEquals({ merged:code("x::a").definition, merged:code("x::b").definition }, { "Own", "Two" })
end

function tests.test_documents_as_a_list_and_blank_sections()
    local p =
        load "documents: [z, {name: a, length: 3, read_by: }]\nsegments:\nexcerpts: []\ndomains: ~\nname:\n"
    lu.assertEquals({ p.name, p.documents, p:document("a").length }, { "p", { "z", "a" }, 3 })
end

function tests.test_the_audit_section_is_kept_with_its_lines()
    lu.assertNil(load(HEAD).audit)
    local audit = load(HEAD .. "audit:\n  rules:\n    - {min: 0.80}\n  checks:\n").audit
    local min = audit[1][1][1]
    lu.assertEquals(
        { audit.kind, audit[1].key, audit[1].kind, audit[2].kind },
        { "map", "rules", "list", "empty" }
    )
    lu.assertEquals({ min.key, min.text, min.line, min.column }, { "min", "0.80", 6, 8 })
end

function tests.test_a_folder_stands_for_its_project_file()
    local folder = support.folder {
        ["study/project.yaml"] = "documents: {d: {file: t.txt}, e: {file: ./t.txt}}",
        ["study/t.txt"] = "x",
    }
    local p = coincide.load(folder .. "/study/")
    lu.assertEquals({ p.name, p.file, p:text "e" }, { "study", folder .. "/study/project.yaml", "x" })
    lu.assertEquals(p.files, { p.file, folder .. "/study/t.txt" })
end

-- Against string.find, on a text of few letters, so that quotes repeat, nest and overlap.
function tests.test_quotes_are_found_where_a_plain_search_finds_them()
    math.randomseed(7)
    local letters = {}
    for i = 1, 600 do
        letters[i] = i > 300 and i < 500 and letters[i - 7] or ({ "a", "é", "🙂" })[math.random(3)]
    end
    local text, segments, wanted = table.concat(letters), {}, {}
    for i = 1, 1500 do
        local start = math.random(0, 599)
        local stop = math.min(600, start + math.random(i % 2 == 0 and 6 or 90))
        local quote, occurrence, at = table.concat(letters, "", start + 1, stop), 0, 0
        repeat
            at, occurrence = text:find(quote, at + 1, true), occurrence + 1
        until at == utf8.offset(text, start + 1)
        segments[i] = { coder = "a", document = "d", code = i, quote = quote, occurrence = occurrence }
        wanted[i] = { start, stop }
    end
    local found = {}
    for _, s in
        ipairs(coincide.project({ documents = { d = { text = text } }, segments = segments }):segments())
    do
        found[tonumber(s.code)] = { s.start, s.stop }
    end
    lu.assertEquals(found, wanted)
end

return tests
