/* Places drafts by their quotes, and checks the quotes of those that have offsets too. */
#include "base/work.h"
#include "model/draft.h"
#include "model/misquote.h"
#include "model/search.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Builder *builder;
    Drafts *drafts;
    Query *queries; /* by document; a tag is an index in the drafts' quotes */
    size_t *ends;   /* of each document's queries */
    Miscounts *miscounts;
} Placer;

static const DraftWords *quote_at(const Placer *placer, uint32_t index) {
    return &g_array_index(placer->drafts->quotes, DraftWords, index);
}

static Segment *draft_of(const Placer *placer, const DraftWords *quote) {
    return &g_array_index(placer->drafts->segments, Segment, quote->draft);
}

static bool has_offsets(const Placer *placer, const DraftWords *quote) {
    return g_array_index(placer->drafts->notes, DraftNote, quote->draft).placing == PLACED_BY_BOTH;
}

static const Text *text_of(const Placer *placer, const DraftWords *quote) {
    uint32_t document = draft_of(placer, quote)->document;
    return document == NO_ID ? NULL : placer->builder->project->documents[document].text;
}

/* Reports a fault in a quote, of which `detail` is the rest, and drops its draft. */
static void refuse(Placer *placer, const DraftWords *quote, char *detail) {
    Builder *builder = placer->builder;
    Segment *draft = draft_of(placer, quote);
    if (!builder_note_on(builder, draft->document)->unreadable)
        problems_error(builder->problems, builder_place_of(builder, placer->drafts, quote->draft),
                       "the quote %s %s", problems_excerpt(builder->problems, quote->text, -1), detail);
    draft->document = NO_ID;
    g_free(detail);
}

static const char *document_name(const Placer *placer, const DraftWords *quote) {
    return names_at(placer->builder->project->document_names, draft_of(placer, quote)->document);
}

/* A spreadsheet's cell comes without the white space at its ends. */
static bool stands_padded(const Text *text, const char *quote, Range range) {
    if (range.start < 0 || range.end < range.start || range.end > text->length)
        return false;
    size_t first = text_byte(text, range.start);
    g_autofree char *passage = g_strndup(text->bytes + first, text_byte(text, range.end) - first);
    g_autofree char *trimmed = name_trim(passage);
    return strcmp(trimmed, quote) == 0;
}

static void check_quote(Placer *placer, const DraftWords *quote, const Text *text) {
    const Segment *draft = draft_of(placer, quote);
    Range given = {draft->start, draft->end};
    if (search_stands_at(text, quote->text, given.start, given.end) ||
        (builder_source_of(placer->builder, draft)->is_export && stands_padded(text, quote->text, given)))
        return;
    size_t first = text_byte(text, CLAMP(given.start, 0, text->length));
    size_t last = MAX(text_byte(text, CLAMP(given.end, 0, text->length)), first);
    g_autofree char *why = builder_can_elaborate(placer->builder)
                               ? misquote_explain_offsets(placer->miscounts, text, quote->text, given)
                               : g_strdup("correct the offsets or the quote");
    refuse(placer, quote,
           g_strdup_printf(
               "is not at %" PRId64 " to %" PRId64 " of \"%s\", which holds %s; %s", given.start, given.end,
               document_name(placer, quote),
               problems_excerpt(placer->builder->problems, text->bytes + first, (gssize)(last - first)),
               why));
}

static void apply_answer(Placer *placer, const Query *query) {
    const DraftWords *quote = quote_at(placer, query->tag);
    const Text *text = text_of(placer, quote);
    const char *document = document_name(placer, quote);
    if (query->found == 0) {
        g_autofree char *why = builder_can_elaborate(placer->builder)
                                   ? misquote_explain_absence(placer->builder->problems, text, quote->text)
                                   : g_strdup("copy it exactly");
        refuse(placer, quote, g_strdup_printf("is not in \"%s\"; %s", document, why));
    } else if (query->found > 1 && quote->occurrence == 0) {
        refuse(
            placer, quote,
            g_strdup_printf("stands %u times in \"%s\"; quote more of the passage, or say which is meant, as "
                            "in occurrence: 2",
                            query->found, document));
    } else if (query->found < query->wanted) {
        refuse(placer, quote,
               g_strdup_printf("has no occurrence %u in \"%s\"; the last is %u", query->wanted, document,
                               query->found));
    } else {
        draft_of(placer, quote)->start = query->start;
        draft_of(placer, quote)->end = query->end;
    }
}

static bool needs_search(const Placer *placer, const DraftWords *quote) {
    return text_of(placer, quote) && !has_offsets(placer, quote);
}

static size_t gather_queries(Placer *placer) {
    uint32_t documents = names_count(placer->builder->project->document_names);
    size_t *next = placer->ends = g_new0(size_t, documents + 1);
    for (uint32_t i = 0; i < placer->drafts->quotes->len; i++)
        if (needs_search(placer, quote_at(placer, i)))
            next[draft_of(placer, quote_at(placer, i))->document + 1]++;
    for (uint32_t document = 0; document < documents; document++)
        next[document + 1] += next[document];
    placer->queries = g_new(Query, next[documents]);
    for (uint32_t i = 0; i < placer->drafts->quotes->len; i++) {
        const DraftWords *quote = quote_at(placer, i);
        if (needs_search(placer, quote))
            placer->queries[next[draft_of(placer, quote)->document]++] =
                (Query){.quote = quote->text, .wanted = MAX(quote->occurrence, 1), .tag = i};
    }
    return next[documents];
}

static void search_document(size_t document, void *data) {
    const Placer *placer = data;
    size_t first = document ? placer->ends[document - 1] : 0, count = placer->ends[document] - first;
    if (count)
        search_quotes(placer->builder->project->documents[document].text, placer->queries + first, count);
}

void place_quotes(Builder *builder, Drafts *drafts) {
    if (drafts->quotes->len == 0)
        return;
    Placer placer = {.builder = builder, .drafts = drafts, .miscounts = miscounts_new()};
    size_t count = gather_queries(&placer);
    work_run(names_count(builder->project->document_names), 20.0 * (double)count, search_document, &placer);
    g_autofree uint32_t *answer_of = g_new0(uint32_t, drafts->quotes->len);
    for (uint32_t i = 0; i < count; i++)
        answer_of[placer.queries[i].tag] = i;
    for (uint32_t i = 0; i < drafts->quotes->len; i++) {
        const DraftWords *quote = quote_at(&placer, i);
        if (needs_search(&placer, quote))
            apply_answer(&placer, &placer.queries[answer_of[i]]);
        else if (text_of(&placer, quote))
            check_quote(&placer, quote, text_of(&placer, quote));
        else if (draft_of(&placer, quote)->document != NO_ID && !has_offsets(&placer, quote))
            refuse(
                &placer, quote,
                g_strdup_printf("cannot be placed, as \"%s\" has no text; give the document a file or a text "
                                "in a project file",
                                document_name(&placer, quote)));
    }
    miscounts_free(placer.miscounts);
    g_free(placer.queries);
    g_free(placer.ends);
}
