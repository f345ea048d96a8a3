#include "spans/margins.h"

static Seating seating_of(const Study *study, const Pairs *pairs, const Block *block) {
    const Sheet *sheet = &study->sheets[block->sheet];
    return (Seating){sheet->readers.count, g_ptr_array_index(pairs->sides, sheet->team),
                     (double)range_size(block->range)};
}

Margins margins_new(const Ledger *ledger, const Pairs *pairs, const double *weights) {
    Margins margins = {.ledger = ledger,
                       .weights = weights,
                       .seatings = g_new(Seating, ledger->blocks.count),
                       .common = g_new0(double, pairs->count),
                       .coded = g_new0(double, 2 * (size_t)pairs->count),
                       .in_use = g_new(uint32_t, pairs->count)};
    for (size_t block = 0; block < ledger->blocks.count; block++) {
        Seating seats = margins.seatings[block] = seating_of(ledger->study, pairs, &ledger->blocks.at[block]);
        for (size_t i = 0; i < seats.readers; i++)
            for (size_t j = i + 1; j < seats.readers; j++)
                margins.common[seats.sides[i * seats.readers + j] / 2] += weights[block] * seats.size;
    }
    return margins;
}

void margins_clear(Margins *margins) {
    g_free(margins->seatings);
    g_free(margins->common);
    g_free(margins->covers);
    g_free(margins->coded);
    g_free(margins->in_use);
}

/* Copied side by side, since they are walked several times and lie scattered in the ledger. */
static void gather_covers(Margins *margins, uint32_t label) {
    const Buckets *filed = &margins->ledger->covers_by_label;
    margins->cover_count = filed->first[label + 1] - filed->first[label];
    margins->covers = g_renew(Cover, margins->covers, margins->cover_count);
    for (size_t i = 0; i < margins->cover_count; i++)
        margins->covers[i] =
            g_array_index(margins->ledger->covers, Cover, filed->order[filed->first[label] + i]);
}

static void add_cover(Margins *margins, const Cover *cover) {
    Seating seats = margins->seatings[cover->block];
    double length = margins->weights[cover->block] * cover->length, *coded = margins->coded;
    for (size_t j = 0; j < seats.readers && length > 0; j++) {
        uint32_t side = seats.sides[cover->reader * seats.readers + j];
        if (j == cover->reader)
            continue;
        if (coded[side] == 0 && coded[side ^ 1] == 0)
            margins->in_use[margins->use_count++] = side / 2;
        coded[side] += length;
    }
}

void margins_set_label(Margins *margins, uint32_t label) {
    while (margins->use_count > 0) {
        size_t pair = margins->in_use[--margins->use_count];
        margins->coded[2 * pair] = margins->coded[2 * pair + 1] = 0;
    }
    gather_covers(margins, label);
    for (size_t i = 0; i < margins->cover_count; i++)
        add_cover(margins, &margins->covers[i]);
}
