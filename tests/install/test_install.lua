-- make install, uninstall and deb, into scratch folders.

local lu = require "luaunit"
local support = require "support"

local tests = {}

local function succeed(command, folder)
    local result = support.shell(command, { folder = folder })
    lu.assertEquals(result.status, 0, result.err)
    return result.out
end

local function make(words)
    lu.skipIf(support.sanitized, "what is installed is the ordinary build")
    return succeed(("MAKEFLAGS= make BUILD=%s %s"):format(os.getenv "COINCIDE_BUILD" or "build", words))
end

local function install()
    local stage = support.folder() .. "/a stage"
    local places = "PREFIX=/opt/c DESTDIR=" .. support.quote(stage)
    make("install " .. places)
    return stage .. "/opt/c", places
end

function tests.test_what_is_installed_works_outside_the_checkout()
    local prefix = install()
    support.assert_says(succeed("bin/coincide agree share/coincide/examples/interviews", prefix), "emotion")
    local loading = [[print(#require("coincide").load("share/coincide/examples/interviews").coders)]]
    lu.assertEquals(
        succeed("LUA_CPATH='lib/lua/5.4/?.so' lua5.4 -e " .. support.quote(loading), prefix),
        "3\n"
    )
    support.assert_says(
        support.read(prefix .. "/share/man/man1/coincide.1"),
        "coincide agree",
        "\\-\\-read\\-by"
    )
    support.assert_says(support.read(prefix .. "/share/coincide/annotations/coincide/api/load.lua"), "@param")
    support.assert_says(support.read(prefix .. "/share/zsh/site-functions/_coincide"), "#compdef coincide")
    support.assert_says(
        support.read(prefix .. "/share/fish/vendor_completions.d/coincide.fish"),
        "-l read-by"
    )
end

function tests.test_bash_completes_commands_options_and_choices()
    local prefix = install()
    local typed = { ["ag"] = "agree", ["agree --rea"] = "--read-by", ["agree --unit p"] = "paragraph" }
    for words, expected in pairs(typed) do
        local script = ". share/bash-completion/completions/coincide; COMP_WORDS=(coincide %s);"
            .. " COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _coincide; echo ${COMPREPLY[@]}"
        lu.assertEquals(succeed("bash -c " .. support.quote(script:format(words)), prefix), expected .. "\n")
    end
end

function tests.test_uninstall_removes_all_that_was_installed_and_nothing_else()
    local prefix, places = install()
    support.write(prefix .. "/share/coincide/examples/mine.yaml", "")
    make("uninstall " .. places)
    lu.assertEquals(succeed("find . -type f", prefix), "./share/coincide/examples/mine.yaml\n")
end

function tests.test_the_package_depends_on_the_libraries()
    lu.skipIf(support.shell("command -v dpkg-shlibdeps").status ~= 0, "dpkg-dev is not installed")
    local package = make("deb"):match "in '%.%./(.-%.deb)'"
    support.assert_says(succeed("dpkg-deb -f " .. package .. " Depends", support.build), "libzip", "libyaml")
    support.assert_says(
        succeed("dpkg-deb -c " .. package, support.build),
        "root/root",
        "./usr/bin/coincide\n"
    )
end

function tests.test_luarocks_installs_the_program_and_the_module()
    lu.skipIf(support.shell("command -v luarocks").status ~= 0, "LuaRocks is not installed")
    make "all"
    local tree = support.folder()
    succeed("MAKEFLAGS= luarocks --lua-version 5.4 --tree " .. tree .. " make src/coincide-dev-1.rockspec")
    local from_module = "LUA_CPATH='lib/lua/5.4/?.so' lua5.4 -e 'print(require [[coincide]].version)'"
    lu.assertEquals(succeed("bin/coincide --version", tree), "coincide " .. succeed(from_module, tree))
end

return tests
