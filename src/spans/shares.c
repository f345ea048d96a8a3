/* The measures that make no allowance for chance. */
#include "spans/measure.h"

/* Pairs with equal sets, shared gaps included. */
static Disagreement percent(const Totals *totals) {
    return disagreement_share(totals->sum[SUM_UNEQUAL], totals->sum[SUM_GAP] + totals->sum[SUM_CODED]);
}

/* The same among the pairs that are not both gaps. */
static Disagreement percent_coded(const Totals *totals) {
    return disagreement_share(totals->sum[SUM_UNEQUAL], totals->sum[SUM_UNEQUAL] + totals->sum[SUM_EQUAL]);
}

/* Holsti (1969): 2M / (N1 + N2), over coding decisions. */
static Disagreement holsti(const Totals *totals) {
    return disagreement_share(totals->sum[SUM_UNMATCHED], totals->sum[SUM_DECISIONS]);
}

static Answer share(const Question *question, Disagreement (*formula)(const Totals *totals)) {
    Additive additive = {.ledger = question->ledger, .formula = formula};
    return answer_of(additive_share(additive, &question->options->interval), question->ledger->basis.marks);
}

Answer measure_percent(const Question *question) {
    return share(question, percent);
}

Answer measure_percent_coded(const Question *question) {
    return share(question, percent_coded);
}

Answer measure_holsti(const Question *question) {
    return share(question, holsti);
}
