#include "ratings/panel.h"

typedef struct {
    const bool *chosen;
    const uint32_t *value_of;
} Reading;

static bool *mark_used(const Ratings *ratings, const bool *chosen) {
    bool *used = g_new0(bool, ratings->spellings.keys.count);
    for (size_t kind = 0; kind < items_kinds(ratings->items); kind++) {
        Pattern pattern = items_pattern(ratings->items, kind);
        for (size_t i = 0; i < pattern.count; i++)
            used[pattern.ratings[i].value] |= chosen[pattern.ratings[i].coder];
    }
    return used;
}

static size_t read_values(Pattern pattern, Rating *rewritten, const void *data) {
    const Reading *reading = data;
    size_t kept = 0;
    for (const Rating *rating = pattern.ratings; rating < pattern.ratings + pattern.count; rating++)
        if (reading->chosen[rating->coder] && reading->value_of[rating->value] != NO_ID)
            rewritten[kept++] = (Rating){rating->coder, reading->value_of[rating->value]};
    return kept;
}

static Buckets list_kinds_by_coder(const Items *items, uint32_t coders) {
    size_t count = items_rating_count(items);
    Buckets rated =
        buckets_new(count ? &items_ratings(items)->coder : NULL, sizeof(Rating), count, NULL, coders);
    g_autofree uint32_t *kind_of = g_new(uint32_t, count);
    for (size_t i = 0, kind = 0; i < count; i++) {
        kind += i == items_first_rating(items, kind + 1);
        kind_of[i] = kind;
    }
    for (size_t i = 0; i < count; i++)
        rated.order[i] = kind_of[rated.order[i]];
    return rated;
}

static Items *read_items(const Ratings *ratings, const bool *chosen, const bool *used, const Scale *scale) {
    g_autofree bool *taken = g_new0(bool, scale->count);
    bool one_to_one = true;
    for (uint32_t coder = 0; coder < ratings_coders(ratings); coder++)
        one_to_one &= chosen[coder];
    for (uint32_t spelling = 0; one_to_one && spelling < ratings->spellings.keys.count; spelling++) {
        uint32_t value = scale->value_of[spelling];
        one_to_one = !used[spelling] || (value != NO_ID && !taken[value]);
        if (one_to_one && used[spelling])
            taken[value] = true;
    }
    return one_to_one ? items_relabel(ratings->items, scale->value_of)
                      : items_rewrite(ratings->items, read_values, &(Reading){chosen, scale->value_of});
}

Panel *panel_new(const Ratings *ratings, const bool *chosen, const ScaleOptions *options,
                 Problems *problems) {
    g_autofree bool *used = mark_used(ratings, chosen);
    Scale *scale = scale_new(ratings, used, options, problems);
    if (!scale)
        return NULL;
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){.scale = scale,
                     .items = read_items(ratings, chosen, used, scale),
                     .anonymous = ratings->anonymous,
                     .coders = ratings_coders(ratings)};
    panel->rated = list_kinds_by_coder(panel->items, panel->coders);
    return panel;
}

void panel_free(Panel *panel) {
    scale_free(panel->scale);
    items_free(panel->items);
    buckets_clear(&panel->rated);
    g_free(panel);
}

typedef struct {
    Group group;
    size_t fewest; /* ratings on an item that is kept */
} Narrowing;

static size_t keep_group(Pattern pattern, Rating *rewritten, const void *data) {
    const Narrowing *narrowing = data;
    const Group *group = &narrowing->group;
    size_t kept = 0;
    for (const Rating *rating = pattern.ratings; rating < pattern.ratings + pattern.count; rating++)
        if (group->first == NO_ID ? rating->coder != group->without
                                  : rating->coder == group->first || rating->coder == group->second)
            rewritten[kept++] = *rating;
    return kept >= narrowing->fewest ? kept : 0;
}

/* Merging the two coders' lists of kinds, a pair costs what they rated and not the whole table. */
static Items *narrow_to_pair(const Panel *panel, const Narrowing *narrowing) {
    Group group = narrowing->group;
    size_t a = panel->rated.first[group.first], a_end = panel->rated.first[group.first + 1];
    size_t b = panel->rated.first[group.second], b_end = panel->rated.first[group.second + 1], count = 0;
    g_autofree uint32_t *kinds = g_new(uint32_t, a_end - a + b_end - b);
    while (a < a_end || b < b_end) {
        uint32_t from_a = a < a_end ? panel->rated.order[a] : NO_ID,
                 from_b = b < b_end ? panel->rated.order[b] : NO_ID;
        kinds[count++] = MIN(from_a, from_b);
        a += from_a <= from_b;
        b += from_b <= from_a;
    }
    return items_rewrite_kinds(panel->items, kinds, count, keep_group, narrowing);
}

Items *panel_narrow(const Panel *panel, Group group) {
    /* A document that only one of the group read is no part of its study. */
    Narrowing narrowing = {group, panel->items->shares->len > 0 ? 2 : 1};
    return group.first != NO_ID ? narrow_to_pair(panel, &narrowing)
                                : items_rewrite(panel->items, keep_group, &narrowing);
}

void panel_mark_partners(const Panel *panel, uint32_t coder, bool *partners) {
    for (size_t at = panel->rated.first[coder]; at < panel->rated.first[coder + 1]; at++) {
        Pattern pattern = items_pattern(panel->items, panel->rated.order[at]);
        for (size_t i = 0; i < pattern.count; i++)
            partners[pattern.ratings[i].coder] = true;
    }
}

/* Lists an item's distinct values in `present`, with their counts by value in `counts`. */
static size_t count_values(Pattern pattern, uint32_t *present, double *counts) {
    size_t distinct = 0;
    for (size_t i = 0; i < pattern.count; i++)
        if (counts[pattern.ratings[i].value]++ == 0)
            present[distinct++] = pattern.ratings[i].value;
    return distinct;
}

double *panel_coincidences(const Panel *panel) {
    size_t values = panel->scale->count;
    double *matrix = g_new0(double, (values * values));
    g_autofree double *counts = g_new0(double, values);
    g_autofree uint32_t *present = g_new(uint32_t, values);
    for (size_t kind = 0; kind < items_kinds(panel->items); kind++) {
        Pattern pattern = items_pattern(panel->items, kind);
        if (pattern.count < 2)
            continue;
        size_t distinct = count_values(pattern, present, counts);
        double weight = items_copies(panel->items)[kind] / (pattern.count - 1);
        for (size_t a = 0; a < distinct; a++)
            for (size_t b = 0; b < distinct; b++)
                matrix[present[a] * values + present[b]] +=
                    weight * counts[present[a]] * (counts[present[b]] - (a == b));
        for (size_t a = 0; a < distinct; a++)
            counts[present[a]] = 0;
    }
    return matrix;
}
