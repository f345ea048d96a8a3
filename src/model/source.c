/* One input as the builder holds it, and what sort of input it is. */
#include "model/draft.h"

static void clear_document_mention(void *mention) {
    text_unref(((Mention *)mention)->text);
}

static void clear_declaration(void *data) {
    Declaration *declaration = data;
    g_clear_pointer(&declaration->aliases, g_ptr_array_unref);
}

void document_draft_clear(DocumentDraft *draft) {
    text_unref(draft->text);
    g_clear_pointer(&draft->read_by, g_array_unref);
    g_clear_pointer(&draft->in_progress, g_array_unref);
    g_clear_pointer(&draft->before_edits, g_array_unref);
}

Source *source_new(void) {
    Source *source = g_new0(Source, 1);
    source->round = NO_ROUND;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        source->mentions[kind] =
            (Mentions){g_hash_table_new(g_str_hash, g_str_equal), g_array_new(FALSE, TRUE, sizeof(Mention))};
    g_array_set_clear_func(source->mentions[KIND_DOCUMENT].all, clear_document_mention);
    source->declarations = g_array_new(FALSE, FALSE, sizeof(Declaration));
    g_array_set_clear_func(source->declarations, clear_declaration);
    source->documents = g_array_new(FALSE, FALSE, sizeof(DocumentDraft));
    g_array_set_clear_func(source->documents, (GDestroyNotify)document_draft_clear);
    source->readings = g_array_new(FALSE, FALSE, sizeof(Readership));
    source->excerpt_names = names_new();
    source->excerpts = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    return source;
}

void source_free(Source *source) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        g_hash_table_unref(source->mentions[kind].by_name);
        g_array_unref(source->mentions[kind].all);
    }
    g_array_unref(source->declarations);
    g_array_unref(source->documents);
    g_array_unref(source->readings);
    names_unref(source->excerpt_names);
    g_array_unref(source->excerpts);
    g_free(source);
}

uint32_t source_add_mention(Source *source, Kind kind, const char *name, Place place) {
    uint32_t handle = source_mention_count(source, kind);
    g_array_set_size(source->mentions[kind].all, handle + 1);
    Mention *mention = source_mention(source, kind, handle);
    mention->name = name;
    mention->place = place;
    mention->id = NO_ID;
    if (kind == KIND_DOCUMENT)
        mention->round = NO_ROUND;
    return handle;
}

uint32_t source_handle(const Source *source, Kind kind, const char *name) {
    return GPOINTER_TO_UINT(g_hash_table_lookup(source->mentions[kind].by_name, name)) - 1;
}

bool source_has_codebook(const Source *source) {
    return source->is_export && source->read_by == READ_BY_CODED && source->readings->len == 0;
}

bool source_is_typed(const Source *source) {
    return !source_has_codebook(source) && source->readings->len == 0;
}

bool source_is_held_to_list(const Source *source, Kind kind) {
    return source && (source->declares[kind] || source_is_held_to_list(source->parent, kind));
}

const Source *source_outermost(const Source *source) {
    return source->parent ? source_outermost(source->parent) : source;
}
