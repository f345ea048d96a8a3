#include "infer/bootstrap.h"

#include "infer/distributions.h"
#include "infer/draws.h"

#include <glib.h>
#include <gsl/gsl_randist.h>
#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <string.h>

/* One binomial draw costs about as much as drawing this many blocks singly. */
enum { BLOCKS_PER_BINOMIAL = 8 };

typedef struct {
    const Sample *sample;
    size_t blocks;
    uint32_t *kind_of_block; /* NULL where the kinds are few enough to take a binomial each */
} Urn;

static uint32_t *list_blocks(const Sample *sample, size_t blocks) {
    uint32_t *kind_of_block = g_new(uint32_t, blocks), *next = kind_of_block;
    for (size_t kind = 0; kind < sample->kinds; kind++)
        for (size_t copy = 0; copy < (size_t)sample->copies[kind]; copy++)
            *next++ = kind;
    return kind_of_block;
}

static void draw_by_block(const Urn *urn, gsl_rng *random, double *weights) {
    memset(weights, 0, urn->sample->kinds * sizeof *weights);
    for (size_t i = 0; i < urn->blocks; i++)
        weights[urn->kind_of_block[gsl_rng_uniform_int(random, urn->blocks)]]++;
}

static void draw_by_kind(const Urn *urn, gsl_rng *random, double *weights) {
    double wanted = urn->blocks, left = urn->blocks;
    for (size_t kind = 0; kind < urn->sample->kinds; kind++) {
        weights[kind] = gsl_ran_binomial(random, urn->sample->copies[kind] / left, (unsigned)wanted);
        wanted -= weights[kind];
        left -= urn->sample->copies[kind];
    }
}

/* A resample is one multinomial draw: how often each kind is taken. */
static double resample(const void *data, gsl_rng *random, void *weights) {
    const Urn *urn = data;
    (urn->kind_of_block ? draw_by_block : draw_by_kind)(urn, random, weights);
    return urn->sample->weighted(urn->sample->data, weights);
}

static double *draw_resamples(const Sample *sample, size_t blocks, const IntervalOptions *options) {
    g_autofree uint32_t *list =
        blocks < BLOCKS_PER_BINOMIAL * sample->kinds ? list_blocks(sample, blocks) : NULL;
    Urn urn = {sample, blocks, list};
    return draws_run(&(Experiment){resample, &urn, sample->kinds * sizeof(double), 10.0 * sample->kinds},
                     options);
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
    g_autofree double *outcomes = draw_resamples(sample, (size_t)blocks, options);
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
