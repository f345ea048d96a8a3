/* A table with a row for each coded segment. */
#ifndef COINCIDE_READ_SPAN_TABLE_H
#define COINCIDE_READ_SPAN_TABLE_H

#include "read/reading.h"
#include "read/table.h"

typedef struct SpanTable SpanTable;

/* Begins the export. NULL after recording why the header is no span table's. */
SpanTable *span_table_new(const Reading *reading, const TableRow *header);

/* False where the rest of the table is of no use. */
bool span_table_read_row(SpanTable *table, const TableRow *row);

/* Ends the export and frees `table`. */
void span_table_finish(SpanTable *table);

#endif
