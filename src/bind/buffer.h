/* What the writers' bindings share: Lua strings in, and a growing string out. */
#ifndef COINCIDE_BIND_BUFFER_H
#define COINCIDE_BIND_BUFFER_H

#include "bind/bind.h"
#include "write/display.h"

static inline Slice bind_check_slice(lua_State *L, int index) {
    Slice text;
    text.bytes = luaL_checklstring(L, index, &text.size);
    return text;
}

static inline void bind_free_buffer(void *buffer) {
    g_string_free(buffer, TRUE);
}

/* An empty string, held as by bind_own. Unlike a luaL_Buffer, it leaves the stack above it free for use. */
static inline GString *bind_own_buffer(lua_State *L) {
    void **slot = bind_own(L, bind_free_buffer);
    return *slot = g_string_new(NULL);
}

#endif
