/* Signs that a table read as wide is something else, or has a column that is no coder's. Either would give a
 * number, and a wrong one. */
#ifndef COINCIDE_READ_RATINGS_DOUBTS_H
#define COINCIDE_READ_RATINGS_DOUBTS_H

#include "read/ratings_roster.h"

/* Records an error for each sign, with the option that settles it, and returns whether there was any. */
bool doubts_raise(const Roster *roster, const Ratings *ratings);

#endif
