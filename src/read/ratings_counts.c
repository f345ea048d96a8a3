/* The two layouts whose cells are counts: items by categories, and two coders' contingency table. */
#include "base/limits.h"
#include "read/ratings_roster.h"

#include <math.h>

enum { SOME_ROWS = 5 };

/* The value for a column that is no category. */
#define NO_CATEGORY NO_ID

typedef struct {
    const Source *source;
    Ratings *ratings;
    double total;        /* ratings so far */
    uint32_t *value_of;  /* by column */
    Roster roster;       /* for counts */
    GArray *row;         /* likewise: of Rating */
    double *sums;        /* likewise: by column */
    uint32_t row_labels; /* for a crosstab: their column */
    uint32_t rows;
    bool labels_meet; /* some row is labelled as a column is */
} Counts;

static Counts *new_counts(Source *source) {
    Counts *table = g_new(Counts, 1);
    *table = (Counts){source, source_add_variable(source, NULL), .value_of = g_new(uint32_t, source->width)};
    for (uint32_t column = 0; column < source->width; column++)
        table->value_of[column] = NO_CATEGORY;
    return table;
}

static uint32_t add_category(Counts *table, const char *label, Cell cell) {
    uint32_t value = ratings_spell(table->ratings, label, cell);
    table->ratings->listed = table->ratings->spellings.keys.count;
    return value;
}

static void head_category(Counts *table, uint32_t column) {
    const char *heading = table->source->headings[column];
    if (*heading && !source_is_total(heading))
        table->value_of[column] =
            add_category(table, heading, (Cell){table->source->header_line, column + 1});
}

/* 0 for an empty cell, for a column of totals, and after an error. */
static double read_count(const Counts *table, const TableRow *row, uint32_t column) {
    const char *cell = row->cells[column];
    double count;
    if (!*cell || table->value_of[column] == NO_CATEGORY)
        return 0;
    if (table_number(cell, row->decimal_comma, &count) && count >= 0 && count == floor(count))
        return count;
    problems_error(table->source->problems, source_place(table->source, row->line, column),
                   "%s is not a count; write a whole number from 0 up%s",
                   problems_excerpt(table->source->problems, cell, -1),
                   table->row ? ", or if this column names the items, give it to --item" : "");
    return 0;
}

static bool has_room(Counts *table, double ratings, uint32_t line) {
    table->total += ratings;
    return table->total <= LIMIT_RECORDS ||
           ratings_refuse_size(table->ratings, line, table->source->problems);
}

static void *open_counts(Source *source) {
    Counts *table = new_counts(source);
    roster_open(&table->roster, source, NULL);
    table->row = g_array_new(false, false, sizeof(Rating));
    table->sums = g_new0(double, source->width);
    table->ratings->anonymous = true;
    for (guint i = 0; i < table->roster.columns->len; i++)
        head_category(table, roster_column(&table->roster, i)->index);
    return table;
}

/* The number in a category's cell, or else 0. */
static double figure_in(const Counts *table, const TableRow *row, uint32_t column) {
    double figure;
    bool counted = table->value_of[column] != NO_CATEGORY;
    return counted && table_number(row->cells[column], row->decimal_comma, &figure) ? figure : 0;
}

/* Whether a row holds the totals of two or more rows above it. */
static bool holds_totals(const Counts *table, const TableRow *row) {
    for (uint32_t column = 0; column < row->count; column++)
        if (figure_in(table, row, column) != table->sums[column])
            return false;
    return table->ratings->items->count >= 2;
}

/* Whether a row has as many ratings as the item above it, and only whole numbers. */
static bool matches_last_item(const Counts *table, const TableRow *row) {
    double ratings = 0;
    for (uint32_t column = 0; column < row->count; column++) {
        double figure = figure_in(table, row, column);
        if (figure != floor(figure))
            return false;
        ratings += figure;
    }
    return ratings == table->row->len;
}

/* Among a few rows, an item may equal the totals above it by chance. */
static bool is_item(Counts *table, const TableRow *row) {
    RowKind kind = roster_take(&table->roster, row);
    if (kind == ROW_UNITS)
        return false;
    bool totals = holds_totals(table, row);
    if (kind == ROW_ITEM ? !totals || table->roster.rows <= SOME_ROWS : matches_last_item(table, row))
        return true;
    roster_leave_summary(&table->roster, table->roster.name, row->line, totals);
    return false;
}

static bool take_counts(void *state, const TableRow *row) {
    Counts *table = state;
    if (!is_item(table, row))
        return true;
    g_array_set_size(table->row, 0);
    for (uint32_t column = 0; column < row->count; column++) {
        double count = read_count(table, row, column);
        if (!has_room(table, count, row->line))
            return false;
        table->sums[column] += count;
        for (size_t i = 0; i < (size_t)count; i++)
            g_array_append_vals(table->row, &(Rating){table->row->len, table->value_of[column]}, 1);
    }
    items_add(table->ratings->items, (Rating *)(void *)table->row->data, table->row->len, 1);
    return true;
}

static void close_counts(void *state) {
    const Counts *table = state;
    const Roster *roster = &table->roster;
    roster_check_names(roster, "");
    if (roster->items_headed || roster->columns->len == 0)
        return;
    const Column *first = roster_column(roster, 0);
    if (first->counts_up && roster->rows >= SOME_ROWS)
        problems_error(table->source->problems,
                       source_place(table->source, table->source->header_line, first->index),
                       "the column %s numbers the rows, and is no category; give it to --item",
                       source_heading(table->source, first->index));
}

static void *open_crosstab(Source *source) {
    Counts *table = new_counts(source);
    names_add(table->ratings->coders, "rows");
    names_add(table->ratings->coders, "columns");
    return table;
}

/* The corner may be blank or not, so it is the first row below it that shows where the labels are. Without a
 * header there are none, and the categories are numbered. */
static void head_crosstab(Counts *table, const TableRow *row) {
    bool labelled = !table->source->options->table.no_header;
    while (labelled && table->row_labels + 1 < row->count && !*row->cells[table->row_labels])
        table->row_labels++;
    for (uint32_t column = table->row_labels + labelled; column < row->count; column++)
        head_category(table, column);
}

static bool take_crosstab(void *state, const TableRow *row) {
    Counts *table = state;
    const Source *source = table->source;
    if (table->rows++ == 0)
        head_crosstab(table, row);
    g_autofree char *label = source->options->table.no_header ? g_strdup_printf("%u", table->rows)
                                                              : g_strdup(row->cells[table->row_labels]);
    if (!*label || source_is_total(label)) {
        if (!*label)
            problems_warn(source->problems, source_place(source, row->line, table->row_labels),
                          "this row has no category, and is left out; if it is not a row of totals, name it");
        return true;
    }
    table->labels_meet |= source_find(source, label) != NO_ID;
    uint32_t value = add_category(table, label, (Cell){row->line, table->row_labels + 1});
    for (uint32_t column = 0; column < row->count; column++) {
        double count = read_count(table, row, column);
        if (!has_room(table, 2 * count, row->line))
            return false;
        if (count > 0)
            items_add(table->ratings->items, (Rating[]){{0, value}, {1, table->value_of[column]}}, 2, count);
    }
    return true;
}

static void close_crosstab(void *state) {
    const Counts *table = state;
    if (table->rows > 0 && !table->labels_meet)
        problems_error(table->source->problems, (Place){table->source->path, table->source->header_line, 0},
                       "no row is labelled as a column is; a contingency table has the same categories along "
                       "its top and down its first column, or none at all with --no-header");
}

static void free_counts(void *state) {
    Counts *table = state;
    if (table->row) {
        roster_clear(&table->roster);
        g_array_unref(table->row);
        g_free(table->sums);
    }
    g_free(table->value_of);
    g_free(table);
}

const Layout layout_counts = {open_counts, take_counts, close_counts, free_counts};
const Layout layout_crosstab = {open_crosstab, take_crosstab, close_crosstab, free_counts};
