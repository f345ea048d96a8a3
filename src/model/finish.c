/* Makes the project from everything that the builder has taken in. */
#include "base/work.h"
#include "model/arrange.h"
#include "model/codebook.h"
#include "model/draft.h"

#include <string.h>

/* Hands the sound drafts to the project, after any segments that it started with. */
static void take_segments(Builder *builder) {
    Project *project = builder->project;
    gsize count;
    g_array_prepend_vals(builder->segments.segments, project->segments, project->segment_count);
    Segment *segments = g_array_steal(builder->segments.segments, &count);
    g_free(g_array_steal(builder->segments.notes, NULL));
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (segments[i].document != NO_ID && segments[i].coder != NO_ID && segments[i].code != NO_ID)
            segments[kept++] = segments[i];
    g_free(project->segments);
    project->segments = g_renew(Segment, segments, kept);
    project->segment_count = kept;
    project->origin_count = builder->origins->len;
    project->origins = pool_keep(project->input_pool, g_array_steal(builder->origins, NULL));
}

/* Renumbers the codes in the project's order, without the ignored ones. */
static void order_codes(Builder *builder) {
    Project *project = builder->project;
    g_autofree uint32_t *map = g_new(uint32_t, names_count(project->code_names));
    for (uint32_t id = 0; id < names_count(project->code_names); id++)
        map[id] = builder_ignores_code(builder, id) ? NO_ID : id;
    codebook_install(codebook_ordered(project->codebook, map, true), project);
    for (size_t i = 0; i < project->segment_count; i++)
        project->segments[i].code = map[project->segments[i].code];
}

static void drop_given_twice(Builder *builder) {
    Project *project = builder->project;
    size_t kept = 0;
    for (size_t i = 0; i < project->segment_count; i++) {
        const Segment *segment = &project->segments[i], *last = kept ? &project->segments[kept - 1] : NULL;
        if (!last || last->document != segment->document || segment_compare(last, segment) != 0 ||
            project->origins[last->source].input == project->origins[segment->source].input)
            project->segments[kept++] = *segment;
    }
    builder_skip(builder, "segments that an earlier input already gave", project->segment_count - kept);
    project->segment_count = kept;
}

typedef struct {
    Project *project;
    Names *declared;
} Loosening;

static void loosen_domain(G_GNUC_UNUSED const Segment *earlier, const Segment *later, void *data) {
    const Loosening *loosening = data;
    Project *project = loosening->project;
    uint32_t domain = project->codes[later->code].domain;
    if (names_find(loosening->declared, names_at(project->domain_names, domain)) == NO_ID)
        project->domains[domain].exclusive = false;
}

static bool has_export(const Builder *builder) {
    for (guint i = 0; i < builder->sources->len; i++)
        if (((const Source *)g_ptr_array_index(builder->sources, i))->is_export)
            return true;
    return false;
}

/* A document without segments is in the round of the first input that has it. */
static void give_rounds_of_sources(Builder *builder) {
    Project *project = builder->project;
    for (guint i = 0; i < builder->sources->len; i++) {
        const Source *source = g_ptr_array_index(builder->sources, i);
        if (source->round == NO_ROUND)
            continue;
        uint16_t round = builder_meaning(builder, source, KIND_ROUND, source->round, (Place){0});
        for (uint32_t handle = 0; handle < source_mention_count(source, KIND_DOCUMENT); handle++) {
            uint32_t id = source_mention(source, KIND_DOCUMENT, handle)->id;
            if (id < IGNORED && project->documents[id].round == NO_ROUND)
                project->documents[id].round = round;
        }
    }
}

/* A tool's export lists its documents and its codebook as surely as a project file does. */
static void note_declared_lists(Builder *builder) {
    bool *declares = builder->project->declares;
    for (guint i = 0; i < builder->sources->len; i++) {
        const Source *source = g_ptr_array_index(builder->sources, i);
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            declares[kind] = declares[kind] || source->declares[kind];
        declares[KIND_CODE] = declares[KIND_CODE] || source_has_codebook(source);
        declares[KIND_DOCUMENT] = declares[KIND_DOCUMENT] || !source_is_typed(source);
    }
}

Project *builder_finish(Builder *builder) {
    Project *project = builder->project;
    builder->source = NULL; /* what is said from here on is about all the inputs */
    note_declared_lists(builder);
    resolve_ignored(builder);
    resolve_coders_and_rounds(builder);
    resolve_codes(builder);
    resolve_documents(builder);
    place_excerpts(builder);
    place_segments(builder);
    give_rounds_of_sources(builder);
    take_segments(builder);
    order_codes(builder);
    arrange_segments(project);
    if (work_is_stopped())
        return NULL;
    if (builder->sources->len > 1)
        drop_given_twice(builder);
    arrange_passes(project);
    arrange_flags(project);
    settle_readers(builder);
    /* Other tools never promised that a parent's children exclude each other. */
    if (has_export(builder))
        project_overlaps(project, loosen_domain, &(Loosening){project, builder->declared_domains});
    return g_steal_pointer(&builder->project);
}
