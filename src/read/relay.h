/* Lets a parser run ahead on a second thread while the grid takes its rows on this one. */
#ifndef COINCIDE_READ_RELAY_H
#define COINCIDE_READ_RELAY_H

#include "read/grid.h"

typedef struct Relay Relay;

/* Fills `cells`, passing them on now and then. It must touch nothing that the grid's reader does. */
typedef void RelayParser(Relay *relay, Cells *cells, void *data);

/* Runs the parser over a text of `size` bytes, on this thread if that is small. Returns whether the grid took
 * every row. */
bool relay_run(Grid *grid, size_t size, RelayParser *parse, void *data);

/* For the parser, at the end of a row: empties `cells`. Returns false once no more rows are wanted. */
bool relay_pass(Relay *relay, Cells *cells);

#endif
