#include "ratings/spread.h"

#include "base/work.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TAKEN_IN_PAIRS = 8, STRIPES = 64, FEWEST_STRIPED = 256 };

/* Where a value lies on a line along which distance is measured. */
typedef double Axis(const Distance *distance, uint32_t value);

static double own_number(const Distance *distance, uint32_t value) {
    return distance->numbers[value];
}

static double own_position(G_GNUC_UNUSED const Distance *distance, uint32_t value) {
    return value;
}

static double across_circle(const Distance *distance, uint32_t value) {
    return cos(distance_angle(distance, value));
}

static double up_circle(const Distance *distance, uint32_t value) {
    return sin(distance_angle(distance, value));
}

/* The tallies being summed. Each closed form adds to their field. */
typedef struct {
    const Distance *distance;
    const Tally *tallies;
    size_t count;
    double total;
    double *field;
} Sum;

static void add_identity(const Sum *sum) {
    for (size_t i = 0; i < sum->count; i++)
        sum->field[i] += sum->total - sum->tallies[i].amount;
}

/* sum a (x - y)^2 = total (x - mean)^2 + the sum of squares about the mean. Measuring from a value in use
 * makes that exactly 0 where it is the only one. */
static void add_squares(const Sum *sum, Axis *axis, double factor) {
    const Tally *tallies = sum->tallies, *used = tallies;
    while (used->amount == 0)
        used++;
    double origin = axis(sum->distance, used->value), mean = 0, squares = 0;
    for (size_t i = 0; i < sum->count; i++)
        mean += tallies[i].amount * (axis(sum->distance, tallies[i].value) - origin);
    mean /= sum->total;
    for (size_t i = 0; i < sum->count; i++) {
        double deviation = axis(sum->distance, tallies[i].value) - origin - mean;
        squares += tallies[i].amount * deviation * deviation;
        sum->field[i] += factor * sum->total * deviation * deviation;
    }
    for (size_t i = 0; i < sum->count; i++)
        sum->field[i] += factor * squares;
}

/* sum a |x - y|, by a running sum from each end: a step away from some amounts adds them all once more. */
static void add_gaps(const Sum *sum, Axis *axis, double factor) {
    const Tally *tallies = sum->tallies;
    double below = 0, to_below = 0, above = 0, to_above = 0;
    for (size_t up = 1, down = sum->count - 1; up < sum->count; up++, down--) {
        below += tallies[up - 1].amount;
        to_below +=
            below * (axis(sum->distance, tallies[up].value) - axis(sum->distance, tallies[up - 1].value));
        sum->field[up] += factor * to_below;
        above += tallies[down].amount;
        to_above +=
            above * (axis(sum->distance, tallies[down].value) - axis(sum->distance, tallies[down - 1].value));
        sum->field[down - 1] += factor * to_above;
    }
}

/* Takes each pair whose later tally is in first, first + step... once, and adds it at both its ends. */
static void add_rows(const Sum *sum, size_t first, size_t step, double *field) {
    const Tally *tallies = sum->tallies;
    for (size_t i = first; i < sum->count && !work_is_stopped(); i += step) {
        double row = 0;
        for (size_t j = 0; j < i; j++) {
            double apart = distance_between(sum->distance, tallies[i].value, tallies[j].value);
            row += tallies[j].amount * apart;
            field[j] += tallies[i].amount * apart;
        }
        field[i] += row;
    }
}

static void add_stripe(size_t stripe, void *data) {
    const Sum *striped = data;
    add_rows(striped, stripe, STRIPES, striped->field + stripe * striped->count);
}

/* The stripes are fixed, and added up in order, so the number of threads does not show in the last bits. */
static void add_pairs(const Sum *sum) {
    if (sum->count < FEWEST_STRIPED) {
        add_rows(sum, 0, 1, sum->field);
        return;
    }
    g_autofree double *fields = g_new0(double, STRIPES * sum->count);
    Sum striped = *sum;
    striped.field = fields;
    work_run(STRIPES, (double)sum->count * sum->count, add_stripe, &striped);
    for (size_t stripe = 0; stripe < STRIPES; stripe++)
        for (size_t i = 0; i < sum->count; i++)
            sum->field[i] += fields[stripe * sum->count + i];
}

static void add_field(const Sum *sum) {
    switch (sum->distance->metric) {
    case METRIC_IDENTITY:
        add_identity(sum);
        break;
    case METRIC_LINEAR:
        add_gaps(sum, own_number, 1);
        break;
    case METRIC_QUADRATIC:
        add_squares(sum, own_number, 1);
        break;
    case METRIC_STEPS: /* j (j + 1) / 2 = j^2 / 2 + j / 2 */
        add_squares(sum, own_position, 0.5);
        add_gaps(sum, own_position, 0.5);
        break;
    case METRIC_CIRCULAR: /* the sine of half an angle is half its chord */
        add_squares(sum, across_circle, 0.25);
        add_squares(sum, up_circle, 0.25);
        break;
    default:
        add_pairs(sum);
    }
}

double spread_of(const Distance *distance, const Tally *tallies, size_t count, double *field) {
    if (count == 0)
        return 0;
    g_autofree double *own_field = field ? NULL : g_new(double, count);
    Sum sum = {distance, tallies, count, 0, field ? field : own_field};
    memset(sum.field, 0, count * sizeof *sum.field);
    for (size_t i = 0; i < count; i++)
        sum.total += tallies[i].amount;
    if (sum.total > 0)
        add_field(&sum);
    double spread = 0;
    for (size_t i = 0; i < count; i++)
        spread += tallies[i].amount * sum.field[i];
    return spread;
}

static int compare_tallies(const void *a, const void *b) {
    uint32_t first = ((const Tally *)a)->value, second = ((const Tally *)b)->value;
    return (first > second) - (first < second);
}

double spread_of_unsorted(const Distance *distance, Tally *tallies, size_t count) {
    if (count <= MOST_TAKEN_IN_PAIRS) {
        double half = 0;
        for (size_t i = 1; i < count; i++)
            for (size_t j = 0; j < i; j++)
                half += tallies[i].amount * tallies[j].amount *
                        distance_between(distance, tallies[i].value, tallies[j].value);
        return 2 * half;
    }
    qsort(tallies, count, sizeof *tallies, compare_tallies);
    size_t last = 0;
    for (size_t i = 1; i < count; i++) {
        if (tallies[i].value == tallies[last].value)
            tallies[last].amount += tallies[i].amount;
        else
            tallies[++last] = tallies[i];
    }
    return spread_of(distance, tallies, last + 1, NULL);
}

double spread_within(const Distance *distance, Pattern pattern) {
    Tally few[MOST_TAKEN_IN_PAIRS];
    g_autofree Tally *many = pattern.count > MOST_TAKEN_IN_PAIRS ? g_new(Tally, pattern.count) : NULL;
    Tally *tallies = many ? many : few;
    for (size_t i = 0; i < pattern.count; i++)
        tallies[i] = (Tally){pattern.ratings[i].value, 1};
    return spread_of_unsorted(distance, tallies, pattern.count);
}
