-- The options of `explain` and `disagreements`.

local options = require "coincide.options"

local declared = {}

declared.selecting = require("coincide.agreement.options").selecting

declared.listing = options.join(declared.selecting, {
    {
        name = "kind",
        choices = { "missed", "boundary", "confusion" },
        help = "List only passages of this kind",
    },
    {
        name = "limit",
        kind = "integer",
        min = 0,
        placeholder = "N",
        help = "List at most so many passages; by default 10 for a reader, and all in data formats",
    },
    {
        name = "context",
        kind = "integer",
        min = 0,
        max = 100000,
        default = 60,
        placeholder = "N",
        help = "Characters of context on either side of a passage",
    },
})

return declared
