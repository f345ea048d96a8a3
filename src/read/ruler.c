#include "read/ruler.h"

#include <string.h>

enum { UNITS = 3, LINE_ENDS = 3 };

static const char *const UNIT_NAMES[UNITS] = {"characters", "utf16", "bytes"};
static const char *const UNIT_WORDS[UNITS] = {"characters", "UTF-16 units", "bytes"};
static const char *const LINE_END_NAMES[LINE_ENDS] = {"", "+stored", "+crlf"};
static const char *const LINE_END_WORDS[LINE_ENDS] = {"a line end as one", "a stored CRLF as two",
                                                      "every line end as two"};

Counting counting_at(int number) {
    return (Counting){.line_end = number % LINE_ENDS,
                      .unit = number / LINE_ENDS % UNITS,
                      .mark_counts = number >= LINE_ENDS * UNITS};
}

static int number_of(Counting counting) {
    return (int)counting.line_end + LINE_ENDS * ((int)counting.unit + UNITS * counting.mark_counts);
}

char *counting_name(Counting counting) {
    return g_strconcat(UNIT_NAMES[counting.unit], LINE_END_NAMES[counting.line_end],
                       counting.mark_counts ? "+bom" : "", NULL);
}

char *counting_describe(Counting counting) {
    return g_strconcat(UNIT_WORDS[counting.unit], ", ", LINE_END_WORDS[counting.line_end], NULL);
}

bool counting_parse(const char *name, Counting *counting) {
    for (int number = 0; number < COUNTINGS; number++) {
        *counting = counting_at(number);
        g_autofree char *known = counting_name(*counting);
        if (g_ascii_strcasecmp(name, known) == 0)
            return true;
    }
    return false;
}

struct Ruler {
    Text *text;
    char *stored; /* NULL where it equals the text */
    size_t size;
    Counting expected;
    Offsets *offsets[COUNTINGS]; /* each made on first use */
};

Ruler *ruler_on_text(Text *text, Counting counting) {
    Ruler *ruler = g_rc_box_new(Ruler);
    *ruler = (Ruler){.text = text_ref(text), .size = text->size, .expected = counting};
    return ruler;
}

Ruler *ruler_new(const char *stored, size_t size, Counting counting) {
    g_autoptr(Text) text = text_new(stored, size);
    Ruler *ruler = ruler_on_text(text, counting);
    ruler->stored = text->size == size ? NULL : g_strndup(stored, size);
    ruler->size = size;
    return ruler;
}

Ruler *ruler_ref(Ruler *ruler) {
    return g_rc_box_acquire(ruler);
}

static void clear_ruler(void *data) {
    Ruler *ruler = data;
    text_unref(ruler->text);
    g_free(ruler->stored);
    for (int number = 0; number < COUNTINGS; number++)
        offsets_free(ruler->offsets[number]);
}

void ruler_unref(Ruler *ruler) {
    if (ruler)
        g_rc_box_release_full(ruler, clear_ruler);
}

Text *ruler_text(const Ruler *ruler) {
    return ruler->text;
}

Range ruler_measure_as(Ruler *ruler, Range offsets, Counting counting) {
    Offsets **table = &ruler->offsets[number_of(counting)];
    if (!*table)
        *table = offsets_new(ruler->stored ? ruler->stored : ruler->text->bytes, ruler->size, counting);
    return (Range){offsets_position(*table, offsets.start), offsets_position(*table, offsets.end)};
}

Range ruler_measure(Ruler *ruler, Range offsets) {
    return ruler_measure_as(ruler, offsets, ruler->expected);
}

/* Label Studio quotes a line end as a backslash and an n. */
static const char *skip_space(const char *at, const char *end) {
    while (at < end && !(g_ascii_isgraph(*at) && *at != '\\')) {
        if (at[0] == '\\' && at + 1 < end && at[1] == 'n')
            at += 2;
        else if (g_unichar_isspace(g_utf8_get_char(at)))
            at = g_utf8_next_char(at);
        else
            break;
    }
    return at;
}

/* The passage may have space at its ends that the quote lacks, but not the reverse: that would let a passage
 * that is off by one pass. */
static bool holds_quote(const Text *text, Range range, const char *quote, bool is_cut) {
    if (range.start > range.end || range.end > text->length)
        return false;
    const char *at = text->bytes + text_byte(text, range.start),
               *end = text->bytes + text_byte(text, range.end);
    const char *quote_end = quote + strlen(quote);
    if (end - at == quote_end - quote && memcmp(at, quote, end - at) == 0)
        return true;
    if (skip_space(quote, quote_end) == quote)
        at = skip_space(at, end);
    while (quote < quote_end) {
        const char *next_word = skip_space(quote, quote_end), *next_in_text = skip_space(at, end);
        if (next_word > quote && next_in_text > at) {
            quote = next_word;
            at = next_in_text;
            continue;
        }
        size_t size = g_utf8_next_char(quote) - quote;
        if (size > (size_t)(end - at) || memcmp(at, quote, size) != 0)
            return false;
        at += size;
        quote += size;
    }
    return is_cut || skip_space(at, end) == end;
}

bool ruler_match(Ruler *ruler, Range offsets, const char *quote, bool is_cut) {
    if (holds_quote(ruler->text, ruler_measure(ruler, offsets), quote, is_cut))
        return true;
    for (int number = 0; number < COUNTINGS; number++) {
        if (holds_quote(ruler->text, ruler_measure_as(ruler, offsets, counting_at(number)), quote, is_cut)) {
            ruler->expected = counting_at(number);
            return true;
        }
    }
    return false;
}
