/* Quotes are grouped by the widest start that they can spare: 64, 32... or 1 bytes. For each group a rolling
 * hash of that width runs over the text (Karp and Rabin 1987). Where it meets some quotes' start, the hash is
 * carried on to each of their sizes in turn, so that bytes are compared only to confirm a match. */
#include "model/search.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST = 64, FILTER_EXTRA_BITS = 6, FILTER_MOST_BITS = 30 };

static const uint32_t BASE = 0x01000193, MIXER = 0x9E3779B1;

/* A distinct quote. */
typedef struct {
    uint32_t start_hash, size, hash;
    uint32_t run_end; /* the first later pattern with another start or size */
    uint32_t found;
    uint32_t waiting, end; /* its queries, by the occurrence wanted */
    const char *quote;
} Pattern;

typedef struct {
    const Text *text;
    Query *queries;
    uint32_t width;
    Pattern *patterns;
    uint32_t count;
    uint32_t *first;  /* by the top bits of a start's hash, the first pattern with those or greater ones */
    uint64_t *filter; /* by more of them, whether any pattern has them */
    unsigned first_shift, filter_shift;
} Group;

static uint32_t width_for(uint32_t size) {
    return size >= WIDEST ? WIDEST : 1U << (g_bit_storage(size) - 1);
}

static uint32_t extend_hash(uint32_t hash, const char *bytes, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++)
        hash = hash * BASE + (unsigned char)bytes[i];
    return hash;
}

static int order_of(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int compare_queries(const void *left, const void *right) {
    const Query *a = left, *b = right;
    if (width_for(a->size) != width_for(b->size))
        return order_of(a->size, b->size);
    if (a->start_hash != b->start_hash)
        return order_of(a->start_hash, b->start_hash);
    if (a->size != b->size || a->hash != b->hash)
        return a->size != b->size ? order_of(a->size, b->size) : order_of(a->hash, b->hash);
    int order = memcmp(a->quote, b->quote, a->size);
    return order ? order : order_of(a->wanted, b->wanted);
}

static void add_query(Group *group, uint32_t index) {
    const Query *query = &group->queries[index];
    Pattern *last = group->count ? &group->patterns[group->count - 1] : NULL;
    if (last && last->hash == query->hash && strcmp(last->quote, query->quote) == 0)
        last->end++;
    else
        group->patterns[group->count++] =
            (Pattern){query->start_hash, query->size, query->hash, 0, 0, index, index + 1, query->quote};
}

static void index_patterns(Group *group) {
    unsigned bits = g_bit_storage(group->count),
             filter_bits = MIN(bits + FILTER_EXTRA_BITS, FILTER_MOST_BITS);
    group->first_shift = 32 - bits;
    group->filter_shift = 32 - filter_bits;
    group->first = g_new(uint32_t, (size_t)1 << bits);
    group->filter = g_new0(uint64_t, ((size_t)1 << filter_bits) / 64);
    for (uint32_t i = 0, slot = 0; i < group->count; i++) {
        uint32_t hash = group->patterns[i].start_hash, bit = hash >> group->filter_shift;
        group->filter[bit / 64] |= UINT64_C(1) << bit % 64;
        while (slot <= hash >> group->first_shift)
            group->first[slot++] = i;
    }
    for (uint32_t i = group->count; i-- > 0;) {
        Pattern *pattern = &group->patterns[i];
        bool runs_on = i + 1 < group->count && pattern[1].start_hash == pattern->start_hash &&
                       pattern[1].size == pattern->size;
        pattern->run_end = runs_on ? pattern[1].run_end : i + 1;
    }
}

static void count_match(Group *group, Pattern *pattern, size_t byte) {
    pattern->found++;
    while (pattern->waiting < pattern->end && group->queries[pattern->waiting].wanted == pattern->found) {
        Query *query = &group->queries[pattern->waiting++];
        query->start = text_position(group->text, byte);
        query->end = text_position(group->text, byte + pattern->size);
    }
}

static void match_run(Group *group, uint32_t first, uint32_t hash, size_t byte) {
    Pattern *patterns = group->patterns;
    uint32_t end = patterns[first].run_end;
    for (uint32_t high = end; first < high;) {
        uint32_t middle = (first + high) / 2;
        if (patterns[middle].hash < hash)
            first = middle + 1;
        else
            high = middle;
    }
    for (; first < end && patterns[first].hash == hash; first++)
        if (memcmp(patterns[first].quote, group->text->bytes + byte, patterns[first].size) == 0)
            count_match(group, &patterns[first], byte);
}

static void match_at(Group *group, size_t byte, uint32_t hash) {
    uint32_t start_hash = hash * MIXER, hashed = group->width;
    for (uint32_t i = group->first[start_hash >> group->first_shift];
         i < group->count && group->patterns[i].start_hash <= start_hash; i = group->patterns[i].run_end) {
        uint32_t size = group->patterns[i].size;
        if (group->patterns[i].start_hash != start_hash || byte + size > group->text->size)
            continue;
        hash = extend_hash(hash, group->text->bytes + byte, hashed, size);
        hashed = size;
        match_run(group, i, hash, byte);
    }
}

static void scan(Group *group) {
    const unsigned char *bytes = (const unsigned char *)group->text->bytes;
    const uint64_t *filter = group->filter;
    size_t width = group->width, last = group->text->size - width;
    uint32_t hash = extend_hash(0, group->text->bytes, 0, width), leaving = 1, shift = group->filter_shift;
    for (size_t i = 0; i < width; i++)
        leaving *= BASE;
    for (size_t byte = 0; byte <= last; byte++) {
        uint32_t bit = hash * MIXER >> shift;
        if (filter[bit / 64] >> bit % 64 & 1)
            match_at(group, byte, hash);
        hash = hash * BASE + (bytes[byte + width] - bytes[byte] * leaving);
    }
}

static void search_group(const Text *text, Query *queries, uint32_t count) {
    Group group = {text, queries, width_for(queries->size), .patterns = g_new(Pattern, count)};
    for (uint32_t i = 0; i < count; i++)
        add_query(&group, i);
    index_patterns(&group);
    if (group.width <= text->size)
        scan(&group);
    for (uint32_t i = 0, query = 0; i < group.count; i++)
        while (query < group.patterns[i].end)
            queries[query++].found = group.patterns[i].found;
    g_free(group.patterns);
    g_free(group.first);
    g_free(group.filter);
}

void search_quotes(const Text *text, Query *queries, size_t count) {
    for (Query *query = queries; query < queries + count; query++) {
        query->size = strlen(query->quote);
        uint32_t width = width_for(query->size), start = extend_hash(0, query->quote, 0, width);
        query->start_hash = start * MIXER;
        query->hash = extend_hash(start, query->quote, width, query->size);
    }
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
