-- The options of `coincide ratings`, of coincide.ratings and of its methods.

local common = require "coincide.common_options"
local measures = require "coincide.ratings.measures"
local options = require "coincide.options"

local declared = {}

---Some of a shared list's declarations.
---@param list coincide.Option[]
---@param ... string
---@return coincide.Option[]
local function some(list, ...)
    local found = {}
    for _, name in ipairs { ... } do
        for _, option in ipairs(list) do
            found[#found + 1] = option.name == name and option or nil
        end
    end
    return found
end

---How a file's cells are laid out.
---@type coincide.Option[]
declared.layout = {
    {
        name = "layout",
        choices = { "wide", "long", "counts", "crosstab" },
        help = "A column per coder (the default), a row per rating, counts by category, or a crosstab",
    },
    {
        name = "item",
        many = "repeat",
        placeholder = "COL",
        help = "The column that names the items; repeatable",
    },
    { name = "coder", placeholder = "COL", help = "In a long table, the column that names the coders" },
    {
        name = "value",
        many = "repeat",
        placeholder = "COL",
        help = "In a long table, a column of ratings; repeat it for several variables",
    },
    {
        name = "no_header",
        kind = "boolean",
        help = "The first row holds ratings; columns go by their numbers",
    },
}

declared.file = options.join(declared.layout, some(common.loading, "encoding", "sheet"))

declared.loading = some(common.loading, "encoding", "sheet", "root")

---What of a project is rated.
declared.project = options.join(
    some(common.narrowing, "domain", "code", "document", "round"),
    some(common.counting, "unit"),
    { common.read_by }
)

---What the ratings mean. They can be given with the ratings, and again with each call.
---@type coincide.Option[]
declared.meaning = options.join({
    {
        name = "level",
        choices = { "nominal", "ordinal", "interval", "ratio", "set" },
        help = "What kind of values these are; nominal by default. It picks the measures and weights",
    },
    {
        name = "values",
        kind = "any",
        many = "commas",
        placeholder = "A,B",
        help = "The whole scale from lowest to highest, unused values included",
    },
    {
        name = "missing",
        kind = "any",
        many = "commas",
        placeholder = "A,B",
        help = "What else stands for no rating, beside NA",
    },
    {
        name = "weights",
        placeholder = "NAME|FILE",
        help = "identity, linear, quadratic, ordinal, radical, ratio, circular, bipolar, jaccard, masi, "
            .. "or a matrix in a CSV file",
    },
    { name = "distance", kind = "function", help = "How far apart two values are, from 0 up" },
}, some(common.narrowing, "coders"))

declared.describing = options.join(declared.meaning, {
    { name = "variable", help = "Which of several variables or domains" },
})

declared.testing = options.join(common.uncertainty, {
    { name = "test", kind = "boolean", help = "Add p, the chance of this much agreement by luck alone" },
})

---For a method that gives one row.
declared.measuring = options.join(declared.describing, declared.testing)

---@type coincide.Option[]
declared.listing = {
    {
        name = "measure",
        many = "commas",
        choices = options.join(measures.names, { "all" }),
        placeholder = "M,...",
        help = "Which measures; `all` for all that fit",
    },
    {
        name = "by",
        many = "repeat",
        choices = { "pair", "without" },
        help = "Rows for each pair of coders, or without each coder; repeatable",
    },
}

declared.agreeing = options.join(declared.listing, declared.measuring)

return declared
