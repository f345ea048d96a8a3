/* Cohen's kappa for a code, and its pooled form (De Vries et al. 2008). For one code and one pair of coders
 * who coded x and y of their n common positions, chance has them differ on
 *
 *     (x (n - y) + y (n - x)) / n  =  x + y - 2 x y / n
 *
 * Kappa is 1 - observed / expected, with both summed over the codes and the pairs. */
#include "spans/measure.h"

typedef struct {
    const Ledger *ledger;
    const Pairs *pairs;
} Kappa;

/* The margins, with each block taken some number of times. */
typedef struct {
    const Kappa *kappa;
    const double *weights;
    double *common;   /* by pair: n */
    double *coded;    /* by side: x or y, for the current label */
    uint32_t *in_use; /* the pairs that have the current label */
    size_t use_count;
} Margins;

typedef struct {
    size_t readers;
    const uint32_t *sides;
    double size;
} Seating;

static Seating seating_of(const Kappa *kappa, size_t index) {
    const Block *block = &kappa->ledger->blocks.at[index];
    const Sheet *sheet = &kappa->ledger->study->sheets[block->sheet];
    return (Seating){sheet->readers.count, g_ptr_array_index(kappa->pairs->sides, sheet->team),
                     (double)range_size(block->range)};
}

static const Cover *cover_at(const Ledger *ledger, uint32_t index) {
    return &g_array_index(ledger->covers, Cover, ledger->covers_by_label.order[index]);
}

static Margins margins_new(const Kappa *kappa, const double *weights) {
    size_t pairs = kappa->pairs->count;
    Margins margins = {
        kappa, weights, g_new0(double, pairs), g_new0(double, 2 * pairs), g_new(uint32_t, pairs), 0};
    for (size_t block = 0; block < kappa->ledger->blocks.count; block++) {
        Seating seats = seating_of(kappa, block);
        for (size_t i = 0; i < seats.readers; i++)
            for (size_t j = i + 1; j < seats.readers; j++)
                margins.common[seats.sides[i * seats.readers + j] / 2] += weights[block] * seats.size;
    }
    return margins;
}

static void margins_clear(Margins *margins) {
    g_free(margins->common);
    g_free(margins->coded);
    g_free(margins->in_use);
}

static void margins_set_label(Margins *margins, uint32_t label) {
    const Ledger *ledger = margins->kappa->ledger;
    double *coded = margins->coded;
    while (margins->use_count > 0) {
        size_t pair = margins->in_use[--margins->use_count];
        coded[2 * pair] = coded[2 * pair + 1] = 0;
    }
    for (uint32_t k = ledger->covers_by_label.first[label]; k < ledger->covers_by_label.first[label + 1];
         k++) {
        const Cover *cover = cover_at(ledger, k);
        Seating seats = seating_of(margins->kappa, cover->block);
        double length = margins->weights[cover->block] * cover->length;
        for (size_t j = 0; j < seats.readers && length > 0; j++) {
            uint32_t side = seats.sides[cover->reader * seats.readers + j];
            if (j == cover->reader)
                continue;
            if (coded[side] == 0 && coded[side ^ 1] == 0)
                margins->in_use[margins->use_count++] = side / 2;
            coded[side] += length;
        }
    }
}

/* In the form without differences of large numbers. */
static double expected_of_label(const Margins *margins) {
    double expected = 0;
    for (size_t i = 0; i < margins->use_count; i++) {
        size_t pair = margins->in_use[i];
        double n = margins->common[pair], x = margins->coded[2 * pair], y = margins->coded[2 * pair + 1];
        expected += (x * (n - y) + y * (n - x)) / n;
    }
    return expected;
}

static double observed_in_all(const Ledger *ledger, const double *weights) {
    double observed = 0;
    for (size_t block = 0; block < ledger->blocks.coded_count; block++)
        observed += weights[block] * ledger_unweighted(ledger, block, SUM_UNMATCHED);
    return observed;
}

static Disagreement evaluate(Margins *margins) {
    const Ledger *ledger = margins->kappa->ledger;
    Disagreement disagreement = {observed_in_all(ledger, margins->weights), 0};
    for (uint32_t label = 0; label < ledger->label_count; label++) {
        margins_set_label(margins, label);
        disagreement.expected += expected_of_label(margins);
    }
    return disagreement;
}

static double weighted(const void *kappa, const double *weights) {
    Margins margins = margins_new(kappa, weights);
    double value = disagreement_value(evaluate(&margins));
    margins_clear(&margins);
    return value;
}

/* Leaving out a block of size s, in which the pair coded dx and dy, changes x + y - 2xy/n by
 *
 *     2xy (1/n - 1/(n - s))  -  dx - dy + 2 (x dy + y dx - dx dy) / (n - s)
 *
 * The first term needs only the sum of xy over the labels; the rest, only the labels coded in the block. */
static double inverse_of_rest(const Margins *margins, uint32_t side, double size) {
    double rest = margins->common[side / 2] - size;
    return rest > 0 ? 1 / rest : 0;
}

static double change_from_size(const Margins *margins, const double *products, size_t block) {
    Seating seats = seating_of(margins->kappa, block);
    double change = 0;
    for (size_t i = 0; i < seats.readers; i++) {
        for (size_t j = i + 1; j < seats.readers; j++) {
            size_t pair = seats.sides[i * seats.readers + j] / 2;
            double n = margins->common[pair], rest = n - seats.size;
            if (products[pair] > 0)
                change += 2 * products[pair] * (rest > 0 ? -seats.size / (n * rest) : 1 / n);
        }
    }
    return change;
}

/* `lengths` holds what each reader coded in the block. Each reader adds their half of the change. */
static double change_from_cover(const Margins *margins, const Cover *cover, const double *lengths) {
    Seating seats = seating_of(margins->kappa, cover->block);
    double change = 0;
    for (size_t j = 0; j < seats.readers; j++) {
        uint32_t side = seats.sides[cover->reader * seats.readers + j];
        if (j != cover->reader)
            change +=
                (2 * margins->coded[side ^ 1] - lengths[j]) * inverse_of_rest(margins, side, seats.size) - 1;
    }
    return change * cover->length;
}

static void add_changes_of_label(const Margins *margins, uint32_t label, double *lengths, double *changes) {
    const Ledger *ledger = margins->kappa->ledger;
    uint32_t last = ledger->covers_by_label.first[label + 1];
    for (uint32_t first = ledger->covers_by_label.first[label], end = first; first < last; first = end) {
        uint32_t block = cover_at(ledger, first)->block;
        for (; end < last && cover_at(ledger, end)->block == block; end++)
            lengths[cover_at(ledger, end)->reader] += cover_at(ledger, end)->length;
        for (uint32_t k = first; k < end; k++)
            changes[block] += change_from_cover(margins, cover_at(ledger, k), lengths);
        for (uint32_t k = first; k < end; k++)
            lengths[cover_at(ledger, k)->reader] = 0;
    }
}

/* Returns the expected disagreement; sums xy by pair and the covers' changes by block. */
static double add_changes(Margins *margins, double *products, double *changes) {
    const Ledger *ledger = margins->kappa->ledger;
    g_autofree double *lengths = g_new0(double, ledger->study->most_readers);
    double expected = 0;
    for (uint32_t label = 0; label < ledger->label_count; label++) {
        margins_set_label(margins, label);
        expected += expected_of_label(margins);
        add_changes_of_label(margins, label, lengths, changes);
        for (size_t i = 0; i < margins->use_count; i++) {
            size_t pair = margins->in_use[i];
            products[pair] += margins->coded[2 * pair] * margins->coded[2 * pair + 1];
        }
    }
    return expected;
}

static double recount_without(const Kappa *kappa, size_t block) {
    const Blocks *blocks = &kappa->ledger->blocks;
    g_autofree double *weights = g_memdup2(blocks->copies, blocks->count * sizeof *weights);
    weights[block]--;
    return weighted(kappa, weights);
}

static void without_each(const void *data, double *replicates) {
    const Kappa *kappa = data;
    const Ledger *ledger = kappa->ledger;
    Margins margins = margins_new(kappa, ledger->blocks.copies);
    g_autofree double *products = g_new0(double, kappa->pairs->count);
    g_autofree double *changes = g_new0(double, ledger->blocks.count);
    Disagreement all = {observed_in_all(ledger, ledger->blocks.copies),
                        add_changes(&margins, products, changes)};
    for (size_t block = 0; block < ledger->blocks.count; block++) {
        double from_size = change_from_size(&margins, products, block);
        double observed =
            block < ledger->blocks.coded_count ? ledger_unweighted(ledger, block, SUM_UNMATCHED) : 0;
        Disagreement rest = {all.observed - observed, all.expected + from_size + changes[block]};
        /* Where the block held nearly all of it, too few digits survive the subtraction. */
        bool cancelled = rest.expected < 1e-7 * (all.expected + fabs(from_size));
        replicates[block] = cancelled ? recount_without(kappa, block) : disagreement_value(rest);
    }
    margins_clear(&margins);
}

static void fill_two_by_two(Answer *answer, Margins *margins, uint32_t label, double observed) {
    margins_set_label(margins, label);
    answer->both = (margins->coded[0] + margins->coded[1] - observed) / 2;
    answer->first_only = margins->coded[0] - answer->both;
    answer->second_only = margins->coded[1] - answer->both;
    answer->neither = margins->common[0] - answer->both - observed;
}

Answer measure_kappa(const Question *question) {
    const Ledger *ledger = question->ledger;
    Kappa kappa = {ledger, question->pairs};
    Margins margins = margins_new(&kappa, ledger->blocks.copies);
    Disagreement found = evaluate(&margins);
    double decisions = 0;
    for (uint32_t pair = 0; pair < kappa.pairs->count; pair++)
        decisions += margins.common[pair] * question->codes.count;
    Answer answer = answer_of(result_without_value(found.expected > 0 ? STATUS_OK : STATUS_NO_VARIATION),
                              ledger->basis.marks);
    answer.result.value = disagreement_value(found);
    answer.result.Po = 1 - found.observed / decisions;
    answer.result.Pe = 1 - found.expected / decisions;
    if (question->codes.count == 1 && kappa.pairs->count == 1)
        fill_two_by_two(&answer, &margins, cover_at(ledger, 0)->label, found.observed);
    margins_clear(&margins);
    Sample sample = {.kinds = ledger->blocks.count,
                     .copies = ledger->blocks.copies,
                     .weighted = weighted,
                     .without_each = without_each,
                     .data = &kappa};
    answer.result.interval =
        infer_interval(&sample, answer.result.value, TRANSFORM_ATANH, &question->options->interval);
    return answer;
}
