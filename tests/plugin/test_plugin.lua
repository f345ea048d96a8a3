-- build/coincide.so in a stock lua5.4.

local lu = require "luaunit"
local support = require "support"

local tests = {}

local function in_stock_lua(source)
    lu.skipIf(support.sanitized, "a stock lua5.4 lacks the sanitizers' run-time, which must be loaded first")
    local search = "LUA_PATH= LUA_CPATH=" .. support.quote(support.build .. "/?.so")
    return support.shell(search .. " lua5.4 " .. support.file("plugin.lua", source))
end

function tests.test_it_gives_the_programs_bytes()
    local source = [[
local coincide = require "coincide"
local project = coincide.load "projects/interviews"
local report = coincide.document()
report:table(project:agree { measure = "all" })
report:table(project:agree { measure = "cu_alpha", interval = "bootstrap", resamples = 200 })
report:table(project:ratings { domain = "emotion", unit = "paragraph" }:fleiss())
report:table(project:disagreements { domain = "emotion" }, nil)
for _, format in ipairs { "json", "text", "html", "csv" } do
    io.write(coincide.render(report, format))
end]]
    local plugin = in_stock_lua(source)
    lu.assertEquals({ plugin.err, plugin.status }, { "", 0 })
    support.assert_says(plugin.out, "cu_alpha", "fleiss")
    lu.assertTrue(plugin.out == support.run({ "run", support.file("same.lua", source) }).out)
end

function tests.test_it_neither_prints_nor_exits_nor_sets_globals()
    local unclear = "codes: [a]\ndocuments: {d: {length: 9}, e: {length: 9}}\n"
        .. "segments: [{coder: x, document: d, code: a}, {coder: y, document: e, code: a}]\n"
    local result = in_stock_lua(([[
setmetatable(_G, { __newindex = function(_, name) error("a new global: " .. name) end })
local coincide = require "coincide"
local unclear = coincide.load %q
assert(not pcall(unclear.agree, unclear))
assert(not pcall(coincide.load, "missing.yaml"))
local project = coincide.load "projects/interviews"
local calls = 0
for _, owner in ipairs { coincide, require "coincide.project.class" } do
    for _, call in pairs(owner) do
        for _, wrong in ipairs { 0 / 0, true, {}, { unknown = 1 }, print } do
            pcall(call, wrong)
            pcall(call, project, wrong)
            calls = calls + 1
        end
    end
end
io.write(calls > 100 and "survived" or "too few")]]):format(support.file("unclear.yaml", unclear)))
    lu.assertEquals({ result.out, result.err, result.status }, { "survived", "", 0 })
end

function tests.test_it_exports_only_its_entry_and_brings_no_lua_or_editor()
    lu.skipIf(support.sanitized, "the sanitizers add symbols of their own")
    local plugin = support.quote(support.build .. "/coincide.so")
    lu.assertStrMatches(support.shell("nm -D " .. plugin .. " | grep ' T '").out, "%x+ T luaopen_coincide\n")
    local needed = support.shell("readelf -d " .. plugin).out
    lu.assertStrContains(needed, "libc.so")
    lu.assertNil(needed:find "liblua" or needed:find "libedit")
end

return tests
