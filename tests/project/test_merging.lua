-- Several inputs as one project.

local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"
local support = require "support"

local code, listed, load, refi = helpers.code, helpers.listed, helpers.load, helpers.refi

local HEADER = "coder,document,start,end,code\n"
local TREE = "<Codes>"
    .. code("mood", code "calm", code("tense", code "very"))
    .. code("topic", code "work")
    .. code "aside"
    .. "</Codes>"

local tests = {}

-- Loads the named files, in order, from a folder of { [name] = bytes }.
local function merge(files, ...)
    local folder, inputs = support.folder(files), {}
    for i, name in ipairs { ... } do
        inputs[i] = name:gsub("[^=]*$", folder .. "/%0", 1)
    end
    return coincide.load(inputs)
end

local function jsonl(...)
    local lines = {}
    for i, record in ipairs { ... } do
        lines[i] = ('{"text": "%s", "label": [%s]}\n'):format(record[1], record[2] or "")
    end
    return table.concat(lines)
end

function tests.test_a_project_file_for_each_coder()
    local p = merge({
        ["a.yaml"] = "name: First\ncoders: [ana]\ndomains: {m: [calm]}\n"
            .. "documents: {d: {text: one two, read_by: ana}}\n"
            .. "segments: [{coder: ana, document: d, quote: one, code: calm}]",
        ["b.YML"] = "name: Second\ncoders: [x]\ndomains: {M: [Calm, tense]}\ndocuments: {D: {length: 7}}\n"
            .. "segments: [{document: D, quote: two, code: Calm}]",
    }, "a.yaml", "ben=b.YML")
    lu.assertEquals({ p.name, p.codes, p.documents }, { "First", { "m::calm", "m::tense" }, { "d" } })
    lu.assertEquals(listed(p), { "ana d 0-3 m::calm", "ben d 4-7 m::calm" })
    lu.assertEquals(p:document("d").read_by, { "ana", "ben" })
end

function tests.test_a_project_file_for_each_round()
    local body = "documents: {d: {round: %s}}\nsegments: [{coder: a, document: d, code: c}]"
    local p =
        merge({ ["1.yaml"] = body:format "pilot", ["2.yaml"] = body:format "final" }, "1.yaml", "2.yaml")
    lu.assertEquals(listed(p), { "a d all c pilot", "a d all c final" })
end

function tests.test_project_files_that_contradict_each_other()
    support.assert_fails(
        function()
            merge({
                ["a.yaml"] = "read_by: all\ndocuments: {d: {text: Un café noir}, "
                    .. "e: {length: 5, range: [0, 1]}}",
                ["b.yaml"] = "read_by: coded\ndocuments: {d: {text: Un cafè noir}, "
                    .. "e: {length: 6, range: [0, 2]}}",
            }, "a.yaml", "b.yaml")
        end,
        "other read_by",
        'first at position 6: "Un cafè noir" here, "Un café noir" there',
        "of 6 here, but of 5",
        "another range"
    )
end

function tests.test_a_final_line_end_makes_no_other_text()
    local files = {
        ["a.yaml"] = "documents: {d: {text: one}}",
        ["b.yaml"] = 'documents: {d: {text: "one\\n"}}',
        ["c.jsonl"] = jsonl { "one\\n" },
    }
    for _, order in ipairs { { "a.yaml", "b.yaml" }, { "b.yaml", "a.yaml" }, { "a.yaml", "c.jsonl" } } do
        local p = merge(files, table.unpack(order))
        lu.assertEquals({ p.documents, p:text "d", p:document("d").length }, { { "d" }, "one\n", 4 })
    end
end

function tests.test_a_file_with_an_equals_sign_in_its_name_is_a_file()
    local folder =
        support.folder { ["a=b.yaml"] = "coders: [own]", ["p.yaml"] = "sources: [a=b.yaml, cy=a=b.yaml]" }
    support.assert_says(support.run({ "check", "a=b.yaml", folder = folder }).out, "own (0)")
    lu.assertEquals(coincide.load(folder .. "/p.yaml").coders, { "own", "cy" })
end

function tests.test_segments_given_twice_count_once()
    local rows = HEADER .. "ana,d,0,3,c\nana,d,0,3,c\nben,d,0,3,c\n"
    local p = merge({ ["a.csv"] = rows, ["b.csv"] = rows .. "ben,d,4,5,c\n" }, "a.csv", "b.csv")
    lu.assertEquals(listed(p), { "ana d 0-3 c", "ana d 0-3 c", "ben d 0-3 c", "ben d 4-5 c" })
    lu.assertEquals(p.skipped, { { what = "segments that an earlier input already gave", count = 3 } })
end

function tests.test_sources_are_held_to_the_projects_lists()
    local files = { ["s.csv"] = HEADER .. "Ana S.,d,0,3,calm\nbne,dd,0,3,tnese\n" }
    local yaml = "coders: {ana: {aliases: [Ana S.]}, ben: }\ndomains: {mood: [calm, tense]}\n"
        .. "documents: {d: {length: 9}}\n"
    support.assert_fails(function()
        load(yaml .. "sources: [s.csv]", files)
    end, "s.csv:3", 'did you mean "ben"?', 'did you mean "d"?', 'did you mean "tense"?', "under ignore")
    lu.assertEquals(
        listed(load(yaml .. "sources: [s.csv]\nignore: {coders: [bne]}", files)),
        { "ana d 0-3 mood::calm" }
    )
    files["p.yaml"] = yaml
    lu.assertEquals(merge(files, "p.yaml", "s.csv").coders, { "ana", "ben", "bne" })
end

function tests.test_a_project_cannot_be_its_own_source()
    support.assert_fails(function()
        load("sources: [q.yaml]", { ["q.yaml"] = "sources: [p.yaml]" })
    end, "q.yaml:1:", "among its own sources")
    local twice =
        load("sources: [q.yaml, q.yaml]", { ["q.yaml"] = "segments: [{coder: a, document: d, code: c}]" })
    lu.assertEquals(twice.segment_count, 1)
end

function tests.test_a_code_tree_becomes_domains()
    local codings = {
        name = "d",
        { "ana", 0, 7, "calm" },
        { "ana", 4, 7, "very" },
        { "ben", 0, 3, "topic" },
        { "ben", 0, 3, "work" },
    }
    local p = merge({ ["x.qde"] = refi(TREE, { codings }) }, "x.qde")
    lu.assertEquals(
        p.codes,
        { "mood::calm", "mood::tense", "mood::tense/very", "topic::work", "topic", "aside" }
    )
    lu.assertEquals({ p:domain("mood").exclusive, p:domain("topic").exclusive }, { false, true })
    lu.assertEquals({ p.read_by, p.read_by_default }, { "coded", true })
end

function tests.test_a_set_is_a_domain_for_codes_in_no_tree()
    local sets =
        '<Sets><Set name="group"><MemberCode targetGUID="aside"/><MemberCode targetGUID="calm"/></Set></Sets>'
    local plain = refi(TREE, { { name = "d", { "ben", 0, 3, "aside" } } })
    local grouped = refi(TREE, { { name = "d", { "ana", 0, 3, "aside" }, { "ana", 4, 7, "calm" } } }):gsub(
        "</Project>",
        sets .. "%0"
    )
    local p = merge({ ["a.qde"] = grouped, ["b.qde"] = plain }, "b.qde", "a.qde")
    lu.assertEquals(listed(p), { "ben d 0-3 group::aside", "ana d 0-3 group::aside", "ana d 4-7 mood::calm" })
end

function tests.test_the_project_files_domains_override_the_tree()
    local codings = {
        name = "d",
        { "ana", 0, 7, "calm" },
        { "ana", 0, 3, "work" },
        { "ana", 8, 11, "very" },
        { "ana", 8, 11, "tense" },
        { "ana", 0, 3, "aside" },
    }
    local p = load(
        "domains: {mine: {codes: {calm: , job: {aliases: [topic/work]}, asides: }}, mood: [very]}\n"
            .. "read_by: all\nsources: [x.qde]",
        { ["x.qde"] = refi(TREE, { codings }) }
    )
    lu.assertEquals(
        p.codes,
        { "mine::calm", "mine::job", "mine::asides", "mood::very", "mood/tense", "aside" }
    )
    lu.assertEquals({ p:domain("mine").exclusive, #p:overlaps(), p.segment_count }, { true, 1, 5 })
    lu.assertEquals({ p.read_by, p.read_by_default, #p.warnings }, { "all", false, 2 })
    support.assert_says(
        p.warnings[1].message .. p.warnings[2].message,
        'not list the code "tense"',
        'apart from the project\'s "asides"'
    )
end

function tests.test_codes_of_one_name_under_two_parents_stay_apart()
    local tree = "<Codes>"
        .. code("good", code "other#1")
        .. code("bad", code "other#2", code "bad::worse")
        .. "</Codes>"
    local files = { ["x.qde"] = refi(tree, { { name = "d", { "ana", 0, 3, "1" }, { "ana", 4, 7, "2" } } }) }
    local p = load("domains: {good: [other]}\nsources: [x.qde]", files)
    lu.assertEquals(listed(p), { "ana d 0-3 good::other", "ana d 4-7 bad::other" })
    lu.assertEquals(p:domain("bad").codes, { "bad::other", "bad::worse" })
    lu.assertEquals(load("ignore: {codes: [bad]}\nsources: [x.qde]", files).codes, { "good::other" })
end

function tests.test_a_table_may_use_an_exports_short_names_and_texts()
    local p = merge({
        ["x.qde"] = refi(TREE, { { name = "d", { "ana", 0, 3, "calm" } } }),
        ["t.csv"] = "coder,document,quote,code\nben,D,three,Calm\n",
    }, "t.csv", "x.qde")
    lu.assertEquals(listed(p), { "ana d 0-3 mood::calm", "ben d 12-17 mood::calm" })
    lu.assertNil(p.read_by)
end

function tests.test_a_cell_may_lack_the_spaces_that_its_range_covers()
    local yaml, row =
        "documents: {d: {text: one two one}}\n", "coder,document,start,end,quote,code\na,d,3,8,two,c\n"
    lu.assertEquals(listed(load(yaml .. "sources: [s.csv]", { ["s.csv"] = row })), { "a d 3-8 c" })
    helpers.refuses(
        yaml .. "segments: [{coder: a, document: d, start: 3, end: 8, quote: two, code: c}]",
        "4 to 7"
    )
end

function tests.test_a_declared_document_that_no_export_has_is_pointed_out()
    local p = load(
        "documents: {intervew: {in_progress: [ana]}}\nsources: [x.qde]",
        { ["x.qde"] = refi(TREE, { { name = "interview" } }) }
    )
    support.assert_says(p.warnings[1].message, 'did you mean "interview"?')
end

function tests.test_documents_match_by_text_and_keep_their_recorded_readers()
    local files = {
        ["ana.jsonl"] = jsonl({ "same", '[0, 4, "c"]' }, { "same" }, { "hers" }),
        ["ben.jsonl"] = jsonl({ "his" }, { "same" }, { "same", '[0, 4, "c"]' }),
    }
    local p, found = merge(files, "ana.jsonl", "ben.jsonl"), {}
    for i, name in ipairs(p.documents) do
        local document = p:document(name)
        found[i] = { p:text(name), table.concat(document.read_by, " "), table.concat(document.coded_by, " ") }
    end
    lu.assertEquals(found, {
        { "same", "ana ben", "ana" },
        { "same", "ana ben", "ben" },
        { "hers", "ana", "" },
        { "his", "ben", "" },
    })
    local named = load(
        "documents: {mine: {text: hers}, out: {text: his}}\nignore: {documents: out}\n"
            .. "sources: [ana.jsonl, ben.jsonl]",
        files
    )
    lu.assertEquals({ #named.documents, named:document("mine").read_by }, { 3, { "ana" } })
end

function tests.test_recorded_readers_join_the_projects_own()
    local yaml = "coders: [ana, ben]\ndocuments: {d: {text: one}, e: {text: two}}\n"
        .. "segments: [{coder: ana, document: d, code: c}, {coder: ben, document: d, code: c}, "
        .. "{coder: ana, document: e, code: c}]\n"
    local function readers(rule)
        local p =
            merge({ ["p.yaml"] = yaml .. rule, ["m.jsonl"] = jsonl { "one" } }, "p.yaml", "model=m.jsonl")
        return { p:document("d").read_by, p:document("e").read_by }
    end
    lu.assertEquals(readers "read_by: all", { { "ana", "ben", "model" }, { "ana", "ben" } })
    lu.assertEquals(readers "read_by: coded", { { "ana", "ben", "model" }, { "ana" } })
    lu.assertEquals(readers "", { { "ana", "ben", "model" } })
end

function tests.test_excerpts_that_coders_cut_differently_are_free_segments()
    local function dedoose(range)
        return "Media Title,Excerpt Range,Excerpt Creator,Code: c Applied\nd,20-30,x,True\nd,"
            .. range
            .. ",x,True\n"
    end
    local files = { ["a.csv"] = dedoose "0-10", ["b.csv"] = dedoose "10-15", ["c.csv"] = dedoose "5-15" }
    lu.assertEquals(#merge(files, "ana=a.csv", "ben=b.csv"):excerpts(), 3)
    local path = support.folder() .. "/saved.yaml"
    merge(files, "ana=a.csv", "ben=b.csv"):save(path)
    lu.assertEquals(coincide.load(path):excerpts()[3].name, "e3")
    local free = merge(files, "ana=a.csv", "ben=c.csv")
    lu.assertEquals(#free:excerpts(), 0)
    support.assert_says(free.remarks[#free.remarks].text, "free segments")
end

return tests
