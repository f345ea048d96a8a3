/* Rows of cells from CSV, TSV and xlsx alike, as people really save them. */
#ifndef COINCIDE_READ_TABLE_H
#define COINCIDE_READ_TABLE_H

#include "base/problems.h"

typedef struct {
    const char *const *cells; /* UTF-8 without outer spaces, "" where empty; valid during the call only */
    size_t count;             /* never fewer than the first row given */
    uint32_t line;            /* the file's line or the sheet's row */
    bool decimal_comma;       /* "1,5" in this table is one and a half */
} TableRow;

typedef struct {
    const char *encoding, *sheet; /* either may be NULL */
    Place asked_at;
} TableOptions;

/* Streams the table to `on_row`, the header (or, without one, the first row of data) first. Title rows above
 * it and empty rows are skipped. `on_row` returns false to stop. Returns false after recording an error. */
bool table_read(const char *path, const TableOptions *options,
                bool (*on_row)(const TableRow *row, void *data), void *data, Problems *problems);

/* A cell as a finite number, in any locale. */
bool table_number(const char *cell, bool decimal_comma, double *number);

#endif
