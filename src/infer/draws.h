/* Repeating a random experiment, with the same outcomes for a seed on any number of threads. */
#ifndef COINCIDE_INFER_DRAWS_H
#define COINCIDE_INFER_DRAWS_H

#include "infer/infer.h"

#include <gsl/gsl_rng.h>

typedef struct {
    /* One outcome, or NaN. Called from several threads, each with `scratch` of its own. */
    double (*draw)(const void *data, gsl_rng *random, void *scratch);
    const void *data;
    size_t scratch_size;
    double cost; /* inner steps in one draw, roughly */
} Experiment;

/* A new array of `options->resamples` outcomes. Those that a stop left undrawn are NaN. */
double *draws_run(const Experiment *experiment, const IntervalOptions *options);

/* The permutation test: the share of outcomes that reach `observed`, which counts as one of them so that
 * the p value is never 0 (Phipson and Smyth 2010). Undefined outcomes do not count. */
double draws_p_value(const Experiment *shuffled, double observed, const IntervalOptions *options);

#endif
