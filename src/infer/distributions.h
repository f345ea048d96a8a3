/* The distributions that intervals and tests need. Each gives NaN rather than aborting, and is thread-safe.
 */
#ifndef COINCIDE_INFER_DISTRIBUTIONS_H
#define COINCIDE_INFER_DISTRIBUTIONS_H

/* A tail is the chance of a value above `x`; a quantile is the value with chance `p` of one below it. */
double distribution_normal_tail(double x);
double distribution_normal_quantile(double p);
double distribution_t_quantile(double p, double freedom);
double distribution_chi_square_tail(double x, double freedom);
double distribution_f_tail(double x, double upper_freedom, double lower_freedom);
double distribution_f_quantile(double p, double upper_freedom, double lower_freedom);

#endif
