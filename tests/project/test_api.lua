-- Projects from Lua: making, reading and editing them, and misusing all of that.

local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"
local support = require "support"

local listed = helpers.listed

local tests = {}

local function small(read_by)
    return coincide.project {
        coders = { "ana", "ben" },
        domains = { mood = { "calm", "tense" }, topic = { "work" } },
        read_by = read_by,
        documents = { d = { text = "one two one three" }, e = { length = 50 } },
        excerpts = { x = { document = "d", start = 4, stop = 7 } },
        segments = {
            { coder = "ana", document = "d", start = 0, stop = 3, code = "calm" },
            { coder = "ana", document = "d", start = 8, ["end"] = 11, code = "calm" },
            { coder = "ben", excerpt = "x", codes = { "tense", "work" } },
            { coder = "ben", document = "e", code = "work" },
        },
    }
end

local function fails(call, argument, ...)
    support.assert_fails(function()
        call(argument)
    end, ...)
end

local function method(project, name)
    return function(argument)
        return project[name](project, argument)
    end
end

function tests.test_tables_give_what_the_file_gives()
    local from_file = helpers.load [[
name: project
coders: [ana, ben]
domains: {mood: [calm, tense], topic: [work]}
documents: {d: {text: one two one three}, e: {length: 50}}
excerpts: {x: {document: d, start: 4, end: 7}}
segments:
  - {coder: ana, document: d, start: 0, end: 3, code: calm}
  - {coder: ana, document: d, start: 8, end: 11, code: calm}
  - {coder: ben, excerpt: x, codes: [tense, work]}
  - {coder: ben, document: e, code: work}
]]
    lu.assertEquals(helpers.contents(small()), helpers.contents(from_file))
end

function tests.test_keys_are_taken_in_sorted_order()
    local p = coincide.project {
        documents = { z = {}, a = {}, [10] = {}, [9] = { length = 3.0 }, m = {} },
        domains = { b = { exclusive = false, codes = { y = "Why", x = {} } }, a = {} },
        audit = {},
    }
    lu.assertEquals(
        { p.documents, p.domains, p.codes },
        { { "9", "10", "a", "m", "z" }, { "a", "b" }, { "b::x", "b::y" } }
    )
    lu.assertEquals({ p:domain("b").exclusive, p:document(9).length, p.audit.kind }, { false, 3, "map" })
end

function tests.test_bad_tables()
    local function segment(fields)
        fields.coder, fields.document, fields.code = fields.coder or "a", "d", "c"
        return { segments = { { coder = "a", document = "d", code = "c" }, fields } }
    end
    local cycle, shared = {}, {}
    cycle[1] = cycle
    for _ = 1, 40 do
        shared = { shared, shared }
    end
    fails(coincide.project, "study.yaml", "use coincide.load")
    fails(coincide.project, {}, "empty")
    fails(coincide.project, { audit = cycle }, "limit of 64")
    fails(coincide.project, { zzz = shared }, "limit of 1 million")
    fails(coincide.project, { [true] = 1, [print] = 2 }, 'no key "true"', "a function")
    fails(coincide.project, { segments = { [1] = {}, [3] = {} } }, "must be a list")
    fails(coincide.project, segment { coder = print }, "project.segments:2:", "a function")
    fails(coincide.project, segment { coder = "a\0b" }, "NUL")
    fails(coincide.project, segment { quote = ("é"):sub(1, 1) }, "not UTF-8")
    fails(coincide.project, segment { start = 0, stop = 1, ["end"] = 2 }, "stop and end differ")
    for _, start in ipairs { 0 / 0, math.huge, -1, 0.5, math.mininteger, true } do
        fails(coincide.project, segment { start = start, stop = 9 }, "whole number")
    end
end

function tests.test_bad_arguments()
    local p = small()
    for _, inputs in ipairs { 7, "", {}, { "a.yaml", 7 } } do
        fails(coincide.load, inputs, "takes the path")
    end
    fails(coincide.load, "a\0.yaml", "NUL")
    fails(p.segments, { coder = "ana" }, "with a colon")
    fails(method(p, "segments"), { codr = "ana" }, "did you mean")
    fails(method(p, "select"), { code = "tnese" }, 'did you mean "tense"?')
    fails(method(p, "select"), { round = "final" }, "no rounds")
    fails(method(p, "code"), {}, "by its name")
    fails(method(p, "add"), "calm", "as a table")
    fails(method(p, "merge_codes"), { "calm", "tense" }, "as in { mood =")
    fails(method(p, "merge_codes"), { x = { calm = true } }, "needs a list")
    fails(method(p, "merge_codes"), { [" "] = { "calm" } }, "not blank")
    fails(method(p, "merge_codes"), { ["\xFF"] = { "calm" } }, "UTF-8")
    fails(method(p, "merge_codes"), { x = { "calm" }, y = { "calm" } }, "cannot become both")
    for _, range in ipairs { { -1, 2 }, { 3, 2 }, { 0, 18 }, { 0.5, 2 }, { 0, 0 / 0 }, { "0", 1 } } do
        lu.assertFalse((pcall(p.text, p, "d", range[1], range[2])))
    end
    lu.assertNil(p:text "e")
    lu.assertEquals(p:text("d", 12), "three")
end

function tests.test_segments_carry_their_text_and_can_be_narrowed()
    local p = small()
    lu.assertEquals(p:segments({ coder = "ana" })[2], {
        coder = "ana",
        document = "d",
        start = 8,
        stop = 11,
        ["end"] = 11,
        code = "mood::calm",
        text = "one",
    })
    lu.assertEquals(listed(p, { domain = "topic", document = "d" }), { "ben d 4-7 topic::work" })
    lu.assertEquals(#p:segments { domain = "topic", code = "tense" }, 3)
    lu.assertEquals(p:segments_by_coder(), { ana = 2, ben = 3 })
end

function tests.test_a_project_prints_as_a_summary()
    local p = small():rename { name = "A\27[31m" }
    support.assert_says(tostring(p), "5 segments", "2 coders: ana and ben", "2 domains: mood and topic")
    lu.assertNotStrContains(tostring(p), "\27")
    local fields = {}
    for key, value in pairs(p) do
        fields[key] = value
    end
    lu.assertEquals(fields.documents, { "d", "e" })
end

function tests.test_a_derived_project_outlives_its_parent()
    local p = small()
        :add({ coder = "ana", excerpt = "x", code = "work" })
        :select({ domain = "topic" })
        :select { document = "d" }
    collectgarbage()
    collectgarbage()
    lu.assertEquals(listed(p), { "ana d 4-7 topic::work", "ben d 4-7 topic::work" })
    lu.assertEquals({ p:excerpts()[1].name, p:text("d", 4, 7), p.domains }, { "x", "two", { "topic" } })
end

local function random_project(seed)
    math.randomseed(seed)
    local coders, codes, segments = { "ana", "ben", "cy" }, { "calm", "tense", "work", "home", "aside" }, {}
    local documents = {
        d = { text = ("so it goes "):rep(4) },
        e = { text = ("on and on\n\n"):rep(4) },
        f = { length = 44 },
    }
    for i = 1, math.random(8, 24) do
        local start, document = 4 * math.random(0, 8), ({ "d", "e", "f" })[math.random(3)]
        segments[i] = {
            coder = coders[math.random(3)],
            document = document,
            start = start,
            stop = start + 4 * math.random(2),
            code = codes[math.random(5)],
            round = document == "f" and "two" or ({ "one", "two" })[math.random(2)],
        }
    end
    return coincide.project {
        coders = coders,
        rounds = { "one", "two" },
        read_by = seed % 2 == 0 and "all" or "coded",
        domains = { mood = { "calm", "tense" }, topic = { "work", "home" } },
        codes = { "aside" },
        documents = documents,
        segments = segments,
    }
end

function tests.test_a_selection_measures_as_the_narrowed_whole()
    local choices = {
        { domain = "mood" },
        { coders = { "cy", "ana" } },
        { document = { "f", "d" } },
        { round = "one" },
        { round = "latest", domain = "topic", coders = { "ana", "ben" } },
    }
    for seed = 1, 12 do
        local p = random_project(seed)
        for _, which in ipairs(choices) do
            for _, unit in ipairs { "character", "excerpt" } do
                local narrowed = { unit = unit }
                for key, value in pairs(which) do
                    narrowed[key] = value
                end
                lu.assertEquals(
                    helpers.results(p:select(which), { unit = unit }),
                    helpers.results(p, narrowed),
                    seed
                )
            end
        end
        lu.assertEquals(
            helpers.results(
                p:select({ domain = "mood" }):select { coders = { "ana", "ben" } },
                { unit = "excerpt" }
            ),
            helpers.results(p, { domain = "mood", coders = { "ana", "ben" }, unit = "excerpt" })
        )
    end
end

function tests.test_adding_the_rest_gives_the_whole()
    for seed = 1, 6 do
        local p = random_project(seed)
        local theirs = p:segments { coder = "ana" }
        if #theirs > 0 then
            local fewer = p:remove(theirs)
            lu.assertEquals(fewer.segment_count, p.segment_count - #theirs)
            lu.assertEquals(helpers.contents(fewer:add(theirs)), helpers.contents(p))
        end
    end
end

function tests.test_add_checks_as_the_file_does_and_changes_nothing()
    local p = small()
    local more = p:add {
        { coder = "Ana", document = "d", quote = "three", code = "work" },
        { coder = "ana", excerpt = "x", code = "calm" },
    }
    lu.assertEquals(
        listed(more, { coder = "ana" }),
        { "ana d 0-3 mood::calm", "ana d 4-7 mood::calm", "ana d 8-11 mood::calm", "ana d 12-17 topic::work" }
    )
    lu.assertEquals({ p.segment_count, p:add({}).segment_count, #more:excerpts() }, { 5, 5, 1 })
    fails(
        method(p, "add"),
        { coder = "cy", document = "d", quote = "one", code = "clam" },
        'no coder "cy"',
        "2 times",
        '"calm"'
    )
    local open = coincide.project { segments = { { coder = "a", document = "d", code = "loose" } } }
    lu.assertEquals(
        listed(open:add { coder = "b", document = "e", code = "m::new", round = "r" }),
        { "a d all loose", "b e all m::new r" }
    )
    lu.assertEquals({ open.coders, open.codes, open.rounds }, { { "a" }, { "loose" }, {} })
    local stated = coincide.project { coders = { "a", "b" }, documents = { d = { read_by = { "a" } } } }
    fails(method(stated, "add"), { coder = "b", document = "d", code = "c" }, "not in its read_by")
end

function tests.test_remove_takes_descriptions()
    local p = small "coded"
    lu.assertEquals(
        listed(p:remove { quote = "one", occurrence = 2 }, { coder = "ana" }),
        { "ana d 0-3 mood::calm" }
    )
    lu.assertEquals(
        p:remove({ coder = "ana", document = "d", quote = "one", code = "calm" }).segment_count,
        3
    )
    lu.assertEquals(listed(p:remove { { excerpt = "x" }, { coder = "ana" } }), { "ben e 0-50 topic::work" })
    lu.assertEquals(p:remove({ coder = "ana" }):document("d").read_by, { "ana", "ben" })
    fails(method(p, "remove"), { coder = "ana", code = "work" }, "no segment")
    fails(method(p, "remove"), { { start = 0, stop = 3 }, { start = 0, stop = 4 } }, "description 2")
    fails(method(p, "remove"), { {} }, "which segments")
    fails(method(p, "remove"), { excerpt = "y" }, 'no excerpt "y"')
end

function tests.test_merging_codes()
    local p = small "all"
    lu.assertEquals(p:merge_codes({ any = { "tense", "calm" } }).codes, { "mood::any", "topic::work" })
    lu.assertEquals(p:merge_codes({ calm = "tense" }).codes, { "mood::calm", "topic::work" })
    local moved = p:merge_codes { ["new::all"] = { "work", "tense" } }
    lu.assertEquals({ moved.domains, moved.codes }, { { "mood", "new" }, { "mood::calm", "new::all" } })
    lu.assertEquals(listed(moved, { coder = "ben", document = "e" }), { "ben e 0-50 new::all" })

    local whole = random_project(3)
    local segments = whole:segments()
    for _, s in ipairs(segments) do
        s.code = s.code:gsub("^mood::.*", "mood::any")
    end
    local recoded = whole:merge_codes { any = { "calm", "tense" } }
    lu.assertEquals(
        helpers.results(recoded),
        helpers.results(recoded:remove(recoded:segments()):add(segments))
    )
end

function tests.test_renaming()
    local p = small():rename {
        coders = { ana = "ben", ben = "ana" },
        documents = { d = "first" },
        domains = { mood = "feeling" },
        codes = { calm = "still" },
    }
    lu.assertEquals(listed(p)[1], "ben first 0-3 feeling::still")
    fails(method(p, "rename"), { coders = { ana = "ben" } }, 'two coders would be named "ben"')
    fails(method(p, "rename"), { codes = { still = "tense" } }, "merge_codes")
end

-- Against a comparison of every pair.
function tests.test_overlaps()
    for seed = 1, 20 do
        local p = random_project(seed)
        local segments, wanted = p:segments(), 0
        for i, later in ipairs(segments) do
            local clashes = false
            for _, s in ipairs { table.unpack(segments, 1, i - 1) } do
                local together = s.coder == later.coder
                    and s.document == later.document
                    and s.round == later.round
                local rivals = s.code ~= later.code and p:code(s.code).domain == p:code(later.code).domain
                clashes = clashes or together and rivals and s.stop > later.start
            end
            wanted = wanted + (clashes and 1 or 0)
        end
        lu.assertEquals({ #p:overlaps(), p:overlaps().warnings }, { wanted, wanted })
    end
end

return tests
