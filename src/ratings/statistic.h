/* A coefficient as src/infer needs it: a function of how often each kind of item counts. */
#ifndef COINCIDE_RATINGS_STATISTIC_H
#define COINCIDE_RATINGS_STATISTIC_H

#include "model/result.h"
#include "ratings/items.h"

/* What the jackknife leaves out at once: one item, or all of a document's. */
typedef struct {
    const Share *shares;
    size_t count;
} Block;

typedef struct {
    IntervalOptions options;
    bool by_document; /* documents are independent, and their items are not */
} Uncertainty;

typedef struct {
    const Items *items;
    const void *model;
    double (*weighted)(const void *model, const double *weights); /* NaN where undefined; thread-safe */
    double (*without)(const void *model, Block block);            /* by subtraction */
    /* Linearised: the standard error is that of the mean of this over the items. NULL without a closed form.
     */
    double (*influence)(const void *model, size_t kind);
    /* `without` holds ranks or the coders' margins nearly fixed. That matters only in small samples, and
     * those can afford `weighted` for every block. */
    bool approximate;
    bool is_share; /* it runs from 0 to 1 */
    bool of_ranks; /* it is a rank correlation, and skewed as those are */
} Statistic;

/* The interval that was asked for, or the jackknife's in place of a closed form that does not exist. */
Interval statistic_interval(const Statistic *statistic, double value, const Uncertainty *uncertainty);

/* What is left of a sum of positive terms after some are taken away: exactly 0 where that is only rounding.
 */
static inline double statistic_remainder(double left, double whole) {
    return left > 1e-12 * whole ? left : 0;
}

#endif
