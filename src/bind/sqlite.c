/* coincide.core.sqlite: as much of SQLite as the history needs. Values are bound, never spliced into SQL. */
#include "base/files.h"
#include "base/work.h"
#include "bind/bind.h"

#include <sqlite3.h>

#define DATABASE "coincide.database"

enum { WAIT_TICK_MILLISECONDS = 10, MOST_WAIT_TICKS = 60000 };

static int wait_for_lock(void *unused, int ticks) {
    (void)unused;
    sqlite3_sleep(WAIT_TICK_MILLISECONDS);
    return ticks < MOST_WAIT_TICKS && !work_is_stopped();
}

/* Returns nil, SQLite's message, and the kind of trouble. */
static int push_failure(lua_State *L, sqlite3 *database) {
    int code = sqlite3_errcode(database);
    bind_check_stopped(L);
    bool damaged = code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
    lua_pushnil(L);
    lua_pushstring(L, sqlite3_errmsg(database));
    lua_pushstring(L, damaged ? "damaged" : code == SQLITE_BUSY ? "busy" : "storage");
    return 3;
}

static int bind_value(lua_State *L, sqlite3_stmt *statement, int place) {
    size_t size;
    if (lua_type(L, -1) == LUA_TSTRING) {
        const char *text = lua_tolstring(L, -1, &size);
        return sqlite3_bind_text64(statement, place, text, size, SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    if (lua_isinteger(L, -1))
        return sqlite3_bind_int64(statement, place, lua_tointeger(L, -1));
    if (lua_isnil(L, -1))
        return sqlite3_bind_null(statement, place);
    if (!lua_isnumber(L, -1))
        bind_fail(L, "a database cannot hold a %s", luaL_typename(L, -1));
    return sqlite3_bind_double(statement, place, lua_tonumber(L, -1));
}

/* Binds each `:name` to that field of the table on top of the stack. */
static bool bind_record(lua_State *L, sqlite3_stmt *statement) {
    luaL_checktype(L, -1, LUA_TTABLE);
    bool bound = true;
    for (int place = 1; bound && place <= sqlite3_bind_parameter_count(statement); place++) {
        const char *name = sqlite3_bind_parameter_name(statement, place);
        luaL_argcheck(L, name, 2, "parameters must be named");
        lua_getfield(L, -1, name + 1);
        bound = bind_value(L, statement, place) == SQLITE_OK;
        lua_pop(L, 1);
    }
    return bound;
}

static void push_row(lua_State *L, sqlite3_stmt *statement) {
    int columns = sqlite3_column_count(statement);
    lua_createtable(L, 0, columns);
    for (int i = 0; i < columns; i++) {
        const char *name = sqlite3_column_name(statement, i);
        int type = sqlite3_column_type(statement, i);
        if (type == SQLITE_INTEGER)
            bind_set_integer(L, name, sqlite3_column_int64(statement, i));
        else if (type == SQLITE_FLOAT)
            bind_set_number(L, name, sqlite3_column_double(statement, i));
        else
            bind_set_string(L, name, (const char *)sqlite3_column_text(statement, i));
    }
}

/* Runs the statement, adding its rows to the list on top of the stack. */
static bool collect_rows(lua_State *L, sqlite3_stmt *statement) {
    while (sqlite3_step(statement) == SQLITE_ROW) {
        push_row(L, statement);
        lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
    }
    return sqlite3_reset(statement) == SQLITE_OK;
}

static void finalize(void *statement) {
    sqlite3_finalize(statement);
}

static int database_run(lua_State *L) {
    sqlite3 *database = *(sqlite3 **)luaL_checkudata(L, 1, DATABASE);
    luaL_argcheck(L, database, 1, "it is closed");
    const char *sql = luaL_checkstring(L, 2);
    bool once = lua_isnoneornil(L, 3);
    lua_Integer count = once ? 1 : luaL_len(L, 3);
    sqlite3_stmt **statement = (sqlite3_stmt **)bind_own(L, finalize);
    bool ok = sqlite3_prepare_v2(database, sql, -1, statement, NULL) == SQLITE_OK;
    lua_newtable(L);
    for (lua_Integer i = 1; ok && i <= count; i++) {
        if (!once) {
            lua_geti(L, 3, i);
            ok = bind_record(L, *statement);
            lua_pop(L, 1);
        }
        ok = ok && collect_rows(L, *statement);
    }
    return ok ? 1 : push_failure(L, database);
}

/* Closing rolls back what was not committed. */
static int database_close(lua_State *L) {
    sqlite3 **database = luaL_checkudata(L, 1, DATABASE);
    sqlite3_close_v2(g_steal_pointer(database));
    return 0;
}

static sqlite3 **push_database(lua_State *L) {
    static const luaL_Reg lifetime[] = {{"__close", database_close}, {"__gc", database_close}, {NULL, NULL}};
    static const luaL_Reg methods[] = {{"run", database_run}, {NULL, NULL}};
    sqlite3 **database = lua_newuserdatauv(L, sizeof(void *), 0);
    *database = NULL;
    if (luaL_newmetatable(L, DATABASE)) {
        luaL_setfuncs(L, lifetime, 0);
        luaL_newlib(L, methods);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return database;
}

/* Makes it an input, which no output may replace. This must precede any lock: closing a file drops them. */
static void claim_as_input(lua_State *L, const char *path) {
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    FILE *file = file_open(path, problems, (Place){0});
    if (!file)
        bind_fail(L, "%s", g_array_index(problems->kept, Problem, 0).message);
    fclose(file);
}

static int sqlite_open(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    int flags = SQLITE_OPEN_READWRITE | (lua_toboolean(L, 2) ? SQLITE_OPEN_CREATE : 0);
    /* To SQLite, "", ":memory:" and "file:x" are not the names of files. */
    const char *plain = path[0] == '/' ? path : lua_pushfstring(L, "./%s", path);
    sqlite3 **database = push_database(L);
    int place = lua_gettop(L);
    if (sqlite3_open_v2(plain, database, flags, NULL) != SQLITE_OK)
        return push_failure(L, *database);
    claim_as_input(L, path);
    sqlite3_busy_handler(*database, wait_for_lock, NULL);
    /* A history may come with someone else's project: nothing in it is run. */
    sqlite3_db_config(*database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(*database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(*database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    lua_pushvalue(L, place);
    return 1;
}

int luaopen_coincide_core_sqlite(lua_State *L) {
    static const luaL_Reg functions[] = {{"open", sqlite_open}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
