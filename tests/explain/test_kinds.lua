-- The tallies and lists of seeded random projects, against a count of one position at a time.

local coincide = require "coincide"
local draw = require "spans.draw"
local lu = require "luaunit"
local positions = require "explain.positions"

local suite = {}

local function joined(codes)
    table.sort(codes)
    return table.concat(codes, "+")
end

local function key_of(stretch)
    return table.concat({ stretch.document, stretch.domain, stretch.kind, stretch.start, stretch.stop }, " ")
end

local function add(sums, name, field, amount)
    sums[name] = sums[name] or { coded = 0, missed = 0, boundary = 0, confusion = 0 }
    sums[name][field] = sums[name][field] and sums[name][field] + amount
end

local function expected_tallies(stretches, names_of)
    local sums = {}
    for _, stretch in ipairs(stretches) do
        for _, name in ipairs(names_of(stretch)) do
            add(sums, name, "coded", stretch.stop - stretch.start)
            add(sums, name, stretch.kind, stretch.stop - stretch.start)
        end
    end
    return sums
end

local function assert_tallies(list, key, stretches, seed)
    local found = {}
    for _, row in ipairs(list) do
        found[row[key]] =
            { coded = row.coded, missed = row.missed, boundary = row.boundary, confusion = row.confusion }
    end
    local expected = expected_tallies(stretches, function(stretch)
        return key == "coder" and stretch.coders or { stretch[key] }
    end)
    lu.assertEquals(found, expected, ("seed %d, by %s"):format(seed, key))
end

local function assert_listed(project, stretches, seed)
    local expected, found = {}, {}
    for _, stretch in ipairs(stretches) do
        if stretch.kind ~= "agreed" then
            local entry = expected[key_of(stretch)] or { weight = 0 }
            entry[stretch.coders[1]], entry[stretch.coders[2]] = table.unpack(stretch.sets)
            entry.weight, expected[key_of(stretch)] = entry.weight + stretch.stop - stretch.start, entry
        end
    end
    for _, row in ipairs(project:disagreements()) do
        lu.assertNil(found[key_of(row)])
        found[key_of(row)] = { weight = row.weight }
        for coder, codes in pairs(row.codes) do
            found[key_of(row)][coder] = joined(codes)
        end
    end
    lu.assertEquals(found, expected, "seed " .. seed)
end

local function assert_as_counted(data, seed)
    local project, stretches = coincide.project(data), positions.stretches(data)
    local explanation = project:explain()
    assert_tallies(explanation.summary, "domain", stretches, seed)
    assert_tallies(explanation.coders, "coder", stretches, seed)
    assert_tallies(explanation.documents, "document", stretches, seed)
    assert_listed(project, stretches, seed)
end

function suite.test_tallies_and_stretches()
    for seed = 1, 100 do
        assert_as_counted(draw.project(seed), seed)
    end
end

function suite.test_many_readers()
    for seed = 1, 4 do
        assert_as_counted(draw.project(seed, { coders = 12, documents = 2 }), seed)
    end
end

function suite.test_deep_overlaps_in_a_domain_of_many_codes()
    for seed = 1, 10 do
        math.randomseed(seed)
        local data = { domains = { wide = {} }, segments = {}, coders = { "a", "b", "c" } }
        data.documents = { d = { length = 150, read_by = data.coders } }
        for i = 1, 140 do
            data.domains.wide[i] = "c" .. i
        end
        for _ = 1, 25 do
            local start, code = math.random(0, 120), "c" .. math.random(140)
            for _, coder in ipairs(data.coders) do
                local segment =
                    { coder = coder, document = "d", start = start, stop = start + 20 + math.random(3) }
                segment.code = math.random() < 0.8 and code or "c" .. math.random(140)
                table.insert(data.segments, segment)
            end
        end
        assert_as_counted(data, seed)
    end
end

local function only_in(set, other)
    local codes = {}
    for code in set:gmatch "[^+]+" do
        codes[#codes + 1] = not ("+" .. other .. "+"):find("+" .. code .. "+", 1, true) and code or nil
    end
    return codes
end

function suite.test_confused_pairs_are_those_that_differ_by_one_code_each()
    for seed = 1, 60 do
        local data, expected, found = draw.project(seed), {}, {}
        local pooled = draw.copy(data)
        pooled.domains[""], pooled.codes = pooled.codes, nil
        for _, stretch in ipairs(positions.stretches(pooled)) do
            local a, b = only_in(table.unpack(stretch.sets)), only_in(stretch.sets[2], stretch.sets[1])
            if #a == 1 and #b == 1 then
                local pair = joined { (a[1]:gsub("^::", "")), (b[1]:gsub("^::", "")) }
                expected[pair] = (expected[pair] or 0) + stretch.stop - stretch.start
            end
        end
        for _, row in ipairs(coincide.project(data):explain().confusions) do
            found[joined { row.first, row.second }] = row.positions
        end
        lu.assertEquals(found, expected, "seed " .. seed)
    end
end

function suite.test_a_limit_gives_the_start_of_the_whole_list()
    for seed = 1, 30 do
        local project = coincide.project(draw.project(seed, { coders = 4, documents = 3 }))
        local all = project:disagreements()
        lu.assertEquals(project:explain().disagreement_count, #all)
        for i = 2, #all do
            lu.assertTrue(all[i - 1].weight >= all[i].weight)
        end
        for _, limit in ipairs { 0, 1, 2, 7, 10000 } do
            local some = project:disagreements { limit = limit }
            lu.assertEquals({ table.unpack(some) }, { table.unpack(all, 1, math.min(limit, #all)) })
        end
    end
end

local function assert_passage(data, passage, earlier)
    for _, other in ipairs(earlier) do
        local beside = other.document == passage.document and other.domain == passage.domain
        lu.assertFalse(beside and other.start < passage.stop and passage.start < other.stop)
    end
    for _, coder in ipairs(data.documents[passage.document].read_by) do
        local middle = (passage.start + passage.stop) // 2
        local expected = positions.codes_at(data, passage.document, passage.domain, coder, middle)
        lu.assertEquals(joined(passage.codes[coder]), expected)
    end
end

function suite.test_passages_are_disjoint_and_stand_for_all_disagreement()
    for seed = 1, 12 do
        local data, weight, earlier = draw.project(seed, { documents = 2 }), 0, {}
        local project = coincide.project(data)
        local explanation, listed = project:explain { limit = 10000 }, project:disagreements()
        for _, passage in ipairs(explanation.passages) do
            assert_passage(data, passage, earlier)
            lu.assertEquals(key_of(listed:find { id = passage.id }), key_of(passage))
            earlier[#earlier + 1], weight = passage, weight + passage.weight
        end
        lu.assertEquals({ weight, #earlier }, { explanation.total.disputed, explanation.passage_count })
        lu.assertEquals(project:explain({ limit = 2 }).passages[2], earlier[2])
    end
end

return suite
