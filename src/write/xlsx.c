#include "base/work.h"
#include "write/sheet.h"

#include <glib/gstdio.h>
#include <string.h>
#include <xlsxwriter.h>
#include <zip.h>

enum {
    MEASURED_ROWS = 2000,
    NUMBER_WIDTH = 7,
    WIDEST_COLUMN = 70,
    MOST_CELL_UNITS = 32767, /* Excel's limit, in UTF-16 units */
    CREATED = 946684800      /* a fixed date, so that the same input gives the same bytes */
};

typedef enum { PLAIN, TITLE, NUMBER_TITLE, WRAPPED, LITERAL, FRACTION, PERCENT, LOOK_COUNT } Look;

struct XlsxWriter {
    lxw_workbook *book;
    char *path; /* libxlsxwriter writes only to a file */
    lxw_format *looks[LOOK_COUNT];
    GString *text;
    int sheets;
    lxw_error failure;
};

static void add_looks(XlsxWriter *workbook) {
    lxw_format **looks = workbook->looks;
    for (int look = 0; look < LOOK_COUNT; look++) {
        looks[look] = workbook_add_format(workbook->book);
        format_set_align(looks[look], LXW_ALIGN_VERTICAL_TOP);
    }
    for (Look look = TITLE; look <= NUMBER_TITLE; look++) {
        format_set_bold(looks[look]);
        format_set_bottom(looks[look], LXW_BORDER_THIN);
        format_set_bg_color(looks[look], 0xE8EDF3);
    }
    format_set_align(looks[NUMBER_TITLE], LXW_ALIGN_RIGHT);
    format_set_indent(looks[NUMBER_TITLE], 2); /* clear of the filter's button */
    format_set_text_wrap(looks[WRAPPED]);
    /* Editing such a cell then leaves it text. */
    format_set_num_format(looks[LITERAL], "@");
    format_set_text_wrap(looks[LITERAL]);
    format_set_num_format(looks[FRACTION], "0.000");
    format_set_num_format(looks[PERCENT], "0.0%");
}

XlsxWriter *xlsx_open(GError **error) {
    char *path = NULL;
    int descriptor = g_file_open_tmp("coincide-XXXXXX.xlsx", &path, error);
    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);
    lxw_workbook_options options = {.constant_memory = LXW_TRUE, .tmpdir = (char *)g_get_tmp_dir()};
    XlsxWriter *workbook = g_new(XlsxWriter, 1);
    *workbook =
        (XlsxWriter){.book = workbook_new_opt(path, &options), .path = path, .text = g_string_new(NULL)};
    workbook_set_properties(workbook->book, &(lxw_doc_properties){.created = CREATED});
    add_looks(workbook);
    return workbook;
}

static void note(XlsxWriter *workbook, lxw_error outcome) {
    workbook->failure = workbook->failure ? workbook->failure : outcome;
}

/* Readers take _x0041_ for the letter A, unless its underscore is written in the same way. */
static void keep_escapes_literal(GString *text) {
    for (size_t i = 0; i < text->len; i++) {
        const char *at = text->str + i;
        if (at[0] == '_' && at[1] == 'x' && strspn(at + 2, "0123456789abcdefABCDEF") == 4 && at[6] == '_') {
            g_string_insert(text, (gssize)i + 1, "x005F_");
            i += 6;
        }
    }
}

/* How many bytes of the text fit in so many UTF-16 units. */
static size_t bytes_within(const GString *text, size_t units) {
    const char *at = text->str;
    for (size_t used = 0; *at; at = g_utf8_next_char(at)) {
        used += g_utf8_get_char(at) > 0xFFFF ? 2 : 1;
        if (used > units)
            break;
    }
    return at - text->str;
}

static const char *cell_text(GString *text, Slice given) {
    static const char mark[] = " [cut: too long for a cell; CSV and JSON hold all of it]";
    g_string_truncate(text, 0);
    /* No unit takes as much as four bytes, so what lies beyond this would be cut anyway. */
    display_append_safe(text, (Slice){given.bytes, MIN(given.size, 4 * (size_t)MOST_CELL_UNITS)});
    keep_escapes_literal(text);
    if (text->len > MOST_CELL_UNITS && bytes_within(text, MOST_CELL_UNITS) < text->len) {
        g_string_truncate(text, bytes_within(text, MOST_CELL_UNITS - strlen(mark)));
        g_string_append(text, mark);
    }
    return text->str;
}

static lxw_error write_value(XlsxWriter *workbook, lxw_worksheet *page, const Sheet *sheet, size_t row,
                             size_t column) {
    SheetValue value = sheet->value_at(sheet->source, row, column);
    lxw_format **looks = workbook->looks;
    if (value.kind == VALUE_NONE)
        return LXW_NO_ERROR;
    if (value.kind == VALUE_BOOLEAN)
        return worksheet_write_boolean(page, row + 1, column, (int)value.integer, looks[PLAIN]);
    if (value.kind == VALUE_TEXT) {
        Look look = sheet_looks_like_formula(value.text) ? LITERAL : WRAPPED;
        return worksheet_write_string(page, row + 1, column, cell_text(workbook->text, value.text),
                                      looks[look]);
    }
    bool whole = value.kind == VALUE_INTEGER;
    Look look = sheet->columns[column].percent ? PERCENT : whole ? PLAIN : FRACTION;
    return worksheet_write_number(page, row + 1, column, whole ? (double)value.integer : value.fraction,
                                  looks[look]);
}

static size_t value_width(SheetValue value) {
    if (value.kind == VALUE_TEXT)
        return display_measure(value.text).line;
    if (value.kind == VALUE_NONE)
        return 0;
    int digits = value.kind == VALUE_FRACTION ? snprintf(NULL, 0, "%.3f", value.fraction)
                                              : snprintf(NULL, 0, "%" G_GINT64_FORMAT, value.integer);
    return MAX(digits, NUMBER_WIDTH);
}

/* From rows spread over the sheet, with room for the filter's button. */
static double column_width(const Sheet *sheet, size_t column) {
    size_t widest = display_measure(sheet->columns[column].title).line + 2;
    for (size_t row = 0; row < sheet->length; row += sheet->length / MEASURED_ROWS + 1) {
        size_t width = value_width(sheet->value_at(sheet->source, row, column));
        widest = MAX(widest, width);
    }
    return (double)MIN(widest, WIDEST_COLUMN) + 2;
}

/* A title keeps to the same side as the first value under it. */
static Look title_look(const Sheet *sheet, size_t column) {
    SheetValue first = {.kind = VALUE_NONE};
    for (size_t row = 0; row < MIN(sheet->length, MEASURED_ROWS) && first.kind == VALUE_NONE; row++)
        first = sheet->value_at(sheet->source, row, column);
    return first.kind == VALUE_INTEGER || first.kind == VALUE_FRACTION ? NUMBER_TITLE : TITLE;
}

static void shade(lxw_worksheet *page, const Sheet *sheet) {
    size_t first = 0;
    while (first < sheet->width && !sheet->columns[first].shaded)
        first++;
    lxw_conditional_format scale = {
        .type = LXW_CONDITIONAL_2_COLOR_SCALE, .min_color = 0xFFFFFF, .max_color = 0x7FA8D1};
    if (first < sheet->width)
        worksheet_conditional_format_range(page, 1, first, sheet->length, sheet->width - 1, &scale);
}

void xlsx_add_sheet(XlsxWriter *workbook, const Sheet *sheet) {
    lxw_worksheet *page = workbook_add_worksheet(workbook->book, sheet->name);
    if (!page) {
        note(workbook, LXW_ERROR_CREATING_TMPFILE);
        return;
    }
    worksheet_freeze_panes(page, 1, 0);
    if (sheet->length > 0 && sheet->width > 1) {
        worksheet_autofilter(page, 0, 0, sheet->length, sheet->width - 1);
        shade(page, sheet);
    }
    for (size_t column = 0; column < sheet->width; column++) {
        const char *title = cell_text(workbook->text, sheet->columns[column].title);
        worksheet_set_column(page, column, column, column_width(sheet, column), NULL);
        note(workbook,
             worksheet_write_string(page, 0, column, title, workbook->looks[title_look(sheet, column)]));
    }
    for (size_t row = 0; row < sheet->length && !work_is_stopped(); row++)
        for (size_t column = 0; column < sheet->width; column++)
            note(workbook, write_value(workbook, page, sheet, row, column));
    if (ferror(page->optimize_tmpfile))
        note(workbook, LXW_ERROR_CREATING_TMPFILE);
    workbook->sheets++;
}

static bool sheet_is_whole(zip_t *archive, int number) {
    static const char ending[] = "</worksheet>";
    g_autofree char *name = g_strdup_printf("xl/worksheets/sheet%d.xml", number);
    zip_stat_t member;
    zip_file_t *file = zip_stat(archive, name, 0, &member) == 0 ? zip_fopen(archive, name, 0) : NULL;
    if (!file)
        return false;
    /* The first read takes the odd bytes, so that the last is a full buffer unless it is the only one. */
    char buffer[BUFSIZ];
    zip_int64_t last = 0, size = zip_fread(file, buffer, (member.size - 1) % sizeof buffer + 1);
    for (; size > 0; size = zip_fread(file, buffer, sizeof buffer))
        last = size;
    zip_fclose(file);
    return g_strstr_len(buffer, last, ending) != NULL;
}

/* The library does not check its writes to scratch files, and would pack a sheet that a full disk cut short.
 */
static bool sheets_are_whole(const XlsxWriter *workbook) {
    zip_t *archive = zip_open(workbook->path, ZIP_RDONLY, NULL);
    if (!archive)
        return false;
    int whole = 0;
    while (whole < workbook->sheets && sheet_is_whole(archive, whole + 1))
        whole++;
    zip_discard(archive);
    return whole == workbook->sheets;
}

GBytes *xlsx_finish(XlsxWriter *workbook, GError **error) {
    note(workbook, workbook_close(g_steal_pointer(&workbook->book)));
    if (workbook->failure || !sheets_are_whole(workbook)) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "its scratch files in %s could not be written",
                    g_get_tmp_dir());
        return NULL;
    }
    char *bytes;
    gsize size;
    return g_file_get_contents(workbook->path, &bytes, &size, error) ? g_bytes_new_take(bytes, size) : NULL;
}

void xlsx_free(XlsxWriter *workbook) {
    if (workbook->book)
        workbook_close(workbook->book);
    g_unlink(workbook->path);
    g_free(workbook->path);
    g_string_free(workbook->text, TRUE);
    g_free(workbook);
}
