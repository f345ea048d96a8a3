/* What the spellings of some ratings mean: which are missing, which are one value, and in what order. */
#ifndef COINCIDE_RATINGS_SCALE_H
#define COINCIDE_RATINGS_SCALE_H

#include "ratings/ratings.h"
#include "ratings/sets.h"

typedef enum { SCALE_UNORDERED, SCALE_ORDERED, SCALE_SETS } ScaleKind;

typedef struct {
    ScaleKind kind;
    bool has_zero;              /* the values are amounts, so none may be negative */
    const char *const *values;  /* the scale as declared (of sets, the labels), ended by NULL; or NULL */
    const char *const *missing; /* further spellings of "no rating", likewise */
} ScaleOptions;

typedef struct {
    uint32_t count;
    const char **labels;
    double *numbers;    /* ascending: the values themselves, or for words their positions from 1 */
    bool numeric;       /* the values are numbers */
    Sets *sets;         /* for SCALE_SETS */
    uint32_t *value_of; /* by spelling; NO_ID for a missing rating */
    GStringChunk *strings;
} Scale;

/* The scale of the spellings marked in `used`, or NULL after recording errors. It borrows from `ratings`. */
Scale *scale_new(const Ratings *ratings, const bool *used, const ScaleOptions *options, Problems *problems);
void scale_free(Scale *scale); /* takes NULL */

#endif
