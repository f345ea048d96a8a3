-- coincide segments: the coded segments with their text.

local common = require "coincide.common_options"
local loading = require "coincide.model.loading"
local options = require "coincide.options"

---@param args table<string, any>
---@param report coincide.Document
local function run(args, report)
    local project = loading.from_command(args)
    local segments = project:segments(options.pick(common.narrowing, args))
    report.title = project.name
    report:data("segments", segments)
    if #segments == 0 then
        report:text "There is no such segment."
    else
        report:table(segments, nil, { caption = require("coincide.words").count(#segments, "segment") })
    end
end

return {
    summary = "The coded segments with their text",
    description = "Lists each code that a coder put on a passage, by document and position. Positions count "
        .. "characters from 0, and the end is excluded.",
    example = {
        "coincide segments projects/interviews --code worry --coders ana",
        "coincide segments projects/interviews -o segments.xlsx",
    },
    arguments = { { name = "inputs", placeholder = "INPUT", count = "+", help = "What was coded" } },
    options = options.join(common.narrowing, common.loading),
    run = run,
}
