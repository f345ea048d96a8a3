/* How far each coder goes along with the others. A segment is matched to the extent that
 * another reader put the same code on its text, so every segment counts once however long. */
#ifndef COINCIDE_AUDIT_ACCORD_H
#define COINCIDE_AUDIT_ACCORD_H

#include "spans/study.h"

/* A ratio of two sums over documents, with what it takes to find the documents' spread around it. */
typedef struct {
    double documents, sum, weight;
    double squares; /* of sum^2 / weight */
} Ratio;

/* One coder's record, in the comparisons that this coder is in. */
typedef struct {
    /* What is unmatched, over the segments: half the coder's own, and half the other readers' mean. */
    Ratio missed;
    /* What is missed beyond the other readers' rate among themselves, over its binomial variance: a log odds
     * ratio in which a document's difficulty cancels. It takes three readers. */
    Ratio apart;
    /* The document in which misses most outnumber matches, and by how many; 0 if they do in none. */
    uint32_t worst;
    double worst_by;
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

#endif
