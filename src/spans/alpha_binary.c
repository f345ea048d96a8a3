/* Do the coders mark the same text? Nominal alpha over positions, where a gap is a value and no unit is
 * paired with itself by chance:
 *
 *     Do = unequal pairs / N        De = (N^2 - sum n[a]^2) / (N^2 - W)        W = n[gap] + sum (unit
 * length)^2
 */
#include "spans/measure.h"

static Disagreement nominal(const Totals *totals, double unequal, double unequal_by_chance,
                            double unit_squares) {
    double all = totals->sum[SUM_GAP] + totals->sum[SUM_CODED];
    if (unequal_by_chance <= 0)
        return (Disagreement){0, 0};
    double with_itself = totals->sum[SUM_GAP] * totals->ledger->scale + unit_squares;
    return (Disagreement){unequal / all, unequal_by_chance / (all * all - with_itself)};
}

/* The values are coded and gap. */
static Disagreement alpha_binary(const Totals *totals) {
    const double *sum = totals->sum;
    return nominal(totals, sum[SUM_SPLIT], 2 * sum[SUM_GAP] * sum[SUM_CODED], sum[SUM_RUN_SQUARES]);
}

/* The values are the codes and gap. */
static Disagreement u_alpha(const Totals *totals) {
    const double *sum = totals->sum;
    double between_codes = wide_square_less(sum[SUM_CODED], totals->squares);
    return nominal(totals, sum[SUM_UNEQUAL], 2 * sum[SUM_GAP] * sum[SUM_CODED] + between_codes,
                   sum[SUM_UNIT_SQUARES]);
}

Answer measure_alpha_binary(const Question *question) {
    Additive additive = {.ledger = question->ledger, .formula = alpha_binary};
    return answer_of(additive_alpha(additive, &question->options->interval), question->ledger->basis.marks);
}

Answer measure_u_alpha(const Question *question) {
    Additive additive = {.ledger = question->ledger, .formula = u_alpha, .masses = question->ledger->coded};
    return answer_of(additive_alpha(additive, &question->options->interval), question->ledger->basis.marks);
}
