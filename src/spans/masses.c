#include "spans/masses.h"

typedef struct {
    uint32_t block, cell;
    double amount;
} Entry;

/* The diagonal cells are numbered as the labels are; the others follow as they turn up. */
struct Masses {
    uint32_t label_count;
    GArray *entries;   /* in order of block; one for each cell that has weight in it */
    GArray *latest;    /* by cell: 1 + the index of its last entry, or 0 */
    GHashTable *cells; /* a pair of labels -> its cell */
};

Masses *masses_new(uint32_t label_count) {
    Masses *masses = g_new(Masses, 1);
    *masses = (Masses){label_count, g_array_new(FALSE, FALSE, sizeof(Entry)),
                       g_array_new(FALSE, TRUE, sizeof(uint32_t)), g_hash_table_new(NULL, NULL)};
    g_array_set_size(masses->latest, label_count);
    return masses;
}

void masses_free(Masses *masses) {
    if (!masses)
        return;
    g_array_unref(masses->entries);
    g_array_unref(masses->latest);
    g_hash_table_unref(masses->cells);
    g_free(masses);
}

static uint32_t cell_of_pair(Masses *masses, uint32_t a, uint32_t b) {
    void *key = GSIZE_TO_POINTER((gsize)MIN(a, b) * masses->label_count + MAX(a, b));
    uint32_t cell = GPOINTER_TO_UINT(g_hash_table_lookup(masses->cells, key));
    if (cell == 0) {
        cell = masses->latest->len;
        g_array_set_size(masses->latest, cell + 1);
        g_hash_table_insert(masses->cells, key, GUINT_TO_POINTER(cell));
    }
    return cell;
}

void masses_add(Masses *masses, size_t block, uint32_t a, uint32_t b, double amount) {
    if (amount == 0)
        return;
    uint32_t cell = a == b ? a : cell_of_pair(masses, a, b);
    uint32_t *latest = &g_array_index(masses->latest, uint32_t, cell);
    if (*latest && g_array_index(masses->entries, Entry, *latest - 1).block == block) {
        g_array_index(masses->entries, Entry, *latest - 1).amount += amount;
        return;
    }
    g_array_append_vals(masses->entries, &(Entry){block, cell, amount}, 1);
    *latest = masses->entries->len;
}

static double copies_of(const Masses *masses, uint32_t cell) {
    return cell < masses->label_count ? 1 : 2;
}

static double *totals_by_cell(const Masses *masses, const double *weights) {
    double *totals = g_new0(double, masses->latest->len + 1);
    for (guint i = 0; i < masses->entries->len; i++) {
        const Entry *entry = &g_array_index(masses->entries, Entry, i);
        totals[entry->cell] += entry->amount * (weights ? weights[entry->block] : 1);
    }
    return totals;
}

static Wide sum_of_squares(const Masses *masses, const double *totals) {
    Wide sum = {0, 0};
    for (uint32_t cell = 0; cell < masses->latest->len; cell++)
        sum = wide_add_product(sum, copies_of(masses, cell) * totals[cell], totals[cell]);
    return sum;
}

Wide masses_squares(const Masses *masses, const double *weights) {
    g_autofree double *totals = totals_by_cell(masses, weights);
    return sum_of_squares(masses, totals);
}

Wide *masses_squares_without_each(const Masses *masses, size_t count) {
    g_autofree double *totals = totals_by_cell(masses, NULL);
    Wide all = sum_of_squares(masses, totals), *without = g_new0(Wide, count);
    for (size_t block = 0; block < count; block++)
        without[block] = all;
    for (guint i = 0; i < masses->entries->len; i++) {
        const Entry *entry = &g_array_index(masses->entries, Entry, i);
        /* (t - x)^2 - t^2 = x (x - 2t) */
        without[entry->block] =
            wide_add_product(without[entry->block], copies_of(masses, entry->cell) * entry->amount,
                             entry->amount - 2 * totals[entry->cell]);
    }
    return without;
}
