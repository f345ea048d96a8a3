/* The coincidence matrix of a study, from which users can work out coefficients of their own. */
#ifndef COINCIDE_SPANS_COINCIDENCES_H
#define COINCIDE_SPANS_COINCIDENCES_H

#include "spans/study.h"

typedef struct {
    uint32_t first, second; /* values */
    double weight;          /* positions on which an ordered pair of m readers had them, each 1/(m-1) */
} Coincidence;

typedef struct {
    GPtrArray *values; /* of GBytes, each an ascending set of code ids; the first is the empty set, a gap */
    GArray *cells;     /* of Coincidence: those that are not 0 */
} Coincidences;

Coincidences *coincidences_new(const Study *study);
void coincidences_free(Coincidences *coincidences);

#endif
