-- A project's domains as ratings, against the same ratings listed position by position.

local brute = require "ratings.brute"
local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local CODES, CODERS, LENGTH = { "calm", "tense", "flat" }, { "ana", "ben", "cy" }, 12
local MASKS = { 0, 1, 2, 3, 4, 5, 6, 7 }

-- Returns the project, its characters as items whose values are masks of codes, and each item's document.
local function draw(documents)
    math.randomseed(documents)
    local shape =
        { coders = CODERS, domains = { mood = CODES, other = { "x" } }, documents = {}, segments = {} }
    local data, document_of = {}, {}
    for d = 1, documents do
        local readers = d % 3 == 0 and { "ana", "ben" } or CODERS
        shape.documents["d" .. d] = { length = LENGTH, read_by = readers }
        for _ = 1, LENGTH do
            data[#data + 1] = { 0, 0, #readers == 3 and 0 or nil }
            document_of[data[#data]] = d
        end
        for i = 1, 4 * #readers do
            local coder, code, start = i % #readers + 1, math.random(4), math.random(0, LENGTH - 1)
            local stop = math.min(LENGTH, start + math.random(5))
            table.insert(shape.segments, {
                coder = CODERS[coder],
                document = "d" .. d,
                start = start,
                ["end"] = stop,
                code = CODES[code] or "x",
            })
            for at = #data - LENGTH + start + 1, #data - LENGTH + stop do
                data[at][coder] = data[at][coder] | (1 << code - 1) & 7
            end
        end
    end
    return coincide.project(shape), data, document_of
end

function tests.test_characters_are_rated_by_their_codes_and_resampled_by_document()
    local project, data, document_of = draw(6)
    local ratings = project:ratings { domain = "mood" }
    for measure, definition in pairs {
        alpha = function(items)
            return (brute.alpha(items, MASKS, "identity"))
        end,
        fleiss = function(items)
            return (brute.kappa("fleiss", items, MASKS, "identity"))
        end,
        conger = function(items)
            return (brute.kappa("conger", items, MASKS, "identity"))
        end,
    } do
        local row, se = ratings[measure](ratings), brute.jackknife(data, 2, definition, document_of)
        lu.assertAlmostEquals({ row.value, row.se }, { definition(data), se }, 1e-12)
        local lowest = math.log((1 + row.value) / (1 - row.value)) - 2 * 2.570582 * se / (1 - row.value ^ 2)
        lu.assertAlmostEquals(math.log((1 + row.low) / (1 - row.low)), lowest, 1e-6)
        lu.assertEquals(
            { row.interval, row.unit, row.name, row.n },
            { "jackknife over 6 documents", "character", "mood", 72 }
        )
    end
    lu.assertStrContains(ratings:alpha({ interval = "bootstrap" }).interval, "over 6 documents")
end

local function share_of(a, b)
    local function bits(mask)
        return (mask & 1) + (mask >> 1 & 1) + (mask >> 2)
    end
    return a == b and 1 or bits(a & b) / bits(a | b)
end

function tests.test_sets_of_codes_and_pairs_of_coders()
    local project, data = draw(4)
    local expected = brute.alpha(data, MASKS, function(k, l)
        return 1 - share_of(MASKS[k], MASKS[l])
    end)
    local mood = project:ratings { domain = "mood", level = "set" }
    lu.assertAlmostEquals(mood:alpha({ weights = "jaccard" }).value, expected, 1e-12)
    local pair = mood:agree({ measure = "jaccard", by = "pair" })[2]
    local alone = project:ratings({ domain = "mood", level = "set", coders = { "ana", "cy" } }):jaccard()
    lu.assertEquals({ pair.pair, pair.interval }, { { "ana", "cy" }, "jackknife over 3 documents" })
    lu.assertAlmostEquals({ pair.value, pair.se }, { alone.value, alone.se }, 1e-12)
end

function tests.test_a_code_alone_gives_the_kappa_that_agree_does()
    local project = coincide.load "projects/interviews"
    for _, unit in ipairs { "character", "word", "line", "paragraph", "excerpt", "document" } do
        local how = { code = "worry", unit = unit, coders = { "ana", "ben" } }
        lu.assertAlmostEquals(project:ratings(how):cohen().value, project:kappa(how).value, 1e-12, unit)
    end
    lu.assertEquals(project:ratings().variables, project.domains)
end

local function one_document(document, codes)
    return coincide.project {
        coders = { "ana", "ben" },
        codes = codes or { "a", "b" },
        documents = { d = document },
        segments = {
            { coder = "ana", document = "d", start = 0, ["end"] = 5, code = codes and codes[1] or "a" },
            { coder = "ben", document = "d", start = 0, ["end"] = 2, code = codes and codes[1] or "a" },
        },
    }
end

function tests.test_the_characters_of_one_document_give_no_interval_or_verdict()
    local ratings = one_document({ length = 1 << 40 }):ratings()
    local row = ratings:cohen()
    lu.assertAlmostEquals(row.value, 4 / 7, 1e-9)
    lu.assertEquals({ row.n, row.verdict, row.low }, { 1 << 40, "too-few" })
    support.assert_says(row.note, "more than one document")
    for _, how in ipairs { { test = true }, { interval = "analytic" } } do
        support.assert_fails(function()
            ratings:cohen(how)
        end, "characters are not", "--unit paragraph")
    end
end

function tests.test_the_paragraphs_of_a_few_documents_speak_for_those_alone()
    local row = one_document({ text = "a\n\nb\n\nc\n\nd" }):ratings({ unit = "paragraph" }):percent()
    lu.assertEquals(row.value, 0.75)
    support.assert_says(row.interval, "4 passages", "these documents only")
end

function tests.test_names_of_codes_are_taken_as_they_are()
    local about = one_document({ length = 9 }, { "NA", "1", "1.0", "x|y", "?" })
        :ratings()
        :describe { level = "set" }
    lu.assertEquals({ about.ratings, about.value_count }, { 18, 6 })
end

function tests.test_uncoded_items_must_be_countable()
    support.assert_fails(function()
        one_document({}):ratings()
    end, "document d", "length")
    support.assert_fails(function()
        one_document({ length = 9 }):ratings { unit = "word" }
    end, "document d", "text")
end

return tests
