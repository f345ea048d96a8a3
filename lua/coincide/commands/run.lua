-- coincide run: a user's report script, or an ordinary Lua program.

local errors = require "coincide.cli.errors"

return {
    summary = "Run a Lua script",
    example = "coincide run tests/run.lua",
    arguments = { { name = "script", placeholder = "SCRIPT.lua", help = "The script" } },
    rest = { name = "words", placeholder = "ARG", help = "The script's own arguments" },
    document = false,
    run = function(args)
        _G.coincide, _G.arg = require "coincide", args.words
        local ok, message = xpcall(assert(loadfile(args.script)), errors.locate)
        if not ok then
            errors.show(message)
            return 1
        end
    end,
}
