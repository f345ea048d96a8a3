/* One variable's ratings as they were given. What a cell means (missing, a number, a set, the same as
 * another) depends on the level asked for later, so here a rating's value is just its spelling. */
#ifndef COINCIDE_RATINGS_RATINGS_H
#define COINCIDE_RATINGS_RATINGS_H

#include "base/problems.h"
#include "ratings/items.h"

#include <math.h>

typedef struct {
    uint32_t line, column;
} Cell;

typedef struct {
    char *name, *file; /* either may be NULL */
    Names *coders;
    Texts spellings;
    GArray *first_cells; /* of Cell: where each spelling first stood */
    GArray *numbers;     /* of double: each spelling as a number, or NaN; see ratings_read_numbers */
    Items *items;
    uint32_t listed;    /* the first so many spellings are on the scale even if nobody used them */
    double segments;    /* for coded text: how many a reader marked, summed over documents */
    bool anonymous;     /* who gave which rating is unknown: the coders only number an item's ratings */
    bool verbatim;      /* the spellings are names of codes, so no two are one and none means "missing" */
    bool decimal_comma; /* "1,5" is one and a half */
} Ratings;

Ratings *ratings_new(const char *name, const char *file);
void ratings_free(Ratings *ratings); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ratings, ratings_free)

/* The value that stands for this text in `ratings->items`. */
static inline uint32_t ratings_spell(Ratings *ratings, const char *text, Cell cell) {
    uint32_t value = texts_add(&ratings->spellings, text);
    if (value == ratings->first_cells->len)
        g_array_append_val(ratings->first_cells, cell);
    return value;
}

/* The value that stands for this text already, or NO_ID. */
static inline uint32_t ratings_find(const Ratings *ratings, const char *text) {
    return keys_find(&ratings->spellings.keys, text, strlen(text) + 1);
}

/* Works out `numbers`, once the last spelling is in. */
void ratings_read_numbers(Ratings *ratings, bool decimal_comma);

static inline double ratings_number(const Ratings *ratings, uint32_t value) {
    return ratings->verbatim ? NAN : g_array_index(ratings->numbers, double, value);
}

static inline const char *ratings_spelling(const Ratings *ratings, uint32_t value) {
    return keys_at(&ratings->spellings.keys, value);
}

static inline uint32_t ratings_coders(const Ratings *ratings) {
    return ratings->anonymous ? ratings->items->widest : names_count(ratings->coders);
}

Place ratings_place(const Ratings *ratings, uint32_t value);

/* Records that the limit on ratings is passed at this line, and returns false. */
bool ratings_refuse_size(const Ratings *ratings, uint32_t line, Problems *problems);

#endif
