/* What a measure on coded segments is given and gives back. Each has a file, and an entry in measure.c. */
#ifndef COINCIDE_SPANS_MEASURE_H
#define COINCIDE_SPANS_MEASURE_H

#include "spans/additive.h"
#include "spans/pairs.h"

typedef struct {
    Variant variant;
    double overlap; /* the least intersection over union at which span_f1 counts a match */
    IntervalOptions interval;
} MeasureOptions;

/* One row to compute. No measure is called where the scope is unused, or lacks what the measure needs. */
typedef struct {
    const MeasureOptions *options;
    const Scopes *scopes;
    const Pairs *pairs; /* for a measure that wants covers */
    const Ledger *ledger;
    IdList codes;   /* the chosen codes in the row's scope */
    uint32_t label; /* of the row's code in the ledger */
} Question;

typedef struct {
    Result result;
    double coverage;                               /* NaN outside the cu family */
    double both, first_only, second_only, neither; /* NaN but for a kappa of one code and two coders */
} Answer;

/* Which spans are swept for a row. */
typedef enum {
    SWEEP_OWN,          /* those of its scope */
    SWEEP_POOLED,       /* for the project, each domain and each code in none, one after another */
    SWEEP_DOMAIN_CODES, /* for the project, the codes that are in a domain */
    SWEEP_DOMAINS,      /* the same, each replaced by its domain */
    SWEEP_PARENT        /* for a code, those of its domain */
} SweepKind;

typedef struct {
    const char *name;
    Answer (*compute)(const Question *question);
    SweepKind sweep;
    Wants wants;
    bool needs_size, needs_exclusive, needs_all_coders;
} Measure;

const Measure *measure_named(const char *name); /* or NULL */

/* A result that rests on `n` segments or items. */
static inline Answer answer_of(Result result, double n) {
    result.n = n;
    return (Answer){result, NAN, NAN, NAN, NAN, NAN};
}

Answer measure_percent(const Question *question);
Answer measure_percent_coded(const Question *question);
Answer measure_holsti(const Question *question);
Answer measure_alpha_binary(const Question *question);
Answer measure_u_alpha(const Question *question);
Answer measure_cu_alpha(const Question *question);
Answer measure_ku_alpha(const Question *question);
Answer measure_kappa(const Question *question);
Answer measure_span_f1(const Question *question);
Answer measure_unitizing_alpha(const Question *question);

#endif
