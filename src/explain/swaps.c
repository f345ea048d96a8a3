#include "explain/swaps.h"

/* The table is a set of Swap, one for each pair of codes and coder. */
static guint hash_swap(const void *key) {
    const Swap *swap = key;
    return (swap->first * 40503U + swap->second) * 2654435761U + swap->coder;
}

static int compare_ids(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int compare_codes(const Swap *a, const Swap *b) {
    return a->first != b->first ? compare_ids(a->first, b->first) : compare_ids(a->second, b->second);
}

static int compare_keys(const void *first, const void *second) {
    const Swap *a = first, *b = second;
    int order = compare_codes(a, b);
    return order ? order : compare_ids(a->coder, b->coder);
}

static gboolean same_key(const void *a, const void *b) {
    return compare_keys(a, b) == 0;
}

static int compare_sizes(const void *first, const void *second) {
    const Swap *a = first, *b = second;
    return a->positions != b->positions ? (a->positions > b->positions ? -1 : 1) : compare_codes(a, b);
}

Swaps *swaps_new(void) {
    return g_hash_table_new_full(hash_swap, same_key, g_free, NULL);
}

static void add_side(Swaps *swaps, Choice own, uint32_t other_code, double positions) {
    Swap key = {.first = MIN(own.code, other_code), .second = MAX(own.code, other_code), .coder = own.coder};
    Swap *swap = g_hash_table_lookup(swaps, &key);
    if (!swap) {
        swap = g_memdup2(&key, sizeof key);
        g_hash_table_add(swaps, swap);
    }
    *(own.code == swap->first ? &swap->coder_chose_first : &swap->coder_chose_second) += positions;
}

void swaps_add(Swaps *swaps, Choice one, Choice other, double positions) {
    add_side(swaps, one, other.code, positions);
    add_side(swaps, other, one.code, positions);
}

static double involvement(const Swap *swap) {
    return swap->coder_chose_first + swap->coder_chose_second;
}

/* Sums the coders' entries for each pair of codes. In any swap, exactly one of the two chose the first. */
static void merge_coders(GArray *list) {
    Swap *swaps = (Swap *)list->data;
    guint merged = 0;
    for (guint i = 0; i < list->len; merged++) {
        Swap leader = swaps[i];
        double positions = 0;
        for (; i < list->len && compare_codes(&leader, &swaps[i]) == 0; i++) {
            positions += swaps[i].coder_chose_first;
            if (involvement(&swaps[i]) > involvement(&leader))
                leader = swaps[i];
        }
        leader.positions = positions;
        swaps[merged] = leader;
    }
    g_array_set_size(list, merged);
}

GArray *swaps_finish(Swaps *swaps) {
    GArray *list = g_array_sized_new(false, false, sizeof(Swap), g_hash_table_size(swaps));
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, swaps);
    for (void *swap; g_hash_table_iter_next(&entries, &swap, NULL);)
        g_array_append_vals(list, swap, 1);
    g_hash_table_unref(swaps);
    g_array_sort(list, compare_keys);
    merge_coders(list);
    g_array_sort(list, compare_sizes);
    return list;
}
