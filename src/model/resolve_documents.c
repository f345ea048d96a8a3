/* Decides which of the inputs' documents are the same one, and merges what is said about each. */
#include "model/arrange.h"
#include "model/draft.h"

#include <inttypes.h>
#include <string.h>

enum { CONTEXT_BEFORE = 12, MOST_NUMBERS_TRIED = 10 };

static uint32_t add_document(Builder *builder, const char *name) {
    Project *project = builder->project;
    uint32_t id = names_add(project->document_names, name);
    if (id >= builder->document_room) {
        builder->document_room = 2 * id + 16;
        project->documents = g_renew(Document, project->documents, builder->document_room);
    }
    project->documents[id] = (Document){.length = UNKNOWN_LENGTH, .round = NO_ROUND};
    g_array_set_size(builder->document_notes, id + 1);
    return id;
}

/* Line ends after the last line move no position, and NVivo for Mac writes one more than for Windows. */
static size_t size_that_matters(const Text *text) {
    size_t size = text->size;
    while (size > 0 && text->bytes[size - 1] == '\n')
        size--;
    return size;
}

static gboolean texts_equal(const void *left, const void *right) {
    const Text *a = left, *b = right;
    return a == b || (size_that_matters(a) == size_that_matters(b) &&
                      memcmp(a->bytes, b->bytes, MIN(a->size, b->size)) == 0);
}

static void report_difference(Builder *builder, uint32_t id, const Text *other, Place place) {
    const Text *text = builder->project->documents[id].text;
    size_t byte = 0;
    while (text->bytes[byte] == other->bytes[byte])
        byte++;
    while ((text->bytes[byte] & 0xC0) == 0x80)
        byte--;
    int64_t position = text_position(text, byte);
    size_t from = text_byte(text, MAX(position - CONTEXT_BEFORE, 0));
    problems_error(builder->problems, place,
                   "the text of \"%s\" differs from that in %s, first at position %" PRId64
                   ": %s here, %s there; coders must code the same text, so export it again or ignore it",
                   names_at(builder->project->document_names, id), builder_note_on(builder, id)->text_from,
                   position, problems_excerpt(builder->problems, other->bytes + from, -1),
                   problems_excerpt(builder->problems, text->bytes + from, -1));
    builder_note_on(builder, id)->unreadable = true;
}

static void merge_length(Builder *builder, uint32_t id, int64_t length, Place place) {
    Document *document = &builder->project->documents[id];
    if (length == UNKNOWN_LENGTH || length == document->length)
        return;
    if (document->length == UNKNOWN_LENGTH) {
        document->length = length;
        builder_note_on(builder, id)->text_from = place.file;
        return;
    }
    problems_error(builder->problems, place,
                   "\"%s\" has a length of %" PRId64 " here, but of %" PRId64
                   " in %s; correct the length, or leave it out where there is a text",
                   names_at(builder->project->document_names, id), length, document->length,
                   builder_note_on(builder, id)->text_from);
    builder_note_on(builder, id)->unreadable = true;
}

static void merge_text(Builder *builder, uint32_t id, Text *text, Place place) {
    Document *document = &builder->project->documents[id];
    if (text && document->text && !texts_equal(text, document->text)) {
        report_difference(builder, id, text, place);
    } else if (text && (!document->text || text->size > document->text->size)) {
        merge_length(builder, id, document->text ? UNKNOWN_LENGTH : text->length, place);
        text_unref(document->text);
        document->text = text_ref(text);
        document->length = text->length;
    }
}

static IdList merge_coders(Builder *builder, const Source *source, IdList known, const GArray *handles,
                           Place place) {
    if (!handles)
        return known;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_array_append_vals(ids, known.ids, known.count);
    for (guint i = 0; i < handles->len; i++) {
        uint32_t id =
            builder_meaning(builder, source, KIND_CODER, g_array_index(handles, uint32_t, i), place);
        if (id < IGNORED)
            g_array_append_val(ids, id);
    }
    return ids_settle(builder->project->pool, ids);
}

static void merge_range(Builder *builder, uint32_t id, const DocumentDraft *draft) {
    Document *document = &builder->project->documents[id];
    if (!draft->has_range)
        return;
    if (document->has_range && memcmp(&document->range, &draft->range, sizeof(Range)) != 0)
        problems_error(builder->problems, draft->place,
                       "an earlier project file gives \"%s\" another range; make them alike", draft->name);
    document->has_range = true;
    document->range = draft->range;
}

static void merge_round(Builder *builder, const Source *source, uint32_t id, const DocumentDraft *draft) {
    if (!draft->round)
        return;
    uint16_t round = builder_meaning(builder, source, KIND_ROUND,
                                     source_handle(source, KIND_ROUND, draft->round), draft->place);
    if (builder->project->documents[id].round == NO_ROUND)
        builder->project->documents[id].round = round;
    uint32_t handle = source_handle(source, KIND_DOCUMENT, draft->name);
    if (handle != NO_ID)
        source_mention(source, KIND_DOCUMENT, handle)->round = round;
}

/* As for a segment: its own round, else its source's, else its document's. */
static uint16_t round_of_pass(Builder *builder, const Source *source, uint32_t id, const DocumentDraft *draft,
                              uint32_t handle) {
    if (handle == NO_ID && source->round != NO_ROUND)
        handle = source->round;
    if (handle == NO_ID && draft->round)
        handle = source_handle(source, KIND_ROUND, draft->round);
    return handle == NO_ID ? builder->project->documents[id].round
                           : builder_meaning(builder, source, KIND_ROUND, handle, draft->place);
}

static void merge_passes(Builder *builder, const Source *source, uint32_t id, const DocumentDraft *draft) {
    if (!draft->before_edits)
        return;
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(Pass));
    for (guint i = 0; i < draft->before_edits->len; i++) {
        const PassDraft *given = &g_array_index(draft->before_edits, PassDraft, i);
        Pass pass = {.round = round_of_pass(builder, source, id, draft, given->round),
                     .coders = merge_coders(builder, source, (IdList){0}, given->coders, draft->place),
                     .unselected = (const Range *)given->ranges->data,
                     .unselected_count = given->ranges->len};
        g_array_append_val(passes, pass);
    }
    arrange_add_passes(builder->project, &builder->project->documents[id], passes);
}

static void merge_declaration(Builder *builder, const Source *source, uint32_t id,
                              const DocumentDraft *draft) {
    Document *document = &builder->project->documents[id];
    DocumentNote *note = builder_note_on(builder, id);
    merge_text(builder, id, draft->text, draft->place);
    merge_length(builder, id, draft->length, draft->place);
    merge_range(builder, id, draft);
    merge_round(builder, source, id, draft);
    merge_passes(builder, source, id, draft);
    note->unreadable = note->unreadable || (draft->file && !draft->text);
    if (draft->file && !document->file)
        document->file = pool_keep(builder->project->input_pool, g_strdup(draft->file));
    if (draft->read_by && !note->stated_by)
        note->stated_by = source_outermost(source);
    document->read_by_stated = document->has_read_by = document->has_read_by || draft->read_by;
    document->read_by = merge_coders(builder, source, document->read_by, draft->read_by, draft->place);
    document->in_progress =
        merge_coders(builder, source, document->in_progress, draft->in_progress, draft->place);
}

static void declare_documents(Builder *builder, const Source *source) {
    Names *names = builder->project->document_names;
    uint32_t earlier = names_count(names);
    for (guint i = 0; i < source->documents->len; i++) {
        const DocumentDraft *draft = &g_array_index(source->documents, DocumentDraft, i);
        if (builder_ignores(builder, KIND_DOCUMENT, draft->name))
            continue;
        uint32_t id = names_match_among(names, draft->name, earlier);
        merge_declaration(builder, source, id == NO_ID ? add_document(builder, draft->name) : id, draft);
    }
}

static void resolve_by_name(Builder *builder, const Source *source) {
    Names *names = builder->project->document_names;
    bool typed = source_is_typed(source);
    uint32_t loose = typed ? NO_ID : names_count(names);
    for (uint32_t handle = 0; handle < source_mention_count(source, KIND_DOCUMENT); handle++) {
        Mention *mention = source_mention(source, KIND_DOCUMENT, handle);
        if (mention->id == IGNORED || mention->match != MATCH_BY_NAME || (typed && !mention->used))
            continue;
        g_autofree char *name = name_trim(mention->name);
        mention->id = names_find(names, mention->name);
        if (mention->id == NO_ID)
            mention->id = names_match_among(names, name, loose);
        bool held = typed && !mention->text && source_is_held_to_list(source, KIND_DOCUMENT);
        if (mention->id == NO_ID && *name && !held)
            mention->id = add_document(builder, name);
        if (mention->id != NO_ID)
            merge_text(builder, mention->id, mention->text, mention->place);
    }
}

/* The documents that have one text, and how many of them the current input has claimed. */
typedef struct {
    GArray *ids;
    const Source *source;
    uint32_t claimed;
} Twins;

static void twins_free(void *data) {
    g_array_unref(((Twins *)data)->ids);
    g_free(data);
}

static guint hash_text(const void *text) {
    return g_string_hash(&(GString){.str = ((const Text *)text)->bytes, .len = size_that_matters(text)});
}

static Twins *twins_of(GHashTable *by_text, Text *text) {
    Twins *twins = g_hash_table_lookup(by_text, text);
    if (!twins) {
        twins = g_new0(Twins, 1);
        twins->ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
        g_hash_table_insert(by_text, text, twins);
    }
    return twins;
}

static void index_ignored_texts(const Builder *builder, GHashTable *by_text, const Source *source) {
    const uint32_t ignored = IGNORED;
    for (guint i = 0; i < source->documents->len; i++) {
        const DocumentDraft *draft = &g_array_index(source->documents, DocumentDraft, i);
        if (draft->text && builder_ignores(builder, KIND_DOCUMENT, draft->name))
            g_array_append_val(twins_of(by_text, draft->text)->ids, ignored);
    }
    for (uint32_t handle = 0; handle < source_mention_count(source, KIND_DOCUMENT); handle++) {
        const Mention *mention = source_mention(source, KIND_DOCUMENT, handle);
        if (mention->text && mention->id == IGNORED)
            g_array_append_val(twins_of(by_text, mention->text)->ids, ignored);
    }
}

static GHashTable *index_texts(const Builder *builder) {
    GHashTable *by_text = g_hash_table_new_full(hash_text, texts_equal, NULL, twins_free);
    for (uint32_t id = 0; id < names_count(builder->project->document_names); id++)
        if (builder->project->documents[id].text)
            g_array_append_val(twins_of(by_text, builder->project->documents[id].text)->ids, id);
    for (guint i = 0; i < builder->sources->len; i++)
        index_ignored_texts(builder, by_text, g_ptr_array_index(builder->sources, i));
    return by_text;
}

/* Under the proposed name, or under a numbered one where another text has that. */
static uint32_t add_by_text(Builder *builder, const Mention *mention) {
    Names *names = builder->project->document_names;
    uint32_t id = names_find(names, mention->name);
    g_autofree char *name = g_strdup(mention->name);
    for (uint32_t number = 2; id != NO_ID && builder->project->documents[id].text; number++) {
        if (number > MOST_NUMBERS_TRIED) /* or many namesakes would take quadratic time */
            number = MAX(number, names_count(names) + 1);
        g_free(name);
        name = g_strdup_printf("%s (%u)", mention->name, number);
        id = names_find(names, name);
    }
    return id == NO_ID ? add_document(builder, name) : id;
}

static void resolve_by_text(Builder *builder, const Source *source, GHashTable **by_text) {
    for (uint32_t handle = 0; handle < source_mention_count(source, KIND_DOCUMENT); handle++) {
        Mention *mention = source_mention(source, KIND_DOCUMENT, handle);
        if (mention->match != MATCH_BY_TEXT)
            continue;
        if (!*by_text)
            *by_text = index_texts(builder);
        Twins *twins = twins_of(*by_text, mention->text);
        if (twins->source != source)
            *twins = (Twins){twins->ids, source, 0};
        if (twins->claimed == twins->ids->len) {
            uint32_t id = builder_ignores(builder, KIND_DOCUMENT, mention->name)
                              ? IGNORED
                              : add_by_text(builder, mention);
            g_array_append_val(twins->ids, id);
        }
        mention->id = g_array_index(twins->ids, uint32_t, twins->claimed++);
        if (mention->id != IGNORED)
            merge_text(builder, mention->id, mention->text, mention->place);
    }
}

static void check_ranges(Builder *builder, const Source *source) {
    for (guint i = 0; i < source->documents->len; i++) {
        const DocumentDraft *draft = &g_array_index(source->documents, DocumentDraft, i);
        uint32_t id = draft->has_range ? names_match(builder->project->document_names, draft->name) : NO_ID;
        int64_t length = id == NO_ID ? UNKNOWN_LENGTH : builder->project->documents[id].length;
        if (length != UNKNOWN_LENGTH && draft->range.end > length)
            problems_error(builder->problems, draft->place,
                           "the range ends at %" PRId64 ", past the end of \"%s\"; end it at %" PRId64
                           " or before",
                           draft->range.end, draft->name, length);
    }
}

/* What a project file says of a document under a mistyped name would otherwise go unheeded. */
static void warn_of_unmatched(Builder *builder, const Source *source, Names *brought) {
    for (guint i = 0; i < source->documents->len; i++) {
        const DocumentDraft *draft = &g_array_index(source->documents, DocumentDraft, i);
        if (draft->length != UNKNOWN_LENGTH || draft->file || draft->text ||
            names_match(brought, draft->name) != NO_ID ||
            builder_ignores(builder, KIND_DOCUMENT, draft->name))
            continue;
        const char *likely =
            builder->problems->warnings < MOST_ELABORATED ? names_suggest(brought, draft->name) : NULL;
        g_autofree char *advice =
            likely ? g_strdup_printf("did you mean \"%s\"?", likely) : g_strdup("check its name");
        problems_warn(builder->problems, draft->place, "no input has the document \"%s\"; %s", draft->name,
                      advice);
    }
}

static void check_declared_against_exports(Builder *builder) {
    Source **sources = (Source **)builder->sources->pdata;
    g_autoptr(Names) brought = names_new();
    bool declared = false, exported = false;
    for (guint i = 0; i < builder->sources->len; i++) {
        declared = declared || sources[i]->documents->len;
        exported = exported || !source_is_typed(sources[i]);
    }
    for (guint i = 0; declared && exported && i < builder->sources->len; i++)
        for (uint32_t handle = 0; handle < source_mention_count(sources[i], KIND_DOCUMENT); handle++)
            names_add(brought, source_mention(sources[i], KIND_DOCUMENT, handle)->name);
    for (guint i = 0; names_count(brought) && i < builder->sources->len; i++)
        warn_of_unmatched(builder, sources[i], brought);
}

/* Typed inputs come last, since they refer to documents that the others bring. */
void resolve_documents(Builder *builder) {
    Source **sources = (Source **)builder->sources->pdata;
    guint count = builder->sources->len;
    g_autoptr(GHashTable) by_text = NULL;
    for (guint i = 0; i < count; i++)
        declare_documents(builder, sources[i]);
    for (guint i = 0; i < count; i++)
        if (!source_is_typed(sources[i]))
            resolve_by_name(builder, sources[i]);
    for (guint i = 0; i < count; i++)
        resolve_by_text(builder, sources[i], &by_text);
    for (guint i = 0; i < count; i++)
        if (source_is_typed(sources[i]))
            resolve_by_name(builder, sources[i]);
    for (guint i = 0; i < count; i++)
        check_ranges(builder, sources[i]);
    check_declared_against_exports(builder);
}
