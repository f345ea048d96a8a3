#include "infer/distributions.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_errno.h>
#include <math.h>

/* GSL's own handler aborts the process. */
__attribute__((constructor)) static void keep_gsl_from_aborting(void) {
    gsl_set_error_handler_off();
}

double distribution_normal_tail(double x) {
    return gsl_cdf_ugaussian_Q(x);
}

double distribution_normal_quantile(double p) {
    return gsl_cdf_ugaussian_Pinv(p);
}

/* GSL searches for each quantile, and the rows of a table ask for the same few. */
double distribution_t_quantile(double p, double freedom) {
    enum { REMEMBERED = 64 };
    static _Thread_local struct Quantile { double p, freedom, value; } remembered[REMEMBERED];
    struct Quantile *slot = &remembered[(size_t)freedom % REMEMBERED];
    if (slot->p != p || slot->freedom != freedom)
        *slot = (struct Quantile){p, freedom, gsl_cdf_tdist_Pinv(p, freedom)};
    return slot->value;
}

double distribution_chi_square_tail(double x, double freedom) {
    return gsl_cdf_chisq_Q(x, freedom);
}

/* Paulson's cube-root approximation (Abramowitz and Stegun 26.6.15), which gains accuracy with size. */
static double large_f_tail(double x, double upper_freedom, double lower_freedom) {
    double root = cbrt(x), upper = 2 / (9 * upper_freedom), lower = 2 / (9 * lower_freedom);
    return distribution_normal_tail((root * (1 - lower) - (1 - upper)) / sqrt(upper + root * root * lower));
}

double distribution_f_tail(double x, double upper_freedom, double lower_freedom) {
    if (isinf(x))
        return 0;
    /* GSL's continued fraction gives up near the centre once the freedoms run into millions. */
    double tail = gsl_cdf_fdist_Q(x, upper_freedom, lower_freedom);
    return isnan(tail) ? large_f_tail(x, upper_freedom, lower_freedom) : tail;
}

/* GSL's F quantile is NaN from a few thousand degrees of freedom, so this bisects the tail on log x. */
double distribution_f_quantile(double p, double upper_freedom, double lower_freedom) {
    if (!(upper_freedom > 0 && lower_freedom > 0))
        return NAN;
    double low = -300, high = 300;
    for (int step = 0; step < 60; step++) {
        double middle = (low + high) / 2;
        if (distribution_f_tail(exp(middle), upper_freedom, lower_freedom) > 1 - p)
            low = middle;
        else
            high = middle;
    }
    return exp((low + high) / 2);
}
