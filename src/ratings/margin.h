/* All coders' ratings pooled: what alpha, Fleiss's kappa and Gwet's AC take chance from. */
#ifndef COINCIDE_RATINGS_MARGIN_H
#define COINCIDE_RATINGS_MARGIN_H

#include "ratings/spread.h"
#include "ratings/statistic.h"

/* Whether each rating counts once, or the ratings of each item do together. */
typedef enum { COUNT_RATINGS, COUNT_ITEMS } Counting;

typedef struct {
    const Items *items;
    Counting counting;
    uint32_t values;
    Tally *tallies; /* by value */
    double total;
    Distance distance; /* this and the rest are set by margin_measure */
    double *field;     /* by value */
    double spread;
} Margin;

/* Tallies the items, with each kind taken `weights[kind]` times. */
Margin margin_count(const Items *items, const double *weights, Counting counting, uint32_t values);
void margin_measure(Margin *margin, Distance distance);
void margin_clear(Margin *margin);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Margin, margin_clear)

/* The sum of amount x amount x distance from one item's ratings to the whole margin. */
double margin_reach(const Margin *margin, size_t kind);

/* The spread without a block, at a cost that depends on the block alone. */
double margin_spread_without(const Margin *margin, Block block);

/* Each tally's midrank less a half: the amounts before it, and half of its own. */
void margin_rank(const Tally *tallies, size_t count, double *midranks);

#endif
