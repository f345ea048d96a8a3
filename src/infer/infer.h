/* Standard errors and intervals, written once for coded segments and for ratings. */
#ifndef COINCIDE_INFER_INFER_H
#define COINCIDE_INFER_INFER_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* Coefficients that are closer than this differ only by rounding. */
#define INFER_ROUNDING 1e-12

/* A statistic over independent blocks: documents, passages or items. Blocks that are alike are one kind. */
typedef struct {
    size_t kinds;
    const double *copies; /* how many blocks there are of each kind: a whole number, 1 or more */
    /* The statistic with each kind taken `weights[kind]` times, or NaN. Called from several threads. */
    double (*weighted)(const void *data, const double *weights);
    /* The statistic without one block of each kind in turn, or NaN. */
    void (*without_each)(const void *data, double *replicates);
    const void *data;
} Sample;

typedef enum { INTERVAL_NONE, INTERVAL_JACKKNIFE, INTERVAL_BOOTSTRAP, INTERVAL_ANALYTIC } IntervalMethod;

/* The scale on which limits of value +- t se are taken. */
typedef enum {
    TRANSFORM_NONE /* the upper limit is capped at 1 */,
    TRANSFORM_ATANH,
    TRANSFORM_LOGIT
} Transform;

typedef struct {
    IntervalMethod method;
    double confidence;
    size_t resamples;
    uint64_t seed;
} IntervalOptions;

/* Whether there is an interval, or why not. */
typedef enum {
    INTERVAL_NOT_ASKED,
    INTERVAL_FOUND,
    INTERVAL_ONE_BLOCK,
    INTERVAL_NO_SPREAD,
    INTERVAL_UNDEFINED_REPLICATE,
    INTERVAL_OUT_OF_RANGE
} IntervalOutcome;

typedef struct {
    IntervalOutcome outcome;
    IntervalMethod method;
    double se, low, high; /* NaN where absent; else low < high <= 1 */
    double blocks;
} Interval;

static inline Interval interval_absent(IntervalOutcome outcome, IntervalMethod method, double blocks) {
    return (Interval){outcome, method, NAN, NAN, NAN, blocks};
}

/* The jackknife or BCa interval around `value`, as the options ask. A sample has no closed form, so the
 * jackknife also answers for INTERVAL_ANALYTIC. Only the bootstrap calls `weighted`. Thread-safe. */
Interval infer_interval(const Sample *sample, double value, Transform transform,
                        const IntervalOptions *options);

/* The limits `value` +- t `se`, with t on one degree of freedom less than there are blocks. */
Interval infer_from_error(IntervalMethod method, double value, double se, double blocks, Transform transform,
                          double confidence);

/* Limits found in any way, capped at 1; no interval where they are undefined or differ only by rounding. */
Interval infer_from_limits(IntervalMethod method, double se, double low, double high, double blocks);

/* The sum of squares of the kinds' values about their mean, each counted as often as its kind occurs. It is
 * exactly 0 where they differ only by rounding. */
double infer_scatter(const double *values, const double *copies, size_t kinds);

#endif
