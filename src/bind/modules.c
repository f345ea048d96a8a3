#include "bind/modules.h"

#include <lauxlib.h>

static void push_loader(lua_State *L, const Module *module) {
    if (module->open)
        lua_pushcfunction(L, module->open);
    else if (luaL_loadbufferx(L, module->bytecode, module->size, module->name, "b") != LUA_OK)
        lua_error(L);
}

/* Bytecode is loaded on first use, so that a command pays only for the modules that it needs. */
static int load_module(lua_State *L) {
    push_loader(L, lua_touserdata(L, lua_upvalueindex(1)));
    lua_insert(L, 1);
    lua_call(L, lua_gettop(L) - 1, 1);
    return 1;
}

void modules_register(lua_State *L, const Module *modules) {
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    for (const Module *module = modules; module->name; module++) {
        lua_pushlightuserdata(L, (void *)module);
        lua_pushcclosure(L, load_module, 1);
        lua_setfield(L, -2, module->name);
    }
    lua_pop(L, 1);
}

int luaopen_coincide(lua_State *L) {
    luaL_checkversion(L);
    modules_register(L, core_modules);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    lua_getfield(L, -1, "coincide");
    lua_call(L, 0, 1);
    return 1;
}
