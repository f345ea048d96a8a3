/* Resampling blocks with replacement, as one multinomial draw over their kinds. The cost grows with the
 * kinds, and only with the square root of the blocks. */
#ifndef COINCIDE_INFER_URN_H
#define COINCIDE_INFER_URN_H

#include <gsl/gsl_rng.h>

typedef struct Urn Urn;

Urn *urn_new(const double *copies, size_t kinds, double blocks);
void urn_free(Urn *urn);

/* Sets how often each kind is drawn. Thread-safe. */
void urn_draw(const Urn *urn, gsl_rng *random, double *weights);

#endif
