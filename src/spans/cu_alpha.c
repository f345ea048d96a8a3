/* Where two coders both coded, did they choose the same codes? Pairs with a gap are dropped. */
#include "spans/measure.h"

/* cu-alpha and Cu-alpha, which differ only in the spans swept. With T the weight of all codings, M[c][k] that
 * of codes c and k in one reader's set, and x that of one unit:
 *
 *     Do = sum (|A| |B| - |A n B|^2) / sum |A| |B|        De = (T^2 - sum M^2) / (T^2 - sum x^2)
 */
static Disagreement sets_of_codes(const Totals *totals) {
    const double *sum = totals->sum;
    double all_squared = sum[SUM_SHARED] * sum[SUM_SHARED];
    double by_chance = wide_square_less(sum[SUM_SHARED], totals->squares);
    if (sum[SUM_MISMATCH] == 0 && (all_squared == 0 || by_chance <= totals->ledger->noise * all_squared))
        return (Disagreement){0, 0};
    return (Disagreement){sum[SUM_MISMATCH] / sum[SUM_PRODUCTS],
                          by_chance / (all_squared - sum[SUM_SHARED_SQUARES])};
}

enum { OWN, OTHER, MISSED, OWN_SQUARES, TERM_COUNT };

/* (k)u-alpha: one code, of weight n, against the rest of its domain, of weight N - n.
 *
 *     Do = (n - o[k][k]) / n        De = (N - n) / (N - sum x^2 / n)
 */
static Disagreement one_code(const Totals *totals) {
    const double *sum = totals->sum;
    if (sum[OWN] == 0 || sum[OTHER] <= totals->ledger->noise * sum[OWN])
        return (Disagreement){0, 0};
    return (Disagreement){sum[MISSED] / sum[OWN],
                          sum[OTHER] / (sum[OWN] + sum[OTHER] - sum[OWN_SQUARES] / sum[OWN])};
}

static Answer answer_on_shared_text(const Question *question, Additive additive, double shared_marks) {
    Basis basis = question->ledger->basis;
    Result result = shared_marks > 0 ? additive_alpha(additive, &question->options->interval)
                                     : result_without_value(STATUS_NO_SHARED_TEXT);
    Answer answer = answer_of(result, shared_marks);
    answer.coverage = basis.coded_twice / basis.coded_once;
    return answer;
}

Answer measure_cu_alpha(const Question *question) {
    const Ledger *ledger = question->ledger;
    Additive additive = {.ledger = ledger, .formula = sets_of_codes, .masses = ledger->shared};
    return answer_on_shared_text(question, additive, ledger->basis.shared_marks);
}

static double *terms_of_label(const Ledger *ledger, uint32_t label) {
    double *sums = g_new0(double, ledger->blocks.count *TERM_COUNT);
    const Buckets *filed = &ledger->terms_by_label;
    for (uint32_t i = filed->first[label]; i < filed->first[label + 1]; i++) {
        const LabelTerm *term = &g_array_index(ledger->label_terms, LabelTerm, filed->order[i]);
        double *block = &sums[(size_t)term->block * TERM_COUNT];
        block[OWN] += term->shared;
        block[MISSED] += term->shared - term->matched;
        block[OWN_SQUARES] += term->squares;
    }
    for (size_t block = 0; block < ledger->blocks.count; block++)
        sums[block * TERM_COUNT + OTHER] = ledger->sums[block][SUM_SHARED] - sums[block * TERM_COUNT + OWN];
    return sums;
}

Answer measure_ku_alpha(const Question *question) {
    const Ledger *ledger = question->ledger;
    g_autofree double *sums = terms_of_label(ledger, question->label);
    Additive additive = {.ledger = ledger, .formula = one_code, .sums = sums, .width = TERM_COUNT};
    return answer_on_shared_text(question, additive, ledger->shared_marks_by_label[question->label]);
}
