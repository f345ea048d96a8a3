/* Where a table starts, below whatever titles and export details stand above it. */
#ifndef COINCIDE_READ_HEADING_H
#define COINCIDE_READ_HEADING_H

#include "read/table.h"

/* Both take a file's first rows, at least one and none of them empty, and give an index among them. */
size_t heading_find(const TableRow *rows, size_t count);
size_t heading_find_data(const TableRow *rows, size_t count); /* in a table without a header */

#endif
