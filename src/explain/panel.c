#include "explain/panel.h"

#include "base/work.h"
#include "spans/scope.h"

#include <stdlib.h>
#include <string.h>

static uint32_t words_for(uint32_t bits) {
    return (bits + 63) / 64;
}

/* There is room for the largest domain, or for `most_codes` if that is more. */
static void panel_init(Panel *panel, const Study *study, uint32_t most_codes) {
    size_t most_spans = 1, readers = study->most_readers;
    for (uint32_t sheet = 0; sheet < study->sheet_count; sheet++)
        most_spans = MAX(most_spans, study->sheets[sheet].span_count);
    for (uint32_t domain = 0; domain < names_count(study->project->domain_names); domain++)
        most_codes = MAX(most_codes, study->project->domains[domain].codes.count);
    *panel = (Panel){.study = study,
                     .strokes = g_new(Stroke, most_spans),
                     .by_end = g_new(Stroke, most_spans),
                     .runs = g_new(Run, most_spans),
                     .readers = g_new0(Reader, readers),
                     .order = g_new(uint32_t, readers),
                     .movers = g_new(uint32_t, readers),
                     .last_stroke = g_new0(uint32_t, readers * most_codes),
                     .all_bits = g_new(uint64_t, readers * words_for(most_codes))};
}

static void panel_clear(Panel *panel) {
    g_free(panel->strokes);
    g_free(panel->by_end);
    g_free(panel->runs);
    g_free(panel->readers);
    g_free(panel->order);
    g_free(panel->movers);
    g_free(panel->last_stroke);
    g_free(panel->all_bits);
}

/* Excerpts that are neighbours in number need not be neighbours in the text. */
static bool joins(const Panel *panel, Range earlier, const Span *span) {
    return span->start < earlier.end || (span->start == earlier.end && panel->study->unit != UNIT_EXCERPT);
}

/* `last_stroke` is never cleared: an entry counts only if it names a stroke of that reader and code. */
static void add_to_strokes(Panel *panel, const Span *span, uint32_t bit) {
    uint32_t *last = &panel->last_stroke[(size_t)span->reader * panel->code_count + bit];
    Stroke *stroke = *last < panel->stroke_count ? &panel->strokes[*last] : NULL;
    if (stroke && stroke->reader == span->reader && stroke->bit == bit && joins(panel, stroke->range, span)) {
        stroke->range.end = MAX(stroke->range.end, span->end);
        return;
    }
    *last = panel->stroke_count++;
    panel->strokes[*last] = (Stroke){{span->start, span->end}, span->reader, bit};
}

static void add_to_runs(Panel *panel, const Span *span) {
    Reader *reader = &panel->readers[span->reader];
    uint32_t *link = &reader->first_run;
    if (reader->last_run != NO_ID) {
        Run *last = &panel->runs[reader->last_run];
        if (joins(panel, last->range, span)) {
            last->range.end = MAX(last->range.end, span->end);
            return;
        }
        link = &last->next;
    }
    *link = reader->last_run = panel->run_count++;
    panel->runs[*link] = (Run){{span->start, span->end}, NO_ID};
}

static int compare_ends(const void *a, const void *b) {
    int64_t x = ((const Stroke *)a)->range.end, y = ((const Stroke *)b)->range.end;
    return (x > y) - (x < y);
}

/* Lays out one sheet's share of a scope, which begins at `index`; returns where the next begins. */
static size_t lay_out(Panel *panel, const Scope *scope, size_t index) {
    panel->sheet = scope_span(scope, index)->sheet;
    panel->coders = panel->study->sheets[panel->sheet].readers;
    panel->stroke_count = panel->run_count = 0;
    for (uint32_t reader = 0; reader < panel->coders.count; reader++)
        panel->readers[reader] = (Reader){.first_run = NO_ID, .last_run = NO_ID};
    for (; index < scope->count && scope_span(scope, index)->sheet == panel->sheet; index++) {
        const Span *span = scope_span(scope, index);
        add_to_strokes(panel, span, scope_label(scope, span));
        add_to_runs(panel, span);
    }
    memcpy(panel->by_end, panel->strokes, panel->stroke_count * sizeof(Stroke));
    qsort(panel->by_end, panel->stroke_count, sizeof(Stroke), compare_ends);
    return index;
}

static void visit_group(Panel *panel, Scope scope, const uint32_t *codes, PanelVisit visit, void *data) {
    panel->codes = codes;
    panel->code_count = scope.label_count;
    panel->words = words_for(scope.label_count);
    for (size_t index = 0; index < scope.count && !work_is_stopped();) {
        index = lay_out(panel, &scope, index);
        visit(panel, data);
    }
}

/* In the scope of all, each code is its own label, so its labels serve as a list of codes. */
static void visit_each_group(Panel *panel, const Scopes *scopes, PanelVisit visit, void *data) {
    const Project *project = panel->study->project;
    for (uint32_t domain = 0; domain < names_count(project->domain_names); domain++, panel->group++)
        visit_group(panel, scope_of_domain(scopes, domain), project->domains[domain].codes.ids, visit, data);
    for (uint32_t code = 0; code < names_count(project->code_names); code++, panel->group++)
        if (project->codes[code].domain == NO_ID)
            visit_group(panel, scope_of_code(scopes, code), &scope_of_all(scopes).labels[code], visit, data);
}

void panels_visit(const Study *study, bool pooled, PanelVisit visit, void *data) {
    g_autoptr(Scopes) scopes = scopes_new(study);
    Scope all = scope_of_all(scopes);
    Panel panel;
    panel_init(&panel, study, pooled ? all.label_count : 1);
    if (pooled)
        visit_group(&panel, all, all.labels, visit, data);
    else
        visit_each_group(&panel, scopes, visit, data);
    panel_clear(&panel);
}

static bool starts_at_cursor(const Panel *panel, uint32_t index) {
    return index < panel->stroke_count && panel->strokes[index].range.start == panel->cursor;
}

static bool ends_at_cursor(const Panel *panel, uint32_t index) {
    return index < panel->stroke_count && panel->by_end[index].range.end == panel->cursor;
}

static bool find_change(Panel *panel) {
    if (panel->ended == panel->stroke_count)
        return false;
    panel->cursor = panel->by_end[panel->ended].range.end;
    if (panel->started < panel->stroke_count)
        panel->cursor = MIN(panel->cursor, panel->strokes[panel->started].range.start);
    for (uint32_t i = panel->started; starts_at_cursor(panel, i); i++)
        panel->readers[panel->strokes[i].reader].changing = true;
    for (uint32_t i = panel->ended; ends_at_cursor(panel, i); i++)
        panel->readers[panel->by_end[i].reader].changing = true;
    return true;
}

void panel_rewind(Panel *panel) {
    memset(panel->all_bits, 0, sizeof(uint64_t) * panel->coders.count * panel->words);
    for (uint32_t i = 0; i < panel->coders.count; i++) {
        uint32_t run = panel->readers[i].first_run;
        uint64_t *bits = panel->all_bits + (size_t)i * panel->words;
        panel->readers[i] = (Reader){.bits = bits, .run = run, .first_run = run};
        panel->order[i] = i;
    }
    panel->started = panel->ended = 0;
    find_change(panel);
}

static void toggle(Panel *panel, const Stroke *stroke, int step) {
    Reader *reader = &panel->readers[stroke->reader];
    reader->bits[stroke->bit / 64] ^= UINT64_C(1) << stroke->bit % 64;
    reader->held += step;
}

/* The readers who have just changed go to the back of the order. */
static void settle_readers(Panel *panel) {
    uint32_t stayed = 0, moved = 0;
    for (uint32_t i = 0; i < panel->coders.count; i++) {
        Reader *reader = &panel->readers[panel->order[i]];
        if (!reader->changing) {
            panel->order[stayed++] = panel->order[i];
            continue;
        }
        panel->movers[moved++] = panel->order[i];
        reader->changing = false;
        reader->since = panel->cursor;
        if (panel->runs[reader->run].range.end == panel->cursor)
            reader->run = panel->runs[reader->run].next;
    }
    memcpy(panel->order + stayed, panel->movers, moved * sizeof(uint32_t));
}

bool panel_advance(Panel *panel) {
    while (starts_at_cursor(panel, panel->started))
        toggle(panel, &panel->strokes[panel->started++], 1);
    while (ends_at_cursor(panel, panel->ended))
        toggle(panel, &panel->by_end[panel->ended++], -1);
    settle_readers(panel);
    return find_change(panel);
}
