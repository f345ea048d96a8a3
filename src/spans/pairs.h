/* The pairs of coders who share a sheet, numbered, since kappa takes chance from each pair's own margins. */
#ifndef COINCIDE_SPANS_PAIRS_H
#define COINCIDE_SPANS_PAIRS_H

#include "spans/study.h"

typedef struct {
    uint32_t count;
    /* By team: at [i * readers + j], reader i's side of their pair with reader j. Pair p has the sides 2p,
     * for its first coder, and 2p + 1. */
    GPtrArray *sides;
} Pairs;

Pairs *pairs_new(const Study *study);
void pairs_free(Pairs *pairs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pairs, pairs_free)

#endif
