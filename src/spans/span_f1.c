/* Span F1: over all pairs of readers, the share of segments for which the other has one of the same code with
 * intersection / union >= overlap. */
#include "base/work.h"
#include "spans/measure.h"

enum { SOUGHT, MISSED, TERM_COUNT };

static Disagreement missed_share(const Totals *totals) {
    return disagreement_share(totals->sum[MISSED], totals->sum[SOUGHT]);
}

typedef struct {
    Scope scope; /* of one code */
    double overlap;
    const Span **matched; /* by reader: the last span found to have a match of theirs */
} Search;

static bool overlaps_enough(const Span *a, const Span *b, double overlap) {
    double common = (double)(MIN(a->end, b->end) - MAX(a->start, b->start));
    return common / (double)(MAX(a->end, b->end) - MIN(a->start, b->start)) >= overlap;
}

/* A match is at most length / overlap long, so it starts within the difference of the span's own start. */
static uint32_t count_matches(Search *search, size_t index, int direction) {
    const Span *span = scope_span(&search->scope, index);
    double length = (double)(span->end - span->start), reach = length / search->overlap - length + 1;
    uint32_t count = 0;
    for (size_t i = index + direction; i < search->scope.count; i += direction) {
        const Span *other = scope_span(&search->scope, i);
        if (other->sheet != span->sheet || fabs((double)(other->start - span->start)) > reach ||
            other->start >= span->end)
            break;
        if (other->reader == span->reader || search->matched[other->reader] == span ||
            !overlaps_enough(span, other, search->overlap))
            continue;
        search->matched[other->reader] = span;
        count++;
    }
    return count;
}

static void add_segments(const Question *question, double *sums) {
    const Ledger *ledger = question->ledger;
    g_autofree const Span **matched = g_new0(const Span *, ledger->study->most_readers);
    for (uint32_t k = 0; k < question->codes.count; k++) {
        Search search = {scope_of_code(question->scopes, question->codes.ids[k]), question->options->overlap,
                         matched};
        size_t block = 0;
        for (size_t i = 0; i < search.scope.count && !work_is_stopped(); i++) {
            const Span *span = scope_span(&search.scope, i);
            block = blocks_find(&ledger->blocks, block, span->sheet, span->start);
            double others = ledger_readers(ledger, block) - 1;
            sums[block * TERM_COUNT + SOUGHT] += others;
            sums[block * TERM_COUNT + MISSED] +=
                others - count_matches(&search, i, -1) - count_matches(&search, i, 1);
        }
    }
}

/* Under another unit each coded item is a segment, and the sweep has already matched those. */
static void add_items(const Ledger *ledger, double *sums) {
    for (size_t block = 0; block < ledger->blocks.coded_count; block++) {
        sums[block * TERM_COUNT + SOUGHT] = ledger_unweighted(ledger, block, SUM_DECISIONS);
        sums[block * TERM_COUNT + MISSED] = ledger_unweighted(ledger, block, SUM_UNMATCHED);
    }
}

Answer measure_span_f1(const Question *question) {
    const Ledger *ledger = question->ledger;
    g_autofree double *sums = g_new0(double, ledger->blocks.count *TERM_COUNT);
    if (ledger->study->unit == UNIT_CHARACTER)
        add_segments(question, sums);
    else
        add_items(ledger, sums);
    Additive additive = {.ledger = ledger, .formula = missed_share, .sums = sums, .width = TERM_COUNT};
    return answer_of(additive_share(additive, &question->options->interval), ledger->basis.marks);
}
