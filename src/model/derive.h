/* New projects made from an old one, with which they share texts and whatever else stays the same. */
#ifndef COINCIDE_MODEL_DERIVE_H
#define COINCIDE_MODEL_DERIVE_H

#include "model/filter.h"

/* Only the filter's coders, codes, documents and round. It measures as the whole does when narrowed in the
 * same way: who read a document, and what its excerpts are, do not change. Only the flags that decide the
 * default unit follow from the documents and rounds that are left, as they will once it is saved. */
Project *project_select(const Project *project, const Filter *filter);

/* Without the segments that are marked by index. Their coders still count as having read the document. */
Project *project_without(const Project *project, const bool *removed);

/* A list that is NULL leaves that kind as it is, but those for codes and domains come together. */
typedef struct {
    Names *coders, *documents, *rounds; /* the new names by id */
    Names *domains;                     /* the same, and then any new domains */
    const Code *codes; /* what each code becomes; those that come to share a full name become one */
} Renaming;

/* Like every function that sorts, it may give a wrong order if the work is stopped. */
Project *project_rename(const Project *project, const Renaming *renaming);

#endif
