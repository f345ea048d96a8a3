/* The coefficients. Each takes items that suit it, of which at least one has two ratings. */
#ifndef COINCIDE_RATINGS_COEFFICIENTS_H
#define COINCIDE_RATINGS_COEFFICIENTS_H

#include "ratings/distance.h"
#include "ratings/statistic.h"

typedef enum {
    COEFFICIENT_PERCENT,
    COEFFICIENT_BRENNAN_PREDIGER,
    COEFFICIENT_FLEISS,
    COEFFICIENT_GWET,
    COEFFICIENT_CONGER,
    COEFFICIENT_COHEN,
    COEFFICIENT_ALPHA,
    /* From here on, they need a rating from every coder. */
    COEFFICIENT_KENDALL,
    COEFFICIENT_ICC_ONE_WAY,
    COEFFICIENT_ICC_AGREEMENT,
    COEFFICIENT_ICC_CONSISTENCY
} Coefficient;

typedef struct {
    Coefficient coefficient;
    Distance distance;
    bool unscaled; /* a weight is 1 - distance, however small the largest distance is */
    bool of_mean;  /* the ICC of the coders' mean, not of one coder */
    bool test;
    Uncertainty uncertainty;
} Request;

typedef struct {
    Result result;
    double p; /* NaN unless tested */
} Outcome;

/* Percent agreement and the kappa family, on any items. */
Result kappa_measure(const Items *items, const Request *request);

/* Krippendorff's alpha, on items with two ratings or more. */
Result alpha_measure(const Items *items, const Request *request);

/* The distance that alpha takes for METRIC_MIDRANKS on these items; `midranks` has room for each value. */
Distance alpha_rank_distance(const Items *items, uint32_t values, double *midranks);

/* Kendall's W and the intraclass correlations with their own tests, on items that every coder rated. */
Outcome kendall_measure(const Items *items, const Request *request);
Outcome icc_measure(const Items *items, const Request *request);

/* For the kappas and alpha, on items with two ratings or more: the chance of so little disagreement from
 * coders who paid no heed to the items. */
double permutation_test(const Items *items, bool anonymous, const Request *request);

#endif
