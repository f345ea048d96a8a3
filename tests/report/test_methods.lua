local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local FIGURE_12_11 = "projects/textbook/krippendorff-2019-figure-12-11.yaml"

local function paragraph_of(input, given)
    return coincide.load(input):methods(given).paragraph
end

function tests.test_it_reports_the_published_figure_with_its_variant()
    support.assert_says(
        paragraph_of(FIGURE_12_11, { variant = "krippendorff" }),
        "3 coders coded the same document (60 characters), marking 16 segments with 7 codes.",
        "overlapping segments were joined into one unit (variant “krippendorff”)",
        "cu-α was 0.724",
        "coincide " .. coincide.version
    )
end

function tests.test_excerpts_are_reported_by_kappa()
    local text = paragraph_of "projects/textbook/dedoose-fifty-excerpts.yaml"
    support.assert_says(text, "pooled kappa was 0.400", "the excerpt for", "(Landis & Koch, 1977)")
end

function tests.test_what_it_cannot_know_is_a_marked_gap_and_nobody_is_named()
    local text = paragraph_of "projects/interviews"
    local claims, gaps = text:gsub("%[TO ADD: [^]]+%]", "")
    lu.assertEquals(gaps, 3)
    for _, word in ipairs {
        "independent",
        "train",
        "discuss",
        "consensus",
        "%f[%w]ana%f[%W]",
        "chen",
        "i1",
        "yaml",
    } do
        lu.assertNil(claims:find(word), word)
    end
    support.assert_says(
        text,
        "the weakest codes were quotable",
        "1 code for a verdict",
        "pool 2 rounds",
        "(Zou, 2007)"
    )
end

function tests.test_the_latest_round_goes_by_its_name()
    local text = paragraph_of("projects/interviews", { round = "latest" })
    support.assert_says(text, "These values are for the round “final”.")
    lu.assertNotStrContains(text, "latest")
    lu.assertNotStrContains(text, "pilot")
end

function tests.test_a_small_study_names_its_weakest_codes_with_their_counts()
    -- The two codes that the coders swap; none of the six has ten segments a coder.
    local text = paragraph_of "projects/exports/cycling.qdpx"
    lu.assertNotNil(text:find "weakest codes were Barrier::roads %([^()]+, n = 5%), Barrier::traffic", text)
    support.assert_says(text, "too few instances of 6 codes")
end

function tests.test_every_measure_and_scale_has_its_reference()
    local project = coincide.load "projects/interviews"
    for _, scale in ipairs(require("coincide.scales").names()) do
        local methods, cited, count =
            project:methods { measure = "all", scale = scale, round = "final" }, {}, 0
        for author, year in methods.paragraph:gmatch "[(;] ?(%u[^(),;]+), (%d%d%d%d)" do
            count, cited[author .. year] = count + (cited[author .. year] and 0 or 1), true
            local listed = "\n" .. table.concat(methods.references, "\n")
            lu.assertNotNil(listed:find("\n" .. author:match "%a+" .. "[^\n]-%(" .. year), author)
        end
        lu.assertTrue(count >= 7)
        lu.assertEquals(#methods.references, count)
    end
end

function tests.test_checksums_are_those_of_sha256sum()
    local one = support.shell("sha256sum " .. FIGURE_12_11).out:sub(1, 64)
    support.assert_says(paragraph_of(FIGURE_12_11), "1 input file (SHA-256 " .. one)
    local command = "sha256sum project.yaml texts/* | cut -c1-64 | LC_ALL=C sort | sha256sum"
    local all = support.shell(command, { folder = "projects/interviews" }).out:sub(1, 64)
    local methods = coincide.load(support.root .. "/projects/interviews"):methods()
    support.assert_says(tostring(methods), "13 input files (combined SHA-256 " .. all)
    lu.assertEquals(methods.inputs:first(2):column "file", { "project.yaml", "texts/i1.txt" })
end

local function small(documents, segments)
    return coincide.project {
        coders = { "a", "b", "c" },
        domains = { d = { "x", "y" }, e = { "z", "w" } },
        documents = documents,
        segments = coincide.rows(segments):map(function(s)
            return { document = s[1], coder = s[2], code = s[3], start = s[4], stop = s[4] + 5 }
        end),
    }
end

function tests.test_rotating_pairs_exclusions_and_undefined_values_are_said()
    local project = small({
        one = { length = 50, read_by = { "a", "b" } },
        two = { length = 50, read_by = { "b", "c" } },
        three = { length = 50, read_by = { "a" } },
    }, {
        { "one", "a", "x", 0 },
        { "one", "b", "x", 0 },
        { "two", "b", "y", 0 },
        { "two", "c", "y", 0 },
        { "two", "c", "z", 9 },
    })
    local text = project:methods().paragraph
    support.assert_says(
        text,
        "3 coders, 2 for each document, coded 2 documents",
        "Left out: 1 document",
        "No cu-α could be computed for e."
    )
    lu.assertNotStrContains(text, "SHA")
end

function tests.test_without_lengths_holsti_stands_in()
    local project = small(
        { one = { read_by = { "a", "b" } } },
        { { "one", "a", "x", 0 }, { "one", "b", "x", 0 }, { "one", "b", "x", 20 } }
    )
    -- 2M / (N1 + N2) = 2 * 5 / (5 + 10)
    support.assert_says(project:methods().paragraph, "Holsti's index was 0.667")
    lu.assertNotStrContains(project:methods().paragraph, "α-binary was")
end

function tests.test_no_code_is_weakest_where_all_are_equal()
    local project = small(
        { one = { length = 50, read_by = { "a", "b" } } },
        { { "one", "a", "x", 0 }, { "one", "b", "x", 0 }, { "one", "a", "y", 9 }, { "one", "b", "y", 9 } }
    )
    lu.assertNotStrContains(project:methods().paragraph, "weakest")
end

function tests.test_nothing_compared_claims_nothing()
    local project = small({ one = { length = 9, read_by = { "a" } } }, { { "one", "a", "x", 0 } })
    support.assert_says(project:methods().paragraph, "could not be assessed")
end

return tests
