#include "infer/infer.h"

#include "infer/bootstrap.h"
#include "infer/distributions.h"

#include <glib.h>
#include <stdbool.h>

static double count_blocks(const double *copies, size_t kinds) {
    double blocks = 0;
    for (size_t kind = 0; kind < kinds; kind++)
        blocks += copies[kind];
    return blocks;
}

double infer_scatter(const double *values, const double *copies, size_t kinds) {
    /* Measuring from the first value keeps the digits in which nearly equal values differ. */
    double blocks = 0, sum = 0, farthest = 0, squares = 0;
    for (size_t kind = 0; kind < kinds; kind++) {
        double offset = values[kind] - values[0];
        blocks += copies[kind];
        sum += copies[kind] * offset;
        farthest = MAX(farthest, fabs(offset));
    }
    if (!isfinite(sum))
        return NAN;
    if (kinds == 0 || farthest <= INFER_ROUNDING * MAX(1, fabs(values[0])))
        return 0;
    for (size_t kind = 0; kind < kinds; kind++) {
        double deviation = values[kind] - values[0] - sum / blocks;
        squares += copies[kind] * deviation * deviation;
    }
    return squares;
}

Interval infer_from_limits(IntervalMethod method, double se, double low, double high, double blocks) {
    if (!isfinite(low) || !isfinite(high))
        return interval_absent(INTERVAL_UNDEFINED_REPLICATE, method, blocks);
    high = MIN(high, 1);
    if (high - low <= INFER_ROUNDING)
        return interval_absent(INTERVAL_NO_SPREAD, method, blocks);
    return (Interval){INTERVAL_FOUND, method, se, low, high, blocks};
}

static double inverse_logit(double logit) {
    return 1 / (1 + exp(-logit));
}

/* `value` + `step`, where the step is taken on the transformed scale by the delta method. */
static double step_from(double value, double step, Transform transform) {
    if (transform == TRANSFORM_ATANH)
        return tanh(atanh(value) + step / (1 - value * value));
    if (transform == TRANSFORM_LOGIT)
        return inverse_logit(log(value / (1 - value)) + step / (value * (1 - value)));
    return value + step;
}

static bool is_in_range(double value, Transform transform) {
    double lowest = transform == TRANSFORM_ATANH ? -1 : 0;
    return transform == TRANSFORM_NONE || (value > lowest + INFER_ROUNDING && value < 1 - INFER_ROUNDING);
}

Interval infer_from_error(IntervalMethod method, double value, double se, double blocks, Transform transform,
                          double confidence) {
    if (blocks < 2)
        return interval_absent(INTERVAL_ONE_BLOCK, method, blocks);
    if (!isfinite(se))
        return interval_absent(INTERVAL_UNDEFINED_REPLICATE, method, blocks);
    if (se == 0)
        return interval_absent(INTERVAL_NO_SPREAD, method, blocks);
    if (!is_in_range(value, transform))
        return (Interval){INTERVAL_OUT_OF_RANGE, method, se, NAN, NAN, blocks};
    double reach = se * distribution_t_quantile((1 + confidence) / 2, blocks - 1);
    return infer_from_limits(method, se, step_from(value, -reach, transform),
                             step_from(value, reach, transform), blocks);
}

Interval infer_interval(const Sample *sample, double value, Transform transform,
                        const IntervalOptions *options) {
    double blocks = count_blocks(sample->copies, sample->kinds);
    if (options->method == INTERVAL_NONE || isnan(value))
        return interval_absent(INTERVAL_NOT_ASKED, INTERVAL_NONE, blocks);
    IntervalMethod method = options->method == INTERVAL_BOOTSTRAP ? INTERVAL_BOOTSTRAP : INTERVAL_JACKKNIFE;
    if (sample->kinds == 0 || blocks < 2)
        return interval_absent(INTERVAL_ONE_BLOCK, method, blocks);

    g_autofree double *replicates = g_new0(double, sample->kinds);
    sample->without_each(sample->data, replicates);
    double se = sqrt((blocks - 1) / blocks * infer_scatter(replicates, sample->copies, sample->kinds));
    if (method == INTERVAL_BOOTSTRAP && isfinite(se))
        return bootstrap_interval(sample, value, replicates, blocks, options);
    return infer_from_error(method, value, se, blocks, transform, options->confidence);
}
