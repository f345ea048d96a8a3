/* Percent agreement and the kappa family, (Po - Pe) / (1 - Pe), in Gwet's (2014) form for missing ratings.
 * The sums are kept as disagreements, Do = 1 - Po and De = 1 - Pe, which lose no digits near full agreement.
 * The members differ only in De. */
#include "ratings/coefficients.h"
#include "ratings/habits.h"
#include "ratings/margin.h"

typedef struct {
    double items, paired; /* all, and those with two ratings or more */
    double disagreement;  /* summed over the paired */
} Observed;

typedef struct {
    const Items *items;
    Distance distance;
    double largest;
    double *disagreement; /* by kind: the mean over its pairs of ratings */
    Observed observed;
    /* De = base + factor x the mean distance between two chance ratings. They come from the coders' habits
     * where those are set, from the pooled margin where that is, and else play no part. */
    double base, factor;
    Margin margin;
    Habits habits;
    double *pull; /* by tally of the habits */
    double De, value;
} Kappa;

static void clear_kappa(Kappa *kappa) {
    g_free(kappa->disagreement);
    margin_clear(&kappa->margin);
    habits_clear(&kappa->habits);
    g_free(kappa->pull);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kappa, clear_kappa)

static void observe(const Kappa *kappa, size_t kind, double copies, Observed *observed) {
    observed->items += copies;
    observed->paired += items_pattern(kappa->items, kind).count >= 2 ? copies : 0;
    observed->disagreement += copies * kappa->disagreement[kind];
}

static Observed observe_all(const Kappa *kappa, const double *weights) {
    Observed observed = {0};
    for (size_t kind = 0; kind < items_kinds(kappa->items); kind++)
        observe(kappa, kind, weights[kind], &observed);
    return observed;
}

static double value_of(Observed observed, double De) {
    return De > 0 && observed.paired > 0 ? 1 - observed.disagreement / observed.paired / De : NAN;
}

static double pooled_chance(const Kappa *kappa, double spread, double items) {
    return kappa->base + kappa->factor * spread / items / items;
}

static double chance_of_habits(const Kappa *kappa, const double *weights, double *pull) {
    g_autofree Tally *tallies = habits_count(&kappa->habits, weights);
    return kappa->factor * habits_chance(&kappa->habits, tallies, &kappa->distance, pull);
}

/* How fast De grows with the copies of one kind. */
static double pull_of(const Kappa *kappa, size_t kind) {
    double items = kappa->observed.items, pull = 0;
    if (kappa->margin.items)
        pull = 2 * (margin_reach(&kappa->margin, kind) - kappa->margin.spread / items) / items / items;
    if (kappa->habits.items)
        for (size_t i = items_first_rating(kappa->items, kind);
             i < items_first_rating(kappa->items, kind + 1); i++)
            pull += kappa->pull[kappa->habits.tally_of[i]];
    return kappa->factor * pull;
}

static double weighted(const void *model, const double *weights) {
    const Kappa *kappa = model;
    Observed observed = observe_all(kappa, weights);
    if (kappa->habits.items)
        return value_of(observed, chance_of_habits(kappa, weights, NULL));
    if (!kappa->margin.items)
        return value_of(observed, kappa->De);
    g_auto(Margin) margin = margin_count(kappa->items, weights, COUNT_ITEMS, kappa->distance.values);
    margin_measure(&margin, kappa->margin.distance);
    return value_of(observed, pooled_chance(kappa, margin.spread, observed.items));
}

static double without(const void *model, Block block) {
    const Kappa *kappa = model;
    Observed left = kappa->observed;
    for (size_t i = 0; i < block.count; i++)
        observe(kappa, block.shares[i].kind, -block.shares[i].copies, &left);
    if (kappa->margin.items)
        return value_of(left, pooled_chance(kappa, margin_spread_without(&kappa->margin, block), left.items));
    double pull = 0;
    for (size_t i = 0; i < block.count; i++)
        pull += block.shares[i].copies * pull_of(kappa, block.shares[i].kind);
    return value_of(left, kappa->De - pull * kappa->observed.items / left.items);
}

/* Gwet's (2008) linearisation, as irrCAC has it. */
static double influence(const void *model, size_t kind) {
    const Kappa *kappa = model;
    double items = kappa->observed.items, beyond_chance = 0;
    if (items_pattern(kappa->items, kind).count >= 2)
        beyond_chance = items / kappa->observed.paired * (kappa->De - kappa->disagreement[kind]);
    return (beyond_chance + (1 - kappa->value) * items * pull_of(kappa, kind)) / kappa->De;
}

/* 1 - the mean weight over the whole scale. */
static double uniform_chance(const Kappa *kappa) {
    uint32_t values = kappa->distance.values;
    g_autofree Tally *tallies = g_new(Tally, values);
    for (uint32_t value = 0; value < values; value++)
        tallies[value] = (Tally){value, 1};
    return spread_of(&kappa->distance, tallies, values, NULL) / kappa->largest / values / values;
}

static double use_margin(Kappa *kappa, Distance distance, double base, double factor) {
    kappa->base = base;
    kappa->factor = factor;
    kappa->margin = margin_count(kappa->items, items_copies(kappa->items), COUNT_ITEMS, distance.values);
    margin_measure(&kappa->margin, distance);
    return pooled_chance(kappa, kappa->margin.spread, kappa->observed.items);
}

/* Pe = T / (q (q - 1)) x the chance that two ratings differ at all, with T the sum of all weights. */
static double use_gwet(Kappa *kappa) {
    double values = kappa->distance.values;
    Distance identity = kappa->distance;
    identity.metric = METRIC_IDENTITY;
    return values < 2 ? 0
                      : use_margin(kappa, identity, 1, -(1 - uniform_chance(kappa)) * values / (values - 1));
}

static double use_habits(Kappa *kappa) {
    kappa->factor = 1 / kappa->largest;
    kappa->habits = habits_find(kappa->items, kappa->distance.values);
    kappa->pull = g_new(double, kappa->habits.starts[kappa->habits.coders]);
    return chance_of_habits(kappa, items_copies(kappa->items), kappa->pull);
}

/* Sets the model of chance up, and returns De. */
static double use_chance(Kappa *kappa, Coefficient coefficient) {
    switch (coefficient) {
    case COEFFICIENT_PERCENT:
        return 1;
    case COEFFICIENT_BRENNAN_PREDIGER:
        return uniform_chance(kappa);
    case COEFFICIENT_FLEISS:
        return use_margin(kappa, kappa->distance, 0, 1 / kappa->largest);
    case COEFFICIENT_GWET:
        return use_gwet(kappa);
    default:
        return use_habits(kappa);
    }
}

static double *find_disagreement(const Items *items, const Distance *distance, double largest) {
    double *disagreement = g_new0(double, items_kinds(items));
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        if (pattern.count >= 2)
            disagreement[kind] =
                spread_within(distance, pattern) / largest / pattern.count / (pattern.count - 1);
    }
    return disagreement;
}

static Interval find_interval(const Kappa *kappa, const Request *request) {
    Statistic statistic = {kappa->items,
                           kappa,
                           weighted,
                           without,
                           influence,
                           .approximate = kappa->habits.items != NULL,
                           .is_share = request->coefficient == COEFFICIENT_PERCENT};
    Interval interval = statistic_interval(&statistic, kappa->value, &request->uncertainty);
    if (request->coefficient != COEFFICIENT_COHEN || interval.method != INTERVAL_ANALYTIC ||
        interval.outcome != INTERVAL_FOUND)
        return interval;
    /* Fleiss, Cohen and Everitt's (1969) variance is the same sum of squares over n, not n - 1. */
    double se = interval.se * sqrt((interval.blocks - 1) / interval.blocks);
    return infer_from_error(INTERVAL_ANALYTIC, kappa->value, se, interval.blocks, TRANSFORM_NONE,
                            request->uncertainty.options.confidence);
}

Result kappa_measure(const Items *items, const Request *request) {
    g_auto(Kappa) kappa = {.items = items, .distance = request->distance};
    kappa.largest = request->unscaled ? 1 : distance_largest(&kappa.distance);
    kappa.disagreement = find_disagreement(items, &kappa.distance, kappa.largest);
    kappa.observed = observe_all(&kappa, items_copies(items));
    kappa.De = use_chance(&kappa, request->coefficient);
    kappa.value = value_of(kappa.observed, kappa.De);

    Result result = result_without_value(isnan(kappa.value) ? STATUS_NO_VARIATION : STATUS_OK);
    result.value = kappa.value;
    result.n = kappa.observed.paired;
    result.Po = 1 - kappa.observed.disagreement / kappa.observed.paired;
    result.Pe = request->coefficient == COEFFICIENT_PERCENT ? NAN : 1 - kappa.De;
    if (result.status == STATUS_OK)
        result.interval = find_interval(&kappa, request);
    return result;
}
