/* Krippendorff's alpha = 1 - (N - 1) O / E, over the N ratings of items with two or more. O sums each item's
 * spread over one less than its ratings, and E is the spread of all N together. */
#include "ratings/coefficients.h"
#include "ratings/margin.h"

typedef struct {
    const Items *items;
    double *midranks; /* for the ordinal distance; else NULL */
    double *within;   /* by kind: its term of O */
    double observed;
    Margin margin;
} Alpha;

static void clear_alpha(Alpha *alpha) {
    g_free(alpha->midranks);
    g_free(alpha->within);
    margin_clear(&alpha->margin);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Alpha, clear_alpha)

static double value_of(double ratings, double observed, double expected) {
    return expected > 0 ? 1 - (ratings - 1) * observed / expected : NAN;
}

static Distance distance_of_ranks(const Margin *margin, double *midranks) {
    margin_rank(margin->tallies, margin->values, midranks);
    return (Distance){.metric = METRIC_QUADRATIC, .values = margin->values, .numbers = midranks};
}

Distance alpha_rank_distance(const Items *items, uint32_t values, double *midranks) {
    g_auto(Margin) margin = margin_count(items, items_copies(items), COUNT_RATINGS, values);
    return distance_of_ranks(&margin, midranks);
}

static Alpha fit(const Items *items, const double *weights, Distance distance) {
    Alpha alpha = {.items = items,
                   .within = g_new(double, items_kinds(items)),
                   .margin = margin_count(items, weights, COUNT_RATINGS, distance.values)};
    if (distance.metric == METRIC_MIDRANKS) {
        alpha.midranks = g_new(double, distance.values);
        distance = distance_of_ranks(&alpha.margin, alpha.midranks);
    }
    margin_measure(&alpha.margin, distance);
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        alpha.within[kind] = spread_within(&distance, pattern) / (pattern.count - 1);
        alpha.observed += weights[kind] * alpha.within[kind];
    }
    return alpha;
}

static double weighted(const void *model, const double *weights) {
    const Alpha *alpha = model;
    g_auto(Margin) margin = margin_count(alpha->items, weights, COUNT_RATINGS, alpha->margin.values);
    margin_measure(&margin, alpha->margin.distance);
    double observed = 0;
    for (size_t kind = 0; kind < items_kinds(alpha->items); kind++)
        observed += weights[kind] * alpha->within[kind];
    return value_of(margin.total, observed, margin.spread);
}

/* Midranks depend on the data, so other weights mean other distances. */
static double weighted_and_ranked(const void *model, const double *weights) {
    const Alpha *whole = model;
    g_auto(Alpha) alpha =
        fit(whole->items, weights, (Distance){.metric = METRIC_MIDRANKS, .values = whole->margin.values});
    return value_of(alpha.margin.total, alpha.observed, alpha.margin.spread);
}

static double without(const void *model, Block block) {
    const Alpha *alpha = model;
    double ratings = alpha->margin.total, observed = alpha->observed;
    for (const Share *share = block.shares; share < block.shares + block.count; share++) {
        ratings -= share->copies * items_pattern(alpha->items, share->kind).count;
        observed -= share->copies * alpha->within[share->kind];
    }
    return value_of(ratings, observed, margin_spread_without(&alpha->margin, block));
}

/* The derivative of 1 - N O / E by the copies of one kind, times the number of items. */
static double influence(const void *model, size_t kind) {
    const Alpha *alpha = model;
    double N = alpha->margin.total, O = alpha->observed, E = alpha->margin.spread;
    double ratings = items_pattern(alpha->items, kind).count, reach = margin_reach(&alpha->margin, kind);
    return -alpha->items->count * (N * alpha->within[kind] + O * ratings - 2 * N * O * (reach / E)) / E;
}

Result alpha_measure(const Items *items, const Request *request) {
    g_auto(Alpha) alpha = fit(items, items_copies(items), request->distance);
    double ratings = alpha.margin.total, value = value_of(ratings, alpha.observed, alpha.margin.spread);
    Result result = result_without_value(isnan(value) ? STATUS_NO_VARIATION : STATUS_OK);
    result.value = value;
    result.n = items->count;
    result.Do = alpha.observed / ratings;
    result.De = alpha.margin.spread / ratings / (ratings - 1);

    Statistic plain = {items, &alpha, weighted, without, .influence = influence};
    Statistic ranked = {items, &alpha, weighted_and_ranked, without, .approximate = true, .of_ranks = true};
    if (result.status == STATUS_OK)
        result.interval = statistic_interval(alpha.midranks ? &ranked : &plain, value, &request->uncertainty);
    return result;
}
