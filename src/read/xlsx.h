/* The cells of one sheet of an Office Open XML workbook (ECMA-376). */
#ifndef COINCIDE_READ_XLSX_H
#define COINCIDE_READ_XLSX_H

#include "read/grid.h"

void xlsx_read(const char *path, const TableOptions *options, Grid *grid, Problems *problems);

#endif
