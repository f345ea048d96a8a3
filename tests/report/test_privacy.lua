-- What a report must not hold is searched for in its bytes, in every format.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local FORMATS = { "html", "text", "markdown", "latex", "csv", "json", "xlsx" }

-- Every secret is one word, so that no writer can escape or wrap it out of sight.
local PROJECT = [[
name: Titleword by Quillon
coders: {Quillon Vasquez: {aliases: [Aliasword]}, zephyrine@hostword.example: {}, Ödmund: {}}
rounds: [first, QuillonAgain]
domains:
  mood:
    definition: As Vasquez drafted it
    codes:
      calm: Ask Zephyrine. For example "Disputedword"
      tense: Definitionword
      zephyrine’s idea: Hers
  Vasquez memos: [odmund_2, from Participantword]
documents:
  Participantword.txt: {file: Filenameword.txt}
  Lonerword: {text: Unreadword, read_by: [Ödmund]}
  Unsizedword: {}
read_by: all
ignore: {coders: [Ignoredword]}
segments:
]]

local function study()
    local lines, coders = { PROJECT }, { "Quillon Vasquez", "zephyrine@hostword.example", "Ödmund" }
    local function add(coder, round, quote, code)
        local format = '  - {coder: "%s", round: %s, document: Participantword.txt, quote: %s, code: "%s"}\n'
        lines[#lines + 1] = format:format(coder, round, quote, code)
    end
    for _, round in ipairs { "first", "QuillonAgain" } do
        for place, coder in ipairs(coders) do
            add(coder, round, "Agreedword", "calm")
            add(coder, round, "Disputedword", ({ "calm", "tense", "zephyrine’s idea" })[place])
            add(coder, round, "Disputedword", place == 1 and "odmund_2" or "from Participantword")
        end
    end
    add("Ignoredword", "first", "Agreedword", "calm")
    local text = "Agreedword Beforeword Disputedword Afterword"
    return support.folder {
        ["Folderword/Projectword.yaml"] = table.concat(lines),
        ["Folderword/Filenameword.txt"] = text,
    }
end

local function bytes_of(format, ...)
    local folder = study()
    local ran = support.run {
        folder = folder,
        "report",
        "Folderword/Projectword.yaml",
        "--format",
        format,
        "-o",
        "out",
        ...,
    }
    lu.assertEquals(ran.status, 0, ran.err)
    -- A workbook is a ZIP archive.
    return support.shell(format == "xlsx" and "unzip -p out" or "cat out", { folder = folder }).out:lower()
end

local function assert_holds(format, bytes, wanted, unwanted)
    for word in wanted:lower():gmatch "%S+" do
        lu.assertNotNil(bytes:find(word, 1, true), format .. " lacks " .. word)
    end
    for word in unwanted:lower():gmatch "%S+" do
        lu.assertNil(bytes:find(word, 1, true), format .. " holds " .. word)
    end
end

local UNDISPUTED = "Agreedword Beforeword Afterword Unreadword "
local NAMES = "Quillon Vasquez zephyrine hostword dmund Aliasword Ignoredword Participantword Lonerword "
    .. "Unsizedword Filenameword Projectword Folderword Titleword "

function tests.test_by_default_only_disputed_passages_are_quoted()
    for _, format in ipairs(FORMATS) do
        assert_holds(
            format,
            bytes_of(format),
            "Disputedword Quillon Participantword Filenameword",
            UNDISPUTED .. "Folderword"
        )
    end
end

function tests.test_full_text_adds_the_documents_that_were_compared()
    for _, format in ipairs(FORMATS) do
        assert_holds(format, bytes_of(format, "--full-text"), "Agreedword Afterword", "Unreadword")
    end
end

function tests.test_no_quotes_leaves_no_text_even_in_a_definition()
    for _, format in ipairs(FORMATS) do
        assert_holds(format, bytes_of(format, "--no-quotes"), "Quillon", UNDISPUTED .. "Disputedword")
    end
end

function tests.test_anonymous_leaves_no_text_and_no_name()
    for _, format in ipairs(FORMATS) do
        assert_holds(
            format,
            bytes_of(format, "--anonymous"),
            "calm tense",
            UNDISPUTED .. NAMES .. "Disputedword"
        )
    end
end

function tests.test_anonymous_takes_real_names_in_its_options()
    local narrowed = {
        "--coders",
        "ödmund,Quillon Vasquez",
        "--document",
        "Participantword.txt",
        "--round",
        "QuillonAgain",
        "--domain",
        "Vasquez memos",
    }
    local bytes = bytes_of("html", "--anonymous", table.unpack(narrowed))
    assert_holds("html", bytes, "", NAMES)
    support.assert_says(bytes, "coder a and coder c", "(round 2)", "(domain 2)")
end

function tests.test_full_text_is_refused_beside_the_options_that_forbid_it()
    for _, option in ipairs { "--no-quotes", "--anonymous" } do
        local ran = support.run { "report", "projects/interviews", "--full-text", option }
        lu.assertEquals({ ran.status, ran.out }, { 2, "" })
        support.assert_says(ran.err, "--full-text", option)
    end
end

function tests.test_pseudonyms_change_no_figure()
    local project = coincide.load "projects/interviews"
    local anonymous = project:anonymous()
    lu.assertEquals(anonymous.coders, { "Coder A", "Coder B", "Coder C" })
    lu.assertEquals(anonymous.codes, project.codes)
    lu.assertEquals(anonymous:agree():column "value", project:agree():column "value")
end

function tests.test_pseudonyms_ignore_what_a_script_did_to_the_lists()
    local project = coincide.load "projects/interviews"
    table.remove(project.coders, 1)
    local anonymous, given = project:anonymous { coders = { "ana", "chen" } }
    lu.assertEquals(anonymous.coders, { "Coder A", "Coder B", "Coder C" })
    lu.assertEquals(given.coders, { "Coder A", "Coder C" })
end

function tests.test_pseudonyms_go_on_past_z()
    local coders = {}
    for place = 1, 28 do
        coders[place] = "person" .. place
    end
    local names = coincide.project({ coders = coders, documents = { d = { length = 1 } } }):anonymous().coders
    lu.assertEquals({ table.unpack(names, 26) }, { "Coder Z", "Coder AA", "Coder AB" })
end

return tests
