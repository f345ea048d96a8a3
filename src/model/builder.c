/* Takes in what the readers find. Nothing is resolved here: that waits until every input has been read. */
#include "base/limits.h"
#include "model/codebook.h"
#include "model/draft.h"

#include <string.h>

static Drafts drafts_new(void) {
    return (Drafts){g_array_new(FALSE, FALSE, sizeof(Segment)), g_array_new(FALSE, FALSE, sizeof(DraftNote)),
                    g_array_new(FALSE, FALSE, sizeof(DraftWords)),
                    g_array_new(FALSE, FALSE, sizeof(DraftWords))};
}

static void drafts_clear(Drafts *drafts) {
    g_array_unref(drafts->segments);
    g_array_unref(drafts->notes);
    g_array_unref(drafts->quotes);
    g_array_unref(drafts->excerpt_names);
}

static Aliases aliases_new(void) {
    return (Aliases){names_new(), g_array_new(FALSE, FALSE, sizeof(uint32_t))};
}

static void aliases_clear(Aliases *aliases) {
    names_unref(aliases->names);
    g_array_unref(aliases->ids);
}

static Project *empty_project(void) {
    Project *project = g_new0(Project, 1);
    project->coder_names = names_new();
    project->document_names = names_new();
    project->round_names = names_new();
    project->pool = g_ptr_array_new_with_free_func(g_free);
    project->input_pool = g_ptr_array_new_with_free_func(g_free);
    codebook_install(codebook_new(), project);
    return project;
}

Builder *builder_new(ReadBy read_by, bool discreet) {
    Builder *builder = g_new(Builder, 1);
    *builder = (Builder){.problems = problems_new(),
                         .project = empty_project(),
                         .strings = g_string_chunk_new(4096),
                         .sources = g_ptr_array_new_with_free_func((GDestroyNotify)source_free),
                         .origins = g_array_new(FALSE, FALSE, sizeof(Origin)),
                         .segments = drafts_new(),
                         .excerpts = drafts_new(),
                         .excerpt_names = g_ptr_array_new(),
                         .groups = aliases_new(),
                         .text_names = aliases_new(),
                         .texts = g_ptr_array_new(),
                         .group_names = names_new(),
                         .document_notes = g_array_new(FALSE, TRUE, sizeof(DocumentNote)),
                         .forced_read_by = read_by,
                         .account = {.formats = names_new(),
                                     .skipped = names_new(),
                                     .skipped_counts = g_array_new(FALSE, TRUE, sizeof(size_t)),
                                     .remarks = g_array_new(FALSE, FALSE, sizeof(Remark))}};
    builder->problems->discreet = discreet;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        builder->ignored[kind] = names_new();
        builder->aliases[kind] = aliases_new();
    }
    return builder;
}

void builder_free(Builder *builder) {
    problems_free(builder->problems);
    project_free(builder->project);
    g_ptr_array_unref(builder->sources);
    g_string_chunk_free(builder->strings);
    g_array_unref(builder->origins);
    drafts_clear(&builder->segments);
    drafts_clear(&builder->excerpts);
    g_ptr_array_unref(builder->excerpt_names);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        names_unref(builder->ignored[kind]);
        aliases_clear(&builder->aliases[kind]);
    }
    aliases_clear(&builder->groups);
    aliases_clear(&builder->text_names);
    g_ptr_array_unref(builder->texts);
    names_unref(builder->group_names);
    names_unref(builder->declared_domains);
    g_array_unref(builder->document_notes);
    names_unref(builder->account.formats);
    names_unref(builder->account.skipped);
    g_array_unref(builder->account.skipped_counts);
    g_array_unref(builder->account.remarks);
    g_free(builder);
}

Problems *builder_problems(Builder *builder) {
    return builder->problems;
}

const Account *builder_account(const Builder *builder) {
    return &builder->account;
}

bool builder_can_elaborate(const Builder *builder) {
    return builder->problems->errors < MOST_ELABORATED;
}

const char *builder_keep(Builder *builder, const char *text) {
    return text ? g_string_chunk_insert(builder->strings, text) : NULL;
}

static Place keep_place(Builder *builder, Place place) {
    place.file =
        place.file ? g_string_chunk_insert_const(builder->strings, place.file) : builder->source->path;
    return place;
}

static Source *begin(Builder *builder, const Input *input, const char *format) {
    Source *source = builder->source = source_new();
    g_ptr_array_add(builder->sources, source);
    names_add(builder->account.formats, format);
    source->path = builder_keep(builder, input->path);
    source->parent = builder->parent;
    if (input->coder) {
        builder_mention(builder, KIND_CODER, input->coder, input->asked_at);
        source_mention(source, KIND_CODER, 0)->used = true;
        source->coder = builder_keep(builder, input->coder);
    }
    if (input->round) {
        source->round = builder_mention(builder, KIND_ROUND, input->round, input->asked_at);
        source_mention(source, KIND_ROUND, source->round)->used = true;
    }
    return source;
}

const Source *builder_begin_project(Builder *builder, const Input *input) {
    return begin(builder, input, "project file");
}

void builder_begin_export(Builder *builder, const Input *input, const char *format, ReadBy read_by) {
    Source *source = begin(builder, input, format);
    source->is_export = true;
    source->read_by = read_by;
}

void builder_set_parent(Builder *builder, const Source *project) {
    builder->parent = project;
}

uint32_t builder_mention(Builder *builder, Kind kind, const char *name, Place place) {
    Source *source = builder->source;
    if (kind == KIND_CODER && source->coder)
        return 0;
    uint32_t handle = source_handle(source, kind, name);
    if (handle != NO_ID)
        return handle;
    const char *kept = builder_keep(builder, name);
    handle = source_add_mention(source, kind, kept, keep_place(builder, place));
    g_hash_table_insert(source->mentions[kind].by_name, (void *)kept, GUINT_TO_POINTER(handle + 1));
    return handle;
}

uint32_t builder_document(Builder *builder, const char *name, Text *text, DocumentMatch match, Place place) {
    Source *source = builder->source;
    match = text ? match : MATCH_BY_NAME;
    if (match == MATCH_BY_NAME) {
        uint32_t handle = builder_mention(builder, KIND_DOCUMENT, name, place);
        Mention *known = source_mention(source, KIND_DOCUMENT, handle);
        if (text && !known->text) {
            known->text = text_ref(text);
            known->place = keep_place(builder, place);
        }
        if (!text || text == known->text)
            return handle;
    }
    /* A second text under one name is a mention of its own, so that the two are compared later. */
    uint32_t handle =
        source_add_mention(source, KIND_DOCUMENT, builder_keep(builder, name), keep_place(builder, place));
    source_mention(source, KIND_DOCUMENT, handle)->text = text_ref(text);
    source_mention(source, KIND_DOCUMENT, handle)->match = match;
    return handle;
}

Text *builder_text(Builder *builder, uint32_t document) {
    const Mention *mention = source_mention(builder->source, KIND_DOCUMENT, document);
    uint32_t declared = mention->text ? NO_ID : aliases_find(&builder->text_names, mention->name);
    return declared == NO_ID ? mention->text : g_ptr_array_index(builder->texts, declared);
}

void builder_reader(Builder *builder, uint32_t document, const char *coder, Place place) {
    Readership reading = {document, builder_mention(builder, KIND_CODER, coder ? coder : "", place)};
    g_array_append_val(builder->source->readings, reading);
}

static char *join_path(const char *const *path, size_t depth, const char *separator) {
    GString *joined = g_string_new(path[0]);
    for (size_t i = 1; i < depth; i++)
        g_string_append(g_string_append(joined, separator), path[i]);
    return g_string_free(joined, FALSE);
}

static uint32_t mention_descendant(Builder *builder, const char *const *path, size_t depth, Place place) {
    uint32_t top = builder_mention(builder, KIND_CODE, path[0], place);
    source_mention(builder->source, KIND_CODE, top)->has_children = true;
    g_autofree char *below = join_path(path + 1, depth - 1, "/");
    g_autofree char *name = code_name_join(path[0], below);
    uint32_t handle = builder_mention(builder, KIND_CODE, name, place);
    Mention *mention = source_mention(builder->source, KIND_CODE, handle);
    if (!mention->parent) {
        mention->parent = builder_keep(builder, path[0]);
        mention->below = builder_keep(builder, below);
        mention->leaf = builder_keep(builder, path[depth - 1]);
    }
    return handle;
}

uint32_t builder_code(Builder *builder, const char *const *path, size_t depth, const char *definition,
                      Place place) {
    uint32_t handle = depth > 1 ? mention_descendant(builder, path, depth, place)
                                : builder_mention(builder, KIND_CODE, path[0], place);
    Mention *mention = source_mention(builder->source, KIND_CODE, handle);
    if (!mention->definition)
        mention->definition = builder_keep(builder, definition);
    return handle;
}

void builder_code_group(Builder *builder, const char *name, const uint32_t *codes, size_t count,
                        G_GNUC_UNUSED Place place) {
    uint32_t group = names_add(builder->group_names, name);
    for (size_t i = 0; i < count; i++)
        aliases_add(&builder->groups, source_mention(builder->source, KIND_CODE, codes[i])->name, group);
}

static uint32_t origin_of(Builder *builder, Place place) {
    const char *file = place.file ? place.file : builder->source->path;
    GArray *origins = builder->origins;
    uint32_t input = builder->sources->len - 1;
    const Origin *last = origins->len ? &g_array_index(origins, Origin, origins->len - 1) : NULL;
    if (!last || last->input != input || strcmp(last->file, file) != 0) {
        Origin origin = {pool_keep(builder->project->input_pool, g_strdup(file)), input};
        g_array_append_val(origins, origin);
    }
    return origins->len - 1;
}

Place builder_place_of(const Builder *builder, const Drafts *drafts, size_t index) {
    const Segment *draft = &g_array_index(drafts->segments, Segment, index);
    return (Place){g_array_index(builder->origins, Origin, draft->source).file, draft->line,
                   g_array_index(drafts->notes, DraftNote, index).column};
}

/* Past a limit nothing will be measured, so the segments are let go and the refusal need not wait for them.
 */
static bool has_room(Builder *builder, const Drafts *drafts, Place place) {
    if (builder->over_limit)
        return false;
    bool rounds_fit = source_mention_count(builder->source, KIND_ROUND) <= NO_ROUND;
    if (builder->project->segment_count + drafts->segments->len < LIMIT_RECORDS && rounds_fit)
        return true;
    problems_error(builder->problems, place, "this is past the limit of %s; split the project",
                   rounds_fit ? "50 million segments" : "65,535 rounds");
    builder->over_limit = true;
    drafts_clear(&builder->segments);
    builder->segments = drafts_new();
    return false;
}

/* A quote is compared with text whose line ends are plain. */
static const char *keep_quote(Builder *builder, const char *quote) {
    if (!strchr(quote, '\r'))
        return builder_keep(builder, quote);
    g_autoptr(Text) plain = text_new(quote, strlen(quote));
    return builder_keep(builder, plain->bytes);
}

static Placing placing_of(const SegmentDraft *draft) {
    if (draft->quote && *draft->quote)
        return draft->has_range ? PLACED_BY_BOTH : PLACED_BY_QUOTE;
    return draft->has_range ? PLACED_BY_RANGE : PLACED_ON_ALL;
}

static void add_draft(Builder *builder, Drafts *drafts, const SegmentDraft *draft, Segment segment,
                      Placing placing, Place place) {
    segment.start = draft->range.start;
    segment.end = draft->range.end;
    segment.document = draft->document;
    segment.line = place.line;
    segment.source = origin_of(builder, place);
    if (placing == PLACED_BY_QUOTE || placing == PLACED_BY_BOTH) {
        DraftWords quote = {keep_quote(builder, draft->quote), drafts->segments->len,
                            CLAMP(draft->occurrence, 0, UINT32_MAX)};
        g_array_append_val(drafts->quotes, quote);
    }
    g_array_append_val(drafts->segments, segment);
    g_array_append_vals(drafts->notes, &(DraftNote){place.column, placing}, 1);
}

static bool add_segment(Builder *builder, const SegmentDraft *draft, Placing placing, Place place) {
    Segment segment = {.coder = builder_mention(builder, KIND_CODER, draft->coder ? draft->coder : "", place),
                       .code = draft->code,
                       .round = draft->round ? builder_mention(builder, KIND_ROUND, draft->round, place)
                                             : builder->source->round};
    if (!has_room(builder, &builder->segments, place))
        return false;
    add_draft(builder, &builder->segments, draft, segment, placing, place);
    return true;
}

void builder_segment(Builder *builder, const SegmentDraft *draft, Place place) {
    add_segment(builder, draft, placing_of(draft), place);
}

void builder_segment_on(Builder *builder, const SegmentDraft *draft, const char *excerpt, Place place) {
    if (!add_segment(builder, draft, PLACED_BY_EXCERPT, place))
        return;
    DraftWords name = {builder_keep(builder, excerpt), builder->segments.segments->len - 1, 0};
    g_array_append_val(builder->segments.excerpt_names, name);
}

void builder_declare_excerpt(Builder *builder, const char *name, const SegmentDraft *draft, Place place) {
    Source *source = builder->source;
    if (!has_room(builder, &builder->excerpts, place))
        return;
    if (name && names_add(source->excerpt_names, name) == source->excerpts->len)
        g_array_append_val(source->excerpts, builder->excerpts.segments->len);
    g_ptr_array_add(builder->excerpt_names, (void *)builder_keep(builder, name));
    Segment excerpt = {.coder =
                           draft->coder ? builder_mention(builder, KIND_CODER, draft->coder, place) : NO_ID};
    add_draft(builder, &builder->excerpts, draft, excerpt, placing_of(draft), place);
}

void builder_excerpt(Builder *builder, const char *coder, uint32_t document, Range range, Place place) {
    SegmentDraft draft = {
        .coder = coder ? coder : "", .document = document, .has_range = true, .range = range};
    builder_declare_excerpt(builder, NULL, &draft, place);
}

void builder_declare(Builder *builder, const Declaration *declaration) {
    Source *source = builder->source;
    if (declaration->kind == KIND_CODER && source->coder)
        return;
    Declaration kept = *declaration;
    kept.name = builder_keep(builder, kept.name);
    kept.definition = builder_keep(builder, kept.definition);
    kept.domain = builder_keep(builder, kept.domain);
    kept.aliases = kept.aliases ? g_ptr_array_ref(kept.aliases) : NULL;
    kept.place = keep_place(builder, kept.place);
    g_array_append_val(source->declarations, kept);
    source->declares[kept.kind] = true;
}

void builder_declare_document(Builder *builder, const DocumentDraft *draft) {
    DocumentDraft kept = *draft;
    kept.name = builder_keep(builder, kept.name);
    kept.file = builder_keep(builder, kept.file);
    kept.round = builder_keep(builder, kept.round);
    kept.text = kept.text ? text_ref(kept.text) : NULL;
    kept.read_by = kept.read_by ? g_array_ref(kept.read_by) : NULL;
    kept.in_progress = kept.in_progress ? g_array_ref(kept.in_progress) : NULL;
    kept.before_edits = kept.before_edits ? g_array_ref(kept.before_edits) : NULL;
    kept.place = keep_place(builder, kept.place);
    g_array_append_val(builder->source->documents, kept);
    builder->source->declares[KIND_DOCUMENT] = true;
    if (kept.text) {
        aliases_add(&builder->text_names, kept.name, builder->texts->len);
        g_ptr_array_add(builder->texts, kept.text);
    }
}

void builder_ignore(Builder *builder, Kind kind, const char *name) {
    names_add(builder->ignored[kind], name);
}

void builder_read_by(Builder *builder, ReadBy read_by, Place place) {
    ReadBy earlier = builder->project->read_by;
    if (earlier == READ_BY_UNSAID)
        builder->project->read_by = read_by;
    else if (earlier != read_by && !builder->source->parent && builder->forced_read_by == READ_BY_UNSAID)
        problems_error(builder->problems, place,
                       "an earlier project file has the other read_by; make them alike, or give --read-by");
}

void builder_skip(Builder *builder, const char *what, size_t count) {
    if (count == 0)
        return;
    Account *account = &builder->account;
    uint32_t id = names_add(account->skipped, what);
    g_array_set_size(account->skipped_counts, names_count(account->skipped));
    g_array_index(account->skipped_counts, size_t, id) += count;
}

void builder_remark(Builder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Remark remark = {builder->source ? builder->source->path : NULL, builder_keep(builder, text)};
    g_array_append_val(builder->account.remarks, remark);
}
