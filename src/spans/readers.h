/* Which pass over a document counts, and which of the chosen coders are compared on it. */
#ifndef COINCIDE_SPANS_READERS_H
#define COINCIDE_SPANS_READERS_H

#include "spans/study.h"

typedef struct {
    const Project *project;
    const Selection *selection;
    bool *chosen;   /* by coder */
    IdList found;   /* the readers of the pass last returned */
    size_t doubts;  /* documents in which a chosen coder has no segment, and nothing says who read them */
    GString *named; /* the first few of those */
} Readers;

Readers readers_new(const Project *project, const Selection *selection);
void readers_clear(Readers *readers);

/* The pass that counts, its readers in `found`; or NULL. Counts what that leaves out. */
const Pass *readers_choose(Readers *readers, uint32_t document, LeftOut *left_out);

/* What to tell the user about the doubts, as a new string. */
char *readers_explain_doubts(const Readers *readers);

/* A new array of `count` flags, set for the ids of a selection's list. */
bool *selection_flags(IdList selected, uint32_t count);

#endif
