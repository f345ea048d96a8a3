/* Coded segments as ratings: each reader rates each item of a study by the codes that it got. */
#ifndef COINCIDE_RATINGS_CODED_H
#define COINCIDE_RATINGS_CODED_H

#include "ratings/ratings.h"
#include "spans/study.h"

/* A value is the set of codes on the item, written as sets are, so that no code at all is a value too.
 * `labels` has one for each of the project's codes, "" for those that do not count, and then NULL. Every
 * sheet's size must be known. The cost grows with the spans, and not with the items. */
Ratings *coded_ratings(const Study *study, const char *const *labels, const char *name);

#endif
