/* Sums of products with twice a double's precision (Ogita, Rump and Oishi 2005). Expected disagreement is a
 * difference of squares, which in a document of 2^40 positions cancels more digits than a double has. */
#ifndef COINCIDE_SPANS_WIDE_H
#define COINCIDE_SPANS_WIDE_H

#include <math.h>

typedef struct {
    double high, low;
} Wide;

static inline Wide wide_add_product(Wide sum, double a, double b) {
    double product = a * b, total = sum.high + product, taken = total - sum.high;
    double lost = (sum.high - (total - taken)) + (product - taken) + fma(a, b, -product);
    return (Wide){total, sum.low + lost};
}

/* a^2 - squares */
static inline double wide_square_less(double a, Wide squares) {
    Wide difference = wide_add_product(squares, -a, a);
    return -(difference.high + difference.low);
}

#endif
