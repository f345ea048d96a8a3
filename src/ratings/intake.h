/* Ratings that arrive one at a time and in any order, as from a long table or from Lua. */
#ifndef COINCIDE_RATINGS_INTAKE_H
#define COINCIDE_RATINGS_INTAKE_H

#include "ratings/ratings.h"

typedef struct Intake Intake;

/* The ratings and the problems must outlast the intake. */
Intake *intake_new(Ratings *ratings, Problems *problems);
void intake_free(Intake *intake);

/* Names of items, and of coders, are one where meaning_fold makes them so. An empty value is no
 * rating. Returns false after recording that there are too many. */
bool intake_add(Intake *intake, const char *item, const char *coder, const char *value, Cell cell);

/* Gathers the ratings into items. Two values from one coder for one item are an error. */
void intake_close(Intake *intake);

#endif
