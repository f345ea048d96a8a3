#include "read/ratings_roster.h"

#include <string.h>

typedef struct {
    uint32_t name, line;
} Repeat;

static bool names_items(const Roster *roster, uint32_t column) {
    for (guint i = 0; i < roster->item_columns->len; i++)
        if (g_array_index(roster->item_columns, uint32_t, i) == column)
            return true;
    return false;
}

static void add_column(Roster *roster, uint32_t index) {
    g_array_append_vals(roster->columns, &(Column){index, true, 0}, 1);
}

/* Before the first heading, a column without one names the items, as R and pandas write them. */
static void assign_columns(Roster *roster, bool all_are_data) {
    const Source *source = roster->source;
    bool headed = false;
    for (uint32_t column = 0; column < source->width; column++) {
        headed |= *source->headings[column] != '\0';
        if (!headed && !roster->items_headed)
            g_array_append_val(roster->item_columns, column);
        else if (!headed || !all_are_data || names_items(roster, column))
            continue;
        else if (*source->headings[column])
            add_column(roster, column);
        else
            g_array_append_val(roster->unheaded, column);
    }
}

void roster_open(Roster *roster, const Source *source, const char *const *picked) {
    *roster = (Roster){.source = source,
                       .item_columns = source_item_columns(source),
                       .columns = g_array_new(false, false, sizeof(Column)),
                       .unheaded = g_array_new(false, false, sizeof(uint32_t)),
                       .joined = g_string_new(""),
                       .lines = g_array_new(false, false, sizeof(uint32_t)),
                       .repeats = g_array_new(false, false, sizeof(Repeat))};
    roster->items_headed = roster->item_columns->len > 0;
    assign_columns(roster, !picked);
    for (; picked && *picked; picked++) {
        uint32_t column = source_require(source, *picked, "--coders");
        if (column != NO_ID)
            add_column(roster, column);
    }
}

void roster_clear(Roster *roster) {
    g_array_unref(roster->item_columns);
    g_array_unref(roster->columns);
    g_array_unref(roster->unheaded);
    g_string_free(roster->joined, true);
    keys_clear(&roster->names);
    g_array_unref(roster->repeats);
    g_array_unref(roster->lines);
}

static void check_unheaded(Roster *roster, const TableRow *row) {
    for (guint i = roster->unheaded->len; i-- > 0;) {
        uint32_t column = g_array_index(roster->unheaded, uint32_t, i);
        if (!*row->cells[column])
            continue;
        problems_error(roster->source->problems, source_place(roster->source, row->line, column),
                       "column %u is not empty, but has no heading on line %u; give it one or delete it, or "
                       "add --no-header if that line holds ratings",
                       column + 1, roster->source->header_line);
        g_array_remove_index(roster->unheaded, i);
    }
}

static void watch_columns(Roster *roster, const TableRow *row) {
    for (guint i = 0; i < roster->columns->len; i++) {
        Column *column = &g_array_index(roster->columns, Column, i);
        if (!column->counts_up)
            continue;
        double number = 0;
        column->counts_up = table_number(row->cells[column->index], false, &number) &&
                            (roster->rows == 0 || number == column->last + 1);
        column->last = number;
    }
}

/* Under a filled corner, a crosstab's labels pass for the first column of data. */
static void watch_crossing(Roster *roster, const TableRow *row, const char *name) {
    size_t across = roster->rows + (roster->item_columns->len == 0);
    if (across >= roster->columns->len) {
        roster->crossed = false;
        return;
    }
    const char *label = roster->item_columns->len ? name : row->cells[roster_column(roster, 0)->index];
    const char *heading = roster->source->headings[roster_column(roster, across)->index];
    roster->crossed = (roster->rows == 0 || roster->crossed) && g_ascii_strcasecmp(label, heading) == 0;
}

static void keep_name(Roster *roster, const char *name, uint32_t line) {
    uint32_t id = keys_add(&roster->names, name, strlen(name) + 1);
    if (id == roster->lines->len)
        g_array_append_val(roster->lines, line);
    else
        g_array_append_vals(roster->repeats, &(Repeat){id, line}, 1);
}

/* A row such as "(1-5)", "[score]" or "-" right under the header explains the columns. */
static bool gives_units(const Roster *roster, const TableRow *row) {
    for (size_t column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        if (*cell && *cell != '(' && *cell != '[' && strcmp(cell, "-") != 0)
            return false;
    }
    return roster->items_headed;
}

RowKind roster_take(Roster *roster, const TableRow *row) {
    const Source *source = roster->source;
    const char *name = source_name_item(row, roster->item_columns, roster->joined);
    roster->name = name;
    if (source_is_summary(name))
        return ROW_NAMED_AS_SUMMARY;
    if (roster->rows == 0 && gives_units(roster, row)) {
        problems_warn(source->problems, (Place){source->path, row->line, 0},
                      "this row is left out as a row of units; if it is an item, give it a plain name");
        return ROW_UNITS;
    }
    check_unheaded(roster, row);
    watch_columns(roster, row);
    watch_crossing(roster, row, name);
    if (*name)
        keep_name(roster, name, row->line);
    roster->rows++;
    return ROW_ITEM;
}

void roster_leave_summary(const Roster *roster, const char *name, uint32_t line, bool proven) {
    Problems *problems = roster->source->problems;
    Place place = {roster->source->path, line, 0};
    if (proven)
        problems_warn(problems, place, "this row holds the columns' totals or means, and is left out");
    else
        problems_error(problems, place,
                       "the row %s could be an item or a summary of the others; delete it if it is a "
                       "summary, or give it another name if it is an item",
                       problems_excerpt(problems, name, -1));
}

void roster_check_names(const Roster *roster, const char *advice) {
    const Source *source = roster->source;
    for (guint i = 0; i < roster->repeats->len; i++) {
        Repeat repeat = g_array_index(roster->repeats, Repeat, i);
        problems_error(source->problems, (Place){source->path, repeat.line, 0},
                       "the item %s has a row already, on line %u; keep one, or give --item for each column "
                       "that tells them apart%s",
                       problems_excerpt(source->problems, keys_at(&roster->names, repeat.name), -1),
                       g_array_index(roster->lines, uint32_t, repeat.name), advice);
    }
}
