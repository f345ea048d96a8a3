/* The bias-corrected and accelerated bootstrap (Efron 1987). Reached through infer_interval. */
#ifndef COINCIDE_INFER_BOOTSTRAP_H
#define COINCIDE_INFER_BOOTSTRAP_H

#include "infer/infer.h"

/* `replicates` are the jackknife's, one for each kind, all defined. */
Interval bootstrap_interval(const Sample *sample, double value, const double *replicates, double blocks,
                            const IntervalOptions *options);

#endif
