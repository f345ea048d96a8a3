-- What Tab offers after a given text.

local chunks = require "coincide.repl.chunks"
local completion = require "coincide.repl.completion"
local lu = require "luaunit"

local tests = {}

local SETTING = [[
local coincide = require "coincide"
local project = coincide.project {
    coders = { "Zoë", "Zoé", "O'Neil" },
    domains = { emotion = { "relief", "worry" } },
    documents = { notes = { length = 9 } },
    segments = { { coder = "Zoë", document = "notes", code = "worry" } },
}
local nested = { { inner = { deepest = 1 } }, fail = error }]]

local function assert_completes(cases)
    local scope = {}
    chunks.compile(scope, SETTING)()
    for typed, expected in pairs(cases) do
        local insertion, listing = completion.complete(scope, typed)
        lu.assertEquals(insertion or listing or false, expected, typed)
    end
end

function tests.test_variables_and_fields()
    assert_completes {
        ["x = nes"] = "ted",
        ["'a' ..nes"] = "ted",
        ["string.rev"] = "erse",
        ["coincide.loa"] = "d",
        ["print(nested[1].inner.d"] = "eepest",
        ["nested.fail().x"] = false,
        ["nothing.at.al"] = false,
        ["if x then\n"] = "    ",
    }
end

function tests.test_methods_also_after_a_call()
    assert_completes {
        ["project:hol"] = "sti",
        ["project.cod"] = "e",
        ["project:select{ round = 'a}' }:Cu_"] = "alpha",
        ["project:agree():piv"] = "ot",
        ["project:holsti{}.ver"] = "dict",
        ['coincide.load "x":mer'] = "ge_codes",
    }
end

function tests.test_options_and_their_choices()
    assert_completes {
        ["project:agree{ mea"] = "sure = ",
        ["project:agree({ coders = { 'a' },\n  var"] = "iant = ",
        ["project:agree{ code = nes"] = "ted",
        ["project:holsti{ unit = 'pa"] = "ragraph'",
        ['project:agree{ measure = { "kappa", "hol'] = 'sti"',
        ["help 'merge_"] = "codes'",
    }
end

function tests.test_the_projects_names_of_the_right_kind()
    assert_completes {
        ["project:holsti{ domain = '"] = "emotion'",
        ["project:holsti{ code = 'emotion::w"] = "orry'",
        ["project:holsti{ code = 'n"] = false,
        ["project:segments{ coder = 'Z"] = "o",
        ["project:segments{ coder = 'Zo"] = "Zoé, Zoë",
        ["project:holsti{ coders = { 'Zoë', 'O"] = "\\'Neil'",
        ['project:text("no'] = 'tes"',
    }
end

return tests
