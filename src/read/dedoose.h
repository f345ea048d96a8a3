/* Dedoose's excerpt export: a row for each excerpt, and a column for each code. */
#ifndef COINCIDE_READ_DEDOOSE_H
#define COINCIDE_READ_DEDOOSE_H

#include "read/reading.h"
#include "read/table.h"

typedef struct Dedoose Dedoose;

bool dedoose_recognises(const TableRow *header);

/* Begins the export. NULL after recording what the header lacks. */
Dedoose *dedoose_new(const Reading *reading, const TableRow *header);
void dedoose_read_row(Dedoose *dedoose, const TableRow *row);

/* Ends the export and frees `dedoose`. */
void dedoose_finish(Dedoose *dedoose);

#endif
