/* Standard errors and intervals, written once for coded segments and for ratings. */
#ifndef COINCIDE_INFER_INFER_H
#define COINCIDE_INFER_INFER_H

#include <stddef.h>
#include <stdint.h>

/* A statistic over independent blocks: documents, passages or items. Blocks that are alike are one kind. */
typedef struct {
    size_t kinds;
    const double *copies; /* how many blocks there are of each kind */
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

/* The jackknife or BCa interval around `value`, as the options ask. */
Interval infer_interval(const Sample *sample, double value, Transform transform,
                        const IntervalOptions *options);

#endif
