/* Kendall's W with ties: the share of the variance of the coders' midranks that lies between items. That
 * equals 12 S / (m^2 (n^3 - n) - m G), and needs no count of ties. */
#include "infer/distributions.h"
#include "ratings/anova.h"
#include "ratings/coefficients.h"
#include "ratings/habits.h"
#include "ratings/margin.h"

typedef struct {
    const Habits *habits;
    const Anova *anova;
} Kendall;

static Anova fit_ranks(const Habits *habits, const double *weights) {
    g_autofree Tally *tallies = habits_count(habits, weights);
    g_autofree double *midranks = g_new(double, habits->starts[habits->coders]);
    for (size_t coder = 0; coder < habits->coders; coder++) {
        size_t first = habits->starts[coder];
        margin_rank(tallies + first, habits->starts[coder + 1] - first, midranks + first);
    }
    size_t count = items_rating_count(habits->items);
    double *scores = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        scores[i] = midranks[habits->tally_of[i]];
    return anova_fit(habits->items, scores, weights);
}

static double value_of(Squares squares) {
    double total = squares.between_items + squares.residual;
    return total > 0 ? squares.between_items / total : NAN;
}

static double weighted(const void *model, const double *weights) {
    g_auto(Anova) anova = fit_ranks(((const Kendall *)model)->habits, weights);
    return value_of(anova.whole);
}

static double without(const void *model, Block block) {
    return value_of(anova_without(((const Kendall *)model)->anova, block));
}

Outcome kendall_measure(const Items *items, const Request *request) {
    g_auto(Habits) habits = habits_find(items, request->distance.values);
    g_auto(Anova) anova = fit_ranks(&habits, items_copies(items));
    double value = value_of(anova.whole), freedom = items->count - 1;
    Outcome outcome = {result_without_value(isnan(value) ? STATUS_NO_VARIATION : STATUS_OK), NAN};
    outcome.result.n = items->count;
    if (isnan(value))
        return outcome;
    Statistic statistic = {items,           &(Kendall){&habits, &anova}, weighted,
                           without,         .approximate = true,         .is_share = true,
                           .of_ranks = true};
    outcome.result.value = value;
    outcome.result.interval = statistic_interval(&statistic, value, &request->uncertainty);
    if (request->test)
        outcome.p = distribution_chi_square_tail(anova.whole.coders * freedom * value, freedom);
    return outcome;
}
