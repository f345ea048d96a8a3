#include "ratings/meaning.h"

#include "read/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *const USUALLY_MISSING[] = {"NA", "N/A", "NaN", "#N/A", NULL};

bool meaning_is_usually_missing(const char *text) {
    for (const char *const *word = USUALLY_MISSING; *word; word++)
        if (g_ascii_strcasecmp(text, *word) == 0)
            return true;
    return false;
}

char *meaning_fold(const char *text) {
    g_autofree char *plain = g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    char *folded = name_fold(plain ? plain : text), *end = folded;
    for (const char *at = folded; *at; at++)
        if (!g_ascii_isspace(*at) || !g_ascii_isspace(at[1]))
            *end++ = g_ascii_isspace(*at) ? ' ' : *at;
    end -= end - folded > 1 && end[-1] == '.';
    *end = '\0';
    return folded;
}

int meaning_compare(Meaning a, Meaning b) {
    if (a.key && b.key)
        return strcmp(a.key, b.key);
    if (a.key || b.key)
        return a.key ? 1 : -1;
    return (a.number > b.number) - (a.number < b.number);
}

Meaning lexicon_read(const Lexicon *lexicon, const char *text) {
    double number;
    if (lexicon->ratings->verbatim)
        return (Meaning){NAN, g_string_chunk_insert(lexicon->strings, text)};
    g_autofree char *folded = meaning_fold(text);
    if (table_number(folded, lexicon->ratings->decimal_comma, &number))
        return (Meaning){number + 0.0, NULL}; /* the sum turns -0 into 0 */
    return (Meaning){NAN, g_string_chunk_insert(lexicon->strings, folded)};
}

/* A key for numbers too. */
static const char *key_of(const Lexicon *lexicon, const char *text) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    Meaning meaning = lexicon_read(lexicon, text);
    if (meaning.key)
        return meaning.key;
    return g_string_chunk_insert(lexicon->strings, g_ascii_dtostr(digits, sizeof digits, meaning.number));
}

uint32_t lexicon_find(const Lexicon *lexicon, const char *text) {
    if (!lexicon->declared)
        return NO_ID;
    uint32_t exact = names_find(lexicon->declared, text);
    if (exact != NO_ID)
        return exact;
    return GPOINTER_TO_UINT(g_hash_table_lookup(lexicon->declared_keys, key_of(lexicon, text))) - 1;
}

/* Sorts the keys, and joins the distinct ones. */
static const char *join_keys(const Lexicon *lexicon, const char **keys, size_t count) {
    g_autoptr(GString) joined = g_string_new("");
    if (count > 1)
        qsort(keys, count, sizeof *keys, name_compare);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || strcmp(keys[i - 1], keys[i]) != 0)
            g_string_append(g_string_append(joined, i ? SET_SEPARATOR : ""), keys[i]);
    return g_string_chunk_insert(lexicon->strings, joined->str);
}

Meaning lexicon_read_set(const Lexicon *lexicon, const char *text, const char **stray) {
    g_auto(GStrv) labels = sets_split(text);
    size_t count = g_strv_length(labels);
    g_autofree const char **keys = g_new(const char *, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t declared = lexicon_find(lexicon, labels[i]);
        keys[i] = declared != NO_ID ? names_at(lexicon->declared, declared) : key_of(lexicon, labels[i]);
        if (lexicon->declared && declared == NO_ID)
            *stray = g_string_chunk_insert(lexicon->strings, labels[i]);
    }
    return (Meaning){NAN, join_keys(lexicon, keys, count)};
}

bool lexicon_is_missing(const Lexicon *lexicon, Meaning meaning) {
    if (meaning.key)
        return names_find(lexicon->missing, meaning.key) != NO_ID;
    for (guint i = 0; i < lexicon->missing_numbers->len; i++)
        if (g_array_index(lexicon->missing_numbers, double, i) == meaning.number)
            return true;
    return false;
}

static void add_missing(Lexicon *lexicon, const char *const *spellings) {
    for (; spellings && *spellings; spellings++) {
        Meaning meaning = lexicon_read(lexicon, *spellings);
        if (meaning.key)
            names_add(lexicon->missing, meaning.key);
        else
            g_array_append_val(lexicon->missing_numbers, meaning.number);
    }
}

static void declare(Lexicon *lexicon, const char *const *values) {
    lexicon->declared = names_new();
    for (; *values; values++) {
        g_autofree char *value = name_trim(*values);
        uint32_t index = names_add(lexicon->declared, value);
        const char *key = key_of(lexicon, value);
        if (!g_hash_table_contains(lexicon->declared_keys, key))
            g_hash_table_insert(lexicon->declared_keys, (char *)key, GUINT_TO_POINTER(index + 1));
    }
}

void lexicon_init(Lexicon *lexicon, const Ratings *ratings, const ScaleOptions *options) {
    *lexicon = (Lexicon){.ratings = ratings,
                         .declared_keys = g_hash_table_new(g_str_hash, g_str_equal),
                         .missing = names_new(),
                         .missing_numbers = g_array_new(false, false, sizeof(double)),
                         .strings = g_string_chunk_new(1024)};
    add_missing(lexicon, ratings->verbatim ? NULL : USUALLY_MISSING);
    add_missing(lexicon, options->missing);
    if (options->values)
        declare(lexicon, options->values);
}

void lexicon_clear(Lexicon *lexicon) {
    names_unref(lexicon->declared);
    g_hash_table_unref(lexicon->declared_keys);
    names_unref(lexicon->missing);
    g_array_unref(lexicon->missing_numbers);
    g_string_chunk_free(lexicon->strings);
}
