#include "read/passage.h"

void passage_add(const Reading *reading, Ruler *ruler, Fit *fit, SegmentDraft draft, Place place) {
    if (draft.range.start == draft.range.end) {
        builder_skip(reading->builder, "codings of empty passages", 1);
        return;
    }
    draft.has_range = true;
    draft.quote = draft.quote && *draft.quote ? draft.quote : NULL;
    if (ruler && draft.quote) {
        if (ruler_match(ruler, draft.range, draft.quote, false))
            draft.quote = NULL;
        draft.range = ruler_measure(ruler, draft.range);
    } else if (ruler) {
        draft.range = fit_measure(fit, ruler, draft.range);
    }
    builder_segment(reading->builder, &draft, place);
}
