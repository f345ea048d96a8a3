#include "ratings/anova.h"

/* Turns the scores into deviations from their coder's mean, and returns the means. Measuring from an item
 * that counts makes the deviations of a coder who never varies exactly 0. */
static double *centre_coders(const Items *items, double *scores, const double *weights, double total) {
    size_t coders = items->widest, origin = 0;
    while (weights[origin] == 0)
        origin++;
    double *means = g_new0(double, coders);
    for (size_t kind = 0; kind < items_kinds(items); kind++)
        for (size_t coder = 0; coder < coders; coder++)
            means[coder] += weights[kind] * (scores[kind * coders + coder] - scores[origin * coders + coder]);
    for (size_t coder = 0; coder < coders; coder++)
        means[coder] = scores[origin * coders + coder] + means[coder] / total;
    for (size_t kind = 0; kind < items_kinds(items); kind++)
        for (size_t coder = 0; coder < coders; coder++)
            scores[kind * coders + coder] -= means[coder];
    return means;
}

/* Takes their mean from some numbers and returns it; `*squares` gets the sum of squares of what is left. */
static double centre(double *numbers, size_t count, double *squares) {
    double mean = 0;
    for (size_t i = 0; i < count; i++)
        mean += numbers[i] - numbers[0];
    mean = numbers[0] + mean / count;
    *squares = 0;
    for (size_t i = 0; i < count; i++) {
        numbers[i] -= mean;
        *squares += numbers[i] * numbers[i];
    }
    return mean;
}

static Squares drop_rounding(Squares squares, const Squares *whole) {
    double within_coders = whole->between_items + whole->residual;
    squares.between_items = statistic_remainder(squares.between_items, within_coders);
    squares.residual = statistic_remainder(squares.residual, within_coders);
    return squares;
}

Anova anova_fit(const Items *items, double *scores, const double *weights) {
    size_t coders = items->widest;
    Anova anova = {items, g_new(double, items_kinds(items)), NULL, scores, {.coders = coders}};
    Squares *whole = &anova.whole;
    for (size_t kind = 0; kind < items_kinds(items); kind++)
        whole->items += weights[kind];
    if (whole->items == 0)
        return anova;
    double squares;
    anova.coder_effects = centre_coders(items, scores, weights, whole->items);
    centre(anova.coder_effects, coders, &squares);
    whole->between_coders = whole->items * squares;
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        double effect = anova.item_effects[kind] = centre(scores + kind * coders, coders, &squares);
        whole->between_items += weights[kind] * coders * effect * effect;
        whole->residual += weights[kind] * squares;
    }
    anova.whole = drop_rounding(*whole, whole);
    return anova;
}

void anova_clear(Anova *anova) {
    g_free(anova->item_effects);
    g_free(anova->coder_effects);
    g_free(anova->residuals);
}

/* Effects and residuals sum to 0 over all items, so what is left sums to minus the block's, and its squares
 * about its own mean are less by that sum's square over the items left. */
Squares anova_without(const Anova *anova, Block block) {
    size_t coders = anova->items->widest;
    Squares left = anova->whole;
    g_autofree double *residual_sums = g_new0(double, coders);
    double effect_sum = 0;
    for (const Share *share = block.shares; share < block.shares + block.count; share++) {
        double effect = anova->item_effects[share->kind];
        left.items -= share->copies;
        left.between_items -= share->copies * coders * effect * effect;
        effect_sum += share->copies * effect;
        for (size_t coder = 0; coder < coders; coder++) {
            double residual = anova->residuals[share->kind * coders + coder];
            left.residual -= share->copies * residual * residual;
            residual_sums[coder] += share->copies * residual;
        }
    }
    left.between_items -= coders * effect_sum * effect_sum / left.items;
    left.between_coders = 0;
    for (size_t coder = 0; coder < coders; coder++) {
        double effect = anova->coder_effects[coder] - residual_sums[coder] / left.items;
        left.residual -= residual_sums[coder] * residual_sums[coder] / left.items;
        left.between_coders += left.items * effect * effect;
    }
    return drop_rounding(left, &anova->whole);
}
