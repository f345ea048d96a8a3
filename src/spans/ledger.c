#include "spans/ledger.h"

/* Serves any mix of up to nine readers, and keeps a document of 2^40 positions within a double's 53 bits. */
enum { LARGEST_SCALE = 840 };

static void choose_scale(Ledger *ledger) {
    const GArray *teams = ledger->study->teams;
    uint32_t scale = 1;
    for (guint i = 0; i < teams->len; i++) {
        uint32_t others = g_array_index(teams, IdList, i).count - 1, multiple = scale;
        while (multiple % others != 0 && multiple <= LARGEST_SCALE)
            multiple += scale;
        if (multiple <= LARGEST_SCALE)
            scale = multiple;
        else
            ledger->noise = 1e-12;
    }
    ledger->scale = scale;
}

Ledger ledger_new(const Study *study, Variant variant, Blocks blocks, uint32_t label_count, Wants wants) {
    Ledger ledger = {.study = study,
                     .variant = study->unit == UNIT_CHARACTER ? variant : VARIANT_CHARACTERS,
                     .wants = wants,
                     .blocks = blocks,
                     .label_count = label_count,
                     .sums = g_malloc0_n(blocks.count, sizeof *ledger.sums)};
    choose_scale(&ledger);
    if (wants & WANT_COVERS)
        ledger.covers = g_array_new(FALSE, FALSE, sizeof(Cover));
    if (wants & WANT_CODED_MASSES)
        ledger.coded = masses_new(label_count);
    if (wants & WANT_SHARED_MASSES)
        ledger.shared = masses_new(label_count);
    if (wants & WANT_LABEL_TERMS) {
        ledger.label_terms = g_array_new(FALSE, FALSE, sizeof(LabelTerm));
        ledger.shared_marks_by_label = g_new0(double, label_count);
    }
    return ledger;
}

void ledger_clear(Ledger *ledger) {
    blocks_clear(&ledger->blocks);
    g_free(ledger->sums);
    g_clear_pointer(&ledger->covers, g_array_unref);
    masses_free(ledger->coded);
    masses_free(ledger->shared);
    g_clear_pointer(&ledger->label_terms, g_array_unref);
    g_free(ledger->shared_marks_by_label);
    buckets_clear(&ledger->covers_by_label);
    buckets_clear(&ledger->terms_by_label);
}

void ledger_close(Ledger *ledger, size_t sweeps) {
    for (size_t block = 0; block < ledger->blocks.count; block++) {
        double size = (double)range_size(ledger->blocks.at[block].range);
        double all = size * ledger_readers(ledger, block) * ledger->scale * (double)sweeps;
        ledger->sums[block][SUM_GAP] = all - ledger->sums[block][SUM_CODED];
    }
    const GArray *covers = ledger->covers, *terms = ledger->label_terms;
    if (covers && covers->len > 0)
        ledger->covers_by_label = buckets_new(&g_array_index(covers, Cover, 0).label, sizeof(Cover),
                                              covers->len, NULL, ledger->label_count);
    if (terms && terms->len > 0)
        ledger->terms_by_label = buckets_new(&g_array_index(terms, LabelTerm, 0).label, sizeof(LabelTerm),
                                             terms->len, NULL, ledger->label_count);
}
