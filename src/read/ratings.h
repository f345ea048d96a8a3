/* Tables of ratings, in any of their layouts. */
#ifndef COINCIDE_READ_RATINGS_H
#define COINCIDE_READ_RATINGS_H

#include "ratings/ratings.h"
#include "read/table.h"

/* Unsaid is wide, or long where the columns' names or the options imply that. */
typedef enum { LAYOUT_WIDE, LAYOUT_LONG, LAYOUT_COUNTS, LAYOUT_CROSSTAB, LAYOUT_UNSAID } LayoutKind;

/* Columns are named by their headings, or without a header by their numbers. A list ends with NULL; it, or
 * `coder`, is NULL where the user did not say. */
typedef struct {
    TableOptions table;
    LayoutKind layout;
    const char *const *items, *const *coders, *const *values;
    const char *coder;
} RatingsOptions;

/* An array of Ratings, one for each variable, or NULL after recording errors. Sets `*layout` to that found.
 */
GPtrArray *ratings_read(const char *path, const RatingsOptions *options, LayoutKind *layout,
                        Problems *problems);

#endif
