#include "base/names.h"

#include <stdbool.h>
#include <string.h>

struct Names {
    GStringChunk *strings;
    GPtrArray *by_id;
    GHashTable *exact;  /* name -> id + 1 */
    GHashTable *folded; /* folded name -> id + 1, or 0 where several share it; filled on demand */
    uint32_t folded_count;
};

Names *names_new(void) {
    Names *names = g_atomic_rc_box_new0(Names);
    names->strings = g_string_chunk_new(1024);
    names->by_id = g_ptr_array_new();
    names->exact = g_hash_table_new(g_str_hash, g_str_equal);
    names->folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return names;
}

Names *names_ref(Names *names) {
    return g_atomic_rc_box_acquire(names);
}

static void clear_names(void *data) {
    Names *names = data;
    g_string_chunk_free(names->strings);
    g_ptr_array_unref(names->by_id);
    g_hash_table_unref(names->exact);
    g_hash_table_unref(names->folded);
}

void names_unref(Names *names) {
    if (names)
        g_atomic_rc_box_release_full(names, clear_names);
}

uint32_t names_count(const Names *names) {
    return names->by_id->len;
}

const char *names_at(const Names *names, uint32_t id) {
    return g_ptr_array_index(names->by_id, id);
}

/* A missing key gives 0, and 0 - 1 is NO_ID. */
static uint32_t look_up(GHashTable *table, const char *key) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(table, key)) - 1;
}

uint32_t names_find(const Names *names, const char *name) {
    return look_up(names->exact, name);
}

uint32_t names_add(Names *names, const char *name) {
    uint32_t id = names_find(names, name);
    if (id != NO_ID)
        return id;
    char *copy = g_string_chunk_insert(names->strings, name);
    g_ptr_array_add(names->by_id, copy);
    g_hash_table_insert(names->exact, copy, GUINT_TO_POINTER(names->by_id->len));
    return names->by_id->len - 1;
}

uint32_t names_match(Names *names, const char *name) {
    uint32_t id = names_find(names, name);
    if (id != NO_ID)
        return id;
    while (names->folded_count < names_count(names)) {
        char *key = name_fold(names_at(names, names->folded_count++));
        bool shared = g_hash_table_contains(names->folded, key);
        g_hash_table_insert(names->folded, key, GUINT_TO_POINTER(shared ? 0 : names->folded_count));
    }
    g_autofree char *key = name_fold(name);
    return look_up(names->folded, key);
}

char *name_trim(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    const char *start = valid, *end = valid + strlen(valid);
    while (start < end && g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    while (end > start && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(start, end - start);
}

char *name_fold(const char *name) {
    if (g_str_is_ascii(name))
        return g_strstrip(g_ascii_strdown(name, -1));
    g_autofree char *trimmed = name_trim(name);
    g_autofree char *caseless = g_utf8_casefold(trimmed, -1);
    return g_utf8_normalize(caseless, -1, G_NORMALIZE_NFC);
}

enum { LONGEST_COMPARED = 64 };

/* Edits between the starts of two strings, a swap of neighbours counting as one (optimal string alignment).
 */
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = strnlen(a, LONGEST_COMPARED), columns = strnlen(b, LONGEST_COMPARED);
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *name_nearest(const char *typed, const char *const *candidates, size_t count) {
    g_autofree char *wanted = name_fold(typed);
    size_t length = strnlen(wanted, LONGEST_COMPARED), too_far = MAX(length / 3, 1) + 1;
    const char *nearest = NULL;
    for (size_t i = 0; i < count; i++) {
        g_autofree char *candidate = name_fold(candidates[i]);
        size_t distance = edit_distance(wanted, candidate);
        if (length >= 3 && g_str_has_prefix(candidate, wanted))
            distance = MIN(distance, 1);
        if (distance < too_far) {
            too_far = distance;
            nearest = candidates[i];
        }
    }
    return nearest;
}

const char *names_suggest(const Names *names, const char *typed) {
    return name_nearest(typed, (const char *const *)names->by_id->pdata, names_count(names));
}

int id_compare(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

int name_compare(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}
