#include "read/placer.h"

#include "read/fit.h"

struct Placer {
    const Reading *reading;
    Counting counting;
    Fit *fit;
    GHashTable *known; /* a document's handle -> its Ruler, or NULL */
};

Placer *placer_new(const Reading *reading, Counting usual) {
    Counting counting = reading->input->offsets ? reading->asked : usual;
    Placer *placer = g_new(Placer, 1);
    *placer = (Placer){reading, counting, fit_new(counting),
                       g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ruler_unref)};
    return placer;
}

void placer_finish(Placer *placer) {
    fit_report(placer->fit, placer->reading);
    fit_free(placer->fit);
    g_hash_table_unref(placer->known);
    g_free(placer);
}

Ruler *placer_new_ruler(const Placer *placer, const char *stored, size_t size) {
    return ruler_new(stored, size, placer->counting);
}

Ruler *placer_known_ruler(Placer *placer, uint32_t document) {
    void *ruler;
    if (g_hash_table_lookup_extended(placer->known, GUINT_TO_POINTER(document), NULL, &ruler))
        return ruler;
    Text *text = builder_text(placer->reading->builder, document);
    ruler = text ? ruler_on_text(text, placer->counting) : NULL;
    g_hash_table_insert(placer->known, GUINT_TO_POINTER(document), ruler);
    return ruler;
}

Range placer_measure(Placer *placer, Ruler *ruler, Range offsets) {
    return ruler ? fit_measure(placer->fit, ruler, offsets) : offsets;
}

void placer_add(Placer *placer, Ruler *ruler, SegmentDraft draft, Place place) {
    Builder *builder = placer->reading->builder;
    if (draft.range.start == draft.range.end) {
        builder_skip(builder, "codings of empty passages", 1);
        return;
    }
    ruler = ruler ? ruler : placer_known_ruler(placer, draft.document);
    draft.has_range = true;
    if (ruler && draft.quote && *draft.quote) {
        if (ruler_match(ruler, draft.range, draft.quote, false))
            draft.quote = NULL;
        draft.range = ruler_measure(ruler, draft.range);
    } else {
        draft.range = placer_measure(placer, ruler, draft.range);
    }
    builder_segment(builder, &draft, place);
}
