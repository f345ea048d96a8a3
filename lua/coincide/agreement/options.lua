-- The options of `agree` and of each measure.

local common = require "coincide.common_options"
local measures = require "coincide.measures"
local options = require "coincide.options"

local declared = {}

declared.selecting = options.join(common.narrowing, common.counting, { common.read_by })

declared.measuring = options.join(declared.selecting, common.grouping, common.uncertainty, {
    {
        name = "overlap",
        kind = "number",
        min = 0.001,
        max = 1,
        placeholder = "SHARE",
        help = "For span_f1, how much two segments must overlap to match; 1 by default",
    },
})

declared.agree = options.join({
    {
        name = "measure",
        many = "commas",
        choices = options.join(measures.names, { "all" }),
        placeholder = "M,...",
        help = "Which measures",
    },
    {
        name = "scope",
        many = "commas",
        choices = { "project", "domain", "code" },
        placeholder = "S,...",
        help = "Only the rows of these scopes",
    },
}, declared.measuring)

return declared
