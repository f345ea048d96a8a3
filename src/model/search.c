/* Quotes are grouped by how long a start they can spare: 64, 16, 4 or 1 bytes. For each group a rolling hash
 * of that width runs over the text (Karp and Rabin 1987). Where a bit filter lets it through, a binary search
 * finds the last quote that sorts before the text there: whatever matches is that quote or a prefix of it. */
#include "model/search.h"

#include "base/names.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 64, WIDTH_STEP = 4, FILTER_BITS_PER_QUOTE = 64 };

static const uint32_t BASE = 0x01000193, MIXER = 0x9E3779B1;

/* A distinct quote. */
typedef struct {
    uint32_t hash, size;
    const char *quote;
    uint32_t prefix; /* the longest other quote that it starts with, or NO_ID */
    uint32_t found;
    Query *waiting, *end; /* its queries, by the occurrence wanted */
} Pattern;

typedef struct {
    Pattern *patterns;
    uint32_t count, width;
    uint64_t *filter;
    unsigned shift;
} Group;

static uint32_t width_for(uint32_t size) {
    uint32_t width = WIDEST;
    while (width > size)
        width /= WIDTH_STEP;
    return width;
}

static uint32_t hash_of(const char *bytes, uint32_t width) {
    uint32_t hash = 0;
    for (uint32_t i = 0; i < width; i++)
        hash = hash * BASE + (unsigned char)bytes[i];
    return hash;
}

static int compare_queries(const void *left, const void *right) {
    const Query *a = left, *b = right;
    uint32_t a_width = width_for(a->size), b_width = width_for(b->size);
    if (a_width != b_width)
        return a_width < b_width ? -1 : 1;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    int order = strcmp(a->quote, b->quote);
    return order ? order : (a->wanted > b->wanted) - (a->wanted < b->wanted);
}

static bool starts(const Pattern *pattern, const char *text) {
    return strncmp(pattern->quote, text, pattern->size) == 0;
}

static uint32_t filter_bit(const Group *group, uint32_t hash) {
    return hash * MIXER >> group->shift;
}

static void add_query(Group *group, Query *query) {
    uint32_t prefix = group->count - 1;
    if (prefix != NO_ID && group->patterns[prefix].hash != query->hash)
        prefix = NO_ID;
    while (prefix != NO_ID && !starts(&group->patterns[prefix], query->quote))
        prefix = group->patterns[prefix].prefix;
    if (prefix != NO_ID && group->patterns[prefix].size == query->size) {
        group->patterns[prefix].end++;
        return;
    }
    group->patterns[group->count++] =
        (Pattern){query->hash, query->size, query->quote, prefix, 0, query, query + 1};
    uint32_t bit = filter_bit(group, query->hash);
    group->filter[bit / 64] |= UINT64_C(1) << bit % 64;
}

static void match_at(Group *group, const Text *text, size_t byte, uint32_t hash) {
    const char *here = text->bytes + byte;
    uint32_t before = 0, high = group->count;
    while (before < high) {
        const Pattern *middle = &group->patterns[(before + high) / 2];
        if (middle->hash != hash ? middle->hash < hash : strncmp(middle->quote, here, middle->size) <= 0)
            before = (before + high) / 2 + 1;
        else
            high = (before + high) / 2;
    }
    bool matched = false;
    for (uint32_t i = before - 1; i != NO_ID && group->patterns[i].hash == hash;
         i = group->patterns[i].prefix) {
        Pattern *pattern = &group->patterns[i];
        matched = matched || starts(pattern, here);
        pattern->found += matched;
        for (; pattern->waiting < pattern->end && pattern->waiting->wanted == pattern->found;
             pattern->waiting++)
            pattern->waiting->byte = byte;
    }
}

static void scan(Group *group, const Text *text) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    uint32_t width = group->width, hash = hash_of(text->bytes, width), leaving = 1;
    for (uint32_t i = 0; i < width; i++)
        leaving *= BASE;
    for (size_t byte = 0; byte + width <= text->size; byte++) {
        uint32_t bit = filter_bit(group, hash);
        if (group->filter[bit / 64] >> bit % 64 & 1)
            match_at(group, text, byte, hash);
        hash = hash * BASE + (bytes[byte + width] - bytes[byte] * leaving);
    }
}

static void search_group(const Text *text, Query *queries, size_t count) {
    unsigned bits = MIN(g_bit_storage(count * FILTER_BITS_PER_QUOTE), 30);
    g_autofree Pattern *patterns = g_new(Pattern, count);
    g_autofree uint64_t *filter = g_new0(uint64_t, ((size_t)1 << bits) / 64);
    Group group = {patterns, 0, width_for(queries->size), filter, 32 - bits};
    for (size_t i = 0; i < count; i++)
        add_query(&group, &queries[i]);
    if (group.width <= text->size)
        scan(&group, text);
    Query *query = queries;
    for (uint32_t i = 0; i < group.count; i++)
        while (query < patterns[i].end)
            query++->found = patterns[i].found;
}

void search_quotes(const Text *text, Query *queries, size_t count) {
    for (size_t i = 0; i < count; i++)
        queries[i].hash = hash_of(queries[i].quote, width_for(queries[i].size));
    qsort(queries, count, sizeof *queries, compare_queries);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && width_for(queries[end].size) == width_for(queries[first].size))
            end++;
        search_group(text, queries + first, end - first);
    }
}

bool search_stands_at(const Text *text, const char *quote, int64_t start, int64_t end) {
    if (start < 0 || end < start || end > text->length)
        return false;
    size_t first = text_byte(text, start), size = strlen(quote);
    return text_byte(text, end) - first == size && memcmp(text->bytes + first, quote, size) == 0;
}
