#include "spans/study.h"

#include "base/limits.h"
#include "spans/layout.h"
#include "spans/readers.h"

#include <string.h>

typedef struct {
    Study *study;
    Readers readers;
    Layout layout;
    uint32_t *seat;            /* by coder: 1 + their index among the current sheet's readers, or 0 */
    GHashTable *teams, *kinds; /* GBytes -> 1 + id */
} Setter;

/* Numbers keys in order of arrival. */
static uint32_t intern(GHashTable *table, const void *key, size_t size) {
    g_autoptr(GBytes) bytes = g_bytes_new(key, size);
    uint32_t id = GPOINTER_TO_UINT(g_hash_table_lookup(table, bytes));
    if (id == 0) {
        id = g_hash_table_size(table) + 1;
        g_hash_table_insert(table, g_bytes_ref(bytes), GUINT_TO_POINTER(id));
    }
    return id - 1;
}

static void classify(Setter *setter, Sheet *sheet) {
    GArray *teams = setter->study->teams, *kinds = setter->study->kinds;
    IdList found = setter->readers.found;
    size_t size = found.count * sizeof *found.ids;
    sheet->team = intern(setter->teams, found.ids, size);
    if (sheet->team == teams->len)
        g_array_append_vals(teams, &(IdList){g_memdup2(found.ids, size), found.count}, 1);
    sheet->readers = g_array_index(teams, IdList, sheet->team);
    int64_t likeness[] = {sheet->team, range_size(sheet->extent)};
    sheet->kind = intern(setter->kinds, likeness, sizeof likeness);
    if (sheet->kind == kinds->len)
        g_array_append_vals(kinds, &(SheetKind){setter->study->sheet_count, 0}, 1);
    g_array_index(kinds, SheetKind, sheet->kind).count++;
}

static bool repeats_previous(const Pass *pass, size_t index) {
    const Segment *segment = &pass->segments[index];
    return index > 0 && segment[-1].start == segment->start && segment[-1].end == segment->end &&
           segment[-1].coder == segment->coder && segment[-1].code == segment->code;
}

static void add_span(Setter *setter, Sheet *sheet, const Segment *segment) {
    Study *study = setter->study;
    Range positions;
    Placement placement = layout_place(&setter->layout, segment, &positions);
    study->left_out.off_excerpt += placement == OFF_EXCERPT;
    study->left_out.out_of_range += placement == OUT_OF_RANGE;
    study->unplaced |= placement == NO_POSITION;
    if (placement != PLACED && placement != NO_POSITION)
        return;
    sheet->extent.end = MAX(sheet->extent.end, positions.end);
    study->spans[sheet->first_span + sheet->span_count++] = (Span){
        positions.start, positions.end, segment->code, study->sheet_count, setter->seat[segment->coder] - 1};
}

static void add_spans(Setter *setter, Sheet *sheet, const Pass *pass) {
    IdList readers = setter->readers.found;
    for (uint32_t i = 0; i < readers.count; i++)
        setter->seat[readers.ids[i]] = i + 1;
    for (size_t i = 0; i < pass->segment_count; i++) {
        const Segment *segment = &pass->segments[i];
        if (setter->seat[segment->coder] && setter->study->code_chosen[segment->code] &&
            !repeats_previous(pass, i))
            add_span(setter, sheet, segment);
    }
    for (uint32_t i = 0; i < readers.count; i++)
        setter->seat[readers.ids[i]] = 0;
}

static void add_sheet(Setter *setter, uint32_t document) {
    Study *study = setter->study;
    const Pass *pass = readers_choose(&setter->readers, document, &study->left_out);
    if (!pass)
        return;
    layout_set(&setter->layout, study->unit, study->project, &study->project->documents[document], pass);
    Sheet sheet = {.document = document,
                   .round = pass->round,
                   .size_known = setter->layout.size_known,
                   .extent = setter->layout.extent,
                   .first_span = study->span_count};
    bool has_no_items = sheet.size_known && range_size(sheet.extent) == 0;
    add_spans(setter, &sheet, pass);
    if (has_no_items)
        return;
    classify(setter, &sheet);
    study->unplaced |= !sheet.size_known && study->unit != UNIT_CHARACTER;
    study->unsized_count += !sheet.size_known;
    study->complete_count += sheet.readers.count == study->coder_count;
    study->most_readers = MAX(study->most_readers, sheet.readers.count);
    study->span_count += sheet.span_count;
    study->sheets[study->sheet_count++] = sheet;
}

static size_t most_spans(const Project *project, IdList documents) {
    size_t count = documents.ids ? 0 : project->segment_count;
    for (uint32_t i = 0; documents.ids && i < documents.count; i++) {
        const Document *document = &project->documents[documents.ids[i]];
        for (uint32_t k = 0; k < document->pass_count; k++)
            count += document->passes[k].segment_count;
    }
    return count;
}

static GHashTable *new_intern_table(void) {
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

static char *why_refused(const Setter *setter) {
    if (setter->readers.doubts)
        return readers_explain_doubts(&setter->readers);
    if (setter->study->most_readers > LIMIT_READERS)
        return g_strdup_printf("a document has %u readers, over the limit of %d; say who really read it with "
                               "read_by, or choose some coders",
                               setter->study->most_readers, LIMIT_READERS);
    return NULL;
}

static char *add_sheets(Study *study, const Selection *selection, uint32_t count) {
    const Project *project = study->project;
    g_autofree uint32_t *seat = g_new0(uint32_t, names_count(project->coder_names));
    g_autoptr(GHashTable) teams = new_intern_table();
    g_autoptr(GHashTable) kinds = new_intern_table();
    Setter setter = {study, readers_new(project, selection), {0}, seat, teams, kinds};
    for (uint32_t i = 0; i < count; i++)
        add_sheet(&setter, selection->documents.ids ? selection->documents.ids[i] : i);
    char *error = why_refused(&setter);
    readers_clear(&setter.readers);
    layout_clear(&setter.layout);
    return error;
}

Study *study_new(const Project *project, const Selection *selection, char **error) {
    IdList documents = selection->documents, coders = selection->coders;
    uint32_t count = documents.ids ? documents.count : names_count(project->document_names);
    g_autoptr(Study) study = g_new(Study, 1);
    *study = (Study){.project = project,
                     .unit = selection->unit,
                     .code_chosen = selection_flags(selection->codes, names_count(project->code_names)),
                     .sheets = g_new(Sheet, count),
                     .spans = g_new(Span, most_spans(project, documents)),
                     .coder_count = coders.ids ? coders.count : names_count(project->coder_names),
                     .teams = g_array_new(FALSE, FALSE, sizeof(IdList)),
                     .kinds = g_array_new(FALSE, FALSE, sizeof(SheetKind))};
    *error = add_sheets(study, selection, count);
    return *error ? NULL : g_steal_pointer(&study);
}

void study_free(Study *study) {
    if (!study)
        return;
    for (guint i = 0; i < study->teams->len; i++)
        g_free(g_array_index(study->teams, IdList, i).ids);
    g_array_unref(study->teams);
    g_array_unref(study->kinds);
    g_free(study->code_chosen);
    g_free(study->sheets);
    g_free(study->spans);
    g_free(study);
}
