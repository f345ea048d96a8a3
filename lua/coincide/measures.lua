-- The measures on coded segments. This table drives the command line, the methods, help and the reference.

local measures = {}

---@class coincide.Measure
---@field name string
---@field label string As printed in tables and sentences
---@field scopes table<"project"|"domain"|"code", boolean> Where it has rows
---@field scale string? The scale of its verdicts; a share has none
---@field citation string
---@field help string
---@field example string
---@field default boolean? `agree` gives it unasked
---@field counts_excerpts boolean? By default, where every segment lies on a declared excerpt
---@field joins boolean? The variant changes it
---@field in_domains boolean? It sees only the codes that are in a domain
---@field instead string? What serves at a scope that it lacks

local EVERYWHERE = { project = true, domain = true, code = true }
local ABOVE_CODES = { project = true, domain = true }
local UNITIZING = "Krippendorff et al., 2016"

---@type coincide.Measure[]
measures.all = {
    {
        name = "percent",
        label = "percent agreement",
        scopes = EVERYWHERE,
        citation = "Holsti, 1969",
        help = "The share of positions on which two coders did the same, leaving it uncoded included.",
        example = 'print(project:percent { domain = "emotion", unit = "paragraph" })',
        default = true,
        counts_excerpts = true,
    },
    {
        name = "percent_coded",
        label = "percent agreement on coded text",
        scopes = EVERYWHERE,
        citation = "Holsti, 1969",
        help = "The share of agreement among the positions that at least one of two coders coded.",
        example = 'print(project:percent_coded { domain = "emotion" })',
        default = true,
        counts_excerpts = true,
    },
    {
        name = "holsti",
        label = "Holsti's index",
        scopes = EVERYWHERE,
        citation = "Holsti, 1969",
        help = "The share of coding decisions that the other coder made too: 2M / (N1 + N2).",
        example = 'print(project:holsti { code = "worry", coders = { "ana", "ben" } })',
        default = true,
        counts_excerpts = true,
    },
    {
        name = "alpha_binary",
        label = "α-binary",
        scopes = EVERYWHERE,
        scale = "krippendorff",
        citation = UNITIZING,
        help = "Krippendorff's alpha for whether the coders mark the same text, whichever code they give it.",
        example = 'print(project:alpha_binary { domain = "emotion" })',
        default = true,
        joins = true,
    },
    {
        name = "u_alpha",
        label = "u-α",
        scopes = { domain = true },
        scale = "krippendorff",
        citation = UNITIZING,
        help = "Krippendorff's alpha for marking the same text and giving it the same code, as one number.",
        example = 'print(project:u_alpha { domain = "emotion" })',
        joins = true,
        instead = "alpha_binary",
    },
    {
        name = "cu_alpha",
        label = "cu-α",
        scopes = { domain = true },
        scale = "krippendorff",
        citation = UNITIZING,
        help = "Krippendorff's alpha for choosing the same code of a domain, on text that two coders coded.",
        example = 'print(project:cu_alpha { domain = "emotion" }.value)',
        default = true,
        joins = true,
        instead = "Cu_alpha for the project, or ku_alpha for a code",
    },
    {
        name = "ku_alpha",
        label = "(k)u-α",
        scopes = { code = true },
        scale = "krippendorff",
        citation = UNITIZING,
        help = "cu-α for one code against the rest of its domain, which names the code at fault.",
        example = 'print(project:ku_alpha { code = "worry" })',
        joins = true,
        in_domains = true,
        instead = "cu_alpha for a domain",
    },
    {
        name = "Cu_alpha",
        label = "Cu-α",
        scopes = ABOVE_CODES,
        scale = "krippendorff",
        citation = "Krippendorff, 2019",
        help = "Krippendorff's alpha for choosing the same set of codes, on text that two coders coded.",
        example = 'print(project:Cu_alpha { round = "final" })',
        default = true,
        joins = true,
        in_domains = true,
        instead = "ku_alpha",
    },
    {
        name = "Cu_alpha_domains",
        label = "Cu-α on domains",
        scopes = { project = true },
        scale = "krippendorff",
        citation = "Krippendorff, 2019",
        help = "Cu-α with each code replaced by its domain: do the coders agree on which domains apply?",
        example = "print(project:Cu_alpha_domains())",
        default = true,
        joins = true,
        in_domains = true,
        instead = "alpha_binary",
    },
    {
        name = "kappa",
        label = "kappa",
        scopes = { code = true },
        scale = "landis-koch",
        citation = "Cohen, 1960",
        help = "Cohen's kappa for one code, pooled over the pairs where there are more than two coders.",
        example = 'print(project:kappa { code = "worry", unit = "paragraph" })',
        default = true,
        counts_excerpts = true,
        instead = "pooled_kappa",
    },
    {
        name = "pooled_kappa",
        label = "pooled kappa",
        scopes = ABOVE_CODES,
        scale = "landis-koch",
        citation = "De Vries et al., 2008",
        help = "Dedoose's pooled kappa: observed and chance agreement are each averaged over the codes.",
        example = 'print(project:pooled_kappa { coders = { "ana", "ben" } })',
        default = true,
        counts_excerpts = true,
        instead = "kappa",
    },
    {
        name = "span_f1",
        label = "span F1",
        scopes = EVERYWHERE,
        citation = "Hripcsak & Rothschild, 2005",
        help = "The share of segments that the other coder has too, exactly or to within `overlap`.",
        example = "print(project:span_f1 { overlap = 0.9 })",
    },
    {
        name = "unitizing_alpha",
        label = "unitizing α",
        scopes = { project = true, code = true },
        scale = "krippendorff",
        citation = "Krippendorff, 2004",
        help = "Krippendorff's 2004 alpha for unitizing, as in DKPro and INCEpTION.",
        example = 'print(project:unitizing_alpha { code = "worry" })',
        instead = "u_alpha",
    },
}

---@type string[], table<string, coincide.Measure>
measures.names, measures.named = {}, {}
for i, measure in ipairs(measures.all) do
    measures.names[i], measures.named[measure.name] = measure.name, measure
end

return measures
