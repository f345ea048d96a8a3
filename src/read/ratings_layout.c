#include "read/ratings_layout.h"

#include <string.h>

enum { MOST_HEADINGS_LISTED = 12 };

Ratings *source_add_variable(Source *source, const char *name) {
    Ratings *ratings = ratings_new(name, source->path);
    g_ptr_array_add(source->variables, ratings);
    return ratings;
}

uint32_t source_find(const Source *source, const char *heading) {
    for (uint32_t column = 0; column < source->width; column++)
        if (strcmp(source->headings[column], heading) == 0)
            return column;
    g_autofree char *wanted = name_fold(heading);
    for (uint32_t column = 0; column < source->width; column++) {
        g_autofree char *folded = name_fold(source->headings[column]);
        if (strcmp(folded, wanted) == 0)
            return column;
    }
    return NO_ID;
}

const char *source_heading(const Source *source, uint32_t column) {
    return problems_excerpt(source->problems, source->headings[column], -1);
}

uint32_t source_require(const Source *source, const char *heading, const char *option) {
    uint32_t found = source_find(source, heading);
    if (found != NO_ID)
        return found;
    g_autoptr(GString) list = g_string_new("");
    for (uint32_t column = 0; column < MIN(source->width, MOST_HEADINGS_LISTED); column++)
        if (*source->headings[column])
            g_string_append_printf(list, "%s%s", list->len ? ", " : "", source_heading(source, column));
    problems_error(source->problems, (Place){source->path, source->header_line, 0},
                   "no column is headed \"%s\"; give %s one of %s%s", heading, option, list->str,
                   source->width > MOST_HEADINGS_LISTED ? "..." : "");
    return NO_ID;
}

bool source_is_among(const char *text, const char *const *words) {
    for (; *words; words++)
        if ((*text | ' ') == (**words | ' ') && g_ascii_strcasecmp(text, *words) == 0)
            return true;
    return false;
}

bool source_is_item_heading(const char *heading) {
    static const char *const words[] = {"item",    "items",    "id",   "ids",   "unit", "units",
                                        "subject", "subjects", "case", "cases", NULL};
    return source_is_among(heading, words);
}

GArray *source_item_columns(const Source *source) {
    GArray *columns = g_array_new(false, false, sizeof(uint32_t));
    for (const char *const *heading = source->options->items; heading && *heading; heading++) {
        uint32_t column = source_require(source, *heading, "--item");
        if (column != NO_ID)
            g_array_append_val(columns, column);
    }
    for (uint32_t column = 0; !source->options->items && column < source->width; column++)
        if (source_is_item_heading(source->headings[column]))
            g_array_append_val(columns, column);
    return columns;
}

const char *source_name_item(const TableRow *row, const GArray *columns, GString *joined) {
    if (columns->len == 1)
        return row->cells[g_array_index(columns, uint32_t, 0)];
    g_string_truncate(joined, 0);
    for (guint i = 0; i < columns->len; i++) {
        const char *cell = row->cells[g_array_index(columns, uint32_t, i)];
        if (*cell && joined->len)
            g_string_append(joined, " / ");
        g_string_append(joined, cell);
    }
    return joined->str;
}

bool source_is_total(const char *label) {
    static const char *const words[] = {"total", "totals", "total:", "grand total", "sum", NULL};
    return source_is_among(label, words);
}

bool source_is_summary(const char *label) {
    static const char *const words[] = {
        "mean", "average", "avg", "median", "sd", "stdev", "standard deviation", "kappa", "agreement", NULL};
    if (!g_ascii_isalpha(label[0]) || !g_ascii_isalpha(label[1])) /* spares the search for names like i17 */
        return false;
    return source_is_total(label) || source_is_among(label, words);
}
