/* A dispute as a reader meets it: its place in characters, its words, and a name that outlasts the run. */
#ifndef COINCIDE_EXPLAIN_PASSAGE_H
#define COINCIDE_EXPLAIN_PASSAGE_H

#include "explain/explain.h"

#define PASSAGE_ID_LENGTH 10

typedef struct {
    const char *bytes; /* NULL where the document has no text */
    size_t size;
    bool cut; /* of context: more text lies beyond it */
} Slice;

typedef struct {
    char id[PASSAGE_ID_LENGTH + 1]; /* depends only on the document, group, kind and range */
    Range range;                    /* empty for the whole of a document of unknown length */
    Slice before, text, after;
} Passage;

typedef struct Passages Passages;

/* Each passage comes with up to `context` characters on either side, cut at a space where there is one. */
Passages *passages_new(const Explanation *explanation, int64_t context);
void passages_free(Passages *passages);

Passage passage_of(Passages *passages, const Dispute *dispute);

#endif
