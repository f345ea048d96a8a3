#include "spans/coincidences.h"

#include "spans/sweep.h"

typedef struct {
    uint32_t value, readers;
} Held;

typedef struct {
    Coincidences *matrix;
    GHashTable *value_ids, *cell_ids; /* each to 1 + the index */
    GArray *labels;
    Held *held;        /* on the current piece */
    double coded_mass; /* of the pieces seen, gaps in them included */
} Counter;

static uint32_t value_of(Counter *counter, const OpenUnit *units) {
    GArray *labels = g_array_set_size(counter->labels, 0);
    for (const OpenUnit *unit = units; unit; unit = unit->next_of_reader)
        g_array_append_val(labels, unit->label);
    g_array_sort(labels, id_compare);
    g_autoptr(GBytes) set = g_bytes_new(labels->data, labels->len * sizeof(uint32_t));
    uint32_t id = GPOINTER_TO_UINT(g_hash_table_lookup(counter->value_ids, set));
    if (id == 0) {
        g_ptr_array_add(counter->matrix->values, g_bytes_ref(set));
        id = counter->matrix->values->len;
        g_hash_table_insert(counter->value_ids, set, GUINT_TO_POINTER(id));
    }
    return id - 1;
}

static void add_to_cell(Counter *counter, uint32_t first, uint32_t second, double weight) {
    GArray *cells = counter->matrix->cells;
    void *key = GSIZE_TO_POINTER(((gsize)first + second) * ((gsize)first + second + 1) / 2 + second);
    guint id = GPOINTER_TO_UINT(g_hash_table_lookup(counter->cell_ids, key));
    if (id == 0) {
        id = g_array_append_vals(cells, &(Coincidence){first, second, 0}, 1)->len;
        g_hash_table_insert(counter->cell_ids, key, GUINT_TO_POINTER(id));
    }
    g_array_index(cells, Coincidence, id - 1).weight += weight;
}

/* Readers with one value are counted together, so a piece costs the square of its values, not of its readers.
 */
static size_t tally_values(Counter *counter, const Front *front, uint32_t readers) {
    size_t count = 0;
    for (uint32_t reader = 0; reader < readers; reader++) {
        const OpenUnit *units = front->readers[reader].units;
        uint32_t value = units ? value_of(counter, units) : 0;
        size_t i = 0;
        while (i < count && counter->held[i].value != value)
            i++;
        if (i == count)
            counter->held[count++] = (Held){value, 0};
        counter->held[i].readers++;
    }
    return count;
}

static void count_piece(const Front *front, const Sheet *sheet, double length, void *data) {
    Counter *counter = data;
    uint32_t readers = sheet->readers.count;
    size_t count = tally_values(counter, front, readers);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            Held first = counter->held[i], second = counter->held[j];
            double pairs = first.readers * (second.readers - (i == j));
            if (pairs > 0)
                add_to_cell(counter, first.value, second.value, length * pairs / (readers - 1));
        }
    }
    counter->coded_mass += length * readers;
}

static void count_pieces(Counter *counter, const Study *study) {
    g_autoptr(Scopes) scopes = scopes_new(study);
    Scope scope = scope_of_all(scopes);
    Ledger ledger = ledger_new(study, VARIANT_CHARACTERS, blocks_new(study, &scope, BLOCKS_DOCUMENTS),
                               scope.label_count, 0);
    sweep_scope(&ledger, &scope, &(PieceWatcher){count_piece, counter});
    ledger_clear(&ledger);
}

Coincidences *coincidences_new(const Study *study) {
    Coincidences *matrix = g_new(Coincidences, 1);
    matrix->values = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    matrix->cells = g_array_new(FALSE, FALSE, sizeof(Coincidence));
    g_autoptr(GHashTable) value_ids = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    g_autoptr(GHashTable) cell_ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autofree Held *held = g_new(Held, study->most_readers);
    Counter counter = {matrix, value_ids, cell_ids, labels, held, 0};
    value_of(&counter, NULL);
    count_pieces(&counter, study);
    double mass = 0;
    for (uint32_t i = 0; i < study->sheet_count; i++)
        mass += (double)range_size(study->sheets[i].extent) * study->sheets[i].readers.count;
    if (mass > counter.coded_mass)
        add_to_cell(&counter, 0, 0, mass - counter.coded_mass);
    return matrix;
}

void coincidences_free(Coincidences *coincidences) {
    g_ptr_array_unref(coincidences->values);
    g_array_unref(coincidences->cells);
    g_free(coincidences);
}
