#include "bind/bind.h"

#include "base/work.h"

#include <math.h>
#include <string.h>

#define OWNER "coincide.owner"

typedef struct {
    void *resource;
    GDestroyNotify release;
} Owner;

static int release_owned(lua_State *L) {
    Owner *owner = luaL_checkudata(L, 1, OWNER);
    if (owner->resource)
        owner->release(g_steal_pointer(&owner->resource));
    return 0;
}

void **bind_own(lua_State *L, GDestroyNotify release) {
    /* A coroutine that dies of an error never closes its values, so the collector must release them too. */
    static const luaL_Reg methods[] = {{"__close", release_owned}, {"__gc", release_owned}, {NULL, NULL}};
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    Owner *owner = lua_newuserdatauv(L, sizeof *owner, 0);
    *owner = (Owner){NULL, release};
    if (luaL_newmetatable(L, OWNER))
        luaL_setfuncs(L, methods, 0);
    lua_setmetatable(L, -2);
    lua_toclose(L, -1);
    return &owner->resource;
}

void bind_fail(lua_State *L, const char *format, ...) {
    void **message = bind_own(L, g_free);
    va_list arguments;
    va_start(arguments, format);
    *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    lua_pushstring(L, *message);
    lua_error(L);
    g_assert_not_reached();
}

void bind_check_stopped(lua_State *L) {
    if (work_is_stopped())
        bind_fail(L, "interrupted");
}

void bind_set_string(lua_State *L, const char *key, const char *value) {
    if (!value)
        return;
    lua_pushstring(L, value);
    lua_setfield(L, -2, key);
}

void bind_set_number(lua_State *L, const char *key, double value) {
    if (!isfinite(value))
        return;
    lua_pushnumber(L, value);
    lua_setfield(L, -2, key);
}

void bind_set_integer(lua_State *L, const char *key, lua_Integer value) {
    lua_pushinteger(L, value);
    lua_setfield(L, -2, key);
}

void bind_set_boolean(lua_State *L, const char *key, bool value) {
    lua_pushboolean(L, value);
    lua_setfield(L, -2, key);
}

/* Pushes the field and returns true, or leaves the stack as it was where the field is nil. The access is
 * raw, so what is read is really held by the table. */
static bool push_field(lua_State *L, int table, const char *key, int type) {
    table = lua_absindex(L, table);
    luaL_checktype(L, table, LUA_TTABLE);
    lua_pushstring(L, key);
    int found = lua_rawget(L, table);
    if (found == LUA_TNIL)
        lua_pop(L, 1);
    else if (found != type)
        bind_fail(L, "%s must be a %s, not a %s", key, lua_typename(L, type), lua_typename(L, found));
    return found != LUA_TNIL;
}

const char *bind_string_field(lua_State *L, int table, const char *key, const char *fallback) {
    if (!push_field(L, table, key, LUA_TSTRING))
        return fallback;
    size_t size;
    const char *value = lua_tolstring(L, -1, &size);
    if (strlen(value) != size)
        bind_fail(L, "%s must not hold a NUL byte", key);
    lua_pop(L, 1);
    return value;
}

double bind_number_field(lua_State *L, int table, const char *key, double fallback) {
    if (!push_field(L, table, key, LUA_TNUMBER))
        return fallback;
    double value = lua_tonumber(L, -1);
    if (!isfinite(value))
        bind_fail(L, "%s must be a finite number", key);
    lua_pop(L, 1);
    return value;
}

lua_Integer bind_integer_field(lua_State *L, int table, const char *key, lua_Integer fallback) {
    if (!push_field(L, table, key, LUA_TNUMBER))
        return fallback;
    int is_integer;
    lua_Integer value = lua_tointegerx(L, -1, &is_integer);
    if (!is_integer)
        bind_fail(L, "%s must be a whole number", key);
    lua_pop(L, 1);
    return value;
}

bool bind_boolean_field(lua_State *L, int table, const char *key) {
    if (!push_field(L, table, key, LUA_TBOOLEAN))
        return false;
    bool value = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return value;
}

int bind_choice_field(lua_State *L, int table, const char *key, const char *const *choices, int fallback) {
    const char *value = bind_string_field(L, table, key, NULL);
    if (!value)
        return fallback;
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], value) == 0)
            return i;
    bind_fail(L, "%s cannot be \"%s\"", key, value);
}

void bind_push_problems(lua_State *L, Problems *problems) {
    problems_sort(problems);
    lua_createtable(L, (int)problems->kept->len, 2);
    for (guint i = 0; i < problems->kept->len; i++) {
        const Problem *problem = &g_array_index(problems->kept, Problem, i);
        lua_createtable(L, 0, 5);
        bind_set_string(L, "severity", problem->severity == SEVERITY_ERROR ? "error" : "warning");
        bind_set_string(L, "file", problem->place.file);
        if (problem->place.line)
            bind_set_integer(L, "line", problem->place.line);
        if (problem->place.column)
            bind_set_integer(L, "column", problem->place.column);
        bind_set_string(L, "message", problem->message);
        lua_rawseti(L, -2, i + 1);
    }
    bind_set_integer(L, "errors", (lua_Integer)problems->errors);
    bind_set_integer(L, "warnings", (lua_Integer)problems->warnings);
}
