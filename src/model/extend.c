/* Starts a builder from a finished project, so that added segments meet the same checks as read ones. */
#include "model/codebook.h"
#include "model/derive.h"
#include "model/draft.h"

/* The builder adds to its lists of names, so it must not share them. */
static void unshare(Names **names) {
    Names *copy = names_new();
    for (uint32_t id = 0; id < names_count(*names); id++)
        names_add(copy, names_at(*names, id));
    names_unref(*names);
    *names = copy;
}

/* The excerpts go through the builder again, where the new segments can name them. */
static void take_document(Builder *builder, uint32_t id) {
    Project *project = builder->project;
    Document *document = &project->documents[id];
    Place place = {builder->source->path, 0, 0};
    SegmentDraft draft = {.has_range = true};
    if (document->named_excerpt_count)
        draft.document =
            builder_mention(builder, KIND_DOCUMENT, names_at(project->document_names, id), place);
    for (size_t i = 0; i < document->named_excerpt_count; i++) {
        draft.range = document->named_excerpts[i].range;
        builder_declare_excerpt(builder, document->named_excerpts[i].name, &draft, place);
    }
    document->excerpt_count = document->named_excerpt_count = 0;
    document->file = pool_keep(project->input_pool, g_strdup(document->file));
    builder_note_on(builder, id)->stated_by = document->read_by_stated ? builder->source : NULL;
}

void builder_extend(Builder *builder, const Project *base) {
    project_free(builder->project);
    Project *project = builder->project = project_select(base, &FILTER_ALL);
    unshare(&project->coder_names);
    unshare(&project->document_names);
    unshare(&project->round_names);
    g_autofree uint32_t *every_code = g_new0(uint32_t, names_count(base->code_names));
    codebook_install(codebook_ordered(base->codebook, every_code, true), project);
    g_ptr_array_unref(project->input_pool);
    project->input_pool = g_ptr_array_new_with_free_func(g_free);
    for (uint32_t i = 0; i < base->origin_count; i++) {
        Origin origin = {pool_keep(project->input_pool, g_strdup(base->origins[i].file)), 0};
        g_array_append_val(builder->origins, origin);
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        builder->source->declares[kind] = base->declares[kind];
    builder->document_room = names_count(project->document_names);
    g_array_set_size(builder->document_notes, builder->document_room);
    for (uint32_t id = 0; id < builder->document_room; id++)
        take_document(builder, id);
}
