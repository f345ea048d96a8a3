/* The spans that one row rests on: those of a code, of a domain, or of the whole selection. */
#ifndef COINCIDE_SPANS_SCOPE_H
#define COINCIDE_SPANS_SCOPE_H

#include "spans/study.h"

/* A sweep tells spans apart by their label: the code, or for Cu-alpha on domains, the domain. */
typedef struct {
    const Span *spans;
    const uint32_t *order; /* indices into `spans`, ascending; NULL for the first `count` */
    size_t count;
    const uint32_t *labels; /* by code; NULL where there is a single label */
    uint32_t label_count;
} Scope;

static inline const Span *scope_span(const Scope *scope, size_t index) {
    return &scope->spans[scope->order ? scope->order[index] : index];
}

static inline uint32_t scope_label(const Scope *scope, const Span *span) {
    return scope->labels ? scope->labels[span->code] : 0;
}

/* A study's spans, filed once so that each scope costs only its own size. */
typedef struct Scopes Scopes;

Scopes *scopes_new(const Study *study);
void scopes_free(Scopes *scopes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scopes, scopes_free)

Scope scope_of_code(const Scopes *scopes, uint32_t code);
Scope scope_of_domain(const Scopes *scopes, uint32_t domain);
Scope scope_of_all(const Scopes *scopes);

/* Every code that is in a domain, labelled by code or by domain. */
Scope scope_of_domain_codes(const Scopes *scopes);
Scope scope_of_domains(const Scopes *scopes);

#endif
