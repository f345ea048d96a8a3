#include "ratings/habits.h"

#include "base/buckets.h"

/* A new array of the ratings' indices, by coder and then by value. */
static uint32_t *order_ratings(const Rating *ratings, size_t count, uint32_t coders, uint32_t values) {
    Buckets by_value = buckets_new(&ratings->value, sizeof *ratings, count, NULL, values);
    g_autofree uint32_t *coder_of = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++)
        coder_of[i] = ratings[i].coder;
    Buckets by_coder = buckets_new(by_value.order, sizeof *by_value.order, count, coder_of, coders);
    uint32_t *order = g_steal_pointer(&by_coder.order);
    for (size_t i = 0; i < count; i++)
        order[i] = by_value.order[order[i]];
    buckets_clear(&by_value);
    buckets_clear(&by_coder);
    return order;
}

Habits habits_find(const Items *items, uint32_t values) {
    const Rating *ratings = items_ratings(items);
    size_t count = items_rating_count(items), tallies = 0, most_coders = items_coder_bound(ratings, count);
    g_autofree uint32_t *order = order_ratings(ratings, count, most_coders, values);
    Habits habits = {items, 0, g_new(size_t, most_coders + 1), g_new(Tally, count), g_new(uint32_t, count)};
    Rating last = {NO_ID, NO_ID};
    for (size_t i = 0; i < count; i++) {
        Rating rating = ratings[order[i]];
        if (rating.coder != last.coder)
            habits.starts[habits.coders++] = tallies;
        if (rating.coder != last.coder || rating.value != last.value)
            habits.blank[tallies++] = (Tally){rating.value, 0};
        habits.tally_of[order[i]] = tallies - 1;
        last = rating;
    }
    habits.starts[habits.coders] = tallies;
    return habits;
}

void habits_clear(Habits *habits) {
    g_free(habits->starts);
    g_free(habits->blank);
    g_free(habits->tally_of);
}

Tally *habits_count(const Habits *habits, const double *weights) {
    Tally *tallies = g_memdup2(habits->blank, habits->starts[habits->coders] * sizeof *tallies);
    for (size_t kind = 0; kind < items_kinds(habits->items); kind++) {
        size_t end = items_first_rating(habits->items, kind + 1);
        for (size_t i = items_first_rating(habits->items, kind); i < end; i++)
            tallies[habits->tally_of[i]].amount += weights[kind];
    }
    return tallies;
}

static double total_of(const Habits *habits, const Tally *tallies, size_t coder) {
    double total = 0;
    for (size_t i = habits->starts[coder]; i < habits->starts[coder + 1]; i++)
        total += tallies[i].amount;
    return total;
}

/* On entry `pull` holds each coder's own field. A rating moves its coder's shares towards its value, so it
 * pulls by how much farther that value is from the other coders than the coder's ratings are on average. */
static void find_pull(const Habits *habits, const Tally *tallies, const double *pooled_field, double pairs,
                      double *pull) {
    for (size_t coder = 0; coder < habits->coders; coder++) {
        double total = total_of(habits, tallies, coder), mean = 0;
        for (size_t i = habits->starts[coder]; i < habits->starts[coder + 1]; i++) {
            pull[i] = pooled_field[tallies[i].value] - pull[i] / total;
            mean += tallies[i].amount / total * pull[i];
        }
        for (size_t i = habits->starts[coder]; i < habits->starts[coder + 1]; i++)
            pull[i] = 2 * (pull[i] - mean) / (total * pairs);
    }
}

/* Pairs of different coders are all pairs less each coder with itself, so the cost is linear in coders. */
double habits_chance(const Habits *habits, const Tally *tallies, const Distance *distance, double *pull) {
    g_autofree Tally *pooled = g_new0(Tally, distance->values);
    for (uint32_t value = 0; value < distance->values; value++)
        pooled[value].value = value;
    double coders = 0, with_themselves = 0;
    for (size_t coder = 0; coder < habits->coders; coder++) {
        size_t first = habits->starts[coder], end = habits->starts[coder + 1];
        double total = total_of(habits, tallies, coder);
        if (total == 0)
            continue;
        coders++;
        with_themselves +=
            spread_of(distance, tallies + first, end - first, pull ? pull + first : NULL) / total / total;
        for (size_t i = first; i < end; i++)
            pooled[tallies[i].value].amount += tallies[i].amount / total;
    }
    g_autofree double *field = g_new(double, distance->values);
    double all = spread_of(distance, pooled, distance->values, field), pairs = coders * (coders - 1);
    if (pull)
        find_pull(habits, tallies, field, pairs, pull);
    return (all - with_themselves) / pairs;
}
