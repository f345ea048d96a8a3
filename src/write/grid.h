/* One row of a plain-text table. */
#ifndef COINCIDE_WRITE_GRID_H
#define COINCIDE_WRITE_GRID_H

#include "write/display.h"

typedef struct {
    Slice text;         /* safe; used up by grid_append_row */
    const char *colour; /* the parameters of a terminal's SGR code, or NULL */
    size_t width;
    bool to_right;
    size_t indent; /* if not 0, the cell, which must be the last, goes below the others */
} GridCell;

/* Appends the cells side by side, `gap` columns apart, on as many lines as the tallest needs once wrapped. */
void grid_append_row(GString *out, GridCell *cells, size_t count, size_t gap);

#endif
