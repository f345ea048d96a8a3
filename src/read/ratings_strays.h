/* Rows of a wide table that may be no items: totals, means and other figures below it, or a second header. */
#ifndef COINCIDE_READ_RATINGS_STRAYS_H
#define COINCIDE_READ_RATINGS_STRAYS_H

#include "read/ratings_roster.h"

/* The first or the last row that holds ratings. */
typedef struct {
    uint32_t kind, line; /* the line is 0 while there is none */
    bool named;
} Edge;

typedef struct {
    const Roster *roster;
    Ratings *ratings;
    GPtrArray *held; /* the rows that are named like summaries */
    Edge first, last;
} Strays;

void strays_open(Strays *strays, const Roster *roster, Ratings *ratings);
void strays_clear(Strays *strays);

/* Notes the roster's current row, which went into the ratings as an item of this kind. */
void strays_note_item(Strays *strays, uint32_t kind, uint32_t line);

/* Keeps the roster's current row, which is named like a summary, until the others have been read. */
void strays_hold(Strays *strays, const TableRow *row);

/* Takes each held row as an item or leaves it out, and records an error for each row that could be either. */
void strays_settle(const Strays *strays);

#endif
