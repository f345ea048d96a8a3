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

static uint32_t hash_bytes(const unsigned char *bytes, size_t size) {
    uint64_t hash = size, word;
    for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = mix(hash, word);
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | *bytes++;
    return mix(mix(hash, word), 0);
}

/* The slots are kept at most half full, and `starts` has room for that many keys. */
static void grow_slots(Keys *keys) {
    size_t count = MAX(2 * keys->slot_count, FIRST_SLOTS);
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

uint32_t keys_find(const Keys *keys, const void *key, size_t size) {
    return keys->count ? (uint32_t)*find_slot(keys, key, size, hash_bytes(key, size)) - 1 : UINT32_MAX;
}

uint32_t keys_add(Keys *keys, const void *key, size_t size) {
    if (keys->count == keys->slot_count / 2)
        grow_slots(keys);
    uint64_t hash = hash_bytes(key, size), *slot = find_slot(keys, key, size, hash);
    if (!*slot) {
        append(keys, key, size);
        *slot = hash << 32 | keys->count;
    }
    return (uint32_t)*slot - 1;
}
