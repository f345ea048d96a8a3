/* A coefficient that is a formula of sums over blocks, with its interval. */
#ifndef COINCIDE_SPANS_ADDITIVE_H
#define COINCIDE_SPANS_ADDITIVE_H

#include "model/result.h"
#include "spans/ledger.h"

typedef struct {
    const Ledger *ledger;
    double sum[SUM_COUNT];
    Wide squares; /* of the masses */
} Totals;

/* Observed and expected disagreement: the value is 1 - observed / expected, and undefined where nothing is
 * expected. A share of agreement expects 1. */
typedef struct {
    double observed, expected;
} Disagreement;

typedef struct {
    const Ledger *ledger;
    Disagreement (*formula)(const Totals *totals);
    const Masses *masses; /* or NULL */
    const double *sums;   /* `width` for each block; NULL for the ledger's own */
    size_t width;
} Additive;

/* A chance-corrected coefficient, with Do and De. */
Result additive_alpha(Additive additive, const IntervalOptions *options);

/* A share from 0 to 1, with Po. */
Result additive_share(Additive additive, const IntervalOptions *options);

static inline double disagreement_value(Disagreement disagreement) {
    return disagreement.expected > 0 ? 1 - disagreement.observed / disagreement.expected : NAN;
}

/* `part` of `whole`, as the formula of a share. */
static inline Disagreement disagreement_share(double part, double whole) {
    return whole > 0 ? (Disagreement){part / whole, 1} : (Disagreement){0, 0};
}

#endif
