#include "read/delimited.h"

#include "base/files.h"
#include "base/text.h"
#include "read/relay.h"

#include <csv.h>
#include <string.h>

enum { SAMPLE_ROWS = 50, SAMPLE_STEP = 512, CHUNK = 1 << 16, BATCH_SIZE = 1 << 16, CELL_GROWTH = 1 << 20 };

static void start_parser(struct csv_parser *parser, unsigned char options, char separator) {
    csv_init(parser, options);
    csv_set_delim(parser, separator);
    csv_set_blk_size(parser, CELL_GROWTH);
}

typedef struct {
    size_t widths[SAMPLE_ROWS + 1], rows;
} Trial;

static void count_cell(G_GNUC_UNUSED void *text, G_GNUC_UNUSED size_t size, void *data) {
    Trial *trial = data;
    trial->widths[trial->rows]++;
}

static void count_row(G_GNUC_UNUSED int ending, void *data) {
    Trial *trial = data;
    trial->rows += trial->rows < SAMPLE_ROWS;
}

/* The most rows at the file's start that this separator parts into equally many cells. */
static size_t count_even_rows(const char *text, size_t size, char separator) {
    struct csv_parser parser;
    Trial trial = {0};
    start_parser(&parser, 0, separator);
    for (size_t at = 0; at < size && trial.rows < SAMPLE_ROWS; at += SAMPLE_STEP)
        csv_parse(&parser, text + at, MIN(SAMPLE_STEP, size - at), count_cell, count_row, &trial);
    csv_fini(&parser, count_cell, count_row, &trial);
    csv_free(&parser);

    size_t most = 0;
    for (size_t i = 0; i < trial.rows; i++) {
        size_t alike = 0;
        for (size_t j = i; j < trial.rows && trial.widths[i] > 1; j++)
            alike += trial.widths[j] == trial.widths[i];
        most = MAX(most, alike);
    }
    return most;
}

/* The comma loses a tie, since it also stands in numbers and prose. */
static char find_separator(const char *text, size_t size) {
    char best = ',';
    size_t most = 0;
    for (const char *separator = "\t;,"; *separator; separator++) {
        size_t even = count_even_rows(text, size, *separator);
        if (even > most) {
            most = even;
            best = *separator;
        }
    }
    return best;
}

/* Excel takes a first line of "sep=;" as naming the separator. */
static bool names_separator(const char *text) {
    return g_ascii_strncasecmp(text, "sep=", 4) == 0 && (g_ascii_ispunct(text[4]) || text[4] == '\t') &&
           (text[5] == '\r' || text[5] == '\n');
}

typedef struct {
    const char *text;
    size_t size;
    char separator;
    Relay *relay;
    Cells *cells;
    uint32_t row_line, line; /* where the current row and the current cell start */
    bool after_return, has_cells, stopped, parsed;
} Reader;

static void on_cell(void *text, size_t size, void *data) {
    Reader *reader = data;
    reader->has_cells = true;
    reader->line += cells_add(reader->cells, text, size);
}

static void on_line_end(int ending, void *data) {
    Reader *reader = data;
    bool same_line_end = ending == '\n' && reader->after_return && !reader->has_cells;
    cells_end_row(reader->cells, reader->row_line);
    if (reader->cells->size + reader->cells->row_count >= BATCH_SIZE)
        reader->stopped |= !relay_pass(reader->relay, reader->cells);
    reader->line += !same_line_end;
    reader->row_line = reader->line;
    reader->after_return = ending == '\r';
    reader->has_cells = false;
}

/* Strict in a quoted cell, where a stray quote can swallow rows; lenient in a bare one. */
static bool parse_cells(struct csv_parser *parser, const char *text, size_t size, Reader *reader) {
    unsigned char strict = csv_get_opts(parser);
    for (size_t at = 0; at < size && !reader->stopped;) {
        size_t chunk = MIN(CHUNK, size - at);
        size_t parsed = csv_parse(parser, text + at, chunk, on_cell, on_line_end, reader);
        at += parsed;
        if (parsed == chunk)
            continue;
        if (parser->quoted)
            return false;
        csv_set_opts(parser, strict & ~CSV_STRICT);
        csv_parse(parser, text + at++, 1, on_cell, on_line_end, reader);
        csv_set_opts(parser, strict);
    }
    return csv_fini(parser, on_cell, on_line_end, reader) == 0;
}

static void parse_text(Relay *relay, Cells *cells, void *data) {
    Reader *reader = data;
    reader->relay = relay;
    reader->cells = cells;
    struct csv_parser parser;
    start_parser(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL, reader->separator);
    reader->parsed = parse_cells(&parser, reader->text, reader->size, reader);
    csv_free(&parser);
}

void delimited_read(const char *path, const TableOptions *options, Grid *grid, Problems *problems) {
    g_autoptr(GBytes) bytes = file_read_text(path, options->encoding, problems, options->asked_at);
    if (!bytes)
        return;
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    size_t start = text_mark_size(text, size);
    char separator;
    if (names_separator(text + start)) {
        start += strlen("sep=");
        separator = text[start++];
    } else {
        separator = find_separator(text + start, size - start);
    }
    grid_set_separator(grid, separator);

    Reader reader = {text + start, size - start, separator, .row_line = 1, .line = 1};
    if (relay_run(grid, size, parse_text, &reader) && !reader.parsed)
        problems_error(problems, (Place){path, reader.line, 0},
                       "a quote opens a cell here but is not closed at the cell's end; close it, and write "
                       "each quote inside the cell twice");
}
