-- Writes one seeded input: lua5.4 tests/bench/generate.lua FORMAT PATH [SETTING=VALUE...]
-- The settings are the DEFAULTS of generators/study.lua, or for ratings those of generators/ratings.lua.

package.path = arg[0]:gsub("[^/]*$", "?.lua;", 1) .. package.path
local exports = require "generators.exports"
local project = require "generators.project"
local ratings = require "generators.ratings"
local study = require "generators.study"
local tables = require "generators.tables"

local FORMATS = {
    project = { model = study, write = project.by_offsets },
    quotes = { model = study, write = project.by_quotes, text = 1 },
    span_table = { model = study, write = exports.span_table },
    refi_qda = { model = study, write = exports.refi_qda, text = 1 },
    dedoose = { model = study, write = exports.dedoose, text = 1 },
    label_studio = { model = study, write = exports.label_studio, text = 1 },
    doccano = { model = study, write = exports.doccano, text = 1 },
    brat = { model = study, write = exports.brat, text = 1 },
    ratings_csv = { model = ratings, write = tables.csv },
    ratings_xlsx = { model = ratings, write = tables.xlsx },
}

local format = assert(FORMATS[arg[1]], "the first argument must be one of this script's FORMATS")
local path = assert(arg[2], "the second argument must be the path to write")
local shape = setmetatable({ text = format.text }, { __index = format.model.DEFAULTS })
for i = 3, #arg do
    local name, value = arg[i]:match "^(%w+)=(.+)$"
    assert(format.model.DEFAULTS[name], "no such setting: " .. arg[i])
    shape[name] = tonumber(value) or value
end
collectgarbage "generational"
format.write(path, format.model.draw(shape))
