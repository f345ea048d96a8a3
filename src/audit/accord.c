#include "audit/accord.h"

#include "base/work.h"

#include <string.h>

/* Only this many readers of a document are compared for copying, since the pairs grow as their square. */
enum { MOST_PAIRED = 64 };

typedef struct {
    double segments, matched;
} Count;

/* The work on one sheet. Arrays are by reader. */
typedef struct {
    const Study *study;
    const Sheet *sheet;
    Accords *result;
    GArray *units;           /* of Span */
    GHashTable *pair_places; /* from two coder ids to 1 + an index in `result->pairs` */
    size_t *latest;          /* 1 + the index of the reader's last unit */
    Count *in_domain, *in_all;
    double identical[MOST_PAIRED][MOST_PAIRED];
} Tally;

static int by_domain_and_code(const void *first, const void *second, void *codes) {
    uint32_t a = ((const Span *)first)->code, b = ((const Span *)second)->code;
    uint32_t domain_a = ((const Code *)codes)[a].domain, domain_b = ((const Code *)codes)[b].domain;
    return domain_a != domain_b ? (domain_a < domain_b ? -1 : 1) : (a > b) - (a < b);
}

/* Orders the sheet's spans by domain, code and start, and joins those of one reader and code that overlap. */
static void gather_units(Tally *tally) {
    GArray *array = g_array_set_size(tally->units, 0);
    g_array_append_vals(array, tally->study->spans + tally->sheet->first_span, tally->sheet->span_count);
    g_array_sort_with_data(array, by_domain_and_code, tally->study->project->codes); /* stable */
    memset(tally->latest, 0, tally->sheet->readers.count * sizeof *tally->latest);
    Span *units = (Span *)array->data;
    size_t count = 0;
    for (size_t i = 0; i < array->len; i++) {
        Span span = units[i];
        Span *last = tally->latest[span.reader] ? &units[tally->latest[span.reader] - 1] : NULL;
        if (last && last->code == span.code && span.start < last->end) {
            last->end = MAX(last->end, span.end);
        } else {
            units[count++] = span;
            tally->latest[span.reader] = count;
        }
    }
    g_array_set_size(array, count);
}

/* For each later unit of its code that overlaps this one, credits both readers with both units' shares. */
static void match_unit(Tally *tally, const Span *unit, const Span *end) {
    tally->in_domain[unit->reader].segments++;
    for (const Span *other = unit + 1; other < end && other->code == unit->code && other->start < unit->end;
         other++) {
        double shared = (double)(MIN(unit->end, other->end) - other->start);
        double matched =
            shared / (double)(unit->end - unit->start) + shared / (double)(other->end - other->start);
        tally->in_domain[unit->reader].matched += matched;
        tally->in_domain[other->reader].matched += matched;
        uint32_t first = MIN(unit->reader, other->reader), second = MAX(unit->reader, other->reader);
        if (unit->start == other->start && unit->end == other->end && second < MOST_PAIRED)
            tally->identical[first][second]++;
    }
}

static void add_to_ratio(Ratio *ratio, double sum, double weight) {
    if (weight < 1e-9)
        return;
    ratio->documents++;
    ratio->sum += sum;
    ratio->weight += weight;
    ratio->squares += sum * sum / weight;
}

static void add_document(Tally *tally, const Count *counts, uint32_t row) {
    const IdList *readers = &tally->sheet->readers;
    double others = readers->count - 1, all_segments = 0, all_missed = 0;
    for (uint32_t reader = 0; reader < readers->count; reader++) {
        all_segments += counts[reader].segments;
        all_missed += counts[reader].segments - counts[reader].matched / others / 2;
    }
    Accord *accords = tally->result->accords + (size_t)row * names_count(tally->study->project->coder_names);
    for (uint32_t reader = 0; all_segments > 0 && reader < readers->count; reader++) {
        double segments = (counts[reader].segments + (all_segments - counts[reader].segments) / others) / 2;
        double missed = MAX(0, segments - counts[reader].matched / others / 2);
        Accord *accord = &accords[readers->ids[reader]];
        add_to_ratio(&accord->missed, missed, segments);
        if (2 * missed - segments > accord->worst_by) {
            accord->worst = tally->sheet->document;
            accord->worst_by = 2 * missed - segments;
        }
        /* Each comparison is in two readers' sums. */
        double rest = all_segments / 2 - segments, rate = all_missed / all_segments;
        if (others > 1 && rest > 1e-9)
            add_to_ratio(&accord->apart, missed - segments * (all_missed / 2 - missed) / rest,
                         segments * rate * (1 - rate));
    }
}

static void finish_domain(Tally *tally, uint32_t domain) {
    if (domain != NO_ID)
        add_document(tally, tally->in_domain, domain);
    for (uint32_t reader = 0; reader < tally->sheet->readers.count; reader++) {
        tally->in_all[reader].segments += tally->in_domain[reader].segments;
        tally->in_all[reader].matched += tally->in_domain[reader].matched;
        tally->in_domain[reader] = (Count){0};
    }
}

static Likeness *find_pair(Tally *tally, uint32_t first, uint32_t second) {
    GArray *pairs = tally->result->pairs;
    gint64 key = (gint64)first * names_count(tally->study->project->coder_names) + second;
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(tally->pair_places, &key));
    if (!place) {
        Likeness pair = {first, second, 0, 0};
        place = g_array_append_val(pairs, pair)->len;
        g_hash_table_insert(tally->pair_places, g_memdup2(&key, sizeof key), GUINT_TO_POINTER(place));
    }
    return &g_array_index(pairs, Likeness, place - 1);
}

static void add_pairs(Tally *tally) {
    const IdList *readers = &tally->sheet->readers;
    for (uint32_t second = 1; second < MIN(readers->count, MOST_PAIRED); second++) {
        for (uint32_t first = 0; first < second; first++) {
            Likeness *pair = find_pair(tally, readers->ids[first], readers->ids[second]);
            pair->segments += (tally->in_all[first].segments + tally->in_all[second].segments) / 2;
            pair->identical += tally->identical[first][second];
            tally->identical[first][second] = 0;
        }
    }
}

static void tally_sheet(Tally *tally) {
    const Project *project = tally->study->project;
    gather_units(tally);
    memset(tally->in_all, 0, tally->sheet->readers.count * sizeof *tally->in_all);
    const Span *units = (const Span *)tally->units->data;
    for (size_t i = 0, count = tally->units->len; i < count; i++) {
        uint32_t domain = project->codes[units[i].code].domain;
        match_unit(tally, &units[i], units + count);
        if (i + 1 == count || project->codes[units[i + 1].code].domain != domain)
            finish_domain(tally, domain);
    }
    add_document(tally, tally->in_all, names_count(project->domain_names));
    add_pairs(tally);
}

Accords *accords_new(const Study *study) {
    size_t rows = names_count(study->project->domain_names) + 1, room = study->most_readers + 1;
    Accords *result = g_new(Accords, 1);
    result->accords = g_new0(Accord, rows * names_count(study->project->coder_names));
    result->pairs = g_array_new(false, false, sizeof(Likeness));
    g_autoptr(GArray) units = g_array_new(false, false, sizeof(Span));
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autofree size_t *latest = g_new(size_t, room);
    g_autofree Count *counts = g_new0(Count, 2 * room);
    Tally tally = {study, NULL, result, units, places, latest, counts, counts + room, {{0}}};
    for (uint32_t i = 0; i < study->sheet_count && !work_is_stopped(); i++) {
        tally.sheet = &study->sheets[i];
        if (tally.sheet->span_count > 0)
            tally_sheet(&tally);
    }
    return result;
}

void accords_free(Accords *accords) {
    g_free(accords->accords);
    g_array_unref(accords->pairs);
    g_free(accords);
}
