#include "read/columns.h"

#include <string.h>

static bool is_among(const char *heading, const char *names) {
    g_autoptr(GString) word = g_string_new(" ");
    for (; *heading; heading = g_utf8_next_char(heading)) {
        gunichar character = g_utf8_get_char(heading);
        if (!g_unichar_isspace(character) && !strchr("_-.", *heading))
            g_string_append_unichar(word, g_unichar_tolower(character));
    }
    return word->len > 1 && strstr(names, g_string_append_c(word, ' ')->str);
}

size_t column_find(const TableRow *header, const char *names, size_t from) {
    for (size_t column = from; column < header->count; column++) {
        if (is_among(header->cells[column], names))
            return column;
    }
    return NO_COLUMN;
}

const char *column_cell(const TableRow *row, size_t column) {
    return column == NO_COLUMN ? "" : row->cells[column];
}

const char *column_name(const Reading *reading, const TableRow *row, size_t column, const char *what) {
    const char *cell = column_cell(row, column);
    if (*cell && !table_is_error(cell))
        return cell;
    problems_error(reading->problems, column_place(reading, row, column),
                   "this row's %s is %s; fill it in on every row, without merged cells", what,
                   *cell ? cell : "empty");
    return NULL;
}

Place column_place(const Reading *reading, const TableRow *row, size_t column) {
    return (Place){reading->input->path, row->line, column + 1};
}
