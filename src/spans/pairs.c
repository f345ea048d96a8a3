#include "spans/pairs.h"

static uint32_t number_pair(GHashTable *numbers, gsize key) {
    uint32_t number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, GSIZE_TO_POINTER(key)));
    if (number == 0) {
        number = g_hash_table_size(numbers) + 1;
        g_hash_table_insert(numbers, GSIZE_TO_POINTER(key), GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static uint32_t *sides_of_team(IdList team, GHashTable *numbers, gsize coders) {
    size_t readers = team.count;
    uint32_t *sides = g_new0(uint32_t, readers * readers);
    for (size_t i = 0; i < readers; i++) {
        for (size_t j = i + 1; j < readers; j++) {
            sides[i * readers + j] = 2 * number_pair(numbers, team.ids[i] * coders + team.ids[j]);
            sides[j * readers + i] = sides[i * readers + j] + 1;
        }
    }
    return sides;
}

Pairs *pairs_new(const Study *study) {
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    Pairs *pairs = g_new(Pairs, 1);
    pairs->sides = g_ptr_array_new_with_free_func(g_free);
    for (guint team = 0; team < study->teams->len; team++)
        g_ptr_array_add(pairs->sides, sides_of_team(g_array_index(study->teams, IdList, team), numbers,
                                                    names_count(study->project->coder_names)));
    pairs->count = g_hash_table_size(numbers);
    return pairs;
}

void pairs_free(Pairs *pairs) {
    g_ptr_array_unref(pairs->sides);
    g_free(pairs);
}
