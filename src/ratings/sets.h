/* Values that are sets of labels, and how alike two of them are. */
#ifndef COINCIDE_RATINGS_SETS_H
#define COINCIDE_RATINGS_SETS_H

#include "base/names.h"

#include <stdbool.h>

#define SET_SEPARATOR "|"
#define EMPTY_SET "{}"

typedef struct {
    uint64_t mask; /* bit `label % 64` for each label */
    uint32_t first, size;
} Set;

typedef struct {
    Names *labels;
    GArray *sets;       /* of Set */
    GArray *members;    /* of uint32_t: each set's labels, ascending */
    bool masks_suffice; /* no two labels share a bit */
} Sets;

Sets *sets_new(void);
void sets_free(Sets *sets); /* takes NULL */

/* The labels in "a | b", "{a|b}" or "{}", without outer spaces. Free it with g_strfreev. */
char **sets_split(const char *text);

/* Adds the next set, whose labels are distinct. */
void sets_add(Sets *sets, char *const *labels);

/* How many labels two sets share. */
uint32_t sets_count_common(const Sets *sets, const Set *a, const Set *b);

/* Jaccard's share of the union that is common, times Passonneau's monotonicity for MASI: 1 for equal sets,
 * 2/3 for a subset and 1/3 for any other overlap. Inline, since it runs for every pair of sets. */
static inline double sets_similarity(const Sets *sets, uint32_t first, uint32_t second, bool masi) {
    const Set *a = &g_array_index(sets->sets, Set, first), *b = &g_array_index(sets->sets, Set, second);
    if (!(a->mask & b->mask))
        return first == second;
    uint32_t common = sets_count_common(sets, a, b);
    double thirds = masi ? 1 + (common == a->size) + (common == b->size) : 3;
    return thirds * common / (3.0 * (a->size + b->size - common));
}

#endif
