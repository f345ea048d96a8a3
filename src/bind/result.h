/* Results and the options for their intervals, between C and Lua. */
#ifndef COINCIDE_BIND_RESULT_H
#define COINCIDE_BIND_RESULT_H

#include "bind/bind.h"
#include "model/result.h"

/* Pushes {status, value, Po, Pe, Do, De, n, se, low, high, interval_method, interval_outcome, blocks}, less
 * what is absent. coincide.verdicts turns the last three into words. */
void bind_push_result(lua_State *L, const Result *result);

/* Reads interval, confidence, resamples and seed; `fallback` is the method where the table names none. */
IntervalOptions bind_interval_options(lua_State *L, int table, IntervalMethod fallback);

#endif
