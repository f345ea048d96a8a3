#include "ratings/coded.h"

#include "base/work.h"
#include "ratings/sets.h"

/* A reader's code starts or ends. */
typedef struct {
    int64_t position;
    uint32_t reader, code;
    bool starts;
} Edge;

/* The codes that one reader has on the current item. */
typedef struct {
    GArray *codes; /* of uint32_t, ascending, once for each span that is open */
    bool changed;
    uint32_t value;
} Pen;

typedef struct {
    const Study *study;
    const char *const *labels;
    Ratings *ratings;
    Pen *pens;          /* by reader */
    Rating *row;        /* likewise */
    GArray *last_share; /* of guint, by kind: its latest share, plus 1 */
    GString *spelling;
} Sweep;

static int compare_edges(const void *a, const void *b) {
    const Edge *first = a, *second = b;
    if (first->position != second->position)
        return first->position < second->position ? -1 : 1;
    return second->starts - first->starts;
}

/* How many of some ascending ids are below this one. */
static uint32_t count_below(const uint32_t *ids, uint32_t count, uint32_t id) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = (low + count) / 2;
        if (ids[middle] < id)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static GArray *list_edges(const Sweep *sweep, const Sheet *sheet) {
    GArray *edges = g_array_new(false, false, sizeof(Edge));
    for (size_t i = sheet->first_span; i < sheet->first_span + sheet->span_count; i++) {
        const Span *span = &sweep->study->spans[i];
        Edge ends[] = {{span->start, span->reader, span->code, true},
                       {span->end, span->reader, span->code, false}};
        if (*sweep->labels[span->code])
            g_array_append_vals(edges, ends, 2);
    }
    g_array_sort(edges, compare_edges);
    return edges;
}

static void pass_edge(Pen *pen, const Edge *edge) {
    uint32_t at = count_below((uint32_t *)(void *)pen->codes->data, pen->codes->len, edge->code);
    if (edge->starts)
        g_array_insert_val(pen->codes, at, edge->code);
    else
        g_array_remove_index(pen->codes, at);
    pen->changed = true;
}

static uint32_t spell_codes(const Sweep *sweep, const GArray *open) {
    const uint32_t *codes = (uint32_t *)(void *)open->data;
    GString *spelling = g_string_assign(sweep->spelling, open->len ? "" : EMPTY_SET);
    for (guint i = 0; i < open->len; i++)
        if (i == 0 || codes[i] != codes[i - 1])
            g_string_append(g_string_append(spelling, i ? SET_SEPARATOR : ""), sweep->labels[codes[i]]);
    return ratings_spell(sweep->ratings, spelling->str, (Cell){0});
}

static void add_share(const Sweep *sweep, Share share) {
    GArray *shares = sweep->ratings->items->shares;
    if (share.kind == sweep->last_share->len)
        g_array_set_size(sweep->last_share, share.kind + 1);
    guint *last = &g_array_index(sweep->last_share, guint, share.kind);
    if (*last && g_array_index(shares, Share, *last - 1).document == share.document)
        g_array_index(shares, Share, *last - 1).copies += share.copies;
    else
        *last = g_array_append_val(shares, share)->len;
}

/* A run of items on which no reader's codes change. */
static void add_run(const Sweep *sweep, const Sheet *sheet, int64_t items) {
    if (items <= 0)
        return;
    for (uint32_t reader = 0; reader < sheet->readers.count; reader++) {
        Pen *pen = &sweep->pens[reader];
        if (pen->changed)
            pen->value = spell_codes(sweep, pen->codes);
        pen->changed = false;
        sweep->row[reader] = (Rating){sheet->readers.ids[reader], pen->value};
    }
    uint32_t kind = items_add(sweep->ratings->items, sweep->row, sheet->readers.count, items);
    add_share(sweep, (Share){sheet->document, kind, items});
}

static void sweep_sheet(const Sweep *sweep, const Sheet *sheet) {
    g_autoptr(GArray) edges = list_edges(sweep, sheet);
    sweep->ratings->segments += edges->len / 2.0 / sheet->readers.count;
    int64_t position = sheet->extent.start;
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        add_run(sweep, sheet, edge->position - position);
        position = edge->position;
        pass_edge(&sweep->pens[edge->reader], edge);
    }
    add_run(sweep, sheet, sheet->extent.end - position);
}

static Ratings *start_ratings(const Study *study, const char *const *labels, const char *name) {
    Ratings *ratings = ratings_new(name, NULL);
    names_unref(ratings->coders);
    ratings->coders = names_ref(study->project->coder_names);
    ratings->verbatim = true;
    for (; *labels; labels++)
        if (**labels)
            ratings_spell(ratings, *labels, (Cell){0});
    ratings->listed = ratings->spellings.keys.count;
    return ratings;
}

Ratings *coded_ratings(const Study *study, const char *const *labels, const char *name) {
    g_autofree Pen *pens = g_new0(Pen, study->most_readers);
    g_autofree Rating *row = g_new(Rating, study->most_readers);
    g_autoptr(GArray) last_share = g_array_new(false, true, sizeof(guint));
    g_autoptr(GString) spelling = g_string_new("");
    Sweep sweep = {study, labels, start_ratings(study, labels, name), pens, row, last_share, spelling};
    for (uint32_t reader = 0; reader < study->most_readers; reader++)
        pens[reader] = (Pen){g_array_new(false, false, sizeof(uint32_t)), true, NO_ID};
    for (uint32_t sheet = 0; sheet < study->sheet_count && !work_is_stopped(); sheet++)
        sweep_sheet(&sweep, &study->sheets[sheet]);
    for (uint32_t reader = 0; reader < study->most_readers; reader++)
        g_array_unref(pens[reader].codes);
    return sweep.ratings;
}
