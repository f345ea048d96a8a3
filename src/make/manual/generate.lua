-- Writes one of the files that are made from the program's declarations:
--     coincide run generate.lua -- api|annotations|commands|man|bash|zsh|fish FILE

local kind, path = arg[1], arg[2]
local is_shell = kind == "bash" or kind == "zsh" or kind == "fish"
local text = require(is_shell and "completions" or kind)(kind)
require("coincide.core.system").write(path, text)
