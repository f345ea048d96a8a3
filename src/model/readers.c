/* Settles who read each document, where some of the inputs record it. */
#include "model/draft.h"

#include <string.h>

static ReadBy default_of_exports(const Builder *builder) {
    ReadBy rule = READ_BY_UNSAID;
    for (guint i = 0; i < builder->sources->len; i++) {
        const Source *source = g_ptr_array_index(builder->sources, i);
        bool has_segments = source_mention_count(source, KIND_CODE) > 0;
        if (source_has_codebook(source) && source_mention_count(source, KIND_DOCUMENT) > 0)
            rule = READ_BY_CODED;
        else if (source_is_typed(source) && has_segments)
            return READ_BY_UNSAID;
    }
    return rule;
}

static void settle_rule(Builder *builder) {
    Project *project = builder->project;
    if (builder->forced_read_by != READ_BY_UNSAID) {
        project->read_by = builder->forced_read_by;
    } else if (project->read_by == READ_BY_UNSAID) {
        project->read_by = default_of_exports(builder);
        builder->account.read_by_is_default = project->read_by != READ_BY_UNSAID;
    }
}

static int compare_readings(const void *left, const void *right) {
    const Readership *a = left, *b = right;
    return (a->document > b->document) - (a->document < b->document);
}

static void gather_readings(Builder *builder, const Source *source, GArray *readings, bool *recorded) {
    for (guint i = 0; i < source->readings->len; i++) {
        const Readership *handles = &g_array_index(source->readings, Readership, i);
        uint32_t document = source_mention(source, KIND_DOCUMENT, handles->document)->id;
        uint32_t coder = document < IGNORED
                             ? builder_meaning(builder, source, KIND_CODER, handles->coder, (Place){0})
                             : NO_ID;
        if (coder >= IGNORED)
            continue;
        recorded[coder] = true;
        if (builder_note_on(builder, document)->stated_by != source_outermost(source))
            g_array_append_vals(readings, &(Readership){document, coder}, 1);
    }
}

/* Adds the coders whom no input records and whom the project's rule makes readers. False where there is no
 * rule and one of them has no segment: the document is then as ambiguous as in a project file. */
static bool add_unrecorded(const Project *project, const Document *document, IdList unrecorded, GArray *ids) {
    for (uint32_t i = 0; i < unrecorded.count && project->read_by != READ_BY_CODED; i++) {
        uint32_t coder = unrecorded.ids[i];
        if (project->read_by == READ_BY_UNSAID && !ids_contain(document->passes->coders, coder) &&
            !ids_contain(document->in_progress, coder))
            return false;
        g_array_append_val(ids, coder);
    }
    return true;
}

/* `ids` holds the document's recorded readers. */
static void settle_document(Project *project, Document *document, IdList unrecorded, GArray *ids) {
    if (!document->has_read_by && !add_unrecorded(project, document, unrecorded, ids))
        return;
    g_array_append_vals(ids, document->read_by.ids, document->read_by.count);
    for (uint32_t pass = 0; pass < document->pass_count; pass++) {
        IdList coders = document->passes[pass].coders;
        for (uint32_t i = 0; i < coders.count; i++)
            if (!ids_contain(document->in_progress, coders.ids[i]))
                g_array_append_val(ids, coders.ids[i]);
    }
    document->has_read_by = true;
    document->read_by = ids_settle(project->pool, ids);
}

/* Those who have segments but whose reading no input records. */
static IdList find_unrecorded(Project *project, bool *recorded) {
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (size_t i = 0; i < project->segment_count; i++) {
        uint32_t coder = project->segments[i].coder;
        if (!recorded[coder])
            g_array_append_val(ids, coder);
        recorded[coder] = true;
    }
    return ids_settle(project->pool, ids);
}

void settle_readers(Builder *builder) {
    Project *project = builder->project;
    settle_rule(builder);
    g_autoptr(GArray) readings = g_array_new(FALSE, FALSE, sizeof(Readership));
    g_autofree bool *recorded = g_new0(bool, names_count(project->coder_names) + 1);
    for (guint i = 0; i < builder->sources->len; i++)
        gather_readings(builder, g_ptr_array_index(builder->sources, i), readings, recorded);
    g_array_sort(readings, compare_readings);
    bool any_recorded = memchr(recorded, true, names_count(project->coder_names));
    IdList unrecorded = any_recorded ? find_unrecorded(project, recorded) : (IdList){0};

    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (uint32_t id = 0, next = 0; id < names_count(project->document_names); id++) {
        g_array_set_size(ids, 0);
        for (; next < readings->len && g_array_index(readings, Readership, next).document == id; next++)
            g_array_append_val(ids, g_array_index(readings, Readership, next).coder);
        if (any_recorded || project->documents[id].has_read_by)
            settle_document(project, &project->documents[id], unrecorded, ids);
    }
}
