/* Counts who chose which code in place of which. */
#ifndef COINCIDE_EXPLAIN_SWAPS_H
#define COINCIDE_EXPLAIN_SWAPS_H

#include "explain/explain.h"

typedef GHashTable Swaps;

Swaps *swaps_new(void);
void swaps_add(Swaps *swaps, Choice one, Choice other, double positions);

/* Frees the counts, and returns a Swap for each pair of codes, the largest first. */
GArray *swaps_finish(Swaps *swaps);

#endif
