#include "read/ratings_strays.h"

#include "ratings/meaning.h"

#include <string.h>

/* Among fewer items than this, any one may stand out by chance. */
enum { FEWEST_ITEMS_COMPARED = 6 };

typedef struct {
    char *name;
    char **cells; /* by coder */
    uint32_t line;
} Held;

/* Of the numbers in one coder's column. */
typedef struct {
    double sum, count;
} Total;

/* A half is no fraction here: coders award them, and a mean seldom comes to one. */
typedef enum { FORM_NUMBER = 1, FORM_FRACTION = 2, FORM_WORD = 4 } Form;

static void free_held(void *data) {
    Held *held = data;
    g_free(held->name);
    g_strfreev(held->cells);
    g_free(held);
}

void strays_open(Strays *strays, const Roster *roster, Ratings *ratings) {
    *strays = (Strays){roster, ratings, .held = g_ptr_array_new_with_free_func(free_held)};
}

void strays_clear(Strays *strays) {
    g_ptr_array_unref(strays->held);
}

void strays_note_item(Strays *strays, uint32_t kind, uint32_t line) {
    if (kind == NO_ID)
        return;
    strays->last = (Edge){kind, line, *strays->roster->name != '\0'};
    if (strays->first.line > 0)
        return;
    strays->first = strays->last;
    strays->first.named &= !source_is_item_heading(strays->roster->name);
}

void strays_hold(Strays *strays, const TableRow *row) {
    const Roster *roster = strays->roster;
    Held *held = g_new(Held, 1);
    *held = (Held){g_strdup(roster->name), g_new0(char *, roster->columns->len + 1), row->line};
    for (guint coder = 0; coder < roster->columns->len; coder++)
        held->cells[coder] = g_strdup(row->cells[roster_column(roster, coder)->index]);
    g_ptr_array_add(strays->held, held);
}

static Total *add_up_columns(const Ratings *ratings) {
    Total *totals = g_new0(Total, ratings_coders(ratings));
    for (size_t kind = 0; kind < items_kinds(ratings->items); kind++) {
        Pattern pattern = items_pattern(ratings->items, kind);
        double copies = items_copies(ratings->items)[kind];
        for (const Rating *rating = pattern.ratings; rating < pattern.ratings + pattern.count; rating++) {
            double number = ratings_number(ratings, rating->value);
            if (isnan(number))
                continue;
            totals[rating->coder].sum += copies * number;
            totals[rating->coder].count += copies;
        }
    }
    return totals;
}

/* Whether a cell shows this figure, rounded to the cell's decimals. A whole number must be exact. */
static bool shows(const Ratings *ratings, const char *cell, double figure) {
    const char *point = strpbrk(cell, ".,");
    double number, slack = point ? 0.5 * pow(10, -(double)strlen(point + 1)) : 0;
    return table_number(cell, ratings->decimal_comma, &number) &&
           fabs(number - figure) <= slack + 1e-9 * fabs(figure);
}

static bool sums_up(const Ratings *ratings, const Held *held, const Total *totals) {
    bool of_sums = source_is_total(held->name);
    for (size_t coder = 0; held->cells[coder]; coder++) {
        double figure = of_sums ? totals[coder].sum : totals[coder].sum / totals[coder].count;
        if (*held->cells[coder] && !shows(ratings, held->cells[coder], figure))
            return false;
    }
    return true;
}

/* An item has values that other items have. Below the last of them only words will do, since a number there
 * could be a rounded mean. */
static bool take_as_item(const Strays *strays, const Held *held) {
    Ratings *ratings = strays->ratings;
    g_autofree Rating *row = g_new(Rating, ratings_coders(ratings));
    size_t count = 0;
    for (uint32_t coder = 0; held->cells[coder]; coder++) {
        const char *cell = held->cells[coder];
        if (!*cell)
            continue;
        uint32_t value = ratings_find(ratings, cell);
        if (value == NO_ID || (held->line > strays->last.line && !isnan(ratings_number(ratings, value))))
            return false;
        row[count++] = (Rating){coder, value};
    }
    items_add(ratings->items, row, count, 1);
    return true;
}

static void settle_held(const Strays *strays) {
    g_autofree Total *totals = add_up_columns(strays->ratings);
    for (guint i = 0; i < strays->held->len; i++) {
        const Held *held = strays->held->pdata[i];
        if (!take_as_item(strays, held))
            roster_leave_summary(strays->roster, held->name, held->line,
                                 sums_up(strays->ratings, held, totals));
    }
}

static bool first_stands_on(const Ratings *ratings, uint32_t value, Edge edge) {
    return ratings_place(ratings, value).line == edge.line;
}

/* Whether no other row holds any of this row's values. */
static bool stands_alone(const Ratings *ratings, Edge edge) {
    if (items_copies(ratings->items)[edge.kind] > 1)
        return false;
    Pattern own = items_pattern(ratings->items, edge.kind);
    for (size_t i = 0; i < own.count; i++)
        if (!first_stands_on(ratings, own.ratings[i].value, edge))
            return false;
    size_t uses = 0;
    for (size_t i = 0; i < items_rating_count(ratings->items); i++)
        uses += first_stands_on(ratings, items_ratings(ratings->items)[i].value, edge);
    return uses == own.count;
}

/* The Forms of the values that a lone row holds, or of those that it does not. */
static unsigned find_forms(const Ratings *ratings, Edge edge, bool own) {
    unsigned forms = 0;
    for (uint32_t value = 0; value < ratings->spellings.keys.count; value++) {
        double number = ratings_number(ratings, value);
        if (first_stands_on(ratings, value, edge) != own)
            continue;
        if (!isnan(number))
            forms |= 2 * number == floor(2 * number) ? FORM_NUMBER : FORM_NUMBER | FORM_FRACTION;
        else if (!meaning_is_usually_missing(ratings_spelling(ratings, value)))
            forms |= FORM_WORD;
    }
    return forms;
}

static bool lacks_name(const Strays *strays, Edge edge) {
    return !edge.named && 2 * (size_t)strays->roster->names.count > strays->roster->rows;
}

static bool first_row_is_header(const Strays *strays) {
    const Ratings *ratings = strays->ratings;
    Edge edge = strays->first;
    if (strays->roster->source->options->coders || items_pattern(ratings->items, edge.kind).count < 2 ||
        !stands_alone(ratings, edge) || find_forms(ratings, edge, true) != FORM_WORD)
        return false;
    return lacks_name(strays, edge) || !(find_forms(ratings, edge, false) & FORM_WORD);
}

/* Such a row makes up half of each column's sum. */
static bool holds_sums(const Ratings *ratings, Edge edge) {
    g_autofree Total *totals = add_up_columns(ratings);
    Pattern own = items_pattern(ratings->items, edge.kind);
    for (const Rating *rating = own.ratings; rating < own.ratings + own.count; rating++) {
        double sum = totals[rating->coder].sum;
        if (sum <= 0 || !shows(ratings, ratings_spelling(ratings, rating->value), sum / 2))
            return false;
    }
    return true;
}

static bool last_row_is_summary(const Strays *strays) {
    const Ratings *ratings = strays->ratings;
    Edge edge = strays->last;
    if (!stands_alone(ratings, edge))
        return false;
    if (holds_sums(ratings, edge))
        return true;
    if (strays->roster->source->options->coders)
        return false;
    unsigned own = find_forms(ratings, edge, true), new_forms = own & ~find_forms(ratings, edge, false);
    return (own && lacks_name(strays, edge)) || (new_forms & (FORM_NUMBER | FORM_FRACTION));
}

static void check_edges(const Strays *strays) {
    const Source *source = strays->roster->source;
    if (first_row_is_header(strays))
        problems_error(source->problems, (Place){source->path, strays->first.line, 0},
                       "this row looks like a second header, not ratings; keep one row of headings, or if it "
                       "is an item, list the coders' columns with --coders");
    if (last_row_is_summary(strays))
        problems_error(source->problems, (Place){source->path, strays->last.line, 0},
                       "this last row looks like totals or other figures, not ratings; delete it, or if it "
                       "is an item, move it up among the others");
}

void strays_settle(const Strays *strays) {
    if (strays->held->len > 0)
        settle_held(strays);
    if (strays->ratings->items->count >= FEWEST_ITEMS_COMPARED)
        check_edges(strays);
}
