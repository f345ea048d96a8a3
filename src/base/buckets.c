#include "base/buckets.h"

#include <glib.h>

static uint32_t key_at(const uint32_t *first_key, size_t offset, const uint32_t *rekey) {
    uint32_t key = *(const uint32_t *)((const char *)first_key + offset);
    return rekey ? rekey[key] : key;
}

Buckets buckets_new(const uint32_t *first_key, size_t stride, size_t count, const uint32_t *rekey,
                    uint32_t key_count) {
    /* Counted two places on, each bucket's start is one place on, and filling moves it to its own place. */
    uint32_t *first = g_new0(uint32_t, (size_t)key_count + 2);
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_at(first_key, i * stride, rekey);
        if (key < key_count)
            first[key + 2]++;
    }
    for (uint32_t key = 0; key < key_count; key++)
        first[key + 2] += first[key + 1];
    uint32_t *order = g_new(uint32_t, first[key_count + 1] + 1);
    for (size_t i = 0; i < count; i++) {
        uint32_t key = key_at(first_key, i * stride, rekey);
        if (key < key_count)
            order[first[key + 1]++] = i;
    }
    return (Buckets){order, first};
}

void buckets_clear(Buckets *buckets) {
    g_free(buckets->order);
    g_free(buckets->first);
}
