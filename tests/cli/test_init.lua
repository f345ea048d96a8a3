-- coincide init.

local lu = require "luaunit"
local support = require "support"

local tests = {}

function tests.test_the_template_works_as_it_stands()
    local folder = support.folder()
    local result = support.run { "init", "new/my study", folder = folder }
    support.assert_says(result.err, "coincide check 'new/my study'")
    lu.assertEquals(support.run({ "check", "--strict", "new/my study", folder = folder }).status, 0)
    support.assert_says(support.run({ "agree", "new/my study", folder = folder }).out, "emotion")
end

function tests.test_the_templates_commented_settings_are_valid()
    local folder = support.folder { ["texts/first.txt"] = "A text." }
    support.run { "init", folder }
    local text = support.read(folder .. "/project.yaml"):gsub("# sources:.-\n\n", "")
    local opened, count = text:gsub("\n( *)# ( *[%l_]+:)", "\n%1%2")
    lu.assertEquals(count, 8)
    support.write(folder .. "/project.yaml", (opened:gsub("\n# ( +%- )", "\n%1")))
    local result = support.run { "check", folder }
    lu.assertEquals(result.status, 0, result.err .. result.out)
end

function tests.test_the_example_is_the_example_study()
    local folder = support.folder()
    lu.assertEquals(support.run({ "init", ".", "--example", folder = folder }).status, 0)
    local difference = support.shell("diff -r -x '*.sqlite*' projects/interviews " .. folder)
    lu.assertEquals({ difference.out, difference.status }, { "", 0 })
end

function tests.test_nothing_is_overwritten_or_half_written()
    local folder = support.folder { ["texts/i9.txt"] = "mine" }
    local result = support.run { "init", folder, "--example" }
    lu.assertEquals(result.status, 2)
    support.assert_says(result.err, "texts/i9.txt is there already")
    lu.assertEquals(
        support.shell("find . -type f; cat texts/*", { folder = folder }).out,
        "./texts/i9.txt\nmine"
    )
    lu.assertEquals(support.run({ "init", folder .. "/texts/i9.txt" }).status, 2)
    lu.assertEquals(support.run({ "init", "" }).status, 2)
end

return tests
