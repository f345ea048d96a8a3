-- `coincide agree` as its users see it.

local display = require "coincide.core.display"
local json = require "json"
local lu = require "luaunit"
local support = require "support"

local suite = {}

-- By hand: in mood both mark 0-10 and 20-30 of 100 and differ on the second code; 話題 is overlapped by ana.
local PROJECT = [[
name: Pilot
coders: [ana, ben, cy]
domains:
  mood: [calm, tense]
  話題: [仕事, 家庭]
  "A domain with quite a long name": [a code with a name that is longer still than that, second]
  spare: [never]
documents:
  both: {length: 100, read_by: [ana, ben]}
  alone: {length: 50, read_by: [cy]}
segments:
  - {coder: ana, document: both, start: 0, end: 10, codes: [calm, 仕事, 家庭]}
  - {coder: ben, document: both, start: 0, end: 10, codes: [calm, 仕事]}
  - {coder: ana, document: both, start: 20, end: 30, codes: [calm, second]}
  - {coder: ben, document: both, start: 20, end: 30, code: tense}
  - {coder: ben, document: both, start: 25, end: 60, code: a code with a name that is longer still than that}
  - {coder: cy, document: alone, start: 0, end: 10, code: calm}
]]

local function agree(yaml, ...)
    local done = support.run { "agree", support.file("project.yaml", yaml), ... }
    lu.assertEquals({ done.status, done.err }, { 0, "" })
    return done.out
end

local function as_one_line(text)
    return (text:gsub("%s+", " "))
end

function suite.test_it_opens_with_what_was_analysed_and_left_out()
    local opening = as_one_line(agree(PROJECT):match "^(.-)Agreement by domain")
    support.assert_says(opening, "Pilot", "ana and ben", "1 document, 100 characters, 9 segments", "ATLAS.ti")
    lu.assertStrContains(opening, "Left out 1 document that fewer than two of the coders read")
end

function suite.test_a_domain_has_one_line_with_the_measures_side_by_side()
    -- Kappa: they differ on 20 decisions, where chance expects (20*90 + 10*80 + 10*100) / 100 = 36.
    -- cu-α: Do = 1/2 and De = (40^2 - 30^2 - 10^2) / (40^2 - 4 * 10^2) = 1/2.
    local line = as_one_line(agree(PROJECT):match "\nmood[^\n]*")
    lu.assertEquals(line, " mood 2 50.0% 0.500 0.444 1.000 0.000 100%")
end

function suite.test_every_dash_is_explained()
    local notes = as_one_line(agree(PROJECT):match "\nNotes\n(.*)")
    support.assert_says(
        notes,
        "No cu-α for 話題. A coder put two codes",
        "coincide check",
        "Nobody used this domain"
    )
end

function suite.test_it_fits_80_columns_and_aligns_wide_characters()
    for _, text in ipairs {
        agree(PROJECT),
        agree(PROJECT, "--measure", "all"),
        agree(PROJECT, "--by", "pair", "--by", "document"),
        support.run({ "agree", "projects/interviews", "--by", "without", "--unit", "word" }).out,
    } do
        lu.assertTrue(display.width(text) <= 80 and #text > 500)
        lu.assertNotStrContains(text, "\27")
        lu.assertNil(text:lower():find "%f[%a]nan%f[%A]")
    end
    local text = agree(PROJECT)
    lu.assertEquals(
        display.width(text:match "\n(話題[^\n]-%%)"),
        display.width(text:match "\n(mood[^\n]-%%)")
    )
end

function suite.test_the_weakest_code_comes_first_and_unused_ones_are_named()
    local codes = agree(PROJECT, "--domain", "mood", "--domain", "spare"):match "weakest first(.*)"
    lu.assertTrue(codes:find "mood::tense" < codes:find "mood::calm")
    lu.assertStrContains(codes, "Not used in the documents compared: spare::never")
end

function suite.test_a_long_list_of_codes_is_cut_and_says_how_to_see_it_all()
    local yaml = { "coders: [a, b]\ndocuments: {d: {length: 400}}\nsegments:" }
    for i = 1, 30 do
        yaml[#yaml + 1] = ("- {coder: a, document: d, start: %d, end: %d, code: k%d}"):format(i, 2 * i + 1, i)
        yaml[#yaml + 1] = ("- {coder: b, document: d, start: %d, end: %d, code: k%d}"):format(i, 2 * i, i)
    end
    for i = 1, 30 do
        yaml[#yaml + 1] = (i == 1 and "codes:\n" or "") .. "- k" .. i
    end
    local text = agree(table.concat(yaml, "\n"))
    lu.assertStrContains(text, "And 5 more codes; --scope code")
    lu.assertNotStrContains(text, "\nk30")
    lu.assertStrContains(agree(table.concat(yaml, "\n"), "--scope", "code"), "\nk30")
end

function suite.test_a_domain_that_allows_overlaps_shows_its_Cu_alpha()
    local text = agree((PROJECT:gsub("話題: (%b[])", "話題: {exclusive: false, codes: %1}")))
    lu.assertNotStrContains(as_one_line(text), "No cu-α for 話題")
    lu.assertStrContains(as_one_line(text), "whose codes may overlap (話題)")
end

function suite.test_rounds_stand_beside_the_total_in_text_alone()
    local text = support.run({ "agree", "projects/interviews" }).out
    lu.assertStrContains(as_one_line(text), "Domain Measure pilot final Total")
    lu.assertNotStrContains(
        support.run({ "agree", "projects/interviews", "--round", "final" }).out,
        "By round"
    )
    for _, row in
        ipairs(json.decode(support.run({ "agree", "projects/interviews", "--format", "json" }).out).results)
    do
        lu.assertNotEquals(type(row.round), "string")
    end
end

function suite.test_one_coder_is_told_how_to_add_another()
    local text =
        agree "codes: [k]\ndocuments: {d: {length: 9}}\nsegments: [{coder: ana, document: d, code: k}]"
    support.assert_says(as_one_line(text), "Only ana has coded", "NAME=FILE")
    lu.assertNotStrContains(text, "Holsti")
end

function suite.test_bad_input_gives_no_number()
    local path =
        support.file("project.yaml", (PROJECT:gsub("code: tense", "code: tnese"):gsub("end: 60", "end: 600")))
    local done = support.run { "agree", path }
    lu.assertEquals({ done.status, done.out }, { 2, "" })
    support.assert_says(done.err, "project.yaml:15:", "tense", "project.yaml:16:", "600")
end

function suite.test_output_never_replaces_an_input()
    local path = support.file("project.yaml", PROJECT)
    lu.assertEquals(support.run({ "agree", path, "--format", "json", "-o", path }).status, 2)
    lu.assertEquals(support.read(path), PROJECT)
end

return suite
