/* Rated items. Those with the same ratings from the same coders are one kind, stored once with a count, so
 * neither a million items nor thousands of coders need an items-by-coders matrix. */
#ifndef COINCIDE_RATINGS_ITEMS_H
#define COINCIDE_RATINGS_ITEMS_H

#include "base/names.h"
#include "ratings/keys.h"

#include <stdbool.h>

typedef struct {
    uint32_t coder, value;
} Rating;

/* The ratings that one kind of item has, by coder and then by value. */
typedef struct {
    const Rating *ratings;
    size_t count;
} Pattern;

/* How many items of one kind a document holds. */
typedef struct {
    uint32_t document, kind;
    double copies;
} Share;

typedef struct {
    Keys patterns;
    GArray *copies; /* of double, by kind */
    GArray *shares; /* of Share, by document; empty unless the items come from documents */
    double count;   /* all the copies */
    size_t widest;  /* the most ratings on one item */
} Items;

Items *items_new(void);
void items_free(Items *items); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Items, items_free)

/* Sorts the ratings and adds items that have them. Returns their kind, or NO_ID where there are none. */
uint32_t items_add(Items *items, Rating *ratings, size_t count, double copies);

/* Writes what becomes of a pattern, which is never more, and returns how many ratings that is. */
typedef size_t Rewrite(Pattern pattern, Rating *rewritten, const void *data);

/* New items from these, less those that the rewriting leaves without a rating. */
Items *items_rewrite(const Items *items, Rewrite *rewrite, const void *data);

/* The same where each value just becomes `value_of[value]` and no two become one, so no kinds merge. Nothing
 * can be added to the copy. */
Items *items_relabel(const Items *items, const uint32_t *value_of);

/* items_rewrite from just the listed kinds. */
Items *items_rewrite_kinds(const Items *items, const uint32_t *kinds, size_t count, Rewrite *rewrite,
                           const void *data);

/* One more than the highest coder of some ratings. */
uint32_t items_coder_bound(const Rating *ratings, size_t count);

static inline size_t items_kinds(const Items *items) {
    return items->patterns.count;
}

static inline const double *items_copies(const Items *items) {
    return (const double *)(void *)items->copies->data;
}

static inline Pattern items_pattern(const Items *items, size_t kind) {
    return (Pattern){keys_at(&items->patterns, kind), keys_size(&items->patterns, kind) / sizeof(Rating)};
}

/* The ratings of all kinds lie in one array. This is where a kind's start. */
static inline size_t items_first_rating(const Items *items, size_t kind) {
    return kind == 0 ? 0 : items->patterns.starts[kind] / sizeof(Rating);
}

static inline size_t items_rating_count(const Items *items) {
    return items_first_rating(items, items_kinds(items));
}

/* That array; NULL where there are no items. */
static inline const Rating *items_ratings(const Items *items) {
    return (const Rating *)(void *)items->patterns.bytes;
}

#endif
