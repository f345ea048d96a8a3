/* Rows of trimmed cells, stored end to end on their way from a file's parser to the grid. */
#ifndef COINCIDE_READ_CELLS_H
#define COINCIDE_READ_CELLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t end; /* the number of cells up to and with this row's */
    uint32_t line;
    bool filled;
} CellRow;

/* Cells start out as all zeros. */
typedef struct {
    char *bytes; /* each cell's text and a NUL */
    size_t size, room;
    size_t *starts, count, cell_room;
    CellRow *rows;
    size_t row_count, row_room;
    bool filled; /* the row in hand holds some text */
} Cells;

void cells_clear(Cells *cells);

/* Forgets the rows, and keeps their room for more. */
void cells_rewind(Cells *cells);

/* Appends valid UTF-8 to the row in hand. Returns the number of line ends in it. */
uint32_t cells_add(Cells *cells, const char *text, size_t size);

void cells_end_row(Cells *cells, uint32_t line);

#endif
