#include "ratings/keys.h"

#include <glib.h>
#include <string.h>

enum { FIRST_SLOTS = 32 };

void keys_clear(Keys *keys) {
    g_free(keys->bytes);
    g_free(keys->starts);
    g_free(keys->slots);
    *keys = (Keys){0};
}

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 32);
}

static uint64_t word_at(const unsigned char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* The last word may overlap the one before, which spares a loop over the odd bytes. */
static inline uint32_t hash_bytes(const unsigned char *bytes, size_t size) {
    uint64_t hash = size, last = 0;
    for (size_t at = 0; at + sizeof last < size; at += sizeof last)
        hash = mix(hash, word_at(bytes + at));
    if (size >= sizeof last)
        last = word_at(bytes + size - sizeof last);
    else
        for (size_t at = 0; at < size; at++)
            last = last << 8 | bytes[at];
    return mix(mix(hash, last), 0);
}

static void move_slots(Keys *keys, size_t count) {
    uint64_t *slots = g_new0(uint64_t, count);
    for (size_t old = 0; old < keys->slot_count; old++) {
        if (!keys->slots[old])
            continue;
        size_t at = (keys->slots[old] >> 32) & (count - 1);
        while (slots[at])
            at = (at + 1) & (count - 1);
        slots[at] = keys->slots[old];
    }
    g_free(keys->slots);
    keys->slots = slots;
}

/* The slots are kept at most half full, and `starts` has room for that many keys. */
static void make_room(Keys *keys) {
    if (keys->count < keys->slot_count / 2)
        return;
    size_t count = MAX(2 * keys->slot_count, FIRST_SLOTS);
    if (keys->slots)
        move_slots(keys, count);
    keys->slot_count = count;
    keys->starts = g_renew(size_t, keys->starts, count / 2 + 1);
    keys->starts[0] = 0;
}

static void append(Keys *keys, const void *key, size_t size) {
    size_t start = keys->starts[keys->count];
    if (start + size >= keys->byte_room) {
        keys->byte_room = 2 * (start + size) + 1;
        keys->bytes = g_realloc(keys->bytes, keys->byte_room);
    }
    memcpy(keys->bytes + start, key, size);
    keys->starts[++keys->count] = start + size;
}

/* The slot that holds this key, or the empty one where it would go. */
static inline uint64_t *find_slot(const Keys *keys, const void *key, size_t size, uint64_t hash) {
    size_t mask = keys->slot_count - 1, at = hash & mask;
    for (; keys->slots[at]; at = (at + 1) & mask) {
        uint32_t id = (uint32_t)keys->slots[at] - 1;
        if (keys->slots[at] >> 32 == hash && keys_size(keys, id) == size &&
            memcmp(keys_at(keys, id), key, size) == 0)
            break;
    }
    return &keys->slots[at];
}

/* Shorter keys first, so that i9 comes before i10. */
static int compare_with(const Keys *keys, uint32_t id, const void *key, size_t size) {
    size_t own = keys_size(keys, id);
    return own == size ? memcmp(keys_at(keys, id), key, size) : (own > size) - (own < size);
}

static uint32_t find_by_halving(const Keys *keys, const void *key, size_t size) {
    for (uint32_t low = 0, high = keys->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        int order = compare_with(keys, middle, key, size);
        if (order == 0)
            return middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return UINT32_MAX;
}

uint32_t keys_find(const Keys *keys, const void *key, size_t size) {
    if (!keys->slots)
        return find_by_halving(keys, key, size);
    return (uint32_t)*find_slot(keys, key, size, hash_bytes(key, size)) - 1;
}

static void fill_slots(Keys *keys) {
    keys->slots = g_new0(uint64_t, keys->slot_count);
    for (uint32_t id = 0; id < keys->count; id++) {
        uint64_t hash = hash_bytes(keys_at(keys, id), keys_size(keys, id));
        *find_slot(keys, keys_at(keys, id), keys_size(keys, id), hash) = hash << 32 | (id + 1);
    }
}

/* Names of items mostly come in order, which shows each to be new without a search. */
uint32_t keys_add(Keys *keys, const void *key, size_t size) {
    make_room(keys);
    if (!keys->slots) {
        if (keys->count == 0 || compare_with(keys, keys->count - 1, key, size) < 0) {
            append(keys, key, size);
            return keys->count - 1;
        }
        fill_slots(keys);
    }
    uint64_t hash = hash_bytes(key, size), *slot = find_slot(keys, key, size, hash);
    if (!*slot) {
        append(keys, key, size);
        *slot = hash << 32 | keys->count;
    }
    return (uint32_t)*slot - 1;
}
