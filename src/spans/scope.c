#include "spans/scope.h"

#include "base/buckets.h"

struct Scopes {
    const Study *study;
    uint32_t code_count, domain_count;
    uint32_t *own, *rank, *domain; /* labels by code: its id, its place in its domain, its domain */
    Buckets by_code, by_domain, in_domains;
};

static Buckets file_spans(const Study *study, const uint32_t *rekey, uint32_t key_count) {
    return buckets_new(study->span_count ? &study->spans->code : NULL, sizeof(Span), study->span_count, rekey,
                       key_count);
}

Scopes *scopes_new(const Study *study) {
    const Project *project = study->project;
    uint32_t codes = names_count(project->code_names), domains = names_count(project->domain_names);
    Scopes *scopes = g_new(Scopes, 1);
    *scopes = (Scopes){.study = study,
                       .code_count = codes,
                       .domain_count = domains,
                       .own = g_new(uint32_t, codes),
                       .rank = g_new0(uint32_t, codes),
                       .domain = g_new(uint32_t, codes)};
    g_autofree uint32_t *loose = g_new(uint32_t, codes);
    for (uint32_t code = 0; code < codes; code++) {
        scopes->own[code] = code;
        scopes->domain[code] = project->codes[code].domain;
        loose[code] = scopes->domain[code] == NO_ID;
    }
    for (uint32_t domain = 0; domain < domains; domain++)
        for (uint32_t i = 0; i < project->domains[domain].codes.count; i++)
            scopes->rank[project->domains[domain].codes.ids[i]] = i;
    scopes->by_code = file_spans(study, NULL, codes);
    scopes->by_domain = file_spans(study, scopes->domain, domains);
    scopes->in_domains = file_spans(study, loose, 1);
    return scopes;
}

void scopes_free(Scopes *scopes) {
    g_free(scopes->own);
    g_free(scopes->rank);
    g_free(scopes->domain);
    buckets_clear(&scopes->by_code);
    buckets_clear(&scopes->by_domain);
    buckets_clear(&scopes->in_domains);
    g_free(scopes);
}

static Scope scope_of_bucket(const Scopes *scopes, const Buckets *buckets, uint32_t key,
                             const uint32_t *labels, uint32_t label_count) {
    uint32_t first = buckets->first[key];
    return (Scope){scopes->study->spans, buckets->order + first, buckets->first[key + 1] - first, labels,
                   label_count};
}

Scope scope_of_code(const Scopes *scopes, uint32_t code) {
    return scope_of_bucket(scopes, &scopes->by_code, code, NULL, 1);
}

Scope scope_of_domain(const Scopes *scopes, uint32_t domain) {
    uint32_t codes = scopes->study->project->domains[domain].codes.count;
    return scope_of_bucket(scopes, &scopes->by_domain, domain, scopes->rank, codes);
}

Scope scope_of_all(const Scopes *scopes) {
    return (Scope){scopes->study->spans, NULL, scopes->study->span_count, scopes->own, scopes->code_count};
}

Scope scope_of_domain_codes(const Scopes *scopes) {
    return scope_of_bucket(scopes, &scopes->in_domains, 0, scopes->own, scopes->code_count);
}

Scope scope_of_domains(const Scopes *scopes) {
    return scope_of_bucket(scopes, &scopes->in_domains, 0, scopes->domain, scopes->domain_count);
}
