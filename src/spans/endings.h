/* The ends of the open spans, as a binary heap with the nearest on top. */
#ifndef COINCIDE_SPANS_ENDINGS_H
#define COINCIDE_SPANS_ENDINGS_H

#include "spans/front.h"

#include <glib.h>

typedef struct {
    int64_t position;
    int64_t twice_at_start; /* the clock's reading where the span began */
    OpenUnit *unit;
} Ending;

typedef struct {
    Ending *heap;
    size_t count, room;
} Endings;

static inline void endings_push(Endings *endings, Ending ending) {
    if (endings->count == endings->room) {
        endings->room = 2 * endings->room + 16;
        endings->heap = g_renew(Ending, endings->heap, endings->room);
    }
    size_t at = endings->count++;
    for (; at > 0 && endings->heap[(at - 1) / 2].position > ending.position; at = (at - 1) / 2)
        endings->heap[at] = endings->heap[(at - 1) / 2];
    endings->heap[at] = ending;
}

static inline Ending endings_pop(Endings *endings) {
    Ending *heap = endings->heap, nearest = heap[0], last = heap[--endings->count];
    size_t at = 0;
    for (size_t child = 1; child < endings->count; at = child, child = 2 * at + 1) {
        child += heap[child + 1].position < heap[child].position;
        if (heap[child].position >= last.position)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return nearest;
}

#endif
