/* How far each coder goes along with the others, and whether that has fallen. A segment is matched to the
 * extent that another reader put the same code on its text, so every segment counts once however long. */
#ifndef COINCIDE_AUDIT_ACCORD_H
#define COINCIDE_AUDIT_ACCORD_H

#include "spans/study.h"

/* Sums over the documents that one coder read, for the comparisons that this coder is in. */
typedef struct {
    double documents;
    double segments; /* half the coder's own, and half the mean of the other readers' */
    double missed;   /* how much of them is unmatched */
    double squares;  /* of missed^2 / segments, which gives the spread among documents */
} Accord;

typedef struct {
    uint32_t first, second; /* coder ids */
    double segments;        /* the mean of the two coders' counts */
    double identical;       /* those that both cut and coded exactly alike */
} Likeness;

typedef struct {
    Accord *accords; /* a row of coders for each domain, then one for all codes together */
    GArray *pairs;   /* of Likeness, for the coders who read a document together */
} Accords;

Accords *accords_new(const Study *study);
void accords_free(Accords *accords);

/* The chance that `now` would lie so far below `before` if the coder had not changed. */
double accord_chance_of_fall(const Accord *before, const Accord *now);

#endif
