-- Every page of the manual: its examples run and print what it shows, and its links lead somewhere.

local examples = require "examples"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function assert_links_lead_somewhere(page, path)
    for target in page:gsub("```.-```", ""):gsub("`.-`", ""):gmatch "%]%(([^)#:]+)[)#]" do
        local linked = (path:match "^.*/" or "") .. target
        lu.assertTrue(support.exists(linked), ("%s links to %s"):format(path, target))
    end
end

for path in support.shell("find docs projects README.md -name '*.md'").out:gmatch "[^\n]+" do
    tests["test_links_of_" .. path] = function()
        assert_links_lead_somewhere(support.read(path), path)
    end
    if path ~= "docs/api.md" then -- whose examples are the help's, and are run as such
        tests["test_examples_of_" .. path] = function()
            examples.run_page(support.read(path), path)
        end
    end
end

function tests.test_a_wrong_page_fails()
    for _, page in ipairs {
        "```lua\nproject:nothing()\n```\n",
        "```console\n$ coincide --version\ncoincide 0.0.0\n```\n",
        "```console\n$ coincide agree missing.yaml\n```\n",
        "```console\n$ coincide repl\n> 1 + 1\n3\n```\n",
    } do
        lu.assertFalse((pcall(examples.run_page, page, "page")), page)
    end
end

function tests.test_dots_skip_lines_and_nothing_else_does()
    lu.assertTrue(examples.output_matches("a\n...\nd\n...\n", "a\nb\nc\nd\n"))
    lu.assertFalse(examples.output_matches("a\n...\nc\n", "a\nb\nc\nd\n"))
    lu.assertFalse(examples.output_matches("a\nc\n", "a\nb\nc\n"))
end

return tests
