#include "model/misquote.h"

#include "base/offsets.h"
#include "model/search.h"

#include <inttypes.h>
#include <string.h>

enum { SHORTEST_TELLING_START = 8, CONTEXT_BEFORE = 10 };

static const struct {
    Counting counting;
    const char *words;
} MISCOUNTS[] = {
    {{COUNT_UTF16_UNITS, LINE_END_ONE, false}, "UTF-16 units"},
    {{COUNT_BYTES, LINE_END_ONE, false}, "bytes"},
    {{COUNT_CODE_POINTS, LINE_END_TWO, false}, "each line end as two (CRLF)"},
    {{COUNT_UTF16_UNITS, LINE_END_TWO, false}, "UTF-16 units, and each line end as two (CRLF)"},
    {{COUNT_BYTES, LINE_END_TWO, false}, "bytes, and each line end as two (CRLF)"},
};

struct Miscounts {
    const Text *text;
    Offsets *offsets[G_N_ELEMENTS(MISCOUNTS)]; /* made when first needed */
};

static void forget_offsets(Miscounts *miscounts) {
    for (size_t i = 0; i < G_N_ELEMENTS(MISCOUNTS); i++)
        g_clear_pointer(&miscounts->offsets[i], offsets_free);
}

Miscounts *miscounts_new(void) {
    return g_new0(Miscounts, 1);
}

void miscounts_free(Miscounts *miscounts) {
    forget_offsets(miscounts);
    g_free(miscounts);
}

static char *explain_miscount(Miscounts *miscounts, const Text *text, const char *quote, Range given) {
    if (miscounts->text != text)
        forget_offsets(miscounts);
    miscounts->text = text;
    for (size_t i = 0; i < G_N_ELEMENTS(MISCOUNTS); i++) {
        if (!miscounts->offsets[i])
            miscounts->offsets[i] = offsets_new(text->bytes, text->size, MISCOUNTS[i].counting);
        Range range = {offsets_position(miscounts->offsets[i], given.start),
                       offsets_position(miscounts->offsets[i], given.end)};
        if (search_stands_at(text, quote, range.start, range.end))
            return g_strdup_printf("the offsets seem to count %s: in characters they are %" PRId64
                                   " to %" PRId64,
                                   MISCOUNTS[i].words, range.start, range.end);
    }
    return NULL;
}

char *misquote_explain_offsets(Miscounts *miscounts, const Text *text, const char *quote, Range given) {
    char *miscount = explain_miscount(miscounts, text, quote, given);
    if (miscount)
        return miscount;
    size_t near = text_byte(text, CLAMP(MAX(given.start, 0) - CONTEXT_BEFORE, 0, text->length));
    const char *found = strstr(text->bytes + near, quote);
    found = found ? found : strstr(text->bytes, quote);
    if (!found)
        return g_strdup("nor is it anywhere else: check that this is the text that was coded");
    int64_t start = text_position(text, found - text->bytes);
    return g_strdup_printf("it stands at %" PRId64 " to %" PRId64 ", counting from 0 with the end excluded",
                           start, start + g_utf8_strlen(quote, -1));
}

/* What people type for a character that they see. */
static gunichar as_typed(gunichar character) {
    if (g_unichar_isspace(character))
        return ' ';
    if (g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION)
        return '-';
    if (g_utf8_strchr("\"‘’‚“”„", -1, character))
        return '\'';
    return g_unichar_tolower(character);
}

/* Character for character, so that positions stay the same. */
static char *all_as_typed(const char *text) {
    GString *typed = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text))
        g_string_append_unichar(typed, as_typed(g_utf8_get_char(text)));
    return g_string_free(typed, FALSE);
}

/* Where the quote stands but for capitals and the forms of spaces, dashes and quotation marks; or -1. */
static int64_t find_look_alike(const Text *text, const char *quote) {
    g_autofree char *typed_text = all_as_typed(text->bytes);
    g_autofree char *typed_quote = all_as_typed(quote);
    const char *found = strstr(typed_text, typed_quote);
    return found ? g_utf8_pointer_to_offset(typed_text, found) : -1;
}

/* Where the text has the longest start of the quote, if that is long enough to be telling. */
static const char *find_longest_start(const Text *text, const Text *quote) {
    const char *found = text->bytes;
    int64_t low = 0, high = quote->length;
    while (low < high) {
        int64_t middle = (low + high + 1) / 2;
        g_autofree char *start = g_strndup(quote->bytes, text_byte(quote, middle));
        const char *here = strstr(found, start);
        if (here) {
            found = here;
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low >= SHORTEST_TELLING_START ? found : NULL;
}

/* `found` is the passage of the text that was probably meant. */
static char *explain_parting(Problems *problems, const Text *quote, const char *found) {
    size_t parting = 0;
    while (parting < quote->size && quote->bytes[parting] == found[parting])
        parting++;
    if (strcmp(quote->bytes + parting, "\n") == 0)
        return g_strdup("it ends with a line break that the text lacks: in YAML, write >- or |- for > or |");
    if (found[parting] == '\n' && quote->bytes[parting] == ' ')
        return g_strdup(
            "the text has a line break where it has a space: write that as \\n, in double quotes");
    while (parting > 0 && (quote->bytes[parting] & 0xC0) == 0x80)
        parting--;
    size_t from = text_byte(quote, MAX(text_position(quote, parting) - CONTEXT_BEFORE, 0));
    return g_strdup_printf(
        "where it has %s, the text has %s; mind capitals, quotation marks, accents and spaces",
        problems_excerpt(problems, quote->bytes + from, -1), problems_excerpt(problems, found + from, -1));
}

char *misquote_explain_absence(Problems *problems, const Text *text, const char *quote) {
    if (text->length == 0)
        return g_strdup("the document's text is empty");
    g_autoptr(Text) words = text_new(quote, strlen(quote));
    int64_t alike = find_look_alike(text, words->bytes);
    if (alike >= 0)
        return explain_parting(problems, words, text->bytes + text_byte(text, alike));
    const char *found = find_longest_start(text, words);
    if (found)
        return explain_parting(problems, words, found);
    if (g_str_has_prefix(quote, "“") || g_str_has_prefix(quote, "‘"))
        return g_strdup("the curly quotation marks around it count as part of it: use straight ones");
    return g_strdup("copy it exactly as it stands in the text");
}
