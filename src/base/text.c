#include "base/text.h"

#include <stdbool.h>
#include <string.h>

enum { MARK_STEP = 64 };

static bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

static int64_t count_characters(const char *bytes, size_t size) {
    int64_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += starts_character(bytes[i]);
    return count;
}

size_t text_mark_size(const char *stored, size_t size) {
    return size >= 3 && memcmp(stored, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static size_t copy_with_plain_line_ends(char *out, const char *stored, size_t size) {
    size_t written = 0;
    for (size_t i = text_mark_size(stored, size); i < size; i++) {
        if (stored[i] != '\r')
            out[written++] = stored[i];
        else if (i + 1 == size || stored[i + 1] != '\n')
            out[written++] = '\n';
    }
    out[written] = '\0';
    return written;
}

static void place_marks(Text *text) {
    text->marks = g_new(uint32_t, text->length / MARK_STEP + 1);
    int64_t position = 0;
    for (size_t byte = 0; byte <= text->size; byte++) {
        if (!starts_character(text->bytes[byte]))
            continue;
        if (position % MARK_STEP == 0)
            text->marks[position / MARK_STEP] = byte;
        position++;
    }
}

Text *text_new(const char *stored, size_t size) {
    Text *text = g_atomic_rc_box_new0(Text);
    text->bytes = g_malloc(size + 1);
    text->size = copy_with_plain_line_ends(text->bytes, stored, size);
    text->length = count_characters(text->bytes, text->size);
    if ((size_t)text->length != text->size)
        place_marks(text);
    return text;
}

Text *text_ref(Text *text) {
    return g_atomic_rc_box_acquire(text);
}

static void clear_text(void *data) {
    Text *text = data;
    g_free(text->bytes);
    g_free(text->marks);
}

void text_unref(Text *text) {
    if (text)
        g_atomic_rc_box_release_full(text, clear_text);
}

size_t text_byte(const Text *text, int64_t position) {
    if (!text->marks)
        return position;
    const char *mark = text->bytes + text->marks[position / MARK_STEP];
    return g_utf8_offset_to_pointer(mark, position % MARK_STEP) - text->bytes;
}

int64_t text_position(const Text *text, size_t byte) {
    if (!text->marks)
        return (int64_t)byte;
    int64_t low = 0, high = text->length / MARK_STEP;
    while (low < high) {
        int64_t middle = (low + high + 1) / 2;
        if (text->marks[middle] <= byte)
            low = middle;
        else
            high = middle - 1;
    }
    return low * MARK_STEP + count_characters(text->bytes + text->marks[low], byte - text->marks[low]);
}
