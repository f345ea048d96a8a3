#include "write/display.h"

enum { REPLACEMENT = 0xFFFD, ZERO_WIDTH_JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F };

static void skip(Slice *text, size_t size) {
    text->bytes += size;
    text->size -= size;
}

gunichar display_take_character(Slice *text) {
    gunichar character = (guchar)text->bytes[0];
    size_t size = 1;
    if (character >= 0x80) {
        character = g_utf8_get_char_validated(text->bytes, (gssize)text->size);
        if (character > 0x10FFFF)
            character = REPLACEMENT;
        else
            size = g_utf8_next_char(text->bytes) - text->bytes;
    }
    skip(text, size);
    return character;
}

bool display_is_control(gunichar character) {
    if (character < 0xA0)
        return character < ' ' || character >= 0x7F;
    bool separates_or_overrides = character >= 0x2028 && character <= 0x202E;
    bool isolates = character >= 0x2066 && character <= 0x2069;
    return separates_or_overrides || isolates || character == 0xFFFE || character == 0xFFFF;
}

/* Removes and returns the start of the text that needs no change. */
static Slice take_safe(Slice *text) {
    const char *start = text->bytes;
    while (text->size > 0 && g_ascii_isprint(text->bytes[0]))
        skip(text, 1);
    for (Slice rest = *text; rest.size > 0; *text = rest) {
        gunichar character = display_take_character(&rest);
        if (character == REPLACEMENT || (character != '\n' && display_is_control(character)))
            break;
    }
    return (Slice){start, text->bytes - start};
}

bool display_is_safe(Slice text) {
    take_safe(&text);
    return text.size == 0;
}

void display_append_safe(GString *out, Slice text) {
    for (;;) {
        Slice safe = take_safe(&text);
        g_string_append_len(out, safe.bytes, (gssize)safe.size);
        if (text.size == 0)
            return;
        gunichar character = display_take_character(&text);
        if (character == '\r' && text.size > 0 && text.bytes[0] == '\n')
            continue;
        bool ends_line = character == '\r' || character == 0x2028 || character == 0x2029;
        g_string_append_unichar(out, ends_line ? '\n' : character == '\t' ? ' ' : REPLACEMENT);
    }
}

static bool is_skin_tone(gunichar character) {
    return character >= 0x1F3FB && character <= 0x1F3FF;
}

/* Removes a character and all that is drawn on it (accents, an emoji's parts), and returns its columns. */
static size_t take_cluster(Slice *text) {
    gunichar last = display_take_character(text);
    size_t width = last < 0x80 ? 1 : g_unichar_iszerowidth(last) ? 0 : g_unichar_iswide(last) ? 2 : 1;
    while (text->size > 0 && (guchar)text->bytes[0] >= 0x80) {
        Slice rest = *text;
        gunichar next = display_take_character(&rest);
        bool joined = width == 2 && (last == ZERO_WIDTH_JOINER || is_skin_tone(next));
        if (!joined && !g_unichar_iszerowidth(next))
            break;
        width = next == EMOJI_SELECTOR ? 2 : width;
        last = next;
        *text = rest;
    }
    return width;
}

/* As take_cluster, with the commonest case settled where the compiler can inline it. */
static inline size_t take_glyph(Slice *text) {
    if (text->size < 2 || (text->bytes[0] | text->bytes[1]) & 0x80)
        return take_cluster(text);
    skip(text, 1);
    return 1;
}

Extent display_measure(Slice text) {
    Extent widest = {0, 0}, current = {0, 0};
    while (text.size > 0) {
        char first = text.bytes[0];
        size_t width = take_glyph(&text);
        current.line = first == '\n' ? 0 : current.line + width;
        current.word = first == '\n' || first == ' ' ? 0 : width == 2 ? 2 : current.word + width;
        widest = (Extent){MAX(widest.line, current.line), MAX(widest.word, current.word)};
    }
    return widest;
}

static void skip_break(Slice *text) {
    while (text->size > 0 && text->bytes[0] == ' ')
        skip(text, 1);
    if (text->size > 0 && text->bytes[0] == '\n')
        skip(text, 1);
}

Slice display_take_line(Slice *text, size_t width, size_t *used) {
    Slice rest = *text, line = {text->bytes, 0}, to_break = line;
    size_t columns = 0, columns_to_break = 0;
    *used = 0;
    while (rest.size > 0 && rest.bytes[0] != '\n') {
        bool is_space = rest.bytes[0] == ' ';
        size_t glyph = take_glyph(&rest);
        if (is_space || glyph == 2) {
            to_break = line;
            columns_to_break = *used;
        }
        columns += glyph;
        if (is_space)
            continue;
        if (columns > width && line.size > 0) {
            if (to_break.size > 0) {
                line = to_break;
                *used = columns_to_break;
            }
            break;
        }
        line.size = rest.bytes - line.bytes;
        *used = columns;
    }
    skip(text, line.size);
    skip_break(text);
    return line;
}
