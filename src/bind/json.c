/* coincide.core.json: Lua values as JSON text. A Lua function says what form each table takes. */
#include "write/json.h"
#include "bind/buffer.h"

#include <math.h>

/* Containers less deep than SPREAD_DEPTH have a line for each member, so a row is one line. */
enum { SPREAD_DEPTH = 2, MOST_DEPTH = 64 };

static void append_value(lua_State *L, GString *out, int depth);

static void append_indent(GString *out, int depth) {
    g_string_append_len(out, "\n    ", 1 + 2 * depth);
}

static void begin_member(GString *out, lua_Integer place, int depth) {
    if (place > 1)
        g_string_append_c(out, ',');
    if (depth < SPREAD_DEPTH)
        append_indent(out, depth + 1);
    else if (place > 1)
        g_string_append_c(out, ' ');
}

static void end_container(GString *out, char bracket, lua_Integer members, int depth) {
    if (members > 0 && depth < SPREAD_DEPTH)
        append_indent(out, depth);
    g_string_append_c(out, bracket);
}

/* Appends the value on top of the stack as text, and pops it. */
static void append_text(lua_State *L, GString *out) {
    if (lua_type(L, -1) != LUA_TSTRING) {
        luaL_tolstring(L, -1, NULL);
        lua_remove(L, -2);
    }
    json_append_string(out, bind_check_slice(L, -1));
    lua_pop(L, 1);
}

static void append_object(lua_State *L, GString *out, int object, int keys, int depth) {
    lua_Integer count = (lua_Integer)lua_rawlen(L, keys);
    g_string_append_c(out, '{');
    for (lua_Integer i = 1; i <= count; i++) {
        begin_member(out, i, depth);
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, -1);
        append_text(L, out);
        g_string_append_len(out, ": ", 2);
        lua_gettable(L, object);
        append_value(L, out, depth + 1);
    }
    end_container(out, '}', count, depth);
}

/* Where `keys` is not 0, each item is an object with just those keys. */
static void append_array(lua_State *L, GString *out, int array, int keys, int depth) {
    lua_Integer count = luaL_len(L, array);
    g_string_append_c(out, '[');
    for (lua_Integer i = 1; i <= count; i++) {
        begin_member(out, i, depth);
        if (lua_geti(L, array, i) != LUA_TNIL && keys) {
            append_object(L, out, lua_gettop(L), keys, depth + 1);
            lua_pop(L, 1);
        } else {
            append_value(L, out, depth + 1);
        }
        bind_check_stopped(L);
    }
    end_container(out, ']', count, depth);
}

/* Whether a table's keys are just 1 to n, and nothing else has a say in its form. */
static bool is_plain_list(lua_State *L, int table) {
    if (lua_getmetatable(L, table)) {
        lua_pop(L, 1);
        return false;
    }
    lua_Integer length = (lua_Integer)lua_rawlen(L, table);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (!lua_isinteger(L, -2) || lua_tointeger(L, -2) < 1 || lua_tointeger(L, -2) > length) {
            lua_pop(L, 2);
            return false;
        }
    }
    return true;
}

static void append_container(lua_State *L, GString *out, int depth) {
    if (depth >= MOST_DEPTH)
        bind_fail(L, "cannot write JSON: a table holds itself, or tables nest over %d deep", MOST_DEPTH);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    int top = lua_gettop(L), value = top + 1, keys = top + 3;
    if (lua_istable(L, top) && is_plain_list(L, top)) {
        append_array(L, out, top, 0, depth);
        return;
    }
    static const char *const forms[] = {"object", "array", "text", NULL};
    lua_pushvalue(L, 2);
    lua_pushvalue(L, top);
    lua_call(L, 1, 3);
    int form = luaL_checkoption(L, top + 2, NULL, forms);
    if (form == 0) {
        luaL_checktype(L, keys, LUA_TTABLE);
        append_object(L, out, value, keys, depth);
    } else if (form == 1) {
        append_array(L, out, value, lua_istable(L, keys) ? keys : 0, depth);
    } else {
        json_append_string(out, bind_check_slice(L, value));
    }
    lua_settop(L, top);
}

static void append_number(lua_State *L, GString *out) {
    if (lua_isinteger(L, -1))
        json_append_integer(out, lua_tointeger(L, -1));
    else if (isfinite(lua_tonumber(L, -1)))
        json_append_number(out, lua_tonumber(L, -1));
    else
        g_string_append(out, "null");
}

/* Appends the value on top of the stack, and pops it. */
static void append_value(lua_State *L, GString *out, int depth) {
    switch (lua_type(L, -1)) {
    case LUA_TNIL:
        g_string_append(out, "null");
        break;
    case LUA_TBOOLEAN:
        g_string_append(out, lua_toboolean(L, -1) ? "true" : "false");
        break;
    case LUA_TNUMBER:
        append_number(L, out);
        break;
    case LUA_TSTRING:
        json_append_string(out, bind_check_slice(L, -1));
        break;
    default:
        append_container(L, out, depth);
    }
    lua_pop(L, 1);
}

static int json_encode(lua_State *L) {
    luaL_checktype(L, 2, LUA_TFUNCTION);
    GString *out = bind_own_buffer(L);
    lua_pushvalue(L, 1);
    append_value(L, out, 0);
    g_string_append_c(out, '\n');
    lua_pushlstring(L, out->str, out->len);
    return 1;
}

int luaopen_coincide_core_json(lua_State *L) {
    static const luaL_Reg functions[] = {{"encode", json_encode}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
