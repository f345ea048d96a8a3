/* The wide layout: a row for each item, and a column for each coder. */
#include "base/limits.h"
#include "read/ratings_doubts.h"
#include "read/ratings_strays.h"

typedef struct {
    Roster roster;
    Strays strays;
    Ratings *ratings; /* its coders are the roster's columns, in order */
    Rating *row;
    size_t cells;
} Wide;

static void name_coders(const Wide *table) {
    const Source *source = table->roster.source;
    for (guint i = 0; i < table->roster.columns->len; i++) {
        uint32_t column = roster_column(&table->roster, i)->index;
        if (names_add(table->ratings->coders, source->headings[column]) == i)
            continue;
        problems_error(source->problems, source_place(source, source->header_line, column),
                       "%s stands for two coders; give each column a name of its own, or add --no-header if "
                       "this line holds ratings",
                       source_heading(source, column));
        return;
    }
    if (table->roster.columns->len < 2 && source->problems->errors == 0)
        problems_error(
            source->problems, (Place){source->path, source->header_line, 0},
            "agreement takes two coders or more, each in a column; for a row per rating, add --layout long");
}

static void *open_wide(Source *source) {
    Wide *table = g_new0(Wide, 1);
    roster_open(&table->roster, source, source->options->coders);
    table->ratings = source_add_variable(source, NULL);
    table->row = g_new(Rating, table->roster.columns->len);
    strays_open(&table->strays, &table->roster, table->ratings);
    name_coders(table);
    return table;
}

static bool take_wide(void *state, const TableRow *row) {
    Wide *table = state;
    RowKind kind = roster_take(&table->roster, row);
    if (kind == ROW_NAMED_AS_SUMMARY)
        strays_hold(&table->strays, row);
    if (kind != ROW_ITEM)
        return true;
    size_t count = 0;
    for (guint coder = 0; coder < table->roster.columns->len; coder++) {
        uint32_t column = roster_column(&table->roster, coder)->index;
        if (*row->cells[column])
            table->row[count++] = (Rating){
                coder, ratings_spell(table->ratings, row->cells[column], (Cell){row->line, column + 1})};
    }
    table->cells += count;
    if (table->cells > LIMIT_RECORDS)
        return ratings_refuse_size(table->ratings, row->line, table->roster.source->problems);
    strays_note_item(&table->strays, items_add(table->ratings->items, table->row, count, 1), row->line);
    return true;
}

/* Naming the coders' columns settles every doubt about the layout and the columns. */
static void close_wide(void *state) {
    const Wide *table = state;
    const RatingsOptions *options = table->roster.source->options;
    if (!options->coders && doubts_raise(&table->roster, table->ratings))
        return;
    strays_settle(&table->strays);
    if (!options->coders || options->items)
        roster_check_names(&table->roster,
                           ". For a row per rating, add --layout long; to take each row as an "
                           "item whatever its name, list the coders' columns with --coders");
}

static void free_wide(void *state) {
    Wide *table = state;
    strays_clear(&table->strays);
    roster_clear(&table->roster);
    g_free(table->row);
    g_free(table);
}

const Layout layout_wide = {open_wide, take_wide, close_wide, free_wide};
