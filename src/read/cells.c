#include "read/cells.h"

#include <glib.h>

void cells_clear(Cells *cells) {
    g_free(cells->bytes);
    g_free(cells->starts);
    g_free(cells->rows);
}

void cells_rewind(Cells *cells) {
    cells->size = cells->count = cells->row_count = 0;
    cells->filled = false;
}

static void reserve_cell(Cells *cells) {
    if (cells->count < cells->cell_room)
        return;
    cells->cell_room = 2 * cells->count + 2;
    cells->starts = g_renew(size_t, cells->starts, cells->cell_room);
}

static void reserve_bytes(Cells *cells, size_t size) {
    if (size <= cells->room)
        return;
    cells->room = size + size / 2;
    cells->bytes = g_realloc(cells->bytes, cells->room);
}

static bool is_blank(const char *character) {
    gunichar code = g_utf8_get_char(character);
    return g_unichar_isspace(code) || code == 0x200B || code == 0xFEFF; /* the two of no width */
}

static void trim(const char **start, const char **end) {
    while (*start < *end && !g_ascii_isgraph(**start) && is_blank(*start))
        *start = g_utf8_next_char(*start);
    while (*start < *end && !g_ascii_isgraph((*end)[-1]) && is_blank(g_utf8_prev_char(*end)))
        *end = g_utf8_prev_char(*end);
}

static void close_cell(Cells *cells, size_t start, size_t end) {
    cells->starts[cells->count++] = start;
    cells->filled |= start < end;
    cells->size = end + 1;
    cells->bytes[end] = '\0';
}

/* Copies any cell. Returns the number of its line ends, each of which becomes a line feed. */
G_GNUC_NO_INLINE static uint32_t add_untidy_cell(Cells *cells, const char *text, size_t size) {
    reserve_bytes(cells, cells->size + size + 1);
    reserve_cell(cells);
    char *cell = cells->bytes + cells->size, *out = cell;
    uint32_t line_ends = 0;
    for (size_t i = 0; i < size; i++) {
        bool ends_line = text[i] == '\r' || text[i] == '\n';
        i += text[i] == '\r' && i + 1 < size && text[i + 1] == '\n';
        *out++ = ends_line ? '\n' : text[i];
        line_ends += ends_line;
    }
    const char *start = cell, *end = out;
    trim(&start, &end);
    close_cell(cells, start - cells->bytes, end - cells->bytes);
    return line_ends;
}

/* Most cells are a few ASCII characters without a space, and need only be copied. */
uint32_t cells_add(Cells *cells, const char *text, size_t size) {
    size_t start = cells->size;
    if (start + size >= cells->room || cells->count == cells->cell_room)
        return add_untidy_cell(cells, text, size);
    char *cell = cells->bytes + start;
    for (size_t i = 0; i < size; i++) {
        if ((signed char)text[i] <= ' ')
            return add_untidy_cell(cells, text, size);
        cell[i] = text[i];
    }
    close_cell(cells, start, start + size);
    return 0;
}

void cells_end_row(Cells *cells, uint32_t line) {
    if (cells->row_count == cells->row_room) {
        cells->row_room = 2 * cells->row_count + 2;
        cells->rows = g_renew(CellRow, cells->rows, cells->row_room);
    }
    cells->rows[cells->row_count++] = (CellRow){cells->count, line, cells->filled};
    cells->filled = false;
}
