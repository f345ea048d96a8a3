#include "spans/measure.h"

#include <string.h>

static const Measure MEASURES[] = {
    {"percent", measure_percent, .sweep = SWEEP_POOLED, .wants = WANT_EQUAL_SETS, .needs_size = true},
    {"percent_coded", measure_percent_coded, .sweep = SWEEP_POOLED, .wants = WANT_EQUAL_SETS},
    {"holsti", measure_holsti, .sweep = SWEEP_OWN},
    {"alpha_binary", measure_alpha_binary, .needs_size = true},
    {"u_alpha", measure_u_alpha, .wants = WANT_EQUAL_SETS | WANT_CODED_MASSES, .needs_size = true,
     .needs_exclusive = true},
    {"cu_alpha", measure_cu_alpha, .wants = WANT_SHARED_MASSES, .needs_exclusive = true},
    {"ku_alpha", measure_ku_alpha, .sweep = SWEEP_PARENT, .wants = WANT_LABEL_TERMS, .needs_exclusive = true},
    {"Cu_alpha", measure_cu_alpha, .sweep = SWEEP_DOMAIN_CODES, .wants = WANT_SHARED_MASSES},
    {"Cu_alpha_domains", measure_cu_alpha, .sweep = SWEEP_DOMAINS, .wants = WANT_SHARED_MASSES},
    {"kappa", measure_kappa, .wants = WANT_COVERS, .needs_size = true},
    {"pooled_kappa", measure_kappa, .wants = WANT_COVERS, .needs_size = true},
    {"span_f1", measure_span_f1, .sweep = SWEEP_OWN},
    {"unitizing_alpha", measure_unitizing_alpha, .needs_all_coders = true},
};

const Measure *measure_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(MEASURES); i++)
        if (strcmp(MEASURES[i].name, name) == 0)
            return &MEASURES[i];
    return NULL;
}
