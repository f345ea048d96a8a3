/* coincide.core.distributions: what the formulas written in Lua need of infer/distributions.h. */
#include "infer/distributions.h"
#include "bind/bind.h"

static int normal_quantile(lua_State *L) {
    lua_pushnumber(L, distribution_normal_quantile(luaL_checknumber(L, 1)));
    return 1;
}

int luaopen_coincide_core_distributions(lua_State *L) {
    static const luaL_Reg functions[] = {{"normal_quantile", normal_quantile}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
