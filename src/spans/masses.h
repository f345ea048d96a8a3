/* How much weight each value, or pair of values, has in each block. Chance agreement is the sum of their
 * squared totals. */
#ifndef COINCIDE_SPANS_MASSES_H
#define COINCIDE_SPANS_MASSES_H

#include "spans/wide.h"

#include <glib.h>
#include <stdint.h>

typedef struct Masses Masses;

Masses *masses_new(uint32_t label_count);
void masses_free(Masses *masses); /* takes NULL */

/* Adds to the cell (a, b) and, where they differ, to (b, a). Blocks must come in order. */
void masses_add(Masses *masses, size_t block, uint32_t a, uint32_t b, double amount);

/* The sum of the cells' squared totals, with each block taken `weights[block]` times. */
Wide masses_squares(const Masses *masses, const double *weights);

/* The same with every block taken once but one, for each of `count` blocks: a new array. */
Wide *masses_squares_without_each(const Masses *masses, size_t count);

#endif
