-- What `make docs` generates is up to date, and every example in the help runs.

local catalog = require "coincide.help.catalog"
local examples = require "examples"
local lu = require "luaunit"
local support = require "support"

local tests = {}

for kind, path in pairs {
    api = "docs/api.md",
    commands = "docs/commands.md",
    annotations = "lua/types/coincide/measure_methods.lua",
} do
    tests["test_up_to_date_" .. kind] = function()
        local fresh = support.folder() .. "/fresh"
        lu.assertEquals(support.run({ "run", "src/make/manual/generate.lua", "--", kind, fresh }).err, "")
        lu.assertTrue(support.read(fresh) == support.read(path), path .. " is out of date: run make docs")
    end
end

for _, class in ipairs(catalog.classes()) do
    for _, entry in ipairs(catalog.functions(class)) do
        tests["test_example_of_" .. catalog.name(entry)] = function()
            lu.assertStrContains(entry.example, entry.key)
            examples.run_lua(entry.example, examples.folder(), catalog.name(entry))
        end
    end
end

return tests
