#include "infer/bootstrap.h"

#include "infer/distributions.h"
#include "infer/draws.h"
#include "infer/urn.h"

#include <glib.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>

typedef struct {
    const Sample *sample;
    const Urn *urn;
} Resampling;

static double resample(const void *data, gsl_rng *random, void *weights) {
    const Resampling *resampling = data;
    urn_draw(resampling->urn, random, weights);
    return resampling->sample->weighted(resampling->sample->data, weights);
}

static double *draw_resamples(const Sample *sample, double blocks, const IntervalOptions *options) {
    Urn *urn = urn_new(sample->copies, sample->kinds, blocks);
    Experiment experiment = {resample, &(Resampling){sample, urn}, sample->kinds * sizeof(double),
                             10.0 * sample->kinds};
    double *outcomes = draws_run(&experiment, options);
    urn_free(urn);
    return outcomes;
}

/* Sorts the defined outcomes to the front, and counts them. */
static size_t sort_defined(double *outcomes, size_t count) {
    size_t defined = 0;
    for (size_t i = 0; i < count; i++)
        if (isfinite(outcomes[i]))
            outcomes[defined++] = outcomes[i];
    gsl_sort(outcomes, 1, defined);
    return defined;
}

/* Counted data tie often, so a tie counts as half. */
static double share_below(const double *outcomes, size_t count, double value) {
    double below = 0;
    for (size_t i = 0; i < count; i++)
        below += fabs(outcomes[i] - value) <= INFER_ROUNDING ? 0.5 : outcomes[i] < value;
    return below / count;
}

/* A sixth of the skewness of the blocks' influence. */
static double find_acceleration(const Sample *sample, const double *replicates, double blocks) {
    double squares = infer_scatter(replicates, sample->copies, sample->kinds), mean = 0, cubes = 0;
    for (size_t kind = 0; kind < sample->kinds; kind++)
        mean += sample->copies[kind] * (replicates[kind] - replicates[0]) / blocks;
    for (size_t kind = 0; kind < sample->kinds; kind++) {
        double influence = mean - (replicates[kind] - replicates[0]);
        cubes += sample->copies[kind] * influence * influence * influence;
    }
    return squares > 0 ? cubes / (6 * squares * sqrt(squares)) : 0;
}

/* The share of the resamples that lies below the limit for the normal deviate `z`. */
static double corrected_share(double z, double bias, double acceleration) {
    double damping = 1 - acceleration * (bias + z);
    return damping > 0 ? distribution_normal_tail(-bias - (bias + z) / damping) : bias + z > 0;
}

Interval bootstrap_interval(const Sample *sample, double value, const double *replicates, double blocks,
                            const IntervalOptions *options) {
    g_autofree double *outcomes = draw_resamples(sample, blocks, options);
    size_t count = sort_defined(outcomes, options->resamples);
    /* Undefined resamples are set aside only while they could not fill a tail. */
    double tail = (1 - options->confidence) / 2;
    if (count < (1 - tail) * options->resamples)
        return interval_absent(INTERVAL_UNDEFINED_REPLICATE, INTERVAL_BOOTSTRAP, blocks);
    double bias = distribution_normal_quantile(share_below(outcomes, count, value));
    if (!isfinite(bias))
        return interval_absent(INTERVAL_OUT_OF_RANGE, INTERVAL_BOOTSTRAP, blocks);

    double z = distribution_normal_quantile(tail),
           acceleration = find_acceleration(sample, replicates, blocks);
    double low =
        gsl_stats_quantile_from_sorted_data(outcomes, 1, count, corrected_share(z, bias, acceleration));
    double high =
        gsl_stats_quantile_from_sorted_data(outcomes, 1, count, corrected_share(-z, bias, acceleration));
    return infer_from_limits(INTERVAL_BOOTSTRAP, gsl_stats_sd(outcomes, 1, count), low, high, blocks);
}
