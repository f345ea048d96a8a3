/* Laying a document's segments out in positions of one unit. */
#ifndef COINCIDE_SPANS_LAYOUT_H
#define COINCIDE_SPANS_LAYOUT_H

#include "spans/study.h"

typedef struct {
    Unit unit;
    Range window;    /* the characters that count */
    Range extent;    /* the same in the unit's positions */
    bool size_known; /* else the extent is empty until spans widen it */
    GArray *marks;   /* the words of the text, or its excerpts */
} Layout;

typedef enum { PLACED, OUT_OF_RANGE, OFF_EXCERPT, ONLY_SPACE, NO_POSITION } Placement;

/* Sets a layout, zeroed or used before, to one pass over a document. */
void layout_set(Layout *layout, Unit unit, const Project *project, const Document *document,
                const Pass *pass);
void layout_clear(Layout *layout);

/* The positions that a segment covers. Segments in order of start give positions in that order. */
Placement layout_place(const Layout *layout, const Segment *segment, Range *positions);

#endif
