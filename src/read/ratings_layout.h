/* What the readers of each layout of ratings share. */
#ifndef COINCIDE_READ_RATINGS_LAYOUT_H
#define COINCIDE_READ_RATINGS_LAYOUT_H

#include "read/ratings.h"

/* The table being read. */
typedef struct {
    const char *path;
    const RatingsOptions *options;
    Problems *problems;
    char **headings;
    uint32_t width, header_line;
    GPtrArray *variables; /* of Ratings */
} Source;

typedef struct {
    void *(*open)(Source *source);                  /* after the header; an error recorded ends the reading */
    bool (*take)(void *state, const TableRow *row); /* false ends the reading */
    void (*close)(void *state);                     /* after the last row */
    void (*free)(void *state);
} Layout;

extern const Layout layout_wide, layout_long, layout_counts, layout_crosstab;

/* New, empty ratings that the source holds. */
Ratings *source_add_variable(Source *source, const char *name);

/* The column with this heading, in any letter case; else NO_ID. */
uint32_t source_find(const Source *source, const char *heading);

/* The same for a heading that `option` gave or would have to; it is an error if there is none. */
uint32_t source_require(const Source *source, const char *heading, const char *option);

/* Whether this is item, id, unit, subject or case, or a plural of one. */
bool source_is_item_heading(const char *heading);

/* A new array of the uint32_t columns that name the items: those that the user gave, or else those with an
 * item's heading. */
GArray *source_item_columns(const Source *source);

/* The filled cells of these columns, joined in `joined` if there are several. */
const char *source_name_item(const TableRow *row, const GArray *columns, GString *joined);

static inline Place source_place(const Source *source, uint32_t line, uint32_t column) {
    return (Place){source->path, line, column + 1};
}

/* A heading in quotes, for a message. */
const char *source_heading(const Source *source, uint32_t column);

/* Whether a text is one of some words, in any letter case. The list ends with NULL. */
bool source_is_among(const char *text, const char *const *words);

/* Whether this heads a row or column that a spreadsheet worked out from the others: a total, or that or
 * another figure, such as a mean. "Average" may well be a category. */
bool source_is_total(const char *label);
bool source_is_summary(const char *label);

#endif
