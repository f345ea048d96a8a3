/* Checksums that tell a later audit which documents changed, without keeping anything that they say.
 * Histories store them, so the way that they are computed is part of the history's schema. */
#ifndef COINCIDE_AUDIT_FINGERPRINT_H
#define COINCIDE_AUDIT_FINGERPRINT_H

#include "model/project.h"

typedef struct {
    uint64_t coding;     /* of its text, readers and segments; free of its name and of any order */
    uint64_t coded_text; /* of the text under its segments, wherever that now stands */
    int64_t reach;       /* where its last segment ends */
    uint32_t readers;    /* in the round that has most */
    double compared;     /* the share of it that two coders read */
} Fingerprint;

/* One for each document, in a new array. */
Fingerprint *fingerprint_documents(const Project *project);

/* A checksum of the text before `reach`; 0 for a document without text. */
uint64_t fingerprint_opening(const Document *document, int64_t reach);

#endif
