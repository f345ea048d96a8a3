/* coincide.core.coded: a project's coded segments as ratings. */
#include "ratings/coded.h"

#include "bind/project.h"
#include "bind/ratings.h"
#include "bind/selection.h"

static void require_sizes(lua_State *L, const Study *study) {
    for (const Sheet *sheet = study->sheets; sheet < study->sheets + study->sheet_count; sheet++)
        if (!sheet->size_known)
            bind_fail(
                L,
                "the uncoded items of the document %s cannot be counted; give it its text%s, or use --unit "
                "excerpt or document",
                names_at(study->project->document_names, sheet->document),
                study->unit == UNIT_CHARACTER ? " or length" : "");
    if (study->unplaced)
        bind_fail(L, "some segments have no position in this unit; give their documents a text, or use "
                     "--unit document");
}

static int coded_rate(lua_State *L) {
    enum { PROJECT = 1, SELECTION, VARIABLES };
    const Project *project = bind_check_project(L, PROJECT);
    luaL_checktype(L, VARIABLES, LUA_TTABLE);
    const Study *study = bind_push_study(L, project, SELECTION);
    require_sizes(L, study);
    Ratings **ratings = (Ratings **)bind_own(L, (GDestroyNotify)ratings_free);
    lua_newtable(L);
    int list = lua_gettop(L);
    for (lua_Integer i = 1; lua_rawgeti(L, VARIABLES, i) == LUA_TTABLE; i++) {
        const char *name = bind_string_field(L, -1, "name", NULL);
        const char *const *labels = bind_push_strings(L, -1, "labels");
        luaL_argcheck(L, labels && g_strv_length((char **)labels) == names_count(project->code_names),
                      VARIABLES, "a label for each code");
        *ratings = coded_ratings(study, labels, name);
        bind_check_stopped(L);
        bind_push_ratings(L, ratings);
        lua_rawseti(L, list, i);
        lua_settop(L, list);
    }
    lua_settop(L, list);
    lua_pushinteger(L, study->sheet_count);
    return 2;
}

int luaopen_coincide_core_coded(lua_State *L) {
    static const luaL_Reg functions[] = {{"rate", coded_rate}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
