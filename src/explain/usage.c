#include "explain/usage.h"

static void add_stroke(CodeTally *code, const Panel *panel, const Stroke *stroke) {
    double length = (double)range_size(stroke->range), others = panel->coders.count - 1;
    if (!code->uses)
        code->uses = g_new0(Use, names_count(panel->study->project->coder_names));
    code->used += length * others;
    for (uint32_t reader = 0; reader < panel->coders.count; reader++) {
        Use *use = &code->uses[panel->coders.ids[reader]];
        if (reader == stroke->reader) {
            use->positions += length;
            use->passages++;
        } else {
            use->others += length / others;
        }
    }
}

void usage_add(CodeTally *codes, const Panel *panel) {
    for (uint32_t i = 0; i < panel->stroke_count; i++)
        add_stroke(&codes[panel->codes[panel->strokes[i].bit]], panel, &panel->strokes[i]);
}
