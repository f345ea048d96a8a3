-- help(), and that it covers the whole API.

local catalog = require "coincide.help.catalog"
local coincide = require "coincide"
local help = require "coincide.repl.help"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function values()
    local project = coincide.load "projects/interviews"
    local ratings = coincide.ratings { a = { 1, 2 }, b = { 1, 2 } }
    return {
        project,
        ratings,
        project:agree(),
        coincide.document(),
        coincide.matrix { labels = { "a" }, cells = {} },
    }
end

function tests.test_every_public_function_has_help()
    local owners, missing = { coincide, require "coincide.project.class" }, {}
    for _, value in ipairs(values()) do
        local methods = getmetatable(value).__index
        owners[#owners + 1] = type(methods) == "table" and methods or {}
        lu.assertStrContains(help.text(value), "Functions:")
    end
    for _, owner in ipairs(owners) do
        for name, value in pairs(owner) do
            local lacks = type(value) == "function" and name:find "^%a" and not catalog.of_function(value)
            missing[#missing + 1] = lacks and name or nil
        end
    end
    lu.assertEquals(missing, {})
end

function tests.test_a_page_has_the_options_and_an_example()
    local project = coincide.load "projects/interviews"
    support.assert_says(
        help.text(project.agree),
        "project:agree(",
        "\n  measure ",
        "\n  domain ",
        "Example:\n  "
    )
    support.assert_says(help.text(project.holsti), "Holsti", "Choices: character, word", "project:holsti {")
    lu.assertEquals(help.text "project:holsti", help.text(project.holsti))
    lu.assertEquals(help.text "load", help.text(coincide.load))
    support.assert_says(help.text "project", "coincide.project(", help.text(project))
    support.assert_says(help.text "percent", "project:percent(", "ratings:percent(")
end

function tests.test_the_prompt_offers_it()
    local result = support.run { "repl", input = "help\nhelp(print)\nhelp 'holsty'\nhelp(coincide.nothing)" }
    support.assert_says(result.out, "reload()", "cu_alpha", "not part of coincide")
    support.assert_says(result.err, 'did you mean "holsti"?', "that is nil")
end

function tests.test_the_extractor_reads_types_with_spaces()
    local source = support.file(
        "m.lua",
        [[
---@alias m.Mode "a b" | "c"

---@class m.Options: m.Base, m.More
---@field each? fun(a: string, b: number): boolean Called
---    for each

---@class m.Thing
local Thing = {}

---Does it.
---```lua
---thing:go()
---```
---@param how { x: integer }? How
---@return table<string, any>
function Thing:go(how) end

---No example, so not public.
function Thing:inner() end
]]
    )
    local found = load(support.shell("lua5.4 src/make/extract_help.lua " .. source).out)()
    lu.assertEquals(found.aliases, { ["m.Mode"] = '"a b" | "c"' })
    lu.assertEquals(found.classes["m.Options"].parents, { "m.Base", "m.More" })
    local each = {
        name = "each",
        type = "fun(a: string, b: number): boolean",
        help = "Called for each",
        optional = true,
    }
    lu.assertEquals(found.classes["m.Options"].fields, { each })
    local go = found.functions[1]
    lu.assertEquals(
        { #found.functions, go.owner, go.text, go.example },
        { 1, "m.Thing", "Does it.", "thing:go()" }
    )
    lu.assertEquals(go.params, { { name = "how", type = "{ x: integer }", help = "How", optional = true } })
    lu.assertEquals(go.returns[1].type, "table<string, any>")
end

return tests
