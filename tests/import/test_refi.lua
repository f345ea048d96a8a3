-- REFI-QDA's coders, codes, sources and packaging.

local coincide = require "coincide"
local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local TEXT = "I slept well."
local SLEPT = kit.source(kit.selection(2, 7))

local function load(parts)
    return coincide.load(kit.qdpx(parts, TEXT))
end

local function codebook(codes)
    return "<CodeBook><Codes>" .. codes .. "</Codes></CodeBook>"
end

function tests.test_the_coder_is_the_codings_user_but_in_nvivo_the_selections()
    local sources = kit.source(kit.selection(2, 7, kit.coding "b", "a"))
    lu.assertEquals(load({ origin = "ATLAS.ti 9", sources = sources }).coders, { "Ben" })
    lu.assertEquals(load({ origin = "MAXQDA 24", sources = sources }).coders, { "Ben" })
    lu.assertEquals(load({ origin = "NVivo 14", sources = sources }).coders, { "Ana" })
    lu.assertEquals(
        load({ sources = kit.source(kit.selection(2, 7, kit.coding(nil), "b")) }).coders,
        { "Ben" }
    )
end

function tests.test_coders_share_a_quotation()
    local project = load { sources = kit.source(kit.selection(2, 7, kit.coding "a" .. kit.coding "b")) }
    kit.assert_segments(project, { "Ana i1 2-7 calm slept", "Ben i1 2-7 calm slept" })
end

function tests.test_codings_without_a_known_user()
    local path = kit.qdpx({ sources = kit.source(kit.coding(nil) .. kit.coding "{X9}") }, TEXT)
    lu.assertItemsEquals(coincide.load(path).coders, { "study", "x9" })
    support.assert_says(kit.notices(coincide.load(path)), 'credited to "study"', "NAME=FILE")
    lu.assertEquals(coincide.load("cai=" .. path).coders, { "cai" })
    lu.assertEquals(kit.notices(coincide.load("cai=" .. path)), "")
end

function tests.test_exports_of_one_name_clash_only_where_they_name_no_user()
    local function export(user, text)
        return kit.qdpx({ sources = kit.source(kit.coding(user)) }, text)
    end
    lu.assertEquals(coincide.load({ export("a", TEXT), export("b", TEXT) }).coders, { "Ana", "Ben" })
    kit.assert_unreadable({ export(nil, TEXT), export(nil, TEXT .. "\n") }, 'both be credited to "study"')
end

function tests.test_a_coding_under_a_source_covers_it()
    local project = load { origin = "NVivo", sources = kit.source(kit.selection(2, 7) .. kit.coding "b") }
    kit.assert_segments(project, { "Ana i1 2-7 calm slept", "Ben i1 0-13 calm I slept well." })
    lu.assertStrContains(kit.notices(project), "NVivo may credit")
end

function tests.test_guids_match_without_case_or_braces_and_names_without_prefixes()
    local xml = kit.qde { sources = kit.source(kit.selection(2, 7, kit.coding("{A}", "{C}"))) }
    xml = xml:gsub("<(/?)(%a)", "<%1q:%2"):gsub("xmlns", "xmlns:q")
    local bytes = kit.zip { { "My Study.QDE", xml }, { "Sources\\1.TXT", TEXT } }
    kit.assert_segments(kit.load("study.qdpx", bytes), { "Ana i1 2-7 calm slept" })
end

function tests.test_code_names_repeat_under_different_parents()
    local project = load {
        codebook = codebook [[<Code guid="m" name="mood "><Code guid="1" name="other"/></Code>
            <Code guid="t" name="topic"><Code guid="2" name="other"><Description>The rest</Description>
            <Code guid="3" name="other"/></Code></Code>]],
        sources = kit.source(kit.selection(2, 7, kit.coding("a", "1") .. kit.coding("b", "3"))),
    }
    kit.assert_segments(project, { "Ana i1 2-7 mood::other slept", "Ben i1 2-7 topic::other/other slept" })
    lu.assertEquals(project:code("topic::other").definition, "The rest")
end

function tests.test_cases_are_not_codes()
    local project = load {
        codebook = codebook '<Code guid="k" name="Nurse 1"><Code guid="c" name="calm"/></Code>',
        sources = kit.source(kit.selection(2, 7, kit.coding("a", "k") .. kit.coding "a")),
        more = '<Cases><Case guid="K"/></Cases>',
    }
    lu.assertEquals(project.codes, { "calm" })
    kit.assert_skipped(project, { cases = 1 })
end

function tests.test_sets_of_codes_are_domains()
    local sets = '<Sets><Set name="mood"><MemberCode targetGUID="c"/></Set><Set name="files"/></Sets>'
    lu.assertEquals(load({ sources = SLEPT, more = sets }).codes, { "mood::calm" })
end

function tests.test_a_codebook_alone()
    local qdc = '<CodeBook><Codes><Code guid="c" name="calm"/></Codes>'
        .. '<Sets><Set name="mood"><MemberCode guid="c"/></Set></Sets></CodeBook>'
    lu.assertEquals(kit.load("codes.qdc", qdc).codes, { "mood::calm" })
end

function tests.test_a_pdfs_quotation_counts_once_and_rectangles_are_skipped()
    local rectangle = '<PDFSelection guid="%s"><Representation><PlainTextContent>x</PlainTextContent>'
        .. "</Representation>%s</PDFSelection>"
    local sources = '<PDFSource name="paper" path="internal://1.pdf">'
        .. rectangle:format("Q1", kit.coding "a")
        .. rectangle:format("Q2", kit.coding "a" .. kit.coding "b")
        .. '<Representation name="other" plainTextPath="internal://1.txt">'
        .. kit.selection(2, 7):gsub(" ", ' guid="q1" ', 1)
        .. "</Representation></PDFSource>"
    local project = load { origin = "ATLAS.ti 8", sources = sources }
    kit.assert_segments(project, { "Ana paper 2-7 calm slept" })
    kit.assert_skipped(project, { rectangles = 2 })
end

function tests.test_recordings_count_milliseconds()
    local source = '<%sSource name="%s"><%sSelection begin="1500" end="93000">%s</%sSelection></%sSource>'
    local function recording(kind)
        return source:format(kind, kind:lower(), kind, kit.coding "a", kind, kind)
    end
    local project = load { sources = recording "Audio" .. recording "Video" }
    kit.assert_segments(project, { "Ana audio 1500-93000 calm", "Ana video 1500-93000 calm" })
end

function tests.test_a_transcript_is_a_document_beside_its_recording()
    local sources = [[<AudioSource name="talk"><Transcript plainTextPath="internal://1.txt">
        <SyncPoint guid="p" timeStamp="500" position="2"/><SyncPoint guid="q" position="7"/>
        <SyncPoint guid="r" timeStamp="900"/>
        <TranscriptSelection fromSyncPoint="P" toSyncPoint="Q">%s</TranscriptSelection>
        <TranscriptSelection fromSyncPoint="p" toSyncPoint="r">%s</TranscriptSelection></Transcript>
        <AudioSelection begin="500" end="900">%s</AudioSelection></AudioSource>]]
    local project = load { sources = sources:format(kit.coding "a", kit.coding "a", kit.coding "b") }
    kit.assert_segments(project, { "Ana talk (transcript) 2-7 calm slept", "Ben talk 500-900 calm" })
    kit.assert_skipped(project, { transcripts = 1 })
end

function tests.test_what_is_not_read_is_counted()
    local coded = kit.coding "a"
    local project = load {
        sources = kit.source(
            kit.selection(2, 7, "") .. kit.selection(3, 3) .. "<Novelty>" .. coded .. "</Novelty>"
        )
            .. ('<PictureSource name="p"><PictureSelection>%s</PictureSelection></PictureSource>'):format(
                coded
            )
            .. ('<AudioSource name="a"><Transcript><TranscriptSelection>%s'):format(coded)
            .. "</TranscriptSelection></Transcript></AudioSource>",
        more = "<Notes><Note>" .. kit.selection(0, 1, coded .. coded) .. "</Note></Notes>",
    }
    kit.assert_segments(project, {})
    kit.assert_skipped(project, {
        ["without a code"] = 1,
        empty = 1,
        lacks = 1,
        regions = 1,
        pictures = 1,
        transcripts = 1,
        memos = 2,
    })
end

function tests.test_a_missing_text_leaves_the_length_unknown()
    local project = coincide.load(kit.qdpx { sources = SLEPT })
    kit.assert_segments(project, { "Ana i1 2-7 calm" })
    lu.assertNil(project:document("i1").length)
    lu.assertStrContains(kit.notices(project), "lacks the text of 1")
end

function tests.test_sources_of_one_name_are_told_apart_by_their_texts()
    local function source(text, user)
        local content = "<PlainTextContent>" .. text .. "</PlainTextContent>"
        return ('<TextSource name="notes">%s%s</TextSource>'):format(content, kit.coding(user))
    end
    local project = coincide.load {
        kit.qdpx { sources = source("One", "a") .. source("Two", "a") },
        kit.qdpx { sources = source("Two", "b") .. source("One", "b") },
    }
    kit.assert_segments(project, {
        "Ana notes 0-3 calm One",
        "Ben notes 0-3 calm One",
        "Ana notes (2) 0-3 calm Two",
        "Ben notes (2) 0-3 calm Two",
    })
end

function tests.test_a_project_unpacked_renamed_or_zipped_again()
    local xml = kit.qde { sources = SLEPT }
    local folder = support.folder { ["p.qde"] = xml, ["Sources/1.txt"] = TEXT }
    local again = kit.zip {
        { "__MACOSX/s/._p.qde", "" },
        { "resources/p.qde", xml },
        { "resources/sources/1.txt", TEXT },
    }
    local zipped, renamed = support.file("s.zip", again), support.file("s", again)
    for _, path in ipairs { folder, folder .. "/p.qde", zipped, renamed } do
        kit.assert_segments(coincide.load(path), { "Ana i1 2-7 calm slept" })
    end
end

function tests.test_a_text_beside_the_archive()
    local xml = kit.qde { sources = kit.source(kit.selection(2, 7), "relative:///media\\1.txt") }
    local folder = support.folder { ["s.qdpx"] = kit.zip { { "p.qde", xml } }, ["media/1.txt"] = TEXT }
    kit.assert_segments(coincide.load(folder .. "/s.qdpx"), { "Ana i1 2-7 calm slept" })
end

function tests.test_faults()
    local function assert_fault(parts, text, ...)
        kit.assert_unreadable(kit.qdpx(parts, text), ...)
    end
    assert_fault(
        { sources = kit.source(kit.coding("a", "zz")) },
        TEXT,
        "study.qdpx:2:",
        "not in the codebook"
    )
    assert_fault({ sources = kit.source(kit.selection("-1", 7)) }, TEXT, 'startPosition is "-1"')
    assert_fault({ sources = SLEPT }, "caf\xE9 au lait", 'the text of "i1" is not UTF-8')
    assert_fault(
        { codebook = codebook '<Code guid="c" name="x"/><Code guid="C" name="y"/>' },
        TEXT,
        "GUID of another"
    )
    kit.assert_refused("study.qde", "<html/>", "no REFI-QDA project")
    kit.assert_refused("study.qde", "<Project>\n<Users>", "study.qde:2:", "cannot read the XML")
    kit.assert_refused("study.qdpx", kit.zip { { "ana.jsonl", "{}" } }, "unpack it")
    kit.assert_refused("study.qdpx", kit.zip { { "a.qde", "" }, { "b.qde", "" } }, "several")
    kit.assert_refused(
        "study.qdpx",
        kit.zip { { "a.qde", "<Project/>" .. (" "):rep(20), flags = 1 } },
        "password"
    )
    kit.assert_unreadable(support.folder { ["a.qde"] = "", ["b.qde"] = "" }, "several")
end

return tests
