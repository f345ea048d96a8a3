#include "write/grid.h"

#include <string.h>

static void append_spaces(GString *out, size_t count) {
    g_string_set_size(out, out->len + count);
    memset(out->str + out->len - count, ' ', count);
}

static void append_coloured(GString *out, Slice line, const char *colour) {
    if (colour)
        g_string_append_printf(out, "\033[%sm", colour);
    g_string_append_len(out, line.bytes, (gssize)line.size);
    if (colour)
        g_string_append(out, "\033[0m");
}

/* Returns whether any cell has text left. Spaces are owed until text follows, so that no line ends in one. */
static bool append_line(GString *out, GridCell *cells, size_t count, size_t gap) {
    bool more = false;
    size_t owed = cells[0].indent;
    for (GridCell *cell = cells; cell < cells + count; cell++) {
        size_t used;
        Slice line = display_take_line(&cell->text, cell->width, &used);
        size_t spare = cell->width - MIN(used, cell->width);
        if (line.size > 0) {
            append_spaces(out, owed + (cell->to_right ? spare : 0));
            append_coloured(out, line, cell->colour);
            owed = gap + (cell->to_right ? 0 : spare);
        } else {
            owed += cell->width + gap;
        }
        more |= cell->text.size > 0;
    }
    g_string_append_c(out, '\n');
    return more;
}

void grid_append_row(GString *out, GridCell *cells, size_t count, size_t gap) {
    size_t beside = cells[count - 1].indent ? count - 1 : count;
    while (append_line(out, cells, beside, gap))
        continue;
    while (beside < count && cells[beside].text.size > 0)
        append_line(out, cells + beside, 1, gap);
}
