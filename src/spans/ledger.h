/* What a sweep over one scope adds up, block by block, so that leaving a block out is a subtraction.
 *
 * On a sheet with m readers, a position weighs 1/(m-1) for each ordered pair of them. All weights are
 * multiplied by `scale`, which makes them whole numbers: sums and differences are then exact, and "no
 * variation" is never a matter of rounding. */
#ifndef COINCIDE_SPANS_LEDGER_H
#define COINCIDE_SPANS_LEDGER_H

#include "base/buckets.h"
#include "spans/blocks.h"
#include "spans/masses.h"

/* How one coder's segments are joined into units. */
typedef enum { VARIANT_ATLASTI, VARIANT_KRIPPENDORFF, VARIANT_CHARACTERS } Variant;

/* Weights of ordered pairs of readers, whose sets of labels are A and B. */
enum {
    SUM_GAP,            /* A is empty */
    SUM_CODED,          /* A is not */
    SUM_SPLIT,          /* just one of A and B is empty */
    SUM_EQUAL,          /* A = B, and not empty */
    SUM_UNEQUAL,        /* A != B */
    SUM_DECISIONS,      /* |A| */
    SUM_UNMATCHED,      /* |A| - |A n B| */
    SUM_PRODUCTS,       /* |A| |B| */
    SUM_MISMATCH,       /* |A| |B| - |A n B|^2 */
    SUM_SHARED,         /* |A|, where B is not empty */
    SUM_RUN_SQUARES,    /* the squared weight of each unit, joined across labels */
    SUM_UNIT_SQUARES,   /* the squared weight of each unit of one label */
    SUM_SHARED_SQUARES, /* the same, counting only pairs in which B is not empty */
    SUM_COUNT
};

/* What is worked out only for the measures that need it. */
typedef enum {
    WANT_EQUAL_SETS = 1, /* SUM_EQUAL and SUM_UNEQUAL */
    WANT_COVERS = 2,
    WANT_CODED_MASSES = 4,
    WANT_SHARED_MASSES = 8,
    WANT_LABEL_TERMS = 16
} Wants;

/* Positions that one reader gave one label. */
typedef struct {
    uint32_t block, label, reader;
    double length;
} Cover;

/* One label's part of a block's SUM_SHARED, of its pairs that agree, and of its SUM_SHARED_SQUARES. */
typedef struct {
    uint32_t block, label;
    double shared, matched, squares;
} LabelTerm;

/* How much material a row rests on: segments or items per reader, and positions. */
typedef struct {
    double marks, shared_marks;     /* all, and those with text that another reader coded */
    double coded_once, coded_twice; /* by at least one reader, and by at least two */
} Basis;

typedef struct {
    const Study *study;
    Variant variant;
    Wants wants;
    double scale;
    double noise; /* the relative error of a sum: 0 unless no small scale makes all weights whole */
    Blocks blocks;
    double (*sums)[SUM_COUNT]; /* by block */
    Basis basis;
    uint32_t label_count;
    bool overlapping; /* some reader has two labels on one position */

    /* NULL unless wanted: */
    GArray *covers;                          /* of Cover, in order of block */
    Masses *coded, *shared;                  /* the labels' parts of SUM_DECISIONS and of SUM_SHARED */
    GArray *label_terms;                     /* of LabelTerm */
    double *shared_marks_by_label;           /* wanted with the terms */
    Buckets covers_by_label, terms_by_label; /* once it is closed */
} Ledger;

/* An empty ledger, which takes the blocks over. */
Ledger ledger_new(const Study *study, Variant variant, Blocks blocks, uint32_t label_count, Wants wants);
void ledger_clear(Ledger *ledger);

/* Fills in the gaps and files the lists by label, once `sweeps` scopes have been swept into it. */
void ledger_close(Ledger *ledger, size_t sweeps);

static inline double ledger_readers(const Ledger *ledger, size_t block) {
    return ledger->study->sheets[ledger->blocks.at[block].sheet].readers.count;
}

/* Takes a weighted sum of a block back to a plain count over its ordered pairs of readers. */
static inline double ledger_unweighted(const Ledger *ledger, size_t block, int sum) {
    return round(ledger->sums[block][sum] * (ledger_readers(ledger, block) - 1) / ledger->scale);
}

#endif
