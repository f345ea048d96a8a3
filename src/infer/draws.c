#include "infer/draws.h"

#include "base/work.h"

#include <glib.h>

/* Each batch has a stream of its own, so it does not matter which thread takes it, or when. */
enum { BATCH = 16 };

typedef struct {
    const Experiment *experiment;
    const IntervalOptions *options;
    double *outcomes;
} Run;

/* SplitMix64's finaliser: neighbouring seeds and batches get unrelated streams. */
static uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static void run_batch(size_t batch, void *data) {
    const Run *run = data;
    g_autofree void *scratch = g_malloc(run->experiment->scratch_size);
    gsl_rng *random = gsl_rng_alloc(gsl_rng_taus2);
    gsl_rng_set(random, (uint32_t)scramble(scramble(run->options->seed) + batch));
    size_t end = MIN((batch + 1) * BATCH, run->options->resamples);
    for (size_t i = batch * BATCH; i < end && !work_is_stopped(); i++)
        run->outcomes[i] = run->experiment->draw(run->experiment->data, random, scratch);
    gsl_rng_free(random);
}

double *draws_run(const Experiment *experiment, const IntervalOptions *options) {
    size_t count = options->resamples;
    Run run = {experiment, options, g_new(double, count)};
    for (size_t i = 0; i < count; i++)
        run.outcomes[i] = NAN;
    work_run((count + BATCH - 1) / BATCH, experiment->cost * count, run_batch, &run);
    return run.outcomes;
}

double draws_p_value(const Experiment *shuffled, double observed, const IntervalOptions *options) {
    g_autofree double *outcomes = draws_run(shuffled, options);
    double defined = 1, reaching = 1;
    for (size_t i = 0; i < options->resamples; i++) {
        defined += !isnan(outcomes[i]);
        reaching += outcomes[i] >= observed - INFER_ROUNDING;
    }
    return reaching / defined;
}
