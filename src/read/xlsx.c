#include "read/xlsx.h"

#include "read/workbook.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 16384, MOST_ROW_BYTES = 1 << 26, SHOWN_DIGITS = 15 };

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_BOOLEAN, CELL_TEXT } CellType;

typedef struct {
    Grid *grid;
    Problems *problems;
    Place place; /* of the current cell */
    GStringChunk *chunk;
    GPtrArray *strings;
    GString *value;
    CellType type;
    bool has_formula;
    uint32_t given; /* the cells of this row that the grid has */
    size_t row_bytes;
    Cells row;
} Reader;

/* The character that "_x000D_" at the start of `text` stands for, or 0. */
static gunichar escaped_character(const char *text) {
    if (text[0] != '_' || text[1] != 'x' || strspn(text + 2, "0123456789abcdefABCDEF") != 4 || text[6] != '_')
        return 0;
    gunichar character = strtoul(text + 2, NULL, 16);
    return g_unichar_validate(character) ? character : 0;
}

static void append_unescaped(GString *value, const char *text) {
    for (const char *escape; (escape = strstr(text, "_x"));) {
        gunichar character = escaped_character(escape);
        g_string_append_len(value, text, escape - text);
        g_string_append_unichar(value, character ? character : '_');
        text = escape + (character ? strlen("_x000D_") : 1);
    }
    g_string_append(value, text);
}

/* A string is one <t>, or a run of them in rich text; <rPh> only spells out its sound. */
static void start_string_part(Xml *xml, const char *name) {
    if (g_str_equal(name, "t"))
        xml_keep_text(xml);
    else if (g_str_equal(name, "rPh"))
        xml_skip(xml);
}

static void start_in_strings(Xml *xml, const char *name, G_GNUC_UNUSED void *data) {
    start_string_part(xml, name);
}

static void end_in_strings(G_GNUC_UNUSED Xml *xml, const char *name, const GString *text, void *data) {
    Reader *reader = data;
    if (text) {
        append_unescaped(reader->value, text->str);
    } else if (g_str_equal(name, "si")) {
        g_ptr_array_add(reader->strings, g_string_chunk_insert(reader->chunk, reader->value->str));
        g_string_truncate(reader->value, 0);
    }
}

static void refuse_damaged(Xml *xml, Reader *reader) {
    problems_error(reader->problems, reader->place,
                   "this workbook is damaged at this cell; open it in a spreadsheet and save it again");
    xml_stop(xml);
}

/* "AB12" is in column 28. */
static uint32_t column_of(const char *reference) {
    uint32_t column = 0;
    for (; g_ascii_isalpha(*reference) && column <= MOST_COLUMNS; reference++)
        column = 26 * column + (g_ascii_toupper(*reference) - 'A' + 1);
    return column;
}

static CellType type_of(const char *type) {
    if (!type || g_str_equal(type, "n"))
        return CELL_NUMBER;
    return g_str_equal(type, "s") ? CELL_SHARED : g_str_equal(type, "b") ? CELL_BOOLEAN : CELL_TEXT;
}

/* A row or cell without a reference follows the one before it. */
static void start_row(Xml *xml, Reader *reader) {
    const char *reference = xml_attribute(xml, "r");
    reader->place.line = reference ? strtoul(reference, NULL, 10) : reader->place.line + 1;
    reader->place.column = reader->given = 0;
    reader->row_bytes = 0;
}

static void start_cell(Xml *xml, Reader *reader) {
    const char *reference = xml_attribute(xml, "r");
    reader->place.column = reference ? column_of(reference) : reader->place.column + 1;
    reader->type = type_of(xml_attribute(xml, "t"));
    reader->has_formula = false;
    g_string_truncate(reader->value, 0);
    if (reader->place.column <= reader->given || reader->place.column > MOST_COLUMNS)
        refuse_damaged(xml, reader);
}

static void start_in_sheet(Xml *xml, const char *name, void *data) {
    Reader *reader = data;
    if (g_str_equal(name, "c"))
        start_cell(xml, reader);
    else if (g_str_equal(name, "v"))
        xml_keep_text(xml);
    else if (g_str_equal(name, "row"))
        start_row(xml, reader);
    else if (g_str_equal(name, "f"))
        reader->has_formula = true;
    else
        start_string_part(xml, name);
}

/* Excel stores 1.1 as 1.1000000000000001, and shows fifteen digits of it. */
static const char *number_as_shown(GString *value) {
    double number;
    char shown[G_ASCII_DTOSTR_BUF_SIZE];
    if (value->len > SHOWN_DIGITS && strchr(value->str, '.') && table_number(value->str, false, &number))
        g_string_assign(value, g_ascii_formatd(shown, sizeof shown, "%.15g", number));
    return value->str;
}

/* NULL where the cell names a shared string that is not there. */
static const char *cell_text(Reader *reader) {
    const char *stored = reader->value->str;
    guint64 index;
    switch (reader->type) {
    case CELL_SHARED:
        if (!g_ascii_string_to_unsigned(stored, 10, 0, G_MAXUINT, &index, NULL) ||
            index >= reader->strings->len)
            return NULL;
        return g_ptr_array_index(reader->strings, index);
    case CELL_BOOLEAN:
        return g_str_equal(stored, "0") || g_str_equal(stored, "false") ? "FALSE" : "TRUE";
    case CELL_NUMBER:
        return number_as_shown(reader->value);
    default:
        return stored;
    }
}

static void end_cell(Xml *xml, Reader *reader) {
    if (reader->value->len == 0) {
        if (reader->has_formula && reader->type != CELL_TEXT)
            problems_error(reader->problems, reader->place,
                           "this cell's formula was never worked out; open the workbook in a spreadsheet "
                           "and save it again");
        return;
    }
    const char *text = cell_text(reader);
    if (!text) {
        refuse_damaged(xml, reader);
        return;
    }
    size_t size = strlen(text);
    reader->row_bytes += size;
    if (reader->row_bytes > MOST_ROW_BYTES) { /* every cell of it may name one vast shared string */
        problems_error(reader->problems, reader->place,
                       "this row's text is over the limit of 64 MiB; shorten its cells");
        xml_stop(xml);
        return;
    }
    while (++reader->given < reader->place.column)
        cells_add(&reader->row, "", 0);
    cells_add(&reader->row, text, size);
}

static void end_row(Xml *xml, Reader *reader) {
    cells_end_row(&reader->row, reader->place.line);
    if (!grid_take(reader->grid, &reader->row))
        xml_stop(xml);
}

static void end_in_sheet(Xml *xml, const char *name, const GString *text, void *data) {
    Reader *reader = data;
    if (text)
        append_unescaped(reader->value, text->str);
    else if (g_str_equal(name, "c"))
        end_cell(xml, reader);
    else if (g_str_equal(name, "row"))
        end_row(xml, reader);
}

void xlsx_read(const char *path, const TableOptions *options, Grid *grid, Problems *problems) {
    Place place = {path, 0, 0};
    WorkbookParts parts;
    g_autoptr(Archive) archive = archive_open(path, problems, options->asked_at);
    if (!archive || !workbook_find(archive, options->sheet, &parts, place, problems))
        return;
    g_autoptr(GStringChunk) chunk = g_string_chunk_new(1 << 16);
    g_autoptr(GPtrArray) strings = g_ptr_array_new();
    g_autoptr(GString) value = g_string_new("");
    Reader reader = {grid, problems, place, chunk, strings, value, .type = CELL_NUMBER};
    if (parts.strings == NO_MEMBER ||
        archive_parse(archive, parts.strings, &(XmlHandlers){start_in_strings, end_in_strings}, &reader))
        archive_parse(archive, parts.sheet, &(XmlHandlers){start_in_sheet, end_in_sheet}, &reader);
    cells_clear(&reader.row);
}
