#include "ratings/margin.h"

static double amount_of_rating(const Margin *margin, Pattern pattern) {
    return margin->counting == COUNT_ITEMS ? 1.0 / pattern.count : 1;
}

Margin margin_count(const Items *items, const double *weights, Counting counting, uint32_t values) {
    Margin margin = {
        .items = items, .counting = counting, .values = values, .tallies = g_new0(Tally, values)};
    for (uint32_t value = 0; value < values; value++)
        margin.tallies[value].value = value;
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        double amount = weights[kind] * amount_of_rating(&margin, pattern);
        for (size_t i = 0; i < pattern.count; i++)
            margin.tallies[pattern.ratings[i].value].amount += amount;
        margin.total += weights[kind] * (counting == COUNT_ITEMS ? 1 : pattern.count);
    }
    return margin;
}

void margin_measure(Margin *margin, Distance distance) {
    margin->distance = distance;
    margin->field = g_new(double, margin->values);
    margin->spread = spread_of(&distance, margin->tallies, margin->values, margin->field);
}

void margin_clear(Margin *margin) {
    g_free(margin->tallies);
    g_free(margin->field);
}

double margin_reach(const Margin *margin, size_t kind) {
    Pattern pattern = items_pattern(margin->items, kind);
    double reach = 0;
    for (size_t i = 0; i < pattern.count; i++)
        reach += margin->field[pattern.ratings[i].value];
    return reach * amount_of_rating(margin, pattern);
}

/* With n the margin, b the block and D the distances: (n - b) D (n - b) = nDn - 2 bDn + bDb. */
double margin_spread_without(const Margin *margin, Block block) {
    size_t count = 0;
    for (size_t i = 0; i < block.count; i++)
        count += items_pattern(margin->items, block.shares[i].kind).count;
    g_autofree Tally *tallies = g_new(Tally, count);
    Tally *next = tallies;
    double reach = 0;
    for (const Share *share = block.shares; share < block.shares + block.count; share++) {
        Pattern pattern = items_pattern(margin->items, share->kind);
        reach += share->copies * margin_reach(margin, share->kind);
        for (size_t i = 0; i < pattern.count; i++)
            *next++ = (Tally){pattern.ratings[i].value, share->copies * amount_of_rating(margin, pattern)};
    }
    double own = spread_of_unsorted(&margin->distance, tallies, count);
    return statistic_remainder(margin->spread - 2 * reach + own, margin->spread);
}

void margin_rank(const Tally *tallies, size_t count, double *midranks) {
    double before = 0;
    for (size_t i = 0; i < count; i++) {
        midranks[i] = before + tallies[i].amount / 2;
        before += tallies[i].amount;
    }
}
