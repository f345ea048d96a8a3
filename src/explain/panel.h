/* One group's coding of one sheet, and a cursor that walks it from each change of codes to the next. */
#ifndef COINCIDE_EXPLAIN_PANEL_H
#define COINCIDE_EXPLAIN_PANEL_H

#include "explain/explain.h"

/* One reader's spans of one code, joined where they overlap or abut. */
typedef struct {
    Range range;
    uint32_t reader;
    uint32_t bit; /* the code's place in its group */
} Stroke;

/* One reader's strokes, joined whatever their codes. */
typedef struct {
    Range range;
    uint32_t next; /* the same reader's next run, or NO_ID */
} Run;

/* A reader's state on the positions just before the cursor. */
typedef struct {
    uint64_t *bits; /* the codes held */
    uint32_t held;  /* how many */
    int64_t since;  /* where they last changed */
    uint32_t run;   /* the run in progress, else the next one, else NO_ID */
    bool changing;  /* the codes change at the cursor */
    uint32_t first_run, last_run;
} Reader;

typedef struct {
    const Study *study;
    uint32_t sheet, group;
    IdList coders;         /* by reader */
    const uint32_t *codes; /* by bit */
    uint32_t words;        /* in a reader's bits */
    Stroke *strokes;       /* by start */
    uint32_t stroke_count;
    Run *runs;

    int64_t cursor;
    Reader *readers;
    uint32_t *order; /* the readers, by `since` */

    /* Private to panel.c. */
    Stroke *by_end;
    uint32_t run_count, started, ended, code_count;
    uint32_t *last_stroke, *movers;
    uint64_t *all_bits;
} Panel;

typedef void (*PanelVisit)(Panel *panel, void *data);

/* Calls `visit` for each group that is used on each sheet, until the work is stopped. */
void panels_visit(const Study *study, bool pooled, PanelVisit visit, void *data);

/* Puts the cursor on the first change, with nothing held. */
void panel_rewind(Panel *panel);

/* Makes the changes at the cursor and moves it to the next; false if there is none. */
bool panel_advance(Panel *panel);

/* The lowest bit from `bit` on that `a` holds and `b` does not, or NO_ID. `b` may be NULL. */
static inline uint32_t panel_next_bit(const Panel *panel, const Reader *a, const Reader *b, uint32_t bit) {
    for (uint32_t word = bit / 64; word < panel->words; word++) {
        uint64_t bits = a->bits[word] & ~(b ? b->bits[word] : 0);
        if (word == bit / 64)
            bits &= ~UINT64_C(0) << bit % 64;
        if (bits)
            return word * 64 + (uint32_t)__builtin_ctzll(bits);
    }
    return NO_ID;
}

#endif
