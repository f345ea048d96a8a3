/* Cohen's kappa for a code, and its pooled form (De Vries et al. 2008). For one code and one pair of coders
 * who coded x and y of their n common positions, chance has them differ on
 *
 *     (x (n - y) + y (n - x)) / n  =  x + y - 2 x y / n
 *
 * Kappa is 1 - observed / expected, with both summed over the codes and the pairs.
 *
 * Leaving out a block of size s, in which the pair coded dx and dy, changes that term by
 *
 *     2xy (1/n - 1/(n - s))  -  dx - dy + 2 (x dy + y dx - dx dy) / (n - s)
 *
 * The first part needs only the sum of xy over the codes, and the rest only the codes used in the block. */
#include "spans/margins.h"
#include "spans/measure.h"

typedef struct {
    const Pairs *pairs;
    Margins margins;
    Disagreement all;
    /* Only for the jackknife: */
    double *products; /* by pair: the sum of xy */
    double *changes;  /* by block: the second part of the change */
    double *lengths;  /* by reader: dx in the block at hand */
} Kappa;

static double observed_in(const Ledger *ledger, size_t block) {
    return block < ledger->blocks.coded_count ? ledger_unweighted(ledger, block, SUM_UNMATCHED) : 0;
}

/* Each reader adds their own half of the change. */
static double change_from_cover(const Kappa *kappa, const Cover *cover) {
    const Margins *margins = &kappa->margins;
    Seating seats = margins->seatings[cover->block];
    double change = 1 - (double)seats.readers;
    for (size_t j = 0; j < seats.readers; j++) {
        uint32_t side = seats.sides[cover->reader * seats.readers + j];
        double rest = margins->common[side / 2] - seats.size;
        if (j != cover->reader && rest > 0)
            change += (2 * margins->coded[side ^ 1] - kappa->lengths[j]) / rest;
    }
    return change * cover->length;
}

static void add_changes(Kappa *kappa) {
    const Cover *covers = kappa->margins.covers;
    for (size_t first = 0, end = 0; first < kappa->margins.cover_count; first = end) {
        for (; end < kappa->margins.cover_count && covers[end].block == covers[first].block; end++)
            kappa->lengths[covers[end].reader] += covers[end].length;
        for (size_t i = first; i < end; i++)
            kappa->changes[covers[i].block] += change_from_cover(kappa, &covers[i]);
        for (size_t i = first; i < end; i++)
            kappa->lengths[covers[i].reader] = 0;
    }
}

static void add_label(Kappa *kappa, uint32_t label) {
    Margins *margins = &kappa->margins;
    margins_set_label(margins, label);
    for (size_t i = 0; i < margins->use_count; i++) {
        size_t pair = margins->in_use[i];
        double n = margins->common[pair], x = margins->coded[2 * pair], y = margins->coded[2 * pair + 1];
        kappa->all.expected += (x * (n - y) + y * (n - x)) / n;
        if (kappa->products)
            kappa->products[pair] += x * y;
    }
    if (kappa->changes)
        add_changes(kappa);
}

static Kappa kappa_new(const Ledger *ledger, const Pairs *pairs, const double *weights, bool for_jackknife) {
    Kappa kappa = {.pairs = pairs, .margins = margins_new(ledger, pairs, weights)};
    if (for_jackknife) {
        kappa.products = g_new0(double, pairs->count);
        kappa.changes = g_new0(double, ledger->blocks.count);
        kappa.lengths = g_new0(double, ledger->study->most_readers);
    }
    for (size_t block = 0; block < ledger->blocks.coded_count; block++)
        kappa.all.observed += weights[block] * observed_in(ledger, block);
    for (uint32_t label = 0; label < ledger->label_count; label++)
        add_label(&kappa, label);
    return kappa;
}

static void kappa_clear(Kappa *kappa) {
    margins_clear(&kappa->margins);
    g_free(kappa->products);
    g_free(kappa->changes);
    g_free(kappa->lengths);
}

static double weighted(const void *data, const double *weights) {
    const Kappa *whole = data;
    Kappa kappa = kappa_new(whole->margins.ledger, whole->pairs, weights, false);
    kappa_clear(&kappa);
    return disagreement_value(kappa.all);
}

static double change_from_size(const Kappa *kappa, Seating seats) {
    double change = 0;
    for (size_t i = 0; i < seats.readers; i++) {
        for (size_t j = i + 1; j < seats.readers; j++) {
            size_t pair = seats.sides[i * seats.readers + j] / 2;
            double n = kappa->margins.common[pair], rest = n - seats.size;
            if (kappa->products[pair] > 0)
                change += 2 * kappa->products[pair] * (rest > 0 ? -seats.size / (n * rest) : 1 / n);
        }
    }
    return change;
}

static double recount_without(const Kappa *kappa, size_t block) {
    const Blocks *blocks = &kappa->margins.ledger->blocks;
    g_autofree double *weights = g_memdup2(blocks->copies, blocks->count * sizeof *weights);
    weights[block]--;
    return weighted(kappa, weights);
}

static void without_each(const void *data, double *replicates) {
    const Kappa *kappa = data;
    const Ledger *ledger = kappa->margins.ledger;
    for (size_t block = 0; block < ledger->blocks.count; block++) {
        double from_size = change_from_size(kappa, kappa->margins.seatings[block]);
        Disagreement rest = {kappa->all.observed - observed_in(ledger, block),
                             kappa->all.expected + from_size + kappa->changes[block]};
        /* Where the block held nearly all of it, too few digits survive the subtraction. */
        bool cancelled = rest.expected < 1e-7 * (kappa->all.expected + fabs(from_size));
        replicates[block] = cancelled ? recount_without(kappa, block) : disagreement_value(rest);
    }
}

static void fill_two_by_two(Answer *answer, Kappa *kappa) {
    Margins *margins = &kappa->margins;
    margins_set_label(margins, g_array_index(margins->ledger->covers, Cover, 0).label);
    answer->both = (margins->coded[0] + margins->coded[1] - kappa->all.observed) / 2;
    answer->first_only = margins->coded[0] - answer->both;
    answer->second_only = margins->coded[1] - answer->both;
    answer->neither = margins->common[0] - answer->both - kappa->all.observed;
}

static Result result_of(const Kappa *kappa, uint32_t code_count, const IntervalOptions *options) {
    const Blocks *blocks = &kappa->margins.ledger->blocks;
    double decisions = 0;
    for (uint32_t pair = 0; pair < kappa->pairs->count; pair++)
        decisions += kappa->margins.common[pair] * code_count;
    Result result = result_without_value(kappa->all.expected > 0 ? STATUS_OK : STATUS_NO_VARIATION);
    result.value = disagreement_value(kappa->all);
    result.Po = 1 - kappa->all.observed / decisions;
    result.Pe = 1 - kappa->all.expected / decisions;
    Sample sample = {.kinds = blocks->count,
                     .copies = blocks->copies,
                     .weighted = weighted,
                     .without_each = without_each,
                     .data = kappa};
    result.interval = infer_interval(&sample, result.value, TRANSFORM_ATANH, options);
    return result;
}

Answer measure_kappa(const Question *question) {
    const Ledger *ledger = question->ledger;
    const IntervalOptions *options = &question->options->interval;
    Kappa kappa = kappa_new(ledger, question->pairs, ledger->blocks.copies, options->method != INTERVAL_NONE);
    Answer answer = answer_of(result_of(&kappa, question->codes.count, options), ledger->basis.marks);
    if (question->codes.count == 1 && kappa.pairs->count == 1)
        fill_two_by_two(&answer, &kappa);
    kappa_clear(&kappa);
    return answer;
}
