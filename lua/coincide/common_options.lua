-- The options that several commands and methods share.

local scales = require "coincide.scales"

local common = {}

---@type coincide.Option
common.read_by = {
    name = "read_by",
    choices = { "all", "coded" },
    help = "Who read a document that does not say: everyone, or those with a segment in it",
}

---@type coincide.Option[]
common.loading = {
    { name = "encoding", placeholder = "NAME", help = "The encoding of text inputs; UTF-8 by default" },
    { name = "root", placeholder = "DIR", help = "Let a project name files anywhere under this folder" },
    { name = "sheet", placeholder = "NAME", help = "Which sheet of a workbook to read" },
    { name = "offsets", placeholder = "RULE", help = "How an export counts positions" },
    common.read_by,
}

---@type coincide.Option[]
common.narrowing = {
    { name = "domain", many = "repeat", names = "domains", help = "Only this domain; repeatable" },
    { name = "code", many = "repeat", names = "codes", help = "Only this code; repeatable" },
    { name = "document", many = "repeat", names = "documents", help = "Only this document; repeatable" },
    { name = "coders", many = "commas", names = "coders", placeholder = "A,B", help = "Only these coders" },
    { name = "round", names = "rounds", help = "Only this round; `latest` is the project's last" },
}

---@type coincide.Option[]
common.counting = {
    {
        name = "unit",
        choices = { "character", "word", "line", "paragraph", "excerpt", "document" },
        help = "What is counted",
    },
    {
        name = "variant",
        choices = { "atlasti", "krippendorff", "characters" },
        help = "How the alphas join segments into units; atlasti by default",
    },
}

---@type coincide.Option[]
common.grouping = {
    {
        name = "by",
        many = "repeat",
        choices = { "pair", "document", "round", "without" },
        help = "Rows for each pair of coders, document or round, or without each coder; repeatable",
    },
}

---@type coincide.Option[]
common.uncertainty = {
    {
        name = "interval",
        choices = { "none", "jackknife", "bootstrap", "analytic" },
        help = "How confidence intervals are found",
    },
    { name = "confidence", kind = "number", min = 0.5, max = 0.9999, default = 0.95, help = "Their level" },
    {
        name = "resamples",
        kind = "integer",
        min = 100,
        max = 10000000,
        default = 2000,
        placeholder = "N",
        help = "Draws for a bootstrap or a permutation test",
    },
    { name = "seed", kind = "integer", default = 1, placeholder = "N", help = "Where random draws start" },
    { name = "scale", choices = scales.names(), placeholder = "NAME", help = "The scale of the verdicts" },
}

return common
