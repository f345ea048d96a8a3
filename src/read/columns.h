/* What the readers of tables of segments share: finding columns by their headings, and taking their cells. */
#ifndef COINCIDE_READ_COLUMNS_H
#define COINCIDE_READ_COLUMNS_H

#include "read/reading.h"
#include "read/table.h"

#define NO_COLUMN SIZE_MAX

/* The first column from `from` on whose heading is among `names`, which are in lower case and each between
 * spaces, as in " start startoffset ". A heading's case, spaces, hyphens and underscores do not count. */
size_t column_find(const TableRow *header, const char *names, size_t from);

/* "" in NO_COLUMN. */
const char *column_cell(const TableRow *row, size_t column);

/* A cell that must name something; else NULL, after recording an error about `what`. */
const char *column_name(const Reading *reading, const TableRow *row, size_t column, const char *what);

Place column_place(const Reading *reading, const TableRow *row, size_t column);

#endif
