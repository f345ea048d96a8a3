/* The spread of some ratings: the sum of the distances between them, over ordered pairs. Every chance-
 * corrected coefficient compares the spread within items to the spread of all ratings together. */
#ifndef COINCIDE_RATINGS_SPREAD_H
#define COINCIDE_RATINGS_SPREAD_H

#include "ratings/distance.h"

/* How much there is of a value. */
typedef struct {
    uint32_t value;
    double amount;
} Tally;

/* The spread of tallies in order of value, each value once: exactly 0 where only one has an amount. Unless
 * `field` is NULL it gets, for each tally, the sum of amount x distance over the others. The cost is linear
 * wherever a closed form exists. */
double spread_of(const Distance *distance, const Tally *tallies, size_t count, double *field);

/* The same for tallies in any order, which it may sort and merge. */
double spread_of_unsorted(const Distance *distance, Tally *tallies, size_t count);

/* The spread of one item's ratings. */
double spread_within(const Distance *distance, Pattern pattern);

#endif
