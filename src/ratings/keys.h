/* Distinct byte strings, numbered from 0 in order of arrival and stored end to end. Unlike Names it takes any
 * bytes, and costs some twenty of them a key, which matters at millions of items. */
#ifndef COINCIDE_RATINGS_KEYS_H
#define COINCIDE_RATINGS_KEYS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t count;
    char *bytes;
    size_t *starts; /* one more than there are keys */
    size_t byte_room;
    uint64_t *slots; /* open addressing: a key's hash above its id + 1, or 0. NULL while the keys ascend */
    size_t slot_count;
} Keys;

/* Keys start out as all zeros. */
void keys_clear(Keys *keys);

/* The id of these bytes, which are copied in if they are new. That may move the earlier keys. */
uint32_t keys_add(Keys *keys, const void *key, size_t size);

/* The id of these bytes, or UINT32_MAX. */
uint32_t keys_find(const Keys *keys, const void *key, size_t size);

static inline const void *keys_at(const Keys *keys, uint32_t id) {
    return keys->bytes + keys->starts[id];
}

static inline size_t keys_size(const Keys *keys, uint32_t id) {
    return keys->starts[id + 1] - keys->starts[id];
}

/* Keys that are texts, most of them short and often repeated, as ratings are. */
typedef struct {
    Keys keys; /* each with its NUL */
    struct {
        uint64_t packed; /* a recent text of up to eight bytes, or 0 */
        uint32_t id;
    } recent[256];
} Texts;

/* keys_add for a text. One that is short and was met lately costs a single comparison. */
static inline uint32_t texts_add(Texts *texts, const char *text) {
    uint64_t packed = 0;
    size_t size = 0;
    for (; text[size] && size < sizeof packed; size++)
        packed = packed << 8 | (unsigned char)text[size];
    if (text[size] || size == 0)
        return keys_add(&texts->keys, text, size + strlen(text + size) + 1);
    size_t slot = packed * UINT64_C(0x9e3779b97f4a7c15) >> 56;
    if (texts->recent[slot].packed != packed) {
        texts->recent[slot].packed = packed;
        texts->recent[slot].id = keys_add(&texts->keys, text, size + 1);
    }
    return texts->recent[slot].id;
}

#endif
