/* The cells of text parted by commas, semicolons or tabs. */
#ifndef COINCIDE_READ_DELIMITED_H
#define COINCIDE_READ_DELIMITED_H

#include "read/grid.h"

void delimited_read(const char *path, const TableOptions *options, Grid *grid, Problems *problems);

#endif
