#include "spans/additive.h"

static Totals add_up(const Additive *additive, const double *weights) {
    Totals totals = {.ledger = additive->ledger};
    for (size_t block = 0; block < additive->ledger->blocks.count; block++)
        for (size_t i = 0; i < additive->width; i++)
            totals.sum[i] += weights[block] * additive->sums[block * additive->width + i];
    return totals;
}

static Disagreement evaluate(const Additive *additive, const double *weights) {
    Totals totals = add_up(additive, weights);
    if (additive->masses)
        totals.squares = masses_squares(additive->masses, weights);
    return additive->formula(&totals);
}

static double weighted(const void *additive, const double *weights) {
    return disagreement_value(evaluate(additive, weights));
}

static void without_each(const void *data, double *replicates) {
    const Additive *additive = data;
    const Blocks *blocks = &additive->ledger->blocks;
    g_autofree Wide *squares =
        additive->masses ? masses_squares_without_each(additive->masses, blocks->count) : NULL;
    Totals all = add_up(additive, blocks->copies), rest = all;
    double noise = additive->ledger->noise;
    for (size_t block = 0; block < blocks->count; block++) {
        for (size_t i = 0; i < additive->width; i++) {
            double left = all.sum[i] - additive->sums[block * additive->width + i];
            rest.sum[i] = left > noise * all.sum[i] ? left : 0;
        }
        if (squares)
            rest.squares = squares[block];
        replicates[block] = disagreement_value(additive->formula(&rest));
    }
}

static Result estimate(Additive additive, Transform transform, const IntervalOptions *options) {
    const Blocks *blocks = &additive.ledger->blocks;
    if (!additive.sums) {
        additive.sums = (const double *)additive.ledger->sums;
        additive.width = SUM_COUNT;
    }
    Disagreement disagreement = evaluate(&additive, blocks->copies);
    Result result = result_without_value(disagreement.expected > 0 ? STATUS_OK : STATUS_NO_VARIATION);
    result.value = disagreement_value(disagreement);
    result.Do = disagreement.observed;
    result.De = disagreement.expected;
    Sample sample = {.kinds = blocks->count,
                     .copies = blocks->copies,
                     .weighted = weighted,
                     .without_each = without_each,
                     .data = &additive};
    result.interval = infer_interval(&sample, result.value, transform, options);
    return result;
}

Result additive_alpha(Additive additive, const IntervalOptions *options) {
    return estimate(additive, TRANSFORM_ATANH, options);
}

Result additive_share(Additive additive, const IntervalOptions *options) {
    Result result = estimate(additive, TRANSFORM_LOGIT, options);
    result.Po = result.value;
    result.Do = result.De = NAN;
    return result;
}
