local coincide = require "coincide"
local decode = require("json").decode
local json = require "coincide.json"
local lu = require "luaunit"
local sample = require "output.sample"
local support = require "support"

local tests = {}

local function encoded(value)
    return (json.encode({ { value } }):match "^%[\n  %[\n    (.*)\n  %]\n%]\n$")
end

function tests.test_numbers_are_short_and_exact()
    for text, number in pairs {
        ["0.1"] = 0.1,
        ["0.30000000000000004"] = 0.1 + 0.2,
        ["0.3333333333333333"] = 1 / 3,
        ["0"] = -0.0,
        ["1e+300"] = 1e300,
        ["-9223372036854775808"] = math.mininteger,
        ["9007199254740993"] = (1 << 53) + 1,
        null = 0 / 0,
    } do
        lu.assertEquals(encoded(number), text)
    end
    math.randomseed(3)
    for _ = 1, 2000 do
        local number = (math.random() - 0.5) * 10.0 ^ math.random(-20, 12)
        lu.assertEquals(tonumber(encoded(number)), number)
    end
end

function tests.test_text_survives_and_is_harmless()
    lu.assertEquals(encoded 'a"\\\n\0\27\u{202E}é\xFF', [["a\"\\\n\u0000\u001b\u202eé�"]])
    lu.assertEquals(decode(json.encode(sample.HOSTILE)), sample.HOSTILE)
end

function tests.test_arrays_and_objects()
    lu.assertEquals(encoded {}, "[]")
    lu.assertEquals(encoded(json.object {}), "{}")
    lu.assertEquals(encoded { b = false, a = { 1 }, [3] = "x" }, '{"3": "x", "a": [1], "b": false}')
    lu.assertEquals(encoded(json.object({ b = 1, c = 2 }, { "b", "a" })), '{"b": 1, "a": null}')
    lu.assertEquals(encoded { print }, '["function"]')
    local m = coincide.matrix { labels = { "a" }, columns = { "x", "y" }, cells = { { 1 } } }
    lu.assertEquals(encoded(m), '{"labels": ["a"], "columns": ["x", "y"], "cells": [[1, null]]}')
end

function tests.test_a_table_that_holds_itself_is_refused()
    local loop = {}
    loop[1] = loop
    support.assert_fails(function()
        json.encode(loop)
    end, "holds itself")
end

function tests.test_results_have_every_field_in_order_and_their_own()
    local results = sample.results()
    results[5].extra = 1
    local text = coincide.render(coincide.document():text("left out"):data("results", results), "json")
    lu.assertStrContains(text, ('{\n  "coincide": "%s",\n  "results": [\n'):format(coincide.version))
    lu.assertStrContains(text, '{"measure": "cu_alpha", "scope": "project", "name": null, "pair": null,')
    support.assert_says(text, '"value": null, "status": "unused"', '"note": null, "extra": 1}')
    lu.assertNotStrContains(text, "left out")
end

function tests.test_without_data_it_is_the_blocks()
    local report = coincide.document({ title = "T" }):heading "H"
    report:table({ { a = { value = 1 / 3, style = "bad" }, b = 2 } }, { { "a", title = "A" } })
    local read = decode(coincide.render(report, "json"))
    lu.assertEquals(read.title, "T")
    lu.assertEquals(read.blocks, {
        { kind = "heading", level = 1, text = "H" },
        { kind = "table", columns = { { key = "a", title = "A" } }, rows = { { a = 1 / 3 } } },
    })
end

return tests
