/* Finds many quotes in one text, in time that follows the text's size plus theirs. */
#ifndef COINCIDE_MODEL_SEARCH_H
#define COINCIDE_MODEL_SEARCH_H

#include "base/text.h"

#include <stdbool.h>

typedef struct {
    const char *quote;               /* not empty */
    uint32_t wanted;                 /* which occurrence, from 1; occurrences may overlap */
    uint32_t tag;                    /* the caller's own */
    uint32_t found;                  /* set to how often it stands in the text */
    uint32_t start, end;             /* set to the positions of the wanted one, if there are that many */
    uint32_t size, start_hash, hash; /* the search's own */
} Query;

/* Answers the queries, and leaves them in another order. */
void search_quotes(const Text *text, Query *queries, size_t count);

/* Whether the text between two positions, which need not be within it, is the quote. */
bool search_stands_at(const Text *text, const char *quote, int64_t start, int64_t end);

#endif
