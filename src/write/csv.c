#include "base/work.h"
#include "write/json.h"
#include "write/sheet.h"

#include <string.h>

static bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

bool sheet_looks_like_formula(Slice text) {
    size_t first = 0;
    while (first < text.size && g_ascii_isspace(text.bytes[first]))
        first++;
    return first < text.size && is_one_of(text.bytes[first], "=+-@");
}

/* Semicolons and tabs are quoted too: in many locales, they are what a spreadsheet splits on. */
static bool needs_quotes(Slice text) {
    for (size_t i = 0; i < text.size; i++)
        if (text.bytes[i] <= ';' && is_one_of(text.bytes[i], ",\";\t\r\n"))
            return true;
    return false;
}

static void append_text(GString *out, Slice text) {
    bool quoted = needs_quotes(text);
    if (quoted)
        g_string_append_c(out, '"');
    if (sheet_looks_like_formula(text))
        g_string_append_c(out, '\'');
    while (text.size > 0) {
        gunichar character = display_take_character(&text);
        if (character == '"')
            g_string_append_c(out, '"');
        if (character > 0 && character < 0x80)
            g_string_append_c(out, (char)character);
        else
            g_string_append_unichar(out, character ? character : 0xFFFD);
    }
    if (quoted)
        g_string_append_c(out, '"');
}

static void append_value(GString *out, SheetValue value) {
    if (value.kind == VALUE_TEXT)
        append_text(out, value.text);
    else if (value.kind == VALUE_INTEGER)
        json_append_integer(out, value.integer);
    else if (value.kind == VALUE_FRACTION)
        json_append_number(out, value.fraction);
    else if (value.kind == VALUE_BOOLEAN)
        g_string_append(out, value.integer ? "TRUE" : "FALSE");
}

void sheet_append_csv(GString *out, const Sheet *sheet) {
    for (size_t line = 0; line <= sheet->length && !work_is_stopped(); line++) {
        size_t start = out->len;
        for (size_t column = 0; column < sheet->width; column++) {
            if (column > 0)
                g_string_append_c(out, ',');
            if (line == 0)
                append_text(out, sheet->columns[column].title);
            else
                append_value(out, sheet->value_at(sheet->source, line - 1, column));
        }
        /* Readers skip a blank line, which would lose a row of one empty cell. */
        g_string_append(out, out->len == start ? "\"\"\n" : "\n");
    }
}
