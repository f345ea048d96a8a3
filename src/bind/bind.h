/* What the bindings share. A Lua error skips C's cleanup, g_autoptr included, so a binding that can raise
 * one (and any push can) holds its resources through bind_own. */
#ifndef COINCIDE_BIND_BIND_H
#define COINCIDE_BIND_BIND_H

#include "base/problems.h"

#include <lauxlib.h>
#include <lua.h>

/* Pushes a value that calls `release` on whatever is stored in the returned slot, when the running C
 * function returns or raises. It must stay on the stack: never pop, move or return it. */
void **bind_own(lua_State *L, GDestroyNotify release);

/* Raises an error meant for the user: the message alone, with no position in our own source. */
G_NORETURN void bind_fail(lua_State *L, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Raises "interrupted" if the work was stopped. Call it after anything that polls work_is_stopped. */
void bind_check_stopped(lua_State *L);

/* Set a field of the table on top of the stack, unless the value is NULL or not finite. */
void bind_set_string(lua_State *L, const char *key, const char *value);
void bind_set_number(lua_State *L, const char *key, double value);
void bind_set_integer(lua_State *L, const char *key, lua_Integer value);
void bind_set_boolean(lua_State *L, const char *key, bool value);

/* A field of the table at `table`, or the fallback where it is nil. A string stays valid while the table
 * holds it. A choice is its index in a list that ends with NULL. */
const char *bind_string_field(lua_State *L, int table, const char *key, const char *fallback);
double bind_number_field(lua_State *L, int table, const char *key, double fallback);
lua_Integer bind_integer_field(lua_State *L, int table, const char *key, lua_Integer fallback);
bool bind_boolean_field(lua_State *L, int table, const char *key);
int bind_choice_field(lua_State *L, int table, const char *key, const char *const *choices, int fallback);

/* Pushes a sorted list of {severity, file, line, column, message}, with the full counts in its fields
 * `errors` and `warnings`. coincide.problems turns it into text. */
void bind_push_problems(lua_State *L, Problems *problems);

#endif
