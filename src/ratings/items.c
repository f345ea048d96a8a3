#include "ratings/items.h"

#include <stdlib.h>

enum { MOST_SORTED_BY_INSERTION = 16 };

uint32_t items_coder_bound(const Rating *ratings, size_t count) {
    uint32_t bound = 0;
    for (size_t i = 0; i < count; i++)
        bound = MAX(bound, ratings[i].coder + 1);
    return bound;
}

Items *items_new(void) {
    Items *items = g_new0(Items, 1);
    items->copies = g_array_new(false, false, sizeof(double));
    items->shares = g_array_new(false, false, sizeof(Share));
    return items;
}

void items_free(Items *items) {
    if (!items)
        return;
    keys_clear(&items->patterns);
    g_array_unref(items->copies);
    g_array_unref(items->shares);
    g_free(items);
}

static uint64_t rank_of(Rating rating) {
    return (uint64_t)rating.coder << 32 | rating.value;
}

static int compare_ratings(const void *a, const void *b) {
    uint64_t first = rank_of(*(const Rating *)a), second = rank_of(*(const Rating *)b);
    return (first > second) - (first < second);
}

/* Most patterns are short and in order already, where qsort's calls would cost more than the reading. */
static void sort_ratings(Rating *ratings, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Rating moved = ratings[i];
        if (rank_of(ratings[i - 1]) <= rank_of(moved))
            continue;
        if (count > MOST_SORTED_BY_INSERTION) {
            qsort(ratings, count, sizeof *ratings, compare_ratings);
            return;
        }
        size_t at = i;
        for (; at > 0 && rank_of(ratings[at - 1]) > rank_of(moved); at--)
            ratings[at] = ratings[at - 1];
        ratings[at] = moved;
    }
}

uint32_t items_add(Items *items, Rating *ratings, size_t count, double copies) {
    if (count == 0)
        return NO_ID;
    sort_ratings(ratings, count);
    uint32_t kind = keys_add(&items->patterns, ratings, count * sizeof *ratings);
    if (kind == items->copies->len)
        g_array_append_val(items->copies, copies);
    else
        g_array_index(items->copies, double, kind) += copies;
    items->count += copies;
    items->widest = MAX(items->widest, count);
    return kind;
}

/* `became` holds each old kind's new one plus 1, so that 0 stands for NO_ID. */
static void carry_shares(const Items *from, const uint32_t *became, Items *to) {
    for (guint i = 0; i < from->shares->len; i++) {
        Share share = g_array_index(from->shares, Share, i);
        share.kind = became[share.kind] - 1;
        if (share.kind != NO_ID)
            g_array_append_val(to->shares, share);
    }
}

Items *items_rewrite_kinds(const Items *items, const uint32_t *kinds, size_t count, Rewrite *rewrite,
                           const void *data) {
    Items *rewritten = items_new();
    g_autofree Rating *ratings = g_new(Rating, items->widest);
    g_autofree uint32_t *became = items->shares->len ? g_new0(uint32_t, items_kinds(items)) : NULL;
    for (size_t i = 0; i < count; i++) {
        size_t kind = kinds ? kinds[i] : i, kept = rewrite(items_pattern(items, kind), ratings, data);
        uint32_t new_kind = items_add(rewritten, ratings, kept, items_copies(items)[kind]);
        if (became)
            became[kind] = new_kind + 1;
    }
    if (became)
        carry_shares(items, became, rewritten);
    return rewritten;
}

Items *items_rewrite(const Items *items, Rewrite *rewrite, const void *data) {
    return items_rewrite_kinds(items, NULL, items_kinds(items), rewrite, data);
}

Items *items_relabel(const Items *items, const uint32_t *value_of) {
    const Keys *patterns = &items->patterns;
    Rating *ratings = g_new(Rating, items_rating_count(items));
    for (size_t i = 0; i < items_rating_count(items); i++)
        ratings[i] = (Rating){items_ratings(items)[i].coder, value_of[items_ratings(items)[i].value]};
    Items *copy = g_memdup2(items, sizeof *items);
    copy->patterns = (Keys){patterns->count,
                            (char *)ratings,
                            g_memdup2(patterns->starts, (patterns->count + 1) * sizeof(size_t)),
                            patterns->byte_room,
                            NULL,
                            0};
    copy->copies = g_array_ref(items->copies);
    copy->shares = g_array_ref(items->shares);
    return copy;
}
