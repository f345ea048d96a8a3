/* For each pair of coders, how many positions both read and how many of those each gave a label. */
#ifndef COINCIDE_SPANS_MARGINS_H
#define COINCIDE_SPANS_MARGINS_H

#include "spans/ledger.h"
#include "spans/pairs.h"

typedef struct {
    size_t readers;
    const uint32_t *sides; /* as in Pairs */
    double size;
} Seating;

typedef struct {
    const Ledger *ledger;
    const double *weights; /* how many times each block is taken */
    Seating *seatings;     /* by block */
    double *common;        /* by pair */

    /* For the current label: */
    Cover *covers;
    size_t cover_count;
    double *coded;    /* by side */
    uint32_t *in_use; /* the pairs in which someone has it */
    size_t use_count;
} Margins;

Margins margins_new(const Ledger *ledger, const Pairs *pairs, const double *weights);
void margins_clear(Margins *margins);
void margins_set_label(Margins *margins, uint32_t label);

#endif
