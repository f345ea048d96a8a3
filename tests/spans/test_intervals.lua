-- The jackknife by subtraction, against really leaving each block out and counting again by brute force.

local brute = require "spans.brute"
local coincide = require "coincide"
local draw = require "spans.draw"
local lu = require "luaunit"
local support = require "support"

local suite = {}

-- Student's t at .975, by degrees of freedom (Abramowitz and Stegun, table 26.10).
local T = { [4] = 2.776, [5] = 2.571, [6] = 2.447, [7] = 2.365 }

local function standard_error(replicates)
    local mean, squares = 0, 0
    for _, value in ipairs(replicates) do
        if type(value) == "string" then
            return nil
        end
        mean = mean + value / #replicates
    end
    for _, value in ipairs(replicates) do
        squares = squares + (value - mean) ^ 2
    end
    return math.sqrt(squares * (#replicates - 1) / #replicates)
end

local function without_each_document(data, measure, how)
    local names, replicates = {}, {}
    for name, document in pairs(data.documents) do
        names[#names + 1] = #document.read_by > 1 and name or nil
    end
    for i = 1, #names do
        how.document = draw.copy(names)
        table.remove(how.document, i)
        replicates[i] = brute.measure(data, measure, how)
    end
    return replicates
end

local function limits(row, margin)
    local v = row.value
    if row.Do or row.Pe then
        local centre, half = math.log((1 + v) / (1 - v)), 2 * margin / (1 - v ^ 2)
        return { 1 - 2 / (math.exp(centre - half) + 1), 1 - 2 / (math.exp(centre + half) + 1) }
    end
    local centre, half = math.log(v / (1 - v)), margin / (v * (1 - v))
    return { 1 / (1 + math.exp(half - centre)), 1 / (1 + math.exp(-half - centre)) }
end

local SUMMED = { "percent", "percent_coded", "holsti", "alpha_binary", "u_alpha", "cu_alpha", "ku_alpha" }
table.move({ "Cu_alpha", "Cu_alpha_domains", "kappa", "pooled_kappa", "span_f1" }, 1, 5, #SUMMED + 1, SUMMED)

function suite.test_the_jackknife_over_documents()
    local checked = 0
    for seed, options in ipairs { {}, { variant = "krippendorff" }, { unit = "word" } } do
        local data = draw.project(seed + 200, { documents = 6, coders = 3 })
        -- Two documents alike, in which nobody found anything.
        for _, name in ipairs { "blank", "empty" } do
            data.documents[name] = { text = "nothing to see", read_by = data.coders }
        end
        options.measure = SUMMED
        for _, row in ipairs(coincide.project(data):agree(options)) do
            local replicates = row.value
                and without_each_document(data, row.measure, draw.options_of(row, options))
            local se = replicates and standard_error(replicates)
            if row.low and se then
                lu.assertAlmostEquals(row.se, se, 1e-9, row.measure)
                lu.assertAlmostEquals({ row.low, row.high }, limits(row, T[#replicates - 1] * se), 5e-4)
                lu.assertEquals(row.interval, ("jackknife over %d documents"):format(#replicates))
                checked = checked + 1
            elseif se and se > 1e-9 and row.value > 0 then
                lu.fail(row.measure .. " should have an interval")
            elseif row.value and not row.low then
                lu.assertStrContains(row.note, "No interval")
            end
        end
    end
    lu.assertTrue(checked > 120)
end

local function segment(coder, document, start, stop, code)
    return { coder = coder, document = document, start = start, stop = stop, code = code }
end

local function empty_project()
    local domains = { d = { "x", "y" } }
    return { coders = { "a", "b" }, domains = domains, codes = {}, documents = {}, segments = {} }
end

local function add_document(data, name, length)
    data.documents[name] = { text = ("."):rep(length), read_by = data.coders }
end

-- The same coding twice: as one document, and as a document for each stretch between the cuts.
local function whole_and_cut(segments, cuts)
    local whole, cut, from = empty_project(), empty_project(), 0
    add_document(whole, "all", cuts[#cuts])
    whole.segments = segments
    for i, to in ipairs(cuts) do
        add_document(cut, "p" .. i, to - from)
        for _, s in ipairs(segments) do
            local start, stop = math.max(s.start, from) - from, math.min(s.stop, to) - from
            cut.segments[#cut.segments + 1] = start < stop and segment(s.coder, "p" .. i, start, stop, s.code)
                or nil
        end
        from = to
    end
    return whole, cut
end

local function assert_passages(segments, cuts, variant)
    local whole, cut = whole_and_cut(segments, cuts)
    for _, measure in ipairs { "percent", "holsti", "alpha_binary", "u_alpha", "cu_alpha", "pooled_kappa" } do
        local how = { domain = "d", variant = variant }
        local project = coincide.project(whole)
        local row = project[measure](project, how)
        lu.assertAlmostEquals(row.se, standard_error(without_each_document(cut, measure, how)), 1e-9, measure)
        support.assert_says(row.interval, #cuts .. " passages", "these documents only")
    end
end

function suite.test_a_passage_is_a_chain_with_the_gap_before_it()
    local segments, cuts = {}, {}
    for i = 1, 12 do
        local start = 20 * i - 17
        segments[#segments + 1] = segment("a", "all", start, start + 5 + i % 4, i % 3 == 0 and "y" or "x")
        segments[#segments + 1] = segment("b", "all", start + i % 3, start + 10, i % 4 == 0 and "y" or "x")
        cuts[i] = start + 10
    end
    cuts[12] = cuts[12] + 30
    assert_passages(segments, cuts, "atlasti")
end

local DENSE = {
    segment("a", "all", 2, 12, "x"),
    segment("a", "all", 12, 25, "y"),
    segment("a", "all", 27, 40, "x"),
    segment("b", "all", 4, 15, "x"),
    segment("b", "all", 16, 30, "y"),
    segment("b", "all", 30, 36, "x"),
}

function suite.test_dense_coding_is_cut_at_segment_ends()
    assert_passages(DENSE, { 12, 15, 25, 30, 36, 45 }, "characters")
end

function suite.test_one_long_chain_is_cut_into_fifty()
    local segments, cuts = {}, {}
    for i = 1, 50 do
        segments[#segments + 1] = segment("a", "all", 8 * i - 8, 8 * i - i % 3, i % 3 == 0 and "y" or "x")
        segments[#segments + 1] = segment("b", "all", 8 * i - 4, 8 * i + 2, i % 4 == 0 and "y" or "x")
        cuts[i] = 8 * i + 2
    end
    assert_passages(segments, cuts, "characters")
end

function suite.test_documents_are_the_blocks_from_five_up()
    local project = coincide.load "projects/interviews"
    local four = { "i1", "i2", "i3", "i4" }
    lu.assertStrContains(project:holsti({ document = four }).interval, "passages")
    four[5] = "i5"
    lu.assertEquals(project:holsti({ document = four }).interval, "jackknife over 5 documents")
end

-- By hand, for each passage of DENSE: its length, the positions that each coder coded, the positions that
-- just one coded, and the length of the joined unit that each coder's part belongs to.
function suite.test_a_unit_shares_its_squared_length_among_its_passages()
    local passages = {
        { length = 12, coded = { 10, 8 }, split = 2, unit = { 23, 11 } },
        { length = 3, coded = { 3, 3 }, split = 0, unit = { 23, 11 } },
        { length = 10, coded = { 10, 9 }, split = 1, unit = { 23, 20 } },
        { length = 5, coded = { 3, 5 }, split = 2, unit = { 13, 20 } },
        { length = 6, coded = { 6, 6 }, split = 0, unit = { 13, 20 } },
        { length = 9, coded = { 4, 0 }, split = 4, unit = { 13, 0 } },
    }
    local replicates = {}
    for left_out in ipairs(passages) do
        local N, coded, split, squares = 0, 0, 0, 0
        for i, p in ipairs(passages) do
            if i ~= left_out then
                N, coded, split = N + 2 * p.length, coded + p.coded[1] + p.coded[2], split + 2 * p.split
                squares = squares + p.coded[1] * p.unit[1] + p.coded[2] * p.unit[2]
            end
        end
        replicates[left_out] = 1 - (N - (N - coded + squares) / N) * split / (2 * coded * (N - coded))
    end
    local row = coincide.project((whole_and_cut(DENSE, { 45 }))):alpha_binary { domain = "d" }
    lu.assertAlmostEquals(row.se, standard_error(replicates), 1e-9)
end

-- Dedoose's table of 20 both, 5 and 10 one only, 15 neither, less one excerpt of each cell in turn.
function suite.test_each_excerpt_is_a_block()
    local replicates, cells = {}, { 20, 5, 10, 15 }
    for cell, count in ipairs(cells) do
        local t = draw.copy(cells)
        t[cell] = t[cell] - 1
        local x, y = t[1] + t[2], t[1] + t[3]
        for _ = 1, count do
            replicates[#replicates + 1] = 1 - 49 * (t[2] + t[3]) / (x * (49 - y) + y * (49 - x))
        end
    end
    local row = coincide.load("projects/textbook/dedoose-fifty-excerpts.yaml"):kappa { code = "applied" }
    lu.assertAlmostEquals(row.se, standard_error(replicates), 1e-9)
    support.assert_says(row.interval, "50 excerpts", "these documents only")
end

function suite.test_kappa_loses_a_pair_with_its_only_document()
    local data = empty_project()
    data.coders = { "a", "b", "c" }
    for i = 1, 6 do
        local name, partner = "d" .. i, i == 6 and "c" or "b"
        data.documents[name] = { text = ("."):rep(20 + i), read_by = { "a", partner } }
        table.insert(data.segments, segment("a", name, 2, 9 + i, "x"))
        table.insert(data.segments, segment(partner, name, i, 12, "x"))
    end
    local expected = standard_error(without_each_document(data, "pooled_kappa", {}))
    lu.assertAlmostEquals(coincide.project(data):pooled_kappa().se, expected, 1e-9)
end

function suite.test_kappa_keeps_its_digits_without_a_document_that_holds_nearly_all()
    local data = draw.project(7, { documents = 6, coders = 2 })
    for _, document in pairs(data.documents) do
        document.read_by = data.coders
    end
    data.documents.vast = { length = 1 << 40, read_by = data.coders }
    table.insert(data.segments, segment("coder1", "vast", 0, 1 << 39, "glad"))
    table.insert(data.segments, segment("coder2", "vast", 1 << 37, 1 << 39, "glad"))
    local project, replicates = coincide.project(data), {}
    for i in ipairs(project.documents) do
        local others = draw.copy(project.documents)
        table.remove(others, i)
        replicates[i] = project:pooled_kappa({ document = others, interval = "none" }).value
    end
    lu.assertAlmostEquals(project:pooled_kappa().se, standard_error(replicates), 1e-9)
end

function suite.test_the_bootstrap_agrees_with_the_jackknife_on_many_documents()
    local project = coincide.project(draw.project(3, { documents = 150, coders = 3 }))
    local asked = { measure = SUMMED, scope = "project" }
    local jackknife = project:agree(asked)
    asked.interval = "bootstrap"
    for i, row in ipairs(project:agree(asked)) do
        lu.assertStrContains(row.interval, "bootstrap")
        lu.assertAlmostEquals(row.se / jackknife[i].se, 1, 0.1, row.measure)
        lu.assertAlmostEquals({ row.low, row.high }, { jackknife[i].low, jackknife[i].high }, 0.5 * row.se)
    end
end

function suite.test_a_seed_gives_the_same_bytes_on_any_number_of_threads()
    local function output(threads, seed)
        local command = { "agree", "projects/interviews", "--interval", "bootstrap", "--resamples", "400" }
        table.move({ "--format", "json", "--seed", seed }, 1, 4, #command + 1, command)
        command.env = "COINCIDE_THREADS=" .. threads
        return support.run(command).out
    end
    local alone = output(1, "5")
    lu.assertStrContains(alone, "BCa bootstrap")
    lu.assertTrue(output(3, "5") == alone)
    lu.assertFalse(output(1, "6") == alone)
end

function suite.test_intervals_can_be_turned_off_and_have_no_analytic_form()
    local project = coincide.load "projects/interviews"
    local row = project:Cu_alpha { interval = "none" }
    lu.assertEquals({ row.value, row.se, row.low, row.interval }, { project:Cu_alpha().value })
    lu.assertStrContains(project:unitizing_alpha({ interval = "jackknife" }).note, "No interval")
    support.assert_fails(function()
        project:holsti { interval = "analytic" }
    end, "jackknife")
end

return suite
