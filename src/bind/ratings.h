/* Ratings as Lua holds them. */
#ifndef COINCIDE_BIND_RATINGS_H
#define COINCIDE_BIND_RATINGS_H

#include "bind/bind.h"
#include "ratings/ratings.h"

/* Takes `*taken` over and pushes {handle, name, coders, anonymous, segments}. */
void bind_push_ratings(lua_State *L, Ratings **taken);

/* The ratings behind a `handle`. */
const Ratings *bind_check_ratings(lua_State *L, int index);

/* A field that is a list of strings, as an array ended by NULL; NULL where the field is nil. Pushes the
 * array's owner, as bind_own does. */
const char *const *bind_push_strings(lua_State *L, int table, const char *key);

/* Tells the collector of memory that a userdata holds outside Lua. */
void bind_charge_items(lua_State *L, const Items *items);

#endif
