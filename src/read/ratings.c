/* Reads the header, settles the layout, and hands the rows to that layout's reader. */
#include "read/ratings.h"

#include "read/ratings_layout.h"

#include <string.h>

static const Layout *const LAYOUTS[] = {[LAYOUT_WIDE] = &layout_wide,
                                        [LAYOUT_LONG] = &layout_long,
                                        [LAYOUT_COUNTS] = &layout_counts,
                                        [LAYOUT_CROSSTAB] = &layout_crosstab};

typedef struct {
    Source source;
    LayoutKind layout;
    void *state;
    bool decimal_comma;
    bool named; /* the header is one that no row of ratings could equal */
} Reader;

static LayoutKind choose_layout(const Source *source) {
    const RatingsOptions *options = source->options;
    if (options->layout != LAYOUT_UNSAID)
        return options->layout;
    bool headed_long = source_find(source, "coder") != NO_ID && source_find(source, "value") != NO_ID;
    return options->coder || options->values || headed_long ? LAYOUT_LONG : LAYOUT_WIDE;
}

static bool take_header(Reader *reader, const TableRow *row) {
    Source *source = &reader->source;
    size_t errors = source->problems->errors;
    source->width = row->count;
    source->header_line = row->line;
    source->headings = g_new0(char *, row->count + 1);
    for (size_t i = 0; i < row->count; i++)
        source->headings[i] =
            source->options->table.no_header ? g_strdup_printf("%zu", i + 1) : g_strdup(row->cells[i]);
    reader->layout = choose_layout(source);
    reader->state = LAYOUTS[reader->layout]->open(source);
    if (source->problems->errors > errors)
        return false;
    g_autoptr(GArray) items = source_item_columns(source);
    reader->named = items->len > 0 && !source->options->table.no_header;
    return true;
}

/* Tables that were pasted one under another bring their headers along. */
static bool repeats_header(const Reader *reader, const TableRow *row) {
    char *const *headings = reader->source.headings;
    for (size_t i = row->count; reader->named && i-- > 0;)
        if (*row->cells[i] != *headings[i] || strcmp(row->cells[i], headings[i]) != 0)
            return false;
    return reader->named;
}

static bool take_row(const TableRow *row, void *data) {
    Reader *reader = data;
    reader->decimal_comma |= row->decimal_comma;
    if (!reader->source.headings) {
        bool opened = take_header(reader, row);
        if (!opened || !reader->source.options->table.no_header)
            return opened;
    }
    if (repeats_header(reader, row))
        return true;
    return LAYOUTS[reader->layout]->take(reader->state, row);
}

static void finish(Reader *reader) {
    const Source *source = &reader->source;
    double items = 0;
    for (guint i = 0; i < source->variables->len; i++)
        ratings_read_numbers(source->variables->pdata[i], reader->decimal_comma);
    size_t errors = source->problems->errors;
    LAYOUTS[reader->layout]->close(reader->state);
    for (guint i = 0; i < source->variables->len; i++)
        items += ((Ratings *)source->variables->pdata[i])->items->count;
    if (items == 0 && source->problems->errors == errors)
        problems_error(
            source->problems, (Place){source->path, source->header_line, 0},
            "there are no ratings below this header; fill the table in, or choose another --sheet");
}

GPtrArray *ratings_read(const char *path, const RatingsOptions *options, LayoutKind *layout,
                        Problems *problems) {
    g_autoptr(GPtrArray) variables = g_ptr_array_new_with_free_func((GDestroyNotify)ratings_free);
    Reader reader = {.source = {path, options, problems, .variables = variables}};
    size_t errors = problems->errors;
    bool read = table_read(path, &options->table, take_row, &reader, problems);
    if (read)
        finish(&reader);
    if (reader.state)
        LAYOUTS[reader.layout]->free(reader.state);
    g_strfreev(reader.source.headings);
    *layout = reader.layout;
    return read && problems->errors == errors ? g_steal_pointer(&variables) : NULL;
}
