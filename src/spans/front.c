#include "spans/front.h"

#include <glib.h>

Front front_new(uint32_t readers, uint32_t labels) {
    return (Front){.readers = g_new0(OpenReader, readers),
                   .by_label = g_new0(OpenUnit *, labels),
                   .common = g_new0(uint32_t, (size_t)readers * readers),
                   .width = readers};
}

void front_clear(Front *front) {
    while (front->spare) {
        OpenUnit *unit = front->spare;
        front->spare = unit->next_of_label;
        g_free(unit);
    }
    g_free(front->readers);
    g_free(front->by_label);
    g_free(front->common);
}

OpenUnit *front_find(const Front *front, uint32_t reader, uint32_t label) {
    OpenUnit *unit = front->by_label[label];
    while (unit && unit->reader != reader)
        unit = unit->next_of_label;
    return unit;
}

/* Whoever has the same set as this reader has any one of their labels, so one label's list holds them all. */
static int64_t equal_partners(const Front *front, uint32_t reader) {
    const OpenReader *own = &front->readers[reader];
    const uint32_t *common = &front->common[(size_t)reader * front->width];
    int64_t count = 0;
    for (const OpenUnit *other = own->units ? front->by_label[own->units->label] : NULL; other;
         other = other->next_of_label)
        count += common[other->reader] == own->depth && front->readers[other->reader].depth == own->depth;
    return count;
}

int64_t front_equal_pairs(const Front *front, uint32_t readers) {
    if (front->depth == front->coding)
        return front->matched;
    int64_t count = 0;
    for (uint32_t reader = 0; reader < readers; reader++)
        count += equal_partners(front, reader);
    return count;
}

/* Counts a label in (step 1) or out (step -1) for a reader, while its unit is off the label's list. */
static void count_label(Front *front, uint32_t reader, uint32_t label, int64_t step) {
    for (const OpenUnit *other = front->by_label[label]; other; other = other->next_of_label) {
        uint32_t *common = &front->common[(size_t)reader * front->width + other->reader];
        front->matched += 2 * step;
        front->matched_squared += 2 * (2 * step * *common + 1);
        *common += step;
        front->common[(size_t)other->reader * front->width + reader] = *common;
    }
    int64_t *depth = &front->readers[reader].depth;
    front->coding += (*depth == 0) - (*depth + step == 0);
    front->depth += step;
    front->depth_squared += 2 * step * *depth + 1;
    *depth += step;
}

OpenUnit *front_open(Front *front, uint32_t reader, uint32_t label) {
    OpenUnit *unit = front->spare ? front->spare : g_new0(OpenUnit, 1);
    OpenReader *owner = &front->readers[reader];
    front->spare = unit->next_of_label;
    count_label(front, reader, label, 1);
    unit->reader = reader;
    unit->label = label;
    unit->spans = 0;
    unit->next_of_label = front->by_label[label];
    unit->next_of_reader = owner->units;
    unit->previous_of_reader = NULL;
    if (owner->units)
        owner->units->previous_of_reader = unit;
    owner->units = front->by_label[label] = unit;
    return unit;
}

static void unlink_unit(Front *front, OpenUnit *unit) {
    OpenUnit **link = &front->by_label[unit->label];
    while (*link != unit)
        link = &(*link)->next_of_label;
    *link = unit->next_of_label;
    if (unit->next_of_reader)
        unit->next_of_reader->previous_of_reader = unit->previous_of_reader;
    if (unit->previous_of_reader)
        unit->previous_of_reader->next_of_reader = unit->next_of_reader;
    else
        front->readers[unit->reader].units = unit->next_of_reader;
}

void front_close(Front *front, OpenUnit *unit) {
    unlink_unit(front, unit);
    count_label(front, unit->reader, unit->label, -1);
    unit->next_of_label = front->spare;
    front->spare = unit;
}
