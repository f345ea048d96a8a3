-- The command line: parsing, usage errors and the help pages.

local commands = require "coincide.cli.commands"
local lu = require "luaunit"
local parser = require "coincide.cli.parser"
local support = require "support"

local tests = {}

local SAMPLE = commands.complete("sample", {
    document = false,
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "A file" } },
    options = {
        { name = "read_by", choices = { "all", "coded" } },
        { name = "code", many = "repeat" },
        { name = "by", many = "repeat", choices = { "pair", "round" } },
        { name = "coders", many = "commas" },
        { name = "seed", kind = "integer", default = 1 },
        { name = "round", short = "r" },
        { name = "strict", kind = "boolean" },
    },
})

function tests.test_values_arrive_by_their_lua_names()
    local words = { "a", "--read-by=all", "b", "--code", "x, y", "--code", "010", "--coders", "p, q" }
    table.move({ "--by", "pair,round", "-r", "1.10", "--strict", "--", "--c" }, 1, 7, #words + 1, words)
    lu.assertEquals(parser.parse(SAMPLE, words), {
        inputs = { "a", "b", "--c" },
        read_by = "all",
        code = { "x, y", "010" },
        coders = { "p", "q" },
        by = { "pair", "round" },
        round = "1.10",
        seed = 1,
        strict = true,
    })
    lu.assertEquals(
        parser.parse(SAMPLE, { "-", "--seed", "-7", "-rx" }),
        { inputs = { "-" }, seed = -7, round = "x" }
    )
end

function tests.test_repeated_words_and_commas_within_names_are_kept()
    lu.assertEquals(
        parser.parse(SAMPLE, { "a", "--code=-x", "--code=-x", "--coders", [[Silva\, Ana,ben]], "--", "a" }),
        { inputs = { "a", "a" }, code = { "-x", "-x" }, coders = { "Silva, Ana", "ben" }, seed = 1 }
    )
end

function tests.test_mistakes_name_the_option_as_it_is_typed()
    for message, words in pairs {
        ['--read-by cannot be "al"; did you mean "all"?'] = { "a", "--read-by", "al" },
        ["has no option --read_by; did you mean --read-by?"] = { "a", "--read_by", "all" },
        ["--seed must be a whole number, not 1.5"] = { "a", "--seed", "1.5" },
        ["--seed needs a value"] = { "a", "--seed" },
        ["--code needs a value"] = { "a", "--code", "--strict" },
        ["type --code=-x"] = { "a", "--code", "-x" },
        ["-round needs two plain hyphens"] = { "a", "-round", "1" },
        ["—seed=2 needs two plain hyphens, as in --seed"] = { "a", "—seed=2" },
        ["did you mean --coders?"] = { "a", "--coder", "ana" },
        ["--coders ana, ends in a comma"] = { "a", "--coders", "ana,", "ben" },
        ["--strict takes no value"] = { "a", "--strict=no" },
        ["--round was given 2 times"] = { "a", "--round", "1", "--round", "2" },
        ["--coders is an empty list"] = { "a", "--coders", "," },
        ["sample needs INPUT"] = {},
    } do
        support.assert_fails(function()
            parser.parse(SAMPLE, words)
        end, message)
    end
end

function tests.test_usage_errors_exit_2_on_standard_error()
    for message, arguments in pairs {
        ["a command is needed"] = {},
        ['did you mean "agree"?'] = { "agre" },
        ["as in: coincide agree projects"] = { "projects" },
        ["the command comes before --format"] = { "--format", "json", "agree" },
        ['init does not expect "b"'] = { "init", "a", "b" },
    } do
        local result = support.run(arguments)
        support.assert_says(result.err, "coincide: error: ", message)
        lu.assertEquals({ result.out, result.status }, { "", 2 })
    end
end

function tests.test_the_version()
    lu.assertStrMatches(support.run({ "--version" }).out, "coincide %d+%.%d+%.%d+\n")
end

local function assert_help(arguments, name)
    local result = support.run(arguments)
    lu.assertEquals({ result.err, result.status }, { "", 0 })
    lu.assertStrMatches(result.out, "Usage: coincide .*\nExamples?:\n.*coincide " .. name .. ".*")
    for line in result.out:gmatch "[^\n]+" do
        lu.assertTrue(utf8.len(line) <= 80, line)
    end
    return result.out
end

function tests.test_every_command_is_listed_and_has_a_narrow_help_with_an_example()
    local overview = assert_help({ "--help" }, "")
    for name in support.shell("ls lua/coincide/commands").out:gmatch "(%w+)%.lua" do
        support.assert_says(overview, "\n  " .. name .. " ")
        lu.assertEquals(assert_help({ name, "--help" }, name), support.run({ "help", name }).out)
    end
end

function tests.test_the_examples_in_the_help_parse()
    for _, name in ipairs(commands.names()) do
        local command = commands.get(name)
        for _, example in ipairs(require("coincide.cli.usage").examples(command)) do
            local line, words = example:match("coincide " .. name .. "([^|>#]*)"), {}
            for word in support.shell("printf '%s\\n' " .. (line or "--help")).out:gmatch "[^\n]+" do
                words[#words + 1] = word
            end
            lu.assertTrue(pcall(parser.parse, command, words), example)
        end
    end
end

return tests
