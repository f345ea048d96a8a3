/* How far apart two values are. */
#ifndef COINCIDE_RATINGS_DISTANCE_H
#define COINCIDE_RATINGS_DISTANCE_H

#include "ratings/scale.h"

typedef enum {
    METRIC_IDENTITY,
    METRIC_LINEAR,
    METRIC_QUADRATIC,
    METRIC_STEPS /* Gwet's ordinal */,
    METRIC_RADICAL,
    METRIC_RATIO,
    METRIC_CIRCULAR,
    METRIC_BIPOLAR,
    METRIC_JACCARD,
    METRIC_MASI,
    METRIC_MIDRANKS /* Krippendorff's ordinal: alpha makes it quadratic on the midranks of its data */,
    METRIC_GIVEN
} Metric;

typedef struct {
    Metric metric;
    uint32_t values;
    const double *numbers; /* by value, ascending */
    const Sets *sets;
    const double *given; /* the lower triangle by rows, without the diagonal */
} Distance;

static inline size_t distance_triangle(size_t values) {
    return values * (values - 1) / 2;
}

double distance_between(const Distance *distance, uint32_t a, uint32_t b);

/* The greatest distance on the scale, which turns distances into weights; 1 where all are 0. */
double distance_largest(const Distance *distance);

/* Where a value lies on the circle of METRIC_CIRCULAR, in radians. */
double distance_angle(const Distance *distance, uint32_t value);

#endif
