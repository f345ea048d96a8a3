/* The two-way analysis of variance of items by coders, on which Kendall's W and the ICCs rest. */
#ifndef COINCIDE_RATINGS_ANOVA_H
#define COINCIDE_RATINGS_ANOVA_H

#include "ratings/statistic.h"

/* Sums of squares. One that is only rounding is exactly 0. */
typedef struct {
    double items, coders; /* how many */
    double between_items, between_coders, residual;
} Squares;

typedef struct {
    const Items *items;
    double *item_effects;  /* by kind: its mean less the grand mean */
    double *coder_effects; /* by coder, likewise */
    double *residuals;     /* by rating */
    Squares whole;
} Anova;

/* Every coder rated every item. `scores` has one for each rating, as items_first_rating numbers them, and is
 * taken over. */
Anova anova_fit(const Items *items, double *scores, const double *weights);
void anova_clear(Anova *anova);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Anova, anova_clear)

/* The squares without a block, at a cost that depends on the block alone. */
Squares anova_without(const Anova *anova, Block block);

#endif
