/* Answers many rows on one study, sweeping each scope once for all the measures that need it. */
#ifndef COINCIDE_SPANS_ANALYSIS_H
#define COINCIDE_SPANS_ANALYSIS_H

#include "spans/measure.h"

typedef enum { SCOPE_PROJECT, SCOPE_DOMAIN, SCOPE_CODE } ScopeKind;

typedef struct {
    const Measure *measure;
    ScopeKind scope;
    uint32_t id; /* of the domain or code */
    Answer answer;
} Request;

/* Fills in each request's answer. They are not to be used if the work was stopped. */
void analysis_run(const Study *study, const MeasureOptions *options, Request *requests, size_t count);

/* What intervals rest on: whole documents, unless there are too few. */
BlockKind analysis_blocks(const Study *study);

#endif
