#include "base/offsets.h"

#include "base/text.h"

/* A character that the other tool counts as more than one, or a mark that we do not count. */
typedef struct {
    int64_t offset_after, position_after, position;
} Jump;

struct Offsets {
    GArray *jumps;
};

static int64_t width_of(size_t bytes, CountUnit unit) {
    if (unit == COUNT_BYTES)
        return (int64_t)bytes;
    return unit == COUNT_UTF16_UNITS && bytes == 4 ? 2 : 1;
}

Offsets *offsets_new(const char *stored, size_t size, Counting counting) {
    Offsets *offsets = g_new(Offsets, 1);
    offsets->jumps = g_array_new(FALSE, FALSE, sizeof(Jump));
    size_t byte = text_mark_size(stored, size);
    int64_t offset = byte && counting.mark_counts ? width_of(byte, counting.unit) : 0;
    g_array_append_vals(offsets->jumps, &(Jump){offset, 0, 0}, 1);
    for (int64_t position = 0; byte < size; position++) {
        size_t bytes = g_utf8_next_char(stored + byte) - (stored + byte);
        int64_t width = width_of(bytes, counting.unit);
        if (stored[byte] == '\r' || stored[byte] == '\n') {
            bytes += stored[byte] == '\r' && byte + 1 < size && stored[byte + 1] == '\n';
            width = counting.line_end == LINE_END_AS_STORED ? (int64_t)bytes
                                                            : 1 + (counting.line_end == LINE_END_TWO);
        }
        byte += bytes;
        offset += width;
        if (width > 1)
            g_array_append_vals(offsets->jumps, &(Jump){offset, position + 1, position}, 1);
    }
    return offsets;
}

void offsets_free(Offsets *offsets) {
    if (!offsets)
        return;
    g_array_unref(offsets->jumps);
    g_free(offsets);
}

int64_t offsets_position(const Offsets *offsets, int64_t offset) {
    const Jump *jumps = (const Jump *)offsets->jumps->data;
    size_t passed = 0, high = offsets->jumps->len;
    while (passed < high) {
        size_t middle = (passed + high) / 2;
        if (jumps[middle].offset_after <= offset)
            passed = middle + 1;
        else
            high = middle;
    }
    if (passed == 0)
        return MIN(offset, 0);
    int64_t position = jumps[passed - 1].position_after + (offset - jumps[passed - 1].offset_after);
    return passed < offsets->jumps->len ? MIN(position, jumps[passed].position) : position;
}
