/* The program: a Lua state with the modules compiled in, handed to coincide.cli. */
#include "bind/modules.h"

#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>

enum { EXIT_BAD_INPUT = 2 };

static int run_command_line(lua_State *L) {
    char **argv = lua_touserdata(L, 1);
    luaL_openlibs(L);
    modules_register(L, core_modules);
    modules_register(L, host_modules);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "coincide.cli");
    lua_call(L, 1, 1);
    lua_getfield(L, -1, "main");
    lua_newtable(L);
    for (int i = 0; argv[i]; i++) {
        lua_pushstring(L, argv[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, 1);
    return 1;
}

int main(int argc, char **argv) {
    (void)argc;
    lua_State *L = luaL_newstate();
    if (!L)
        return EXIT_BAD_INPUT;
    lua_pushcfunction(L, run_command_line);
    lua_pushlightuserdata(L, argv);
    int status = EXIT_BAD_INPUT;
    if (lua_pcall(L, 1, 1, 0) == LUA_OK)
        status = (int)lua_tointeger(L, -1);
    else
        fprintf(stderr, "coincide: error: %s\n", lua_tostring(L, -1));
    lua_close(L);
    return status;
}
