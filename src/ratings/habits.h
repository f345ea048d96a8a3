/* Each coder's own use of the values: what Cohen's and Conger's kappas take chance from, and what Kendall's W
 * ranks. Only the values that a coder used take room. */
#ifndef COINCIDE_RATINGS_HABITS_H
#define COINCIDE_RATINGS_HABITS_H

#include "ratings/spread.h"

typedef struct {
    const Items *items;
    size_t coders;      /* those with a rating */
    size_t *starts;     /* where each one's tallies start, and lastly their number */
    Tally *blank;       /* by coder, then value, with no amounts */
    uint32_t *tally_of; /* for each rating of each kind, as items_first_rating numbers them */
} Habits;

/* There must be at least one item. */
Habits habits_find(const Items *items, uint32_t values);
void habits_clear(Habits *habits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Habits, habits_clear)

/* A new array of the tallies, with each kind taken `weights[kind]` times. */
Tally *habits_count(const Habits *habits, const double *weights);

/* The mean distance between ratings drawn from two different coders' habits, each pair of coders weighing
 * the same (Conger 1980). Unless `pull` is NULL it gets, for each tally, how fast that grows with its amount.
 */
double habits_chance(const Habits *habits, const Tally *tallies, const Distance *distance, double *pull);

#endif
