/* The modules that are compiled in. src/make/embed.lua writes the tables. */
#ifndef COINCIDE_BIND_MODULES_H
#define COINCIDE_BIND_MODULES_H

#include <lua.h>

typedef struct {
    const char *name;
    lua_CFunction open; /* for a module in C; else the bytecode follows */
    const char *bytecode;
    size_t size;
} Module;

extern const Module core_modules[], host_modules[];

/* Lets `require` find a table's modules, ahead of any file on the disk. */
void modules_register(lua_State *L, const Module *modules);

/* What `require "coincide"` calls in another host. */
__attribute__((visibility("default"))) int luaopen_coincide(lua_State *L);

#endif
