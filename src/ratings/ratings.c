#include "ratings/ratings.h"

#include "base/limits.h"
#include "base/work.h"
#include "read/table.h"

Ratings *ratings_new(const char *name, const char *file) {
    Ratings *ratings = g_new0(Ratings, 1);
    ratings->name = g_strdup(name);
    ratings->file = g_strdup(file);
    ratings->coders = names_new();
    ratings->first_cells = g_array_new(false, false, sizeof(Cell));
    ratings->numbers = g_array_new(false, false, sizeof(double));
    ratings->items = items_new();
    return ratings;
}

void ratings_free(Ratings *ratings) {
    if (!ratings)
        return;
    g_free(ratings->name);
    g_free(ratings->file);
    names_unref(ratings->coders);
    keys_clear(&ratings->spellings.keys);
    g_array_unref(ratings->first_cells);
    g_array_unref(ratings->numbers);
    items_free(ratings->items);
    g_free(ratings);
}

enum { SPELLINGS_TO_A_TASK = 4096 };

static void read_some_numbers(size_t task, void *data) {
    Ratings *ratings = data;
    size_t end = MIN((task + 1) * SPELLINGS_TO_A_TASK, ratings->numbers->len);
    for (size_t value = task * SPELLINGS_TO_A_TASK; value < end; value++) {
        double *number = &g_array_index(ratings->numbers, double, value);
        if (!table_number(ratings_spelling(ratings, value), ratings->decimal_comma, number))
            *number = NAN;
    }
}

/* Continuous data have as many spellings as ratings. */
void ratings_read_numbers(Ratings *ratings, bool decimal_comma) {
    size_t count = ratings->spellings.keys.count;
    ratings->decimal_comma = decimal_comma;
    g_array_set_size(ratings->numbers, count);
    work_run(count / SPELLINGS_TO_A_TASK + 1, (double)count, read_some_numbers, ratings);
}

Place ratings_place(const Ratings *ratings, uint32_t value) {
    Cell cell = g_array_index(ratings->first_cells, Cell, value);
    return ratings->file ? (Place){ratings->file, cell.line, cell.column} : (Place){0};
}

bool ratings_refuse_size(const Ratings *ratings, uint32_t line, Problems *problems) {
    problems_error(problems, (Place){ratings->file, line, 0},
                   "there are more than %d million ratings, which is the limit; rate a sample of the items",
                   LIMIT_RECORDS / 1000000);
    return false;
}
