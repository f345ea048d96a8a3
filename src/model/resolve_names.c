/* Finds which names are in use, and settles those of coders and rounds. */
#include "model/draft.h"

#include <string.h>

void aliases_add(Aliases *aliases, const char *name, uint32_t id) {
    if (names_add(aliases->names, name) == aliases->ids->len)
        g_array_append_val(aliases->ids, id);
}

uint32_t aliases_find(const Aliases *aliases, const char *name) {
    uint32_t index = aliases->ids->len ? names_match(aliases->names, name) : NO_ID;
    return index == NO_ID ? NO_ID : g_array_index(aliases->ids, uint32_t, index);
}

uint32_t names_match_among(Names *names, const char *name, uint32_t loose) {
    uint32_t id = names_find(names, name);
    if (id != NO_ID || loose == 0)
        return id;
    id = names_match(names, name);
    return id < loose ? id : NO_ID;
}

bool builder_ignores(const Builder *builder, Kind kind, const char *name) {
    return name && names_count(builder->ignored[kind]) && names_match(builder->ignored[kind], name) != NO_ID;
}

static void ignore_aliases(Builder *builder, const Source *source) {
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        if (!declared->aliases || !builder_ignores(builder, declared->kind, declared->name))
            continue;
        for (guint k = 0; k < declared->aliases->len; k++)
            builder_ignore(builder, declared->kind, g_ptr_array_index(declared->aliases, k));
    }
}

static void mark_ignored(Builder *builder, const Source *source, Kind kind) {
    for (uint32_t handle = 0; handle < source_mention_count(source, kind); handle++) {
        Mention *mention = source_mention(source, kind, handle);
        bool is_proposal = kind == KIND_DOCUMENT && mention->match == MATCH_BY_TEXT;
        if (!is_proposal && builder_ignores(builder, kind, mention->name))
            mention->id = IGNORED;
    }
}

static void mark_used_by_segment(const Source *source, const Segment *draft) {
    Mention *coder = source_mention(source, KIND_CODER, draft->coder);
    Mention *code = source_mention(source, KIND_CODE, draft->code);
    Mention *document =
        draft->document == NO_ID ? NULL : source_mention(source, KIND_DOCUMENT, draft->document);
    if (coder->id == IGNORED || (document && document->id == IGNORED))
        return;
    coder->used = code->used = true;
    if (document)
        document->used = true;
    if (draft->round != NO_ROUND)
        source_mention(source, KIND_ROUND, draft->round)->used = true;
}

static void mark_coders_used(const Source *source, const GArray *handles) {
    for (guint i = 0; handles && i < handles->len; i++)
        source_mention(source, KIND_CODER, g_array_index(handles, uint32_t, i))->used = true;
}

static void mark_used_by_document(const Source *source, const DocumentDraft *document) {
    if (document->round)
        source_mention(source, KIND_ROUND, source_handle(source, KIND_ROUND, document->round))->used = true;
    mark_coders_used(source, document->read_by);
    mark_coders_used(source, document->in_progress);
    for (guint i = 0; document->before_edits && i < document->before_edits->len; i++) {
        const PassDraft *pass = &g_array_index(document->before_edits, PassDraft, i);
        if (pass->round != NO_ID)
            source_mention(source, KIND_ROUND, pass->round)->used = true;
        mark_coders_used(source, pass->coders);
    }
}

static void mark_used_by_documents(const Builder *builder, const Source *source) {
    for (guint i = 0; i < source->readings->len; i++) {
        const Readership *reading = &g_array_index(source->readings, Readership, i);
        if (source_mention(source, KIND_DOCUMENT, reading->document)->id != IGNORED)
            source_mention(source, KIND_CODER, reading->coder)->used = true;
    }
    for (guint i = 0; i < source->documents->len; i++) {
        const DocumentDraft *document = &g_array_index(source->documents, DocumentDraft, i);
        if (!builder_ignores(builder, KIND_DOCUMENT, document->name))
            mark_used_by_document(source, document);
    }
}

/* A name that only ignored segments use must not join the project. */
void resolve_ignored(Builder *builder) {
    for (guint i = 0; i < builder->sources->len; i++)
        ignore_aliases(builder, g_ptr_array_index(builder->sources, i));
    for (guint i = 0; i < builder->sources->len; i++) {
        const Source *source = g_ptr_array_index(builder->sources, i);
        mark_ignored(builder, source, KIND_CODER);
        mark_ignored(builder, source, KIND_DOCUMENT);
        mark_used_by_documents(builder, source);
    }
    for (guint i = 0; i < builder->segments.segments->len; i++) {
        const Segment *draft = &g_array_index(builder->segments.segments, Segment, i);
        mark_used_by_segment(builder_source_of(builder, draft), draft);
    }
    for (guint i = 0; i < builder->excerpts.segments->len; i++) {
        const Segment *draft = &g_array_index(builder->excerpts.segments, Segment, i);
        source_mention(builder_source_of(builder, draft), KIND_DOCUMENT, draft->document)->used = true;
    }
}

void builder_add_aliases(Builder *builder, const Declaration *declaration, uint32_t id) {
    Kind kind = declaration->kind;
    Names *names = project_names(builder->project, kind);
    for (guint i = 0; declaration->aliases && i < declaration->aliases->len; i++) {
        const char *alias = g_ptr_array_index(declaration->aliases, i);
        uint32_t owner = project_find(builder->project, kind, alias);
        if (owner == NO_ID)
            owner = aliases_find(&builder->aliases[kind], alias);
        if (owner != NO_ID && owner != id)
            problems_error(builder->problems, declaration->place,
                           "the alias \"%s\" already means the %s \"%s\"; keep it in one place only", alias,
                           KIND_WORDS[kind], names_at(names, owner));
        aliases_add(&builder->aliases[kind], alias, id);
    }
}

static void declare_names(Builder *builder, const Source *source, Kind kind) {
    Names *names = project_names(builder->project, kind);
    uint32_t earlier = names_count(names);
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        if (declared->kind == kind && !builder_ignores(builder, kind, declared->name) &&
            names_match_among(names, declared->name, earlier) == NO_ID &&
            aliases_find(&builder->aliases[kind], declared->name) == NO_ID)
            names_add(names, declared->name);
    }
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        uint32_t id = declared->kind == kind ? names_match(names, declared->name) : NO_ID;
        if (id != NO_ID)
            builder_add_aliases(builder, declared, id);
    }
}

static void resolve_mentions(Builder *builder, const Source *source, Kind kind) {
    Names *names = project_names(builder->project, kind);
    for (uint32_t handle = 0; handle < source_mention_count(source, kind); handle++) {
        Mention *mention = source_mention(source, kind, handle);
        if (mention->id == IGNORED || !mention->used)
            continue;
        mention->id = names_match(names, mention->name);
        if (mention->id == NO_ID)
            mention->id = aliases_find(&builder->aliases[kind], mention->name);
        g_autofree char *name = name_trim(mention->name);
        if (mention->id == NO_ID && *name && !source_is_held_to_list(source, kind))
            mention->id = names_add(names, name);
    }
}

void resolve_coders_and_rounds(Builder *builder) {
    const Kind kinds[] = {KIND_CODER, KIND_ROUND};
    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++) {
        for (guint i = 0; i < builder->sources->len; i++)
            declare_names(builder, g_ptr_array_index(builder->sources, i), kinds[k]);
        for (guint i = 0; i < builder->sources->len; i++)
            resolve_mentions(builder, g_ptr_array_index(builder->sources, i), kinds[k]);
    }
    if (names_count(builder->project->round_names) > NO_ROUND && !builder->over_limit)
        problems_error(builder->problems, (Place){0}, "the inputs are past the limit of 65,535 rounds");
}

static char *complaint_about(const Builder *builder, const Source *source, Kind kind, const char *name) {
    g_autofree char *trimmed = name_trim(name);
    if (!*trimmed)
        return g_strdup_printf("the %s has no name; give it one", KIND_WORDS[kind]);
    g_autofree char *complaint = builder_can_elaborate(builder)
                                     ? project_not_found(builder->project, kind, name)
                                     : g_strdup_printf("there is no %s \"%s\"", KIND_WORDS[kind], name);
    if (!source->is_export || !source->parent || kind == KIND_ROUND)
        return g_steal_pointer(&complaint);
    return g_strdup_printf("%s (or, in %s, declare it%s or list it under ignore)", complaint,
                           source->parent->path, kind == KIND_DOCUMENT ? "" : ", make it an alias");
}

uint32_t builder_meaning(Builder *builder, const Source *source, Kind kind, uint32_t handle, Place place) {
    Mention *mention = source_mention(source, kind, handle);
    if (mention->id != NO_ID)
        return mention->id;
    if (!mention->complaint) {
        g_autofree char *complaint = complaint_about(builder, source, kind, mention->name);
        mention->complaint = builder_keep(builder, complaint);
        problems_error(builder->problems, mention->place, "%s", complaint);
    } else if (source_is_typed(source) && place.line > mention->place.line &&
               strcmp(place.file, mention->place.file) == 0) {
        /* Each typed use needs its own correction, whereas one alias mends a whole export. */
        problems_error(builder->problems, place, "%s", mention->complaint);
    }
    return NO_ID;
}
