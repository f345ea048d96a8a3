/* Turns any file's cells into a table's rows: finds the header and checks their width. */
#ifndef COINCIDE_READ_GRID_H
#define COINCIDE_READ_GRID_H

#include "read/cells.h"
#include "read/table.h"

typedef struct Grid Grid;

Grid *grid_new(const char *path, bool no_header, TableHandler *on_row, void *data, Problems *problems);
void grid_free(Grid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Grid, grid_free)

/* Says that the cells come from text, where a row spells out its empty cells too. */
void grid_set_separator(Grid *grid, char separator);

/* Takes the ended rows, and rewinds `cells`. Returns false once no more rows are wanted. */
bool grid_take(Grid *grid, Cells *cells);

/* Hands on the rows that were held back to find the header. */
void grid_finish(Grid *grid);

#endif
