#include "read/heading.h"

#include <string.h>

static bool is_filled(const TableRow *row, size_t column) {
    return column < row->count && *row->cells[column];
}

/* The row's only filled cell, or NULL if it has several. */
static const char *lone_cell(const TableRow *row) {
    const char *found = NULL;
    for (size_t i = 0; i < row->count; i++) {
        if (is_filled(row, i) && found)
            return NULL;
        found = is_filled(row, i) ? row->cells[i] : found;
    }
    return found;
}

static bool is_comment(const TableRow *row) {
    return row->count > 0 && g_str_has_prefix(row->cells[0], "# ");
}

/* The columns that most rows fill, but for the first: that one may name the items under no heading. */
static GArray *find_busy_columns(const TableRow *rows, size_t count) {
    GArray *busy = g_array_new(FALSE, FALSE, sizeof(size_t));
    size_t width = 0;
    for (size_t i = 0; i < count; i++)
        width = MAX(width, rows[i].count);
    for (size_t column = 0; column < width; column++) {
        size_t filled = 0;
        for (size_t i = 0; i < count; i++)
            filled += is_filled(&rows[i], column);
        if (2 * filled > count)
            g_array_append_val(busy, column);
    }
    return busy->len > 0 ? g_array_remove_index(busy, 0) : busy;
}

static bool could_head(const TableRow *row, const GArray *busy) {
    for (guint i = 0; i < busy->len; i++) {
        if (!is_filled(row, g_array_index(busy, size_t, i)))
            return false;
    }
    return !is_comment(row);
}

/* Whether the first row holds only words that stand nowhere else, as headings do and values seldom. */
static bool holds_names(const TableRow *rows, size_t count) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < rows[0].count; i++) {
        const char *cell = rows[0].cells[i];
        double number;
        if (*cell && (table_number(cell, true, &number) || !g_hash_table_add(names, (void *)cell)))
            return false;
    }
    for (const TableRow *row = rows + 1; row < rows + count; row++) {
        for (size_t i = 0; i < row->count; i++) {
            if (g_hash_table_contains(names, row->cells[i]))
                return false;
        }
    }
    return true;
}

/* The first row of several cells is the header, unless it leaves a busy column unnamed and the first row that
 * does not is plainly made of names. In doubt no row is skipped: the caller then meets the unnamed column. */
size_t heading_find(const TableRow *rows, size_t count) {
    size_t first = 0;
    while (first < count && lone_cell(&rows[first]))
        first++;
    if (first == count)
        return 0;
    g_autoptr(GArray) busy = find_busy_columns(rows + first, count - first);
    size_t full = first;
    while (full < count && !could_head(&rows[full], busy))
        full++;
    return full > first && full < count && holds_names(rows + full, count - full) ? full : first;
}

/* A lone cell may be an item that one coder rated, so a title must be a phrase that is no value below. */
size_t heading_find_data(const TableRow *rows, size_t count) {
    size_t first = 0;
    for (; first + 1 < count; first++) {
        const char *cell = lone_cell(&rows[first]);
        bool is_title = cell && strchr(cell, ' ') && holds_names(rows + first, count - first);
        if (!is_title && !is_comment(&rows[first]))
            break;
    }
    return first;
}
