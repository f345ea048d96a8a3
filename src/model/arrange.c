#include "model/arrange.h"

#include "base/work.h"

#include <stdlib.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

int range_compare(const void *left, const void *right) {
    const Range *a = left, *b = right;
    return a->start != b->start ? ORDER(a->start, b->start) : ORDER(a->end, b->end);
}

/* What was coded in no round comes before every round. */
static int round_rank(uint16_t round) {
    return round == NO_ROUND ? -1 : round;
}

int segment_compare(const Segment *a, const Segment *b) {
    if (a->round != b->round)
        return ORDER(round_rank(a->round), round_rank(b->round));
    if (a->start != b->start)
        return ORDER(a->start, b->start);
    if (a->end != b->end)
        return ORDER(a->end, b->end);
    return a->coder != b->coder ? ORDER(a->coder, b->coder) : ORDER(a->code, b->code);
}

static int compare_as_read(const void *left, const void *right) {
    const Segment *a = left, *b = right;
    int order = segment_compare(a, b);
    if (order)
        return order;
    return a->source != b->source ? ORDER(a->source, b->source) : ORDER(a->line, b->line);
}

typedef struct {
    Segment *segments;
    size_t *ends; /* of each document's segments */
} Grouped;

static size_t *group_by_document(Project *project) {
    uint32_t documents = names_count(project->document_names);
    size_t *next = g_new0(size_t, documents + 1);
    bool grouped = true;
    for (size_t i = 0; i < project->segment_count; i++) {
        next[project->segments[i].document + 1]++;
        grouped = grouped && (i == 0 || project->segments[i - 1].document <= project->segments[i].document);
    }
    for (uint32_t document = 0; document < documents; document++)
        next[document + 1] += next[document];
    Segment *moved = grouped ? NULL : g_new(Segment, project->segment_count);
    for (size_t i = 0; i < project->segment_count; i++) {
        size_t slot = next[project->segments[i].document]++;
        if (moved)
            moved[slot] = project->segments[i];
    }
    if (moved) {
        g_free(project->segments);
        project->segments = moved;
    }
    return next;
}

static void sort_document(size_t document, void *data) {
    const Grouped *grouped = data;
    size_t first = document ? grouped->ends[document - 1] : 0, end = grouped->ends[document];
    for (size_t i = first + 1; i < end; i++) {
        if (compare_as_read(&grouped->segments[i - 1], &grouped->segments[i]) > 0) {
            qsort(grouped->segments + first, end - first, sizeof(Segment), compare_as_read);
            return;
        }
    }
}

void arrange_segments(Project *project) {
    g_autofree size_t *ends = group_by_document(project);
    Grouped grouped = {project->segments, ends};
    work_run(names_count(project->document_names), (double)project->segment_count, sort_document, &grouped);
}

static int compare_passes(const void *left, const void *right) {
    return ORDER(round_rank(((const Pass *)left)->round), round_rank(((const Pass *)right)->round));
}

static Pass unite_passes(GPtrArray *pool, const Pass *first, const Pass *end) {
    g_autoptr(GArray) coders = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    for (const Pass *pass = first; pass < end; pass++) {
        g_array_append_vals(coders, pass->coders.ids, pass->coders.count);
        g_array_append_vals(ranges, pass->unselected, pass->unselected_count);
    }
    g_array_sort(ranges, range_compare);
    Pass united = {.round = first->round, .coders = ids_settle(pool, coders)};
    united.unselected = pool_keep(pool, g_array_steal(ranges, &united.unselected_count));
    return united;
}

void arrange_add_passes(Project *project, Document *document, GArray *passes) {
    g_array_sort(g_array_append_vals(passes, document->passes, document->pass_count), compare_passes);
    const Pass *given = (const Pass *)passes->data;
    Pass *united = pool_keep(project->pool, g_new(Pass, passes->len));
    document->passes = united;
    document->pass_count = 0;
    for (guint first = 0, end = 0; first < passes->len; first = end) {
        while (end < passes->len && given[end].round == given[first].round)
            end++;
        united[document->pass_count++] = unite_passes(project->pool, given + first, given + end);
    }
}

typedef struct {
    Project *project;
    size_t next;  /* the first segment that is in no pass yet */
    bool *listed; /* by coder, while a pass is being made */
    GArray *coders, *passes;
} Divider;

static const Segment *next_segment(const Divider *divider, uint32_t document) {
    const Project *project = divider->project;
    if (divider->next == project->segment_count || project->segments[divider->next].document != document)
        return NULL;
    return &project->segments[divider->next];
}

static void add_pass(Divider *divider, uint32_t document, Pass pass) {
    g_array_set_size(divider->coders, 0);
    g_array_append_vals(divider->coders, pass.coders.ids, pass.coders.count);
    pass.segments = next_segment(divider, document);
    pass.segment_count = 0;
    for (const Segment *segment; (segment = next_segment(divider, document)) && segment->round == pass.round;
         divider->next++, pass.segment_count++) {
        if (!divider->listed[segment->coder])
            g_array_append_val(divider->coders, segment->coder);
        divider->listed[segment->coder] = true;
    }
    pass.coders = ids_settle(divider->project->pool, divider->coders);
    for (uint32_t i = 0; i < pass.coders.count; i++)
        divider->listed[pass.coders.ids[i]] = false;
    g_array_append_val(divider->passes, pass);
}

/* The pass that a document has only because it must have one. */
static bool has_placeholder(const Document *document) {
    return document->pass_count == 1 && !document->passes->coders.count &&
           !document->passes->unselected_count;
}

static void divide_document(Divider *divider, uint32_t id) {
    Document *document = &divider->project->documents[id];
    uint32_t old = next_segment(divider, id) && has_placeholder(document) ? 1 : 0;
    g_array_set_size(divider->passes, 0);
    for (const Segment *segment; (segment = next_segment(divider, id)) || old < document->pass_count;) {
        if (old < document->pass_count &&
            (!segment || round_rank(document->passes[old].round) <= round_rank(segment->round)))
            add_pass(divider, id, document->passes[old++]);
        else
            add_pass(divider, id, (Pass){.round = segment->round});
    }
    if (divider->passes->len == 0)
        add_pass(divider, id, (Pass){.round = document->round});
    document->pass_count = divider->passes->len;
    document->passes = pool_keep(divider->project->pool,
                                 g_memdup2(divider->passes->data, document->pass_count * sizeof(Pass)));
}

void arrange_passes(Project *project) {
    g_autofree bool *listed = g_new0(bool, names_count(project->coder_names));
    g_autoptr(GArray) coders = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(Pass));
    Divider divider = {project, 0, listed, coders, passes};
    for (uint32_t id = 0; id < names_count(project->document_names); id++)
        divide_document(&divider, id);
}

static void note_range(Project *project, const Document *document, Range range, bool whole) {
    project->all_whole = project->all_whole && whole;
    project->all_on_excerpts =
        project->all_on_excerpts && document->excerpt_count &&
        bsearch(&range, document->excerpts, document->excerpt_count, sizeof range, range_compare);
}

static void note_pass(Project *project, const Document *document, const Pass *pass) {
    for (size_t i = 0; i < pass->segment_count; i++) {
        const Segment *segment = &pass->segments[i];
        note_range(project, document, (Range){segment->start, segment->end}, segment->whole);
    }
    for (size_t i = 0; i < pass->unselected_count; i++) {
        Range range = pass->unselected[i];
        note_range(project, document, range, range.start == 0 && range.end == MAX(document->length, 0));
    }
}

void arrange_flags(Project *project) {
    uint32_t documents = names_count(project->document_names);
    project->has_excerpts = false;
    for (uint32_t id = 0; id < documents; id++)
        project->has_excerpts = project->has_excerpts || project->documents[id].excerpt_count > 0;
    project->all_on_excerpts = project->has_excerpts;
    project->all_whole = project->segment_count > 0;
    for (uint32_t id = 0; id < documents && (project->all_on_excerpts || project->all_whole); id++)
        for (uint32_t pass = 0; pass < project->documents[id].pass_count; pass++)
            note_pass(project, &project->documents[id], &project->documents[id].passes[pass]);
}
