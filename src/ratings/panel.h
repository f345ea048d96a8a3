/* Some coders' ratings on a settled scale, ready to be measured as a whole or in groups of coders. */
#ifndef COINCIDE_RATINGS_PANEL_H
#define COINCIDE_RATINGS_PANEL_H

#include "base/buckets.h"
#include "ratings/scale.h"

typedef struct {
    Scale *scale;
    Items *items; /* values are the scale's, and missing ratings are gone */
    bool anonymous;
    uint32_t coders; /* of the ratings; some may have none here */
    Buckets rated;   /* the kinds of item that each coder rated, ascending */
} Panel;

/* All coders, or two of them, or all but one. Unused members are NO_ID. */
typedef struct {
    uint32_t first, second, without;
} Group;

/* `chosen` has a flag for each coder. NULL after recording errors. The ratings must outlast the panel. */
Panel *panel_new(const Ratings *ratings, const bool *chosen, const ScaleOptions *options, Problems *problems);
void panel_free(Panel *panel);

static inline bool panel_has_coder(const Panel *panel, uint32_t coder) {
    return panel->rated.first[coder + 1] > panel->rated.first[coder];
}

/* New items with just the ratings of a pair, or without one coder's. */
Items *panel_narrow(const Panel *panel, Group group);

/* Marks, in a flag for each coder, those who rated an item that this coder did. */
void panel_mark_partners(const Panel *panel, uint32_t coder, bool *partners);

/* Krippendorff's coincidence matrix, values by values in a new array: each ordered pair of an item's m
 * ratings adds 1 / (m - 1). */
double *panel_coincidences(const Panel *panel);

#endif
