/* Picks segments out of a project, at a cost that follows the documents asked for. */
#ifndef COINCIDE_MODEL_FILTER_H
#define COINCIDE_MODEL_FILTER_H

#include "model/project.h"

typedef struct {
    IdList coders, codes, documents; /* where `ids` is NULL, all */
    uint32_t round;                  /* or NO_ID */
    int64_t start, end;              /* or negative */
    const char *quote;               /* a segment's whole text, or NULL */
    uint32_t occurrence;             /* of the quote, or 0 */
} Filter;

#define FILTER_ALL ((Filter){.round = NO_ID, .start = -1, .end = -1})

/* How many documents the filter has, and the id of each. */
uint32_t filter_document_count(const Project *project, const Filter *filter);
uint32_t filter_document(const Filter *filter, uint32_t index);

/* Visits, in the project's order, the segments that pass. */
void filter_each(const Project *project, const Filter *filter,
                 void (*visit)(const Segment *segment, void *data), void *data);

#endif
