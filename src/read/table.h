/* Rows of cells from CSV, TSV and xlsx alike, as people really save them. */
#ifndef COINCIDE_READ_TABLE_H
#define COINCIDE_READ_TABLE_H

#include "base/problems.h"

typedef struct {
    const char *const *cells; /* UTF-8 without outer spaces, "" where empty; valid during the call only */
    size_t count;             /* the same in every row; empty columns are kept, so that numbers stay true */
    uint32_t line;            /* the file's line or the sheet's row */
    bool decimal_comma;       /* "1,5" in this table is one and a half */
} TableRow;

typedef struct {
    const char *encoding, *sheet; /* either may be NULL */
    Place asked_at;
    bool no_header; /* a first row with few cells filled is then data, not a title */
} TableOptions;

typedef bool TableHandler(const TableRow *row, void *data);

/* Streams the table to `on_row`, the header (or, without one, the first row of data) first. Title rows above
 * it and empty rows are skipped. A table without rows or with one column is an error. `on_row` returns false
 * to stop. Returns false if an error was recorded meanwhile, or the work was stopped. */
bool table_read(const char *path, const TableOptions *options, TableHandler *on_row, void *data,
                Problems *problems);

/* A cell as a finite number, in any locale. */
bool table_number(const char *cell, bool decimal_comma, double *number);

/* Whether a cell holds a spreadsheet's error, such as #REF! or #N/A. */
bool table_is_error(const char *cell);

#endif
