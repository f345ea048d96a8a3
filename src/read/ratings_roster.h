/* The rows and columns of a table that has a row for each item: the wide and the counts layouts. */
#ifndef COINCIDE_READ_RATINGS_ROSTER_H
#define COINCIDE_READ_RATINGS_ROSTER_H

#include "read/ratings_layout.h"

typedef struct {
    uint32_t index;
    bool counts_up; /* each row's cell is a whole number, one more than the last */
    double last;
} Column;

typedef struct {
    const Source *source;
    GArray *item_columns; /* of uint32_t */
    bool items_headed;    /* a heading says which column names the items */
    GArray *columns;      /* of Column: the data */
    GArray *unheaded;     /* of uint32_t: columns that must stay empty, having no heading */
    size_t rows;
    const char *name; /* of the current row, and valid as long as it is */
    bool crossed;     /* each row is named as the column in its place is, as in a crosstab */
    GString *joined;  /* room for an item's name */
    Keys names;       /* of the items, each with its NUL */
    GArray *lines;    /* of uint32_t: where each name first stood */
    GArray *repeats;  /* the rows whose name stood above */
} Roster;

/* The data are the columns headed as in `picked`, or where that is NULL all that do not name the items. */
void roster_open(Roster *roster, const Source *source, const char *const *picked);
void roster_clear(Roster *roster);

typedef enum { ROW_ITEM, ROW_UNITS, ROW_NAMED_AS_SUMMARY } RowKind;

/* Notes a row. Only its cells can tell whether one that is named like a summary is one. */
RowKind roster_take(Roster *roster, const TableRow *row);

/* For a row that is named like a summary and is unlike the items: a warning that it is left out where its
 * figures prove it one, and else an error. */
void roster_leave_summary(const Roster *roster, const char *name, uint32_t line, bool proven);

/* Records an error for each item that has a second row; `advice` ends the message. */
void roster_check_names(const Roster *roster, const char *advice);

static inline const Column *roster_column(const Roster *roster, size_t index) {
    return &g_array_index(roster->columns, Column, index);
}

#endif
