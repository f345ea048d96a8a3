/* coincide.core.system: files, names and facts about the process that Lua's own library lacks. */
#include "base/files.h"
#include "base/names.h"
#include "bind/bind.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *check_path(lua_State *L, int index) {
    size_t size;
    const char *path = luaL_checklstring(L, index, &size);
    if (strlen(path) != size)
        bind_fail(L, "a file's name cannot hold a NUL byte");
    return path;
}

static void fail_on_problem(lua_State *L, const Problems *problems) {
    if (problems->errors > 0)
        bind_fail(L, "%s", g_array_index(problems->kept, Problem, 0).message);
}

static int system_read(lua_State *L) {
    const char *path = check_path(L, 1);
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    void **bytes = bind_own(L, (GDestroyNotify)g_bytes_unref);
    *bytes = file_read(path, problems, (Place){0});
    fail_on_problem(L, problems);
    lua_pushlstring(L, g_bytes_get_data(*bytes, NULL), g_bytes_get_size(*bytes));
    return 1;
}

static int system_write(lua_State *L) {
    const char *path = check_path(L, 1);
    size_t size;
    const char *bytes = luaL_checklstring(L, 2, &size);
    GError **error = (GError **)bind_own(L, (GDestroyNotify)g_error_free);
    bind_check_stopped(L);
    if (!file_write(path, bytes, size, error))
        bind_fail(L, "cannot write %s: %s", path, (*error)->message);
    return 0;
}

static int system_make_folder(lua_State *L) {
    const char *path = check_path(L, 1);
    if (g_mkdir_with_parents(path, 0777) != 0)
        bind_fail(L, "cannot make the folder %s: %s", path, g_strerror(errno));
    return 0;
}

static int system_kind(lua_State *L) {
    struct stat status;
    if (stat(check_path(L, 1), &status) != 0)
        lua_pushnil(L);
    else
        lua_pushstring(L, S_ISREG(status.st_mode) ? "file" : S_ISDIR(status.st_mode) ? "folder" : "other");
    return 1;
}

static int system_is_input(lua_State *L) {
    lua_pushboolean(L, file_is_input(check_path(L, 1)));
    return 1;
}

static int system_is_under(lua_State *L) {
    lua_pushboolean(L, file_is_under(check_path(L, 1), check_path(L, 2)));
    return 1;
}

static int system_is_terminal(lua_State *L) {
    static const char *const streams[] = {"stdin", "stdout", "stderr", NULL};
    lua_pushboolean(L, isatty(luaL_checkoption(L, 1, NULL, streams)));
    return 1;
}

static int system_sha256(lua_State *L) {
    size_t size;
    const char *bytes = luaL_checklstring(L, 1, &size);
    void **digest = bind_own(L, g_free);
    *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, bytes, (gssize)size);
    lua_pushstring(L, *digest);
    return 1;
}

static int system_file_sha256(lua_State *L) {
    const char *path = check_path(L, 1);
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    void **digest = bind_own(L, g_free);
    *digest = file_sha256(path, problems);
    fail_on_problem(L, problems);
    lua_pushstring(L, *digest);
    return 1;
}

static int system_nearest(lua_State *L) {
    const char *typed = luaL_checkstring(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    size_t count = lua_rawlen(L, 2);
    const char **candidates = lua_newuserdatauv(L, count * sizeof *candidates, 0);
    for (size_t i = 0; i < count; i++) {
        luaL_argcheck(L, lua_rawgeti(L, 2, (lua_Integer)i + 1) == LUA_TSTRING, 2, "a list of strings");
        candidates[i] = lua_tostring(L, -1);
        lua_pop(L, 1);
    }
    lua_pushstring(L, name_nearest(typed, candidates, count));
    return 1;
}

int luaopen_coincide_core_system(lua_State *L) {
    static const luaL_Reg functions[] = {{"read", system_read},
                                         {"write", system_write},
                                         {"make_folder", system_make_folder},
                                         {"kind", system_kind},
                                         {"is_input", system_is_input},
                                         {"is_under", system_is_under},
                                         {"is_terminal", system_is_terminal},
                                         {"sha256", system_sha256},
                                         {"file_sha256", system_file_sha256},
                                         {"nearest", system_nearest},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    bind_set_string(L, "version", COINCIDE_VERSION);
    return 1;
}
