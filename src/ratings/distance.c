#include "ratings/distance.h"

#include <math.h>

static double square(double x) {
    return x * x;
}

static double period_of(const Distance *distance) {
    return distance->numbers[distance->values - 1] - distance->numbers[0] + 1;
}

double distance_angle(const Distance *distance, uint32_t value) {
    return 2 * G_PI * (distance->numbers[value] - distance->numbers[0]) / period_of(distance);
}

static double bipolar(const Distance *distance, double a, double b) {
    double least = distance->numbers[0], most = distance->numbers[distance->values - 1];
    return a == b ? 0 : square(a - b) / (((a - least) + (b - least)) * ((most - a) + (most - b)));
}

static double steps_apart(uint32_t a, uint32_t b) {
    double steps = a > b ? a - b : b - a;
    return steps * (steps + 1) / 2;
}

double distance_between(const Distance *distance, uint32_t a, uint32_t b) {
    if (a == b)
        return 0;
    double x = distance->numbers[a], y = distance->numbers[b];
    switch (distance->metric) {
    case METRIC_LINEAR:
        return fabs(x - y);
    case METRIC_QUADRATIC:
        return square(x - y);
    case METRIC_STEPS:
        return steps_apart(a, b);
    case METRIC_RADICAL:
        return sqrt(fabs(x - y));
    case METRIC_RATIO:
        return x == y ? 0 : square((x - y) / (x + y));
    case METRIC_CIRCULAR:
        return square(sin(G_PI * (x - y) / period_of(distance)));
    case METRIC_BIPOLAR:
        return bipolar(distance, x, y);
    case METRIC_JACCARD:
    case METRIC_MASI:
        return 1 - sets_similarity(distance->sets, a, b, distance->metric == METRIC_MASI);
    case METRIC_GIVEN:
        return distance->given[distance_triangle(MAX(a, b)) + MIN(a, b)];
    default:
        return 1;
    }
}

/* The value farthest from another lies nearest to half a turn on, and that point only moves forward. */
static double largest_on_circle(const Distance *distance) {
    double largest = 0, half_turn = period_of(distance) / 2;
    for (uint32_t a = 0, b = 1; a < distance->values; a++) {
        while (b + 1 < distance->values && distance->numbers[b] - distance->numbers[a] < half_turn)
            b++;
        largest = fmax(largest, fmax(distance_between(distance, a, b), distance_between(distance, a, b - 1)));
    }
    return largest;
}

static double largest_of_pairs(const Distance *distance, double bound) {
    double largest = 0;
    for (uint32_t a = 0; a < distance->values && largest < bound; a++)
        for (uint32_t b = 0; b < a; b++)
            largest = fmax(largest, distance_between(distance, a, b));
    return largest;
}

double distance_largest(const Distance *distance) {
    double largest;
    if (distance->values < 2)
        return 1;
    if (distance->metric == METRIC_CIRCULAR)
        largest = largest_on_circle(distance);
    else if (distance->metric == METRIC_JACCARD || distance->metric == METRIC_MASI)
        largest = largest_of_pairs(distance, 1);
    else if (distance->metric == METRIC_GIVEN)
        largest = largest_of_pairs(distance, INFINITY);
    else
        largest = distance_between(distance, 0, distance->values - 1);
    return largest > 0 ? largest : 1;
}
