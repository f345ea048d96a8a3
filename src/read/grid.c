#include "read/grid.h"

#include "base/limits.h"
#include "base/work.h"
#include "read/heading.h"

#include <string.h>

enum { SAMPLE_ROWS = 100, SAMPLE_BYTES = 1 << 24 };

struct Grid {
    const char *path;
    Problems *problems;
    TableHandler *on_row;
    void *data;
    bool no_header, decimal_comma, stopped;
    char separator; /* 0 in a workbook */

    const char **cells; /* the current row's */
    size_t cell_room;

    GArray *sample;      /* of TableRow, until the header is found; then NULL */
    size_t width, named; /* the header's cells, and those up to its last filled one */
    size_t expanded;
};

static void clear_row(void *row) {
    g_strfreev((char **)((TableRow *)row)->cells);
}

Grid *grid_new(const char *path, bool no_header, TableHandler *on_row, void *data, Problems *problems) {
    Grid *grid = g_new(Grid, 1);
    *grid =
        (Grid){.path = path, .problems = problems, .on_row = on_row, .data = data, .no_header = no_header};
    grid->sample = g_array_new(FALSE, FALSE, sizeof(TableRow));
    g_array_set_clear_func(grid->sample, clear_row);
    return grid;
}

void grid_free(Grid *grid) {
    g_clear_pointer(&grid->sample, g_array_unref);
    g_free(grid->cells);
    g_free(grid);
}

void grid_set_separator(Grid *grid, char separator) {
    grid->separator = separator;
    grid->decimal_comma = separator == ';';
}

/* Shared strings and sparse rows let a small workbook stand for a vast table. */
static bool is_within_limit(Grid *grid) {
    if (!grid->stopped && grid->expanded > LIMIT_INPUT_BYTES) {
        problems_error(grid->problems, (Place){grid->path, 0, 0},
                       "this table's cells come to over the limit of 2 GiB for one input; split it");
        grid->stopped = true;
    }
    return !grid->stopped;
}

static void reserve_cells(Grid *grid, size_t count) {
    if (count <= grid->cell_room)
        return;
    grid->cell_room = 2 * count;
    grid->cells = g_renew(const char *, grid->cells, grid->cell_room);
}

static size_t count_to_last_filled(const TableRow *row) {
    size_t count = row->count;
    while (count > 0 && !*row->cells[count - 1])
        count--;
    return count;
}

static void report_ragged(Grid *grid, const TableRow *row) {
    Place place = {grid->path, row->line, 0};
    const char *model = grid->no_header ? "first row" : "header";
    if (!grid->separator)
        problems_error(grid->problems, place,
                       "column %zu holds a value here, but the %s ends at column %zu; give the column a "
                       "heading, or clear the cell",
                       count_to_last_filled(row), model, grid->width);
    else if (row->count > grid->width)
        problems_error(grid->problems, place,
                       "this row has %zu cells, but the %s has %zu; put quotes around a cell that holds the "
                       "separator, or give every column a heading",
                       row->count, model, grid->width);
    else
        problems_error(grid->problems, place,
                       "this row has %zu %s, but the %s has %zu; keep the separator after an empty cell, and "
                       "delete any note below the table",
                       row->count, row->count == 1 ? "cell" : "cells", model, grid->named);
}

static void hand_on(Grid *grid, TableRow row) {
    bool too_long = row.count > grid->width && count_to_last_filled(&row) > grid->width;
    if (too_long || (grid->separator && row.count < grid->named)) {
        report_ragged(grid, &row);
        return;
    }
    if (row.count < grid->width) {
        grid->expanded += grid->width - row.count;
        for (size_t i = 0; i < grid->width; i++)
            grid->cells[i] = i < row.count ? row.cells[i] : "";
        row.cells = grid->cells;
    }
    row.count = grid->width;
    row.decimal_comma = grid->decimal_comma;
    grid->stopped = !grid->on_row(&row, grid->data);
}

/* "1,234" proves nothing, since its comma may part the thousands. */
static bool shows_decimal_comma(const TableRow *rows, size_t count) {
    for (const TableRow *row = rows; row < rows + count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            const char *comma = strchr(row->cells[i], ',');
            double number;
            if (comma && strlen(comma + 1) != 3 && table_number(row->cells[i], true, &number))
                return true;
        }
    }
    return false;
}

static void set_shape(Grid *grid, const TableRow *rows, size_t count) {
    grid->width = rows[0].count;
    grid->named = grid->no_header ? grid->width : count_to_last_filled(&rows[0]);
    for (size_t i = 1; i < count && !grid->separator; i++)
        grid->width = MAX(grid->width, rows[i].count);
    reserve_cells(grid, grid->width);
    if (grid->separator == '\t')
        grid->decimal_comma = shows_decimal_comma(rows, count);
}

static void release_sample(Grid *grid) {
    g_autoptr(GArray) sample = g_steal_pointer(&grid->sample);
    const TableRow *rows = (const TableRow *)sample->data;
    size_t first = grid->no_header ? heading_find_data(rows, sample->len) : heading_find(rows, sample->len);
    set_shape(grid, rows + first, sample->len - first);
    if (grid->width < 2) {
        problems_error(grid->problems, (Place){grid->path, rows[first].line, 0},
                       "this table has only one column; %s",
                       grid->separator ? "part its columns with commas, semicolons or tabs"
                                       : "if the data is on another sheet, name it with --sheet");
        grid->stopped = true;
    }
    for (size_t i = first; i < sample->len && !grid->stopped; i++)
        hand_on(grid, rows[i]);
}

static void hold_back(Grid *grid, TableRow row) {
    char **copy = g_new0(char *, row.count + 1);
    for (size_t i = 0; i < row.count; i++)
        copy[i] = g_strdup(row.cells[i]);
    row.cells = (const char *const *)copy;
    g_array_append_val(grid->sample, row);
    if (grid->sample->len == SAMPLE_ROWS || grid->expanded > SAMPLE_BYTES)
        release_sample(grid);
}

static void take_row(Grid *grid, const Cells *cells, size_t first, CellRow ending) {
    size_t count = ending.end - first;
    reserve_cells(grid, count);
    for (size_t i = 0; i < count; i++)
        grid->cells[i] = cells->bytes + cells->starts[first + i];
    TableRow row = {.cells = grid->cells, .count = count, .line = ending.line};
    if (grid->sample)
        hold_back(grid, row);
    else
        hand_on(grid, row);
}

bool grid_take(Grid *grid, Cells *cells) {
    grid->expanded += cells->size;
    grid->stopped |= work_is_stopped();
    for (size_t i = 0; is_within_limit(grid) && i < cells->row_count; i++)
        if (cells->rows[i].filled)
            take_row(grid, cells, i ? cells->rows[i - 1].end : 0, cells->rows[i]);
    cells_rewind(cells);
    return !grid->stopped;
}

void grid_finish(Grid *grid) {
    if (!grid->sample || grid->stopped)
        return;
    if (grid->sample->len > 0)
        release_sample(grid);
    else
        problems_error(grid->problems, (Place){grid->path, 0, 0},
                       "this table is empty; check that it is the right file, and that it was saved");
}
