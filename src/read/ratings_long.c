/* The long layout: a row for each item and coder, and a column of values for each variable. */
#include "ratings/intake.h"
#include "read/ratings_layout.h"

typedef struct {
    uint32_t column;
    Intake *intake;
} Variable;

typedef struct {
    const Source *source;
    GArray *item_columns;
    uint32_t coder_column;
    GArray *variables; /* of Variable */
    GString *joined;
} Long;

static void add_variable(Long *table, Source *source, const char *heading) {
    uint32_t column = source_require(source, heading, "--value");
    if (column == NO_ID)
        return;
    Variable variable = {column,
                         intake_new(source_add_variable(source, source->headings[column]), source->problems)};
    g_array_append_val(table->variables, variable);
}

static void *open_long(Source *source) {
    const RatingsOptions *options = source->options;
    Long *table = g_new(Long, 1);
    *table = (Long){source, source_item_columns(source),
                    source_require(source, options->coder ? options->coder : "coder", "--coder"),
                    g_array_new(false, false, sizeof(Variable)), g_string_new("")};
    if (!options->items && table->item_columns->len == 0)
        source_require(source, "item", "--item");
    /* Beside `item`, a column such as `id` numbers the rows, and would make each an item of its own. */
    if (!options->items && table->item_columns->len > 1) {
        uint32_t column = source_require(source, "item", "--item");
        g_array_append_val(g_array_set_size(table->item_columns, 0), column);
    }
    if (!options->values)
        add_variable(table, source, "value");
    for (const char *const *heading = options->values; heading && *heading; heading++)
        add_variable(table, source, *heading);
    return table;
}

static bool has_values(const Long *table, const TableRow *row) {
    for (guint i = 0; i < table->variables->len; i++)
        if (*row->cells[g_array_index(table->variables, Variable, i).column])
            return true;
    return false;
}

static bool take_long(void *state, const TableRow *row) {
    Long *table = state;
    const char *coder = row->cells[table->coder_column];
    const char *item = source_name_item(row, table->item_columns, table->joined);
    if (!*coder || !*item) {
        uint32_t column = *coder ? g_array_index(table->item_columns, uint32_t, 0) : table->coder_column;
        if (has_values(table, row) && !source_is_summary(item) && !source_is_summary(coder))
            problems_error(
                table->source->problems, source_place(table->source, row->line, column),
                "this rating has no %s; fill the cell in, and if it is merged with one above, unmerge it",
                *coder ? "item" : "coder");
        return true;
    }
    for (guint i = 0; i < table->variables->len; i++) {
        const Variable *variable = &g_array_index(table->variables, Variable, i);
        Cell cell = {row->line, variable->column + 1};
        if (!intake_add(variable->intake, item, coder, row->cells[variable->column], cell))
            return false;
    }
    return true;
}

static void close_long(void *state) {
    const Long *table = state;
    for (guint i = 0; i < table->variables->len; i++)
        intake_close(g_array_index(table->variables, Variable, i).intake);
}

static void free_long(void *state) {
    Long *table = state;
    for (guint i = 0; i < table->variables->len; i++)
        intake_free(g_array_index(table->variables, Variable, i).intake);
    g_array_unref(table->variables);
    g_array_unref(table->item_columns);
    g_string_free(table->joined, true);
    g_free(table);
}

const Layout layout_long = {open_long, take_long, close_long, free_long};
