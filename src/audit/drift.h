/* Whether a coder has changed: two one-sided tests with documents as the observations. Each gives the chance
 * of so large a change in a coder who is as before. */
#ifndef COINCIDE_AUDIT_DRIFT_H
#define COINCIDE_AUDIT_DRIFT_H

#include "audit/accord.h"

/* That the coder misses more than before. Harder documents can cause that too. */
double drift_chance_of_fall(const Ratio *missed_before, const Ratio *missed_now);

/* That the coder stands further apart from the other readers of the same documents. */
double drift_chance_of_parting(const Ratio *apart_before, const Ratio *apart_now);

#endif
