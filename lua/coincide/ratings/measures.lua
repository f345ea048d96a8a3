-- The measures on rated items. This list drives `--measure`, the methods of a ratings object, and help.

local measures = {}

---@class coincide.RatingMeasure
---@field name string
---@field label string For tables and prose
---@field symbol string For the head of a column
---@field help string
---@field citation string?
---@field scale string? The usual scale of its verdicts; a share has none
---@field coefficient string What C computes
---@field usual string The levels at which it is given unasked
---@field levels string? The only levels that it fits; without this it takes weights, and fits any
---@field weights string? Its own, whatever the options say
---@field of_mean boolean? It is the reliability of the coders' mean
---@field for_more string? It takes just two coders, and this is its form for more
---@field for_two string? With two coders, this is given unasked in its place
---@field for_counts string? It must know who gave each rating, and this need not
---@field complete boolean? It uses only the items that every coder rated
---@field paradox boolean? It falls when one value is very common
---@field analytic string? The name of its closed-form interval
---@field test string? The name of its test, where that is not by permutation

local ORDERED = "ordinal interval ratio"
local NUMERIC = "interval ratio"
local KAPPA_SCALE = "landis-koch"

---@type coincide.RatingMeasure[]
measures.all = {
    {
        name = "percent",
        label = "Percent agreement",
        symbol = "Agreement",
        help = "The share of pairs of ratings that agree, averaged over items. It does not allow for chance.",
        coefficient = "percent",
        usual = "nominal",
    },
    {
        name = "cohen",
        label = "Cohen's kappa",
        symbol = "Cohen's κ",
        help = "Two coders' agreement beyond what their own habits would give, on the items that both rated. "
            .. "With weights it is weighted kappa.",
        citation = "Cohen, 1960, 1968",
        scale = KAPPA_SCALE,
        coefficient = "cohen",
        usual = "nominal ordinal",
        for_more = "conger",
        for_counts = "fleiss",
        paradox = true,
    },
    {
        name = "conger",
        label = "Conger's kappa",
        symbol = "Conger's κ",
        help = "Cohen's kappa for any number of coders: chance comes from each coder's own habits.",
        citation = "Conger, 1980",
        scale = KAPPA_SCALE,
        coefficient = "conger",
        usual = "nominal ordinal",
        for_two = "cohen",
        for_counts = "fleiss",
        paradox = true,
    },
    {
        name = "scott",
        label = "Scott's pi",
        symbol = "Scott's π",
        help = "Two coders' agreement beyond what their pooled use of the values would give.",
        citation = "Scott, 1955",
        scale = KAPPA_SCALE,
        coefficient = "fleiss",
        usual = "nominal",
        for_more = "fleiss",
        paradox = true,
    },
    {
        name = "fleiss",
        label = "Fleiss's kappa",
        symbol = "Fleiss's κ",
        help = "Scott's pi for any number of coders, who may differ from item to item.",
        citation = "Fleiss, 1971",
        scale = KAPPA_SCALE,
        coefficient = "fleiss",
        usual = "nominal",
        for_two = "scott",
        paradox = true,
    },
    {
        name = "brennan_prediger",
        label = "Brennan-Prediger",
        symbol = "BP",
        help = "Agreement beyond what picking values at random would give; it depends on the scale's size.",
        citation = "Brennan and Prediger, 1981",
        scale = KAPPA_SCALE,
        coefficient = "brennan_prediger",
        usual = "nominal",
    },
    {
        name = "ac1",
        label = "Gwet's AC1",
        symbol = "AC1",
        help = "A chance-corrected agreement that stays high when one value is very common.",
        citation = "Gwet, 2008",
        scale = KAPPA_SCALE,
        coefficient = "gwet",
        usual = "nominal",
    },
    {
        name = "ac2",
        label = "Gwet's AC2",
        symbol = "AC2",
        help = "AC1 with weights, which give near misses partial credit.",
        citation = "Gwet, 2014",
        scale = KAPPA_SCALE,
        coefficient = "gwet",
        usual = "nominal " .. ORDERED,
    },
    {
        name = "jaccard",
        label = "Mean Jaccard",
        symbol = "Jaccard",
        help = "For sets of labels: the share of two coders' labels that both gave, averaged over items.",
        citation = "Jaccard, 1912",
        coefficient = "percent",
        usual = "set",
        levels = "set",
        weights = "jaccard",
    },
    {
        name = "masi",
        label = "Mean MASI",
        symbol = "MASI",
        help = "Jaccard's share, cut to two thirds where one set lies within the other, and to a third where "
            .. "they only overlap.",
        citation = "Passonneau, 2006",
        coefficient = "percent",
        usual = "set",
        levels = "set",
        weights = "masi",
    },
    {
        name = "alpha",
        label = "Krippendorff's alpha",
        symbol = "α",
        help = "One less the ratio of observed to expected disagreement, for any level, any number of coders "
            .. "and any missing ratings.",
        citation = "Krippendorff, 2004",
        scale = "krippendorff",
        coefficient = "alpha",
        usual = "nominal set " .. ORDERED,
        paradox = true,
    },
    {
        name = "kendall_w",
        label = "Kendall's W",
        symbol = "W",
        help = "How alike the coders rank the items, from 0 to 1, allowing for ties. A harsh and a lenient "
            .. "coder can rank alike.",
        citation = "Kendall and Babington Smith, 1939",
        coefficient = "kendall",
        usual = ORDERED,
        levels = ORDERED,
        for_counts = "alpha",
        test = "chi-square test",
        complete = true,
    },
}

local ICC_MODELS = {
    { "icc_one_way", "one-way", "where each item may have had other coders" },
    { "icc_agreement", "agreement", "where the coders are a sample and their leniency counts as error" },
    { "icc_consistency", "consistency", "where only these coders matter and their leniency is ignored" },
}

for _, unit in ipairs { "1", "k" } do
    for number, model in ipairs(ICC_MODELS) do
        local symbol = ("ICC(%d,%s)"):format(number, unit)
        local subject = unit == "1" and "one coder's rating" or "the mean of the coders' ratings"
        measures.all[#measures.all + 1] = {
            name = ("icc_%d_%s"):format(number, unit),
            label = ("%s, %s"):format(symbol, model[2]),
            symbol = symbol,
            help = ("The reliability of %s, %s."):format(subject, model[3]),
            citation = "Shrout and Fleiss, 1979",
            scale = "koo-li",
            coefficient = model[1],
            usual = NUMERIC,
            levels = NUMERIC,
            of_mean = unit == "k",
            for_counts = number > 1 and "icc_1_" .. unit or nil,
            complete = true,
            analytic = "F distribution",
            test = "F test",
        }
    end
end

---@type table<string, coincide.RatingMeasure>, string[]
measures.named, measures.names = {}, {}
for i, measure in ipairs(measures.all) do
    measures.named[measure.name], measures.names[i] = measure, measure.name
end

return measures
