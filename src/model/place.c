/* Turns drafts into segments and excerpts: handles become ids, and each gets a range within its document. */
#include "base/limits.h"
#include "model/arrange.h"
#include "model/draft.h"

#include <inttypes.h>

static Segment *draft_at(const Drafts *drafts, size_t index) {
    return &g_array_index(drafts->segments, Segment, index);
}

static Placing placing_at(const Drafts *drafts, size_t index) {
    return g_array_index(drafts->notes, DraftNote, index).placing;
}

/* A new message, or NULL for a sound range. */
static char *range_fault(const Project *project, const Segment *draft) {
    int64_t length = project->documents[draft->document].length;
    if (draft->start < 0)
        return g_strdup_printf("the start is %" PRId64 "; positions count from 0", draft->start);
    if (draft->end <= draft->start)
        return g_strdup_printf("the end, %" PRId64 ", must be greater than the start, %" PRId64
                               "; the end is the first position after the passage",
                               draft->end, draft->start);
    if (draft->end > LIMIT_LENGTH)
        return g_strdup("the end is past the limit of 2^40 for a document's length; count in larger units");
    if (length != UNKNOWN_LENGTH && draft->end > length)
        return g_strdup_printf("the end, %" PRId64 ", is past the end of \"%s\", whose length is %" PRId64
                               "; check that this is the text that was coded",
                               draft->end, names_at(project->document_names, draft->document), length);
    return NULL;
}

static void settle_range(Builder *builder, Drafts *drafts, size_t index) {
    Segment *draft = draft_at(drafts, index);
    Placing placing = placing_at(drafts, index);
    if (draft->document == NO_ID || placing == PLACED_BY_EXCERPT)
        return;
    if (placing == PLACED_ON_ALL) {
        draft->whole = true;
        draft->start = 0;
        draft->end = MAX(builder->project->documents[draft->document].length, 0);
        return;
    }
    char *fault = range_fault(builder->project, draft);
    if (!fault)
        return;
    if (!builder_note_on(builder, draft->document)->unreadable)
        problems_error(builder->problems, builder_place_of(builder, drafts, index), "%s", fault);
    draft->document = NO_ID;
    g_free(fault);
}

static void settle_ranges(Builder *builder, Drafts *drafts) {
    place_quotes(builder, drafts);
    for (size_t i = 0; i < drafts->segments->len; i++)
        settle_range(builder, drafts, i);
}

typedef struct {
    Excerpt excerpt;
    uint32_t document;
    uint64_t cutters; /* a bit for the coder who made it; none for a project file's */
} Cut;

static int compare_cuts(const void *left, const void *right) {
    const Cut *a = left, *b = right;
    if (a->document != b->document)
        return a->document < b->document ? -1 : 1;
    return range_compare(&a->excerpt.range, &b->excerpt.range);
}

/* Whether a coder has an excerpt that another overlaps without having it too. */
static bool coders_cut_differently(const Cut *cuts, size_t count) {
    Cut chain = {.document = NO_ID};
    for (size_t i = 0; i < count;) {
        Cut cut = cuts[i];
        for (; i < count && compare_cuts(&cut, &cuts[i]) == 0; i++)
            cut.cutters |= cuts[i].cutters;
        if (!cut.cutters)
            continue;
        if (cut.document != chain.document || cut.excerpt.range.start >= chain.excerpt.range.end)
            chain = cut;
        if (cut.cutters != chain.cutters)
            return true;
        chain.excerpt.range.end = MAX(chain.excerpt.range.end, cut.excerpt.range.end);
    }
    return false;
}

/* One who made excerpts but coded nothing is no coder of the project, and has only a handle. */
static uint64_t cutter_bit(const Mention *coder, uint32_t handle) {
    return UINT64_C(1) << (coder->id == NO_ID ? ~handle : coder->id) % 64;
}

static GArray *sorted_cuts(Builder *builder) {
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    for (size_t i = 0; i < builder->excerpts.segments->len; i++) {
        const Segment *draft = draft_at(&builder->excerpts, i);
        const Mention *coder = draft->coder == NO_ID ? NULL
                                                     : source_mention(builder_source_of(builder, draft),
                                                                      KIND_CODER, draft->coder);
        Cut cut = {{g_ptr_array_index(builder->excerpt_names, i), {draft->start, draft->end}},
                   draft->document,
                   coder ? cutter_bit(coder, draft->coder) : 0};
        if (draft->document != NO_ID && (!coder || coder->id != IGNORED))
            g_array_append_val(cuts, cut);
    }
    g_array_sort(cuts, compare_cuts);
    return cuts;
}

static void attach_excerpts(Project *project, const Cut *cuts, size_t count, bool with_exports) {
    Range *range = pool_keep(project->input_pool, g_new(Range, count));
    Excerpt *named = pool_keep(project->input_pool, g_new(Excerpt, count));
    for (size_t i = 0; i < count; i++) {
        Document *document = &project->documents[cuts[i].document];
        Excerpt excerpt = cuts[i].excerpt;
        bool repeated = document->excerpt_count && range_compare(range - 1, &excerpt.range) == 0;
        if ((cuts[i].cutters && !with_exports) ||
            (repeated && (!excerpt.name || g_strcmp0(excerpt.name, named[-1].name) == 0)))
            continue;
        if (document->excerpt_count == 0) {
            document->excerpts = range;
            document->named_excerpts = named;
        }
        if (!repeated) {
            *range++ = excerpt.range;
            document->excerpt_count++;
        }
        *named++ = (Excerpt){pool_keep(project->input_pool, g_strdup(excerpt.name)), excerpt.range};
        document->named_excerpt_count++;
    }
}

void place_excerpts(Builder *builder) {
    Drafts *drafts = &builder->excerpts;
    for (size_t i = 0; i < drafts->segments->len; i++) {
        Segment *draft = draft_at(drafts, i);
        uint32_t id = builder_meaning(builder, builder_source_of(builder, draft), KIND_DOCUMENT,
                                      draft->document, builder_place_of(builder, drafts, i));
        draft->document = id == IGNORED ? NO_ID : id;
        draft->code = id; /* so that the segments on it can tell an ignored document from a fault */
    }
    settle_ranges(builder, drafts);
    g_autoptr(GArray) cuts = sorted_cuts(builder);
    bool free_segments = coders_cut_differently((Cut *)cuts->data, cuts->len);
    if (free_segments)
        builder_remark(builder, "Coders cut the text differently, so the excerpts count as free segments.");
    attach_excerpts(builder->project, (Cut *)cuts->data, cuts->len, !free_segments);
}

/* Counts the segment if one of its names is ignored. */
static bool skip_ignored(Builder *builder, const Source *source, const Segment *draft) {
    const char *what = NULL;
    if (source_mention(source, KIND_CODER, draft->coder)->id == IGNORED)
        what = "segments by ignored coders";
    else if (draft->document != NO_ID &&
             source_mention(source, KIND_DOCUMENT, draft->document)->id == IGNORED)
        what = "segments in ignored documents";
    else if (source_mention(source, KIND_CODE, draft->code)->id == IGNORED)
        what = "segments with ignored codes";
    if (what)
        builder_skip(builder, what, 1);
    return what;
}

static const Segment *find_excerpt(Builder *builder, const Source *source, const char *name, Place place) {
    uint32_t id = names_match(source->excerpt_names, name);
    if (id != NO_ID)
        return draft_at(&builder->excerpts, g_array_index(source->excerpts, uint32_t, id));
    const char *likely = builder_can_elaborate(builder) ? names_suggest(source->excerpt_names, name) : NULL;
    const char *shown = problems_excerpt(builder->problems, name, -1); /* it may be the passage itself */
    if (likely)
        problems_error(builder->problems, place, "there is no excerpt %s; did you mean \"%s\"?", shown,
                       likely);
    else
        problems_error(builder->problems, place,
                       "there is no excerpt %s; declare it under excerpts, or give the words as a quote",
                       shown);
    return NULL;
}

/* Returns the excerpt's document. */
static uint32_t lay_on_excerpt(Builder *builder, Segment *draft, const char *name, Place place) {
    const Source *source = builder_source_of(builder, draft);
    const Segment *excerpt = find_excerpt(builder, source, name, place);
    if (!excerpt)
        return NO_ID;
    builder_skip(builder, "segments in ignored documents", excerpt->code == IGNORED);
    uint32_t named = draft->document == NO_ID
                         ? excerpt->document
                         : builder_meaning(builder, source, KIND_DOCUMENT, draft->document, place);
    if (named != excerpt->document && named != NO_ID && excerpt->document != NO_ID)
        problems_error(builder->problems, place, "the excerpt \"%s\" is in \"%s\"; leave the document out",
                       name, names_at(builder->project->document_names, excerpt->document));
    draft->start = excerpt->start;
    draft->end = excerpt->end;
    return excerpt->document;
}

static void check_reader(Builder *builder, const Source *source, const Segment *segment, Place place) {
    const Project *project = builder->project;
    const Document *document = &project->documents[segment->document];
    if (!document->has_read_by || ids_contain(document->read_by, segment->coder) ||
        ids_contain(document->in_progress, segment->coder) ||
        builder_note_on(builder, segment->document)->stated_by != source_outermost(source))
        return;
    problems_error(builder->problems, place,
                   "\"%s\" coded \"%s\" but is not in its read_by; add them there, or to its in_progress",
                   names_at(project->coder_names, segment->coder),
                   names_at(project->document_names, segment->document));
}

static uint16_t round_of(Builder *builder, const Source *source, const Segment *draft, uint32_t document,
                         Place place) {
    if (draft->round != NO_ROUND)
        return builder_meaning(builder, source, KIND_ROUND, draft->round, place);
    if (draft->document != NO_ID && source_mention(source, KIND_DOCUMENT, draft->document)->round != NO_ROUND)
        return source_mention(source, KIND_DOCUMENT, draft->document)->round;
    return document == NO_ID ? NO_ROUND : builder->project->documents[document].round;
}

static void resolve_segment(Builder *builder, Segment *draft, const char *excerpt, Place place) {
    const Source *source = builder_source_of(builder, draft);
    if (skip_ignored(builder, source, draft)) {
        draft->document = NO_ID;
        return;
    }
    draft->coder = builder_meaning(builder, source, KIND_CODER, draft->coder, place);
    uint32_t document = excerpt ? lay_on_excerpt(builder, draft, excerpt, place)
                                : builder_meaning(builder, source, KIND_DOCUMENT, draft->document, place);
    draft->code = builder_meaning(builder, source, KIND_CODE, draft->code, place);
    draft->round = round_of(builder, source, draft, document, place);
    draft->document = document;
    if (document != NO_ID && draft->coder != NO_ID)
        check_reader(builder, source, draft, place);
}

void place_segments(Builder *builder) {
    Drafts *drafts = &builder->segments;
    for (size_t i = 0, named = 0; i < drafts->segments->len; i++) {
        const char *excerpt = placing_at(drafts, i) == PLACED_BY_EXCERPT
                                  ? g_array_index(drafts->excerpt_names, DraftWords, named++).text
                                  : NULL;
        resolve_segment(builder, draft_at(drafts, i), excerpt, builder_place_of(builder, drafts, i));
    }
    settle_ranges(builder, drafts);
}
