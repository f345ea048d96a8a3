-- Each fault in a project file, with its place, cause and remedy; and the limits.

local coincide = require "coincide"
local helpers = require "project.helpers"
local lu = require "luaunit"
local support = require "support"

local HEAD, load, refuses = helpers.HEAD, helpers.load, helpers.refuses

local tests = {}

local function count_lines(text)
    return select(2, text:gsub("\n", "")) + 1
end

local function refuses_alone(yaml, ...)
    local message = refuses(yaml, ...)
    lu.assertEquals(count_lines(message), 1, message)
end

local function refuses_segment(fields, ...)
    refuses_alone(
        HEAD .. "excerpts: {x1: {document: d, quote: two}}\nsegments:\n- {" .. fields .. "}",
        "p.yaml:6:",
        ...
    )
end

function tests.test_words_that_a_comment_would_cut()
    local segment = HEAD .. "segments:\n- coder: ana\n  document: d\n  code: calm #seen\n  quote: one two"
    refuses_alone(segment .. " #4 was empty\n", "p.yaml:8:", "at the #", "in quotes")
    refuses_alone("documents:\n  post:\n    text: At last #nightshift", "p.yaml:3:", "at the #")
    for _, ending in ipairs { " # checked\n", "\n#checked\n" } do
        lu.assertEquals(load(segment .. ending):segments()[1].text, "one two")
    end
end

function tests.test_unknown_names()
    refuses_segment("coder: bne, document: d, code: calm", ":6:11:", 'no coder "bne"; did you mean "ben"?')
    refuses_segment("coder: xyzzy, document: d, code: calm", "the coders are ana, ben")
    refuses_segment("coder: ana, document: dd, code: calm", 'no document "dd"; did you mean "d"?')
    refuses_segment("coder: ana, document: d, code: tnese", 'did you mean "tense"?')
    refuses_segment('coder: ana, document: d, code: "mod::calm"', 'did you mean "mood::calm"?')
    refuses_segment("coder: ana, excerpt: x2, code: calm", 'no excerpt "x2"; did you mean "x1"?')
    refuses_segment("coder: ana, excerpt: the very words, code: calm", "as a quote")
    refuses("rounds: [pilot]\ndocuments: {d: {round: pilto}}", ":2:24:", 'did you mean "pilot"?')
    refuses("coders: [ana]\ndocuments: {d: {read_by: [anna]}}", ":2:27:", 'did you mean "ana"?')
    refuses(
        "domains: {a: [x], b: [x]}\nsegments: [{coder: c, document: d, code: x}]",
        'write "a::x" or "b::x"'
    )
    refuses('segments: [{coder: c, document: d, codes: ["a::x", "b::x", x]}]', 'write "a::x" or "b::x"')
    refuses('segments: [{coder: " ", document: d, code: x}]', "the coder has no name")
end

function tests.test_incomplete_and_contradictory_segments()
    local base = "coder: ana, document: d, code: calm, "
    refuses_segment("document: d, code: calm", "no coder")
    refuses_segment("coder: ana, code: calm", "no document")
    refuses_segment("coder: ana, document: d, codes: []", "no code")
    refuses_segment("coder: , document: d, code: calm", "coder is blank")
    refuses_segment("coder: ana, document: d, code: [calm]", "for a list, write codes:")
    refuses_segment("coder: [ana], document: d, code: calm", "coder must be text, not a list")
    refuses_segment(base .. "codes: [tense]", "both code and codes")
    refuses_segment(base .. "start: 1", "a start but no end")
    refuses_segment(base .. "end: 1", "an end but no start")
    refuses_segment(base .. "start: , end: 1", "start is blank")
    refuses_segment(base .. 'quote: ""', "quote is blank")
    refuses_segment(base .. "occurrence: 1", "goes with a quote")
    refuses_segment(base .. "quote: one, occurrence: 0", "counts from 1")
    refuses_segment(base .. "excerpt: x1, quote: two", "remove its start, end and quote")
    refuses_segment("coder: ana, document: e, excerpt: x1, code: calm", 'is in "d"')
    refuses_alone("segments:\n-\n", "a segment is blank")
    refuses_alone("excerpts: {x: {document: d}}", "has no place")
    refuses_alone("excerpts: {x: {start: 0, end: 1}}", "has no document")
    refuses_alone(
        "documents: {d: {read_by: [a]}}\nsegments: [{coder: b, document: d, code: c}]",
        '"b" coded "d" but is not in its read_by'
    )
end

function tests.test_bad_ranges()
    local base = "coder: ana, document: d, code: calm, "
    refuses_segment(base .. "start: 3, end: 3", "greater than the start")
    refuses_segment(base .. "start: 0, end: 18", "18", "length is 17")
    for _, number in ipairs { "-1", "1.5", "1e3", "0x10", "one", ".", "2.000" } do
        refuses_segment(base .. "end: 9, start: " .. number, "whole number")
    end
    for _, number in ipairs { "1099511627777", "18446744073709551617", ("9"):rep(99) } do
        refuses_segment(base .. "start: 0, end: " .. number, "limit of 2^40")
    end
    refuses_alone("documents: {d: {length: 1099511627777}}", "limit of 2^40")
    refuses_alone("documents: {d: {length: 5, range: [0, 6]}}", "past the end")
    refuses_alone("documents: {d: {range: [4, 2]}}", "greater end")
    refuses_alone("documents: {d: {range: [1, 2, 3]}}", "greater end")
    refuses_alone("documents: {d: {before_edits: [{ranges: [[4, 2]]}]}}", "greater end")
    refuses_alone("documents: {d: {text: abc, length: 4}}", "length of 4 here, but of 3")
end

function tests.test_quotes_that_do_not_fit()
    local base = "coder: ana, document: d, code: calm, "
    refuses_segment(base .. "quote: one", "stands 2 times", "occurrence: 2")
    refuses_segment(base .. "quote: one, occurrence: 3", "the last is 2")
    refuses_segment(base .. "quote: four", 'is not in "d"')
    refuses_segment(
        base .. "quote: one two one’s",
        'where it has "ne two one’s", the text has "ne two one three"'
    )
    refuses_segment(base .. "quote: two, start: 5, end: 8", 'holds "wo "', "stands at 4 to 7")
    refuses_segment(base .. "quote: six, start: 5, end: 80", "nor is it anywhere else")
    refuses_segment(base .. 'quote: "one two one\\n"', ">- or |-")
    refuses(
        'documents: {d: {text: "the first\\nline"}}\n'
            .. "segments: [{coder: a, document: d, code: c, quote: the first line}]",
        "line break where it has a space"
    )
    refuses_segment("coder: ana, document: e, code: calm, quote: x", '"e" has no text')
    refuses("documents: {d: {text: aaa}}\nsegments: [{coder: a, document: d, code: c, quote: aa}]", "2 times")
end

function tests.test_a_quote_that_only_looks_like_the_text_is_shown_beside_it()
    for quote, words in pairs {
        ["It's"] = 'where it has "It\'s", the text has "It’s Été – so it is"',
        ["été"] = 'the text has "Été – so it is"',
        ["Été — so"] = 'where it has "Été — so", the text has "Été – so it is"',
        ["so it"] = "line break where it has a space",
        ["“Été”"] = "use straight ones",
    } do
        local segments = ("segments: [{coder: a, document: d, code: c, quote: %s}]"):format(quote)
        refuses_alone('documents: {d: {text: "It’s Été – so\\nit is"}}\n' .. segments, words)
    end
    refuses('documents: {d: {text: ""}}\nsegments: [{coder: a, document: d, code: c, quote: x}]', "is empty")
end

function tests.test_a_list_without_brackets_is_not_taken_for_one_name()
    refuses_alone("documents:\n  d:\n    in_progress: ana, ben", ":3:18:", "[one, two]")
    refuses_alone("ignore:\n  coders: admin, test", "[one, two]")
    refuses_alone("segments:\n- coder: a\n  document: d\n  codes: calm, tense", "[one, two]")
    lu.assertEquals(load('documents:\n  d:\n    read_by: "Silva, Ana"').coders, { "Silva, Ana" })
end

function tests.test_a_source_credited_as_people_type_it()
    refuses_alone("sources: [{ben: b.csv}]", 'no key "ben"', "file, coder")
    local p = load("sources: [ben = b.csv]", { ["b.csv"] = "document,code,start,end\nd,c,0,4\n" })
    lu.assertEquals(helpers.listed(p), { "ben d 0-4 c" })
end

function tests.test_a_null_round_is_no_round()
    local p = load "documents: {d: {round: null}}\nsegments: [{coder: a, document: d, code: c, round: ~}]"
    lu.assertEquals({ p.rounds, helpers.listed(p) }, { {}, { "a d all c" } })
end

function tests.test_texts_as_a_word_processor_or_windows_names_them()
    refuses_alone("documents: {d: {file: Interview.DOCX}}", "not plain text")
    refuses_alone("documents: {d: {file: a.rtf}}", "not plain text")
    refuses_alone([[documents: {d: {file: texts\a.txt}}]], "with / between")
    refuses_alone([[documents: {d: {file: "C:\Users\a.txt"}}]], "write / instead")
end

-- In "é🙂\nend" the last word starts at character 3, UTF-16 unit 4 and byte 7; CRLF adds one to each.
function tests.test_a_mismatch_names_the_way_of_counting()
    for start, words in pairs {
        [4] = "UTF-16 units:",
        [7] = "bytes:",
        [5] = "UTF-16 units, and",
        [8] = "bytes, and",
    } do
        local segment = ("{coder: a, document: d, code: c, quote: end, start: %d, end: %d}"):format(
            start,
            start + 3
        )
        refuses('documents: {d: {text: "é🙂\\nend"}}\nsegments: [' .. segment .. "]", words, "are 3 to 6")
    end
    refuses(
        'documents: {d: {text: "a\\nb"}}\n'
            .. "segments: [{coder: a, document: d, code: c, quote: b, start: 3, end: 4}]",
        "CRLF"
    )
end

function tests.test_keys()
    refuses_segment("coder: ana, documnet: d, code: calm", 'no key "documnet"; did you mean "document"?')
    refuses_segment(
        "coder: ana, document: d, code: calm, quote: one, and more",
        "in quotes, as it holds a comma"
    )
    refuses_segment("coder: ana, document: d, code:calm", "space after the colon")
    refuses_segment("coder: ana, document: d, code: calm, code: tense", 'the key "code" twice')
    refuses_alone("segmnets: []", ":1:1:", 'did you mean "segments"?')
    refuses_alone("zzz: 1", "the choices are coincide, name")
    refuses_alone("coders: [a]\ncoders: [b]", ":2:1:", "twice")
    refuses_alone("coders: [a, a]", '"a" is given twice')
    refuses_alone("documents: {d: {}, d: {}}", '"d" is given twice')
    refuses_alone("audit: {rules: [{min: 1, min: 2}]}", '"min" is given twice')
    refuses_alone("domains: {mood: {calm: At ease}}", "go under codes:")
    refuses_alone("{[a]: b}", "a key must be text")
    refuses_alone("coders: {a: {aliases: [b]}, b: {}}", 'already means the coder "b"')
    refuses_alone("codes: {a: {aliases: [z]}, b: {aliases: [z]}}", 'already means the code "a"')
end

function tests.test_values_of_the_wrong_shape()
    refuses_alone("coders: ana, ben", "must be a list, not text")
    refuses_alone("segments: {coder: a}", "must be a list, not a mapping")
    refuses_alone("- a\n- b", "a project must be a mapping")
    refuses_alone("documents: {d: d.txt}", "{file: PATH}")
    refuses_alone("documents: [{length: 1}]", "needs a name")
    refuses_alone("documents: {d: {name: e}}", "remove name")
    refuses_alone("documents: {d: {text: a, file: a.txt}}", "both a file and a text")
    refuses_alone("documents: {d: {read_by: all}}", "goes at the top")
    refuses_alone("read_by: [ana]", "goes in a document")
    refuses_alone("read_by: codde", 'did you mean "coded"?')
    refuses_alone("domains: {m: {exclusive: maybe}}", "true, false")
    refuses_alone("sources: [{coder: a}]", "names no file")
end

function tests.test_the_file_as_a_whole()
    for _, empty in ipairs { "", "# nothing\n", "---\n", "{}" } do
        refuses_alone(empty, "p.yaml:", "empty")
    end
    refuses_alone("coders: [a]\n---\ncoders: [b]", ":2:1:", "second YAML document")
    refuses_alone("coincide: 2\nnovelty: 1", ":1:11:", "format 2", "update")
    refuses_alone("coincide: 0", "no format 0")
    refuses_alone("documents:\n\td: {}", ":2:1:", "not tabs")
    refuses_alone("coders: [a, b\ncodes: [c]", "starts on line 1", "close the bracket")
    refuses_alone("name: a: b", "colon in quotes")
    refuses_alone("coders: [a]\nname: caf\xE9\n", "p.yaml:2:", "--encoding")
    refuses_alone('name: "a\\0b"', "NUL")
    refuses_alone("name: !important one", "in quotes")
    refuses_alone("name: *none", "no anchor")
    refuses_alone("audit: &a [*a]", "inside the node")
    refuses_alone("audit: {<<: text}", "alias of a mapping")
    support.assert_fails(function()
        coincide.load "no/such.yaml"
    end, "no such file")
end

function tests.test_every_error_at_once_then_a_count()
    local message = refuses(
        HEAD
            .. "segments:\n- coder: ana\n  document: d\n  code: tnese\n  start: 9\n  end: 2\n"
            .. ("- {coder: ana, document: d, code: tnese}\n"):rep(100),
        "p.yaml:5:3: error: the end",
        "p.yaml:7:9: error: there is no code",
        "p.yaml:57:3:",
        "and 52 more errors"
    )
    lu.assertEquals(count_lines(message), 51)
end

function tests.test_a_text_that_cannot_be_read_is_one_error()
    refuses_alone(
        "documents: {d: {file: gone.txt}}\nsegments: [{coder: a, document: d, quote: x, code: c}]",
        "p.yaml:1:23:",
        "no such file"
    )
end

function tests.test_paths_stay_under_the_folder_unless_root_widens_it()
    local folder =
        support.folder { ["out.txt"] = "outside", ["other/project.yaml"] = "coders: [a]", ["in/dir/x"] = "" }
    support.shell(
        "ln -s ../out.txt link.txt && ln -s ../../other/project.yaml dir/project.yaml",
        { folder = folder .. "/in" }
    )
    for _, path in ipairs { "../out.txt", "link.txt", folder .. "/out.txt" } do
        local file = support.write(folder .. "/in/p.yaml", ("documents: {d: {file: %q}}"):format(path))
        support.assert_fails(function()
            coincide.load(file)
        end, "p.yaml:1:", "--root")
        lu.assertEquals(coincide.load(file, { root = folder }):text "d", "outside")
    end
    for _, source in ipairs { "../other", "dir" } do
        local file = support.write(folder .. "/in/p.yaml", "sources: " .. source)
        support.assert_fails(function()
            coincide.load(file)
        end, "--root")
        lu.assertEquals(coincide.load(file, { root = folder }).coders, { "a" })
    end
end

function tests.test_discreet_messages_hold_no_text()
    local yaml = [[
documents: {d: {text: the secret word}, e: {text: a secret}}
sources: [other.yaml]
segments:
- {coder: a, document: d, code: c, quote: the secret words}
- {coder: a, document: d, code: c, quote: secret, start: 3, end: 10}
- {coder: a, document: d, code: c, quote: the, secret}
- {coder: a, code: c, excerpt: the secret word}
]]
    local message = support.assert_fails(function()
        load(yaml, { ["other.yaml"] = "documents: {e: {text: a secret too}}" }, { discreet = true })
    end, "withheld")
    lu.assertEquals(count_lines(message), 5)
    lu.assertNotStrContains(message, "secret")
end

-- These are parsed on a thread of their own.
function tests.test_a_large_file_reads_and_fails_as_a_small_one_does()
    local lines = { HEAD .. "segments:" }
    for i = 1, 9000 do
        lines[i + 1] = ("- {coder: ana, document: e, start: %d, end: 50, code: calm}"):format(i % 2)
    end
    local yaml = table.concat(lines, "\n") .. "\n"
    lu.assertEquals(#load(yaml):remove({ start = 1 }):segments(), 4500)
    refuses_alone(yaml .. "- {coder: ana, document: e, code: clam}", "p.yaml:9005:35:")
    refuses_alone(yaml .. "- {coder: ana, ]", "p.yaml:9005:16:", "not valid YAML")
    refuses_alone(yaml .. "---\nname: x", "second YAML document")
    refuses_alone("coincide: 2\n" .. yaml, "format 2")
    refuses_alone(("# no content\n"):rep(30000), "empty")
end

function tests.test_the_limit_on_nesting()
    lu.assertEquals(load("audit: " .. ("["):rep(63) .. ("]"):rep(63)).audit.kind, "list")
    refuses_alone("audit: " .. ("["):rep(64) .. ("]"):rep(64), "limit of 64")
    refuses_alone("audit: " .. ("["):rep(1000000), "limit of 64")
    refuses_alone(
        "audit: [&a " .. ("["):rep(40) .. ("]"):rep(40) .. ", " .. ("["):rep(40) .. "*a",
        "limit of 64"
    )
end

function tests.test_the_limit_on_aliases()
    local lines = { "audit:\n- &a0 [x, x, x, x, x, x, x, x, x, x]" }
    for i = 1, 9 do
        lines[i + 1] = ("- &a%d [%s]"):format(i, ("*a" .. i - 1):rep(10, ", "))
    end
    refuses_alone(table.concat(lines, "\n"), "limit of 1 million")
    refuses(
        "name: &long " .. ("x"):rep(1000000) .. "\nzzz: [" .. ("*long"):rep(300, ", ") .. "]",
        "limit of 1 million"
    )
end

function tests.test_the_limit_on_rounds()
    local segments = {}
    for round = 1, 65536 do
        segments[round] = { coder = "a", document = "d", code = "c", round = round }
    end
    support.assert_fails(function()
        coincide.project { segments = segments }
    end, "65,535 rounds")
end

return tests
