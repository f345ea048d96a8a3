/* The test of agreement beyond chance. The ratings are dealt out afresh as the coefficient's idea of chance
 * has it: all together, or each coder's among the items that the coder rated. Every gap stays, so only the
 * observed disagreement is left to compare. */
#include "base/buckets.h"
#include "infer/draws.h"
#include "ratings/coefficients.h"
#include "ratings/spread.h"

#include <string.h>

typedef struct {
    const Items *items;
    Distance distance;
    bool per_rating; /* an item weighs as much as it has ratings, as in alpha; else all weigh the same */
    size_t count;
    Rating *ratings;   /* of every copy of every kind, in order */
    uint32_t *by_pile; /* indices into those, so that each pile to be shuffled stands together */
    double observed;
} Deck;

static double disagreement(const Deck *deck, const Rating *ratings) {
    double sum = 0;
    for (size_t kind = 0; kind < items_kinds(deck->items); kind++) {
        size_t count = items_pattern(deck->items, kind).count,
               copies = (size_t)items_copies(deck->items)[kind];
        double pairs = (count - 1.0) * (deck->per_rating ? 1 : count);
        for (size_t copy = 0; copy < copies; copy++, ratings += count)
            sum += spread_within(&deck->distance, (Pattern){ratings, count}) / pairs;
    }
    return sum;
}

/* Fisher and Yates's shuffle of each pile. The outcome is 0 for as much disagreement as was observed. */
static double deal(const void *data, gsl_rng *random, void *scratch) {
    const Deck *deck = data;
    Rating *ratings = memcpy(scratch, deck->ratings, deck->count * sizeof *ratings);
    for (size_t i = 1, pile = 0; i < deck->count; i++) {
        Rating *next = &ratings[deck->by_pile[i]];
        if (next->coder != ratings[deck->by_pile[pile]].coder)
            pile = i;
        Rating *other = &ratings[deck->by_pile[pile + gsl_rng_uniform_int(random, i - pile + 1)]],
               held = *next;
        *next = *other;
        *other = held;
    }
    double dealt = disagreement(deck, ratings);
    return dealt > 0 ? deck->observed / dealt - 1 : 0;
}

static GArray *list_ratings(const Items *items, bool one_pile) {
    GArray *ratings = g_array_new(false, false, sizeof(Rating));
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        for (size_t copy = 0; copy < (size_t)items_copies(items)[kind]; copy++)
            g_array_append_vals(ratings, pattern.ratings, pattern.count);
    }
    for (guint i = 0; one_pile && i < ratings->len; i++)
        g_array_index(ratings, Rating, i).coder = 0;
    return ratings;
}

double permutation_test(const Items *items, bool anonymous, const Request *request) {
    bool pooled = request->coefficient == COEFFICIENT_ALPHA || request->coefficient == COEFFICIENT_FLEISS;
    g_autoptr(GArray) list = list_ratings(items, pooled || anonymous);
    Rating *ratings = &g_array_index(list, Rating, 0);
    Buckets piles =
        buckets_new(&ratings->coder, sizeof *ratings, list->len, NULL, items_coder_bound(ratings, list->len));
    g_autofree double *midranks = g_new(double, request->distance.values);
    Deck deck = {items,     request->distance, request->coefficient == COEFFICIENT_ALPHA,
                 list->len, ratings,           piles.order,
                 0};
    if (deck.distance.metric == METRIC_MIDRANKS)
        deck.distance = alpha_rank_distance(items, deck.distance.values, midranks);
    deck.observed = disagreement(&deck, ratings);
    Experiment shuffled = {deal, &deck, deck.count * sizeof *ratings, 10.0 * deck.count};
    double p = draws_p_value(&shuffled, 0, &request->uncertainty.options);
    buckets_clear(&piles);
    return p;
}
