#include "write/json.h"

static bool is_plain(char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\';
}

static void append_character(GString *out, gunichar character) {
    if (character == '\n')
        g_string_append(out, "\\n");
    else if (character == '"' || character == '\\')
        g_string_append_c(g_string_append_c(out, '\\'), (char)character);
    else if (display_is_control(character))
        g_string_append_printf(out, "\\u%04x", character);
    else
        g_string_append_unichar(out, character);
}

void json_append_string(GString *out, Slice text) {
    g_string_append_c(out, '"');
    while (text.size > 0) {
        size_t plain = 0;
        while (plain < text.size && is_plain(text.bytes[plain]))
            plain++;
        g_string_append_len(out, text.bytes, (gssize)plain);
        text = (Slice){text.bytes + plain, text.size - plain};
        if (text.size > 0)
            append_character(out, display_take_character(&text));
    }
    g_string_append_c(out, '"');
}

void json_append_number(GString *out, double number) {
    /* %g drops trailing zeros, so 15 digits cover every shorter form; 17 always suffice. */
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(digits, sizeof digits, formats[i], number == 0 ? 0.0 : number);
        if (g_ascii_strtod(digits, NULL) == number)
            break;
    }
    g_string_append(out, digits);
}

/* By hand, as printf would take a third of the time of writing a million segments. */
void json_append_integer(GString *out, gint64 number) {
    char digits[20], *first = digits + sizeof digits;
    guint64 rest = number < 0 ? -(guint64)number : (guint64)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    g_string_append_len(out, first, digits + sizeof digits - first);
}
