-- Generated inputs, kept between runs for as long as the generators stay the same.

local shell = require "shell"
local tables = require "coincide.tables"

local inputs = {}

local EXTENSIONS = {
    project = ".yaml",
    quotes = ".yaml",
    span_table = ".csv",
    refi_qda = ".qdpx",
    dedoose = ".xlsx",
    label_studio = ".json",
    ratings_csv = ".csv",
    ratings_xlsx = ".xlsx",
}

-- The Makefile empties this folder when a generator changes.
inputs.folder = os.getenv "BENCH" .. "/inputs"

-- The path of an input of one of generate.lua's formats.
function inputs.path(format, shape)
    local settings = tables.map(tables.sorted_keys(shape), function(name)
        return name .. "=" .. shape[name]
    end)
    local name = (format .. "-" .. table.concat(settings, "-")):gsub("=", "")
    local path = ("%s/%s%s"):format(inputs.folder, name, EXTENSIONS[format] or "")
    if not require("coincide.core.system").kind(path) then
        local generate = "%s tests/bench/generate.lua %s %s " .. table.concat(settings, " ")
        shell.run(generate, os.getenv "LUA", format, path .. ".new")
        assert(os.rename(path .. ".new", path))
    end
    return path
end

return inputs
