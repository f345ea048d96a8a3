/* Where coders disagree. Every amount is in the study's positions, summed over unordered pairs of readers.
 * Coders are compared within a group of codes: a domain, or a single code that is in none. */
#ifndef COINCIDE_EXPLAIN_EXPLAIN_H
#define COINCIDE_EXPLAIN_EXPLAIN_H

#include "spans/study.h"

typedef enum {
    DISPUTE_MISSED,    /* one coded it, in a run of coded text that the other's does not touch */
    DISPUTE_BOUNDARY,  /* one coded it, in a run that the other's overlaps elsewhere */
    DISPUTE_CONFUSION, /* both coded it, differently */
    DISPUTE_KINDS
} DisputeKind;

typedef struct {
    double coded; /* by at least one of the pair */
    double disputed[DISPUTE_KINDS];
} Tally;

/* A coder's use of a code, beside the mean of the other readers of the same documents. */
typedef struct {
    double positions, others;
    double passages;
    /* Missed and boundary positions: those where the coder had the code, and those where the other had. */
    double marked[DISPUTE_CONFUSION], unmarked[DISPUTE_CONFUSION];
} Use;

typedef struct {
    double used;    /* each reader's positions, counted once for each other reader */
    double stacked; /* confusion, other than a swap, in which only one of the pair has this code */
    Use *uses;      /* by coder; NULL if nobody used it */
} CodeTally;

/* Confusion where two coders' sets differ by one code each. */
typedef struct {
    uint32_t first, second; /* codes, ascending */
    double positions;
    uint32_t coder; /* the one most often involved */
    double coder_chose_first, coder_chose_second;
} Swap;

typedef struct {
    uint32_t coder;
    uint32_t code; /* NO_ID: the coder left it uncoded */
} Choice;

/* A longest stretch of one kind over which two readers' codes stay the same, for every pair that has it. */
typedef struct {
    Range range;
    double weight; /* the disagreement that it stands for */
    uint32_t sheet, group;
    DisputeKind kind;
    uint32_t choice_count;
    Choice *choices; /* by coder, then code */
} Dispute;

typedef struct {
    DisputeKind kind; /* of the disputes to list, or DISPUTE_KINDS for all */
    size_t limit;     /* on how many are listed */
    /* Fold disputes that overlap into the heaviest, and give every reader's codes at its middle. */
    bool folded;
    bool pooled; /* compare all the codes as if they were one domain, the first group */
} Listing;

typedef struct {
    const Study *study;
    /* The groups: the domains, then one for each code, used only if the code is in no domain. */
    GPtrArray *group_names;
    Tally *groups, *sheets;
    Tally *coders; /* of the pairs that each is in */
    CodeTally *codes;
    GArray *swaps;        /* of Swap, the largest first */
    GArray *disputes;     /* of Dispute, the heaviest first */
    size_t dispute_count; /* of the kind asked for, listed or not */
    size_t folded_count;  /* the same, once those that overlap are folded, if that was asked */
    uint32_t code_count;
} Explanation;

/* Incomplete if the work was stopped. */
Explanation *explanation_new(const Study *study, Listing listing);
void explanation_free(Explanation *explanation);

#endif
