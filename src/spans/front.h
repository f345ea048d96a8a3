/* What is coded at the position that a sweep has reached, with running counts over the pairs of readers.
 * Opening or closing a unit costs only the number of readers who have its label there. */
#ifndef COINCIDE_SPANS_FRONT_H
#define COINCIDE_SPANS_FRONT_H

#include <stdint.h>

/* Integrals from the start of the sheet, where r readers code a position. */
typedef struct {
    int64_t position;
    int64_t shared, shared_squared; /* of r - 1, and of its square */
    int64_t twice;                  /* of whether r >= 2 */
} Clock;

/* An unbroken stretch of one reader's coding, and how far it has been entered in the ledger. */
typedef struct {
    Clock opened, entered;
    uint32_t last_part; /* 1 + the index of its latest part in an earlier block, or 0 */
} Stretch;

/* One reader's joined segments of one label. */
typedef struct OpenUnit {
    Stretch stretch;
    uint32_t reader, label;
    uint32_t spans; /* how many of its spans cover the position */
    struct OpenUnit *next_of_label, *next_of_reader, *previous_of_reader;
} OpenUnit;

typedef struct {
    OpenUnit *units;
    int64_t depth; /* how many */
    Stretch run;   /* their coded text, whatever the label */
} OpenReader;

typedef struct {
    OpenReader *readers;
    OpenUnit **by_label, *spare;
    uint32_t *common; /* labels that readers i and j share, at [i * width + j] */
    uint32_t width;

    int64_t coding;                   /* readers with a label */
    int64_t depth, depth_squared;     /* sums over the readers */
    int64_t matched, matched_squared; /* over ordered pairs of readers: their common labels, and its square */
} Front;

Front front_new(uint32_t readers, uint32_t labels);
void front_clear(Front *front); /* once every unit is closed */

OpenUnit *front_find(const Front *front, uint32_t reader, uint32_t label); /* or NULL */
OpenUnit *front_open(Front *front, uint32_t reader, uint32_t label);
void front_close(Front *front, OpenUnit *unit);

/* How many ordered pairs of the first `readers` have the same set of labels, not empty. */
int64_t front_equal_pairs(const Front *front, uint32_t readers);

#endif
