#include "write/yaml.h"

#include <stdbool.h>
#include <string.h>

enum { LONGEST_SIMPLE_KEY = 1000 }; /* YAML allows 1024 characters before the colon */

/* What YAML forbids, or takes for a line end or a byte-order mark. */
static bool needs_escape(gunichar character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029 || character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

static bool is_reserved(const char *text) {
    static const char *const WORDS[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++)
        if (g_ascii_strcasecmp(WORDS[i], text) == 0)
            return true;
    return false;
}

static bool can_be_plain(const char *text) {
    if (!g_unichar_isalpha(g_utf8_get_char(text)) || g_str_has_suffix(text, " ") || is_reserved(text))
        return false;
    for (; *text; text = g_utf8_next_char(text))
        if (!g_unichar_isalnum(g_utf8_get_char(text)) && !strchr(" _-./()'&+@", *text))
            return false;
    return true;
}

void yaml_append_scalar(GString *out, const char *text) {
    if (can_be_plain(text)) {
        g_string_append(out, text);
        return;
    }
    g_string_append_c(out, '"');
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (character == '\n' || character == '\t')
            g_string_append(out, character == '\n' ? "\\n" : "\\t");
        else if (needs_escape(character))
            g_string_append_printf(out, "\\u%04X", character);
        else
            g_string_append_unichar(
                character == '"' || character == '\\' ? g_string_append_c(out, '\\') : out, character);
    }
    g_string_append_c(out, '"');
}

static void append_indent(GString *out, int indent) {
    while (indent-- > 0)
        g_string_append_c(out, ' ');
}

void yaml_append_key(GString *out, int indent, const char *key) {
    append_indent(out, indent);
    size_t start = out->len;
    yaml_append_scalar(out, key);
    if (out->len - start > LONGEST_SIMPLE_KEY) {
        g_string_insert(out, (gssize)start, "? ");
        append_indent(g_string_append_c(out, '\n'), indent);
    }
    g_string_append_c(out, ':');
}

/* Editors strip the white space that ends a line, which would move every position after it. */
static bool can_be_block(const char *text) {
    if (g_ascii_isspace(*text) || !strchr(text, '\n') || g_str_has_suffix(text, "\n\n"))
        return false;
    for (; *text; text = g_utf8_next_char(text)) {
        bool blank = *text == ' ' || *text == '\t';
        if (blank ? text[1] == '\n' || !text[1] : *text != '\n' && needs_escape(g_utf8_get_char(text)))
            return false;
    }
    return true;
}

void yaml_append_text(GString *out, int indent, const char *text) {
    if (!can_be_block(text)) {
        yaml_append_scalar(g_string_append_c(out, ' '), text);
        g_string_append_c(out, '\n');
        return;
    }
    g_string_append(out, g_str_has_suffix(text, "\n") ? " |\n" : " |-\n");
    while (*text) {
        size_t size = strcspn(text, "\n");
        append_indent(out, size ? indent + 2 : 0);
        g_string_append_c(g_string_append_len(out, text, (gssize)size), '\n');
        text += size + (text[size] == '\n');
    }
}
