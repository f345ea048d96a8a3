#include "bind/selection.h"

/* A field that lists ascending indices from 1, as ids. The array is left on the stack. */
static IdList check_ids(lua_State *L, int table, const char *key, const Names *names) {
    if (lua_getfield(L, table, key) == LUA_TNIL)
        return (IdList){NULL, 0};
    luaL_argcheck(L, lua_istable(L, -1) && lua_rawlen(L, -1) <= names_count(names), table, key);
    IdList list = {NULL, lua_rawlen(L, -1)};
    list.ids = lua_newuserdatauv(L, (list.count + 1) * sizeof *list.ids, 0);
    for (uint32_t i = 0; i < list.count; i++) {
        lua_rawgeti(L, -2, i + 1);
        lua_Integer index = lua_tointeger(L, -1), previous = i ? list.ids[i - 1] + 1 : 0;
        luaL_argcheck(L, index > previous && index <= names_count(names), table, key);
        list.ids[i] = index - 1;
        lua_pop(L, 1);
    }
    return list;
}

const Study *bind_push_study(lua_State *L, const Project *project, int selection_index) {
    static const char *const units[] = {"character", "word",     "line", "paragraph",
                                        "excerpt",   "document", NULL};
    static const char *const read_bys[] = {"unsaid", "all", "coded", NULL};
    int table = lua_absindex(L, selection_index);
    lua_Integer round = bind_integer_field(L, table, "round", 0);
    luaL_argcheck(L, round >= 0 && round <= names_count(project->round_names), table, "round");
    void **study = bind_own(L, (GDestroyNotify)study_free);
    int top = lua_gettop(L);
    Selection selection = {.round = round ? (uint32_t)round - 1 : NO_ID};
    selection.read_by = bind_choice_field(L, table, "read_by", read_bys, READ_BY_UNSAID);
    selection.unit =
        bind_choice_field(L, table, "unit", units, project->all_whole ? UNIT_DOCUMENT : UNIT_CHARACTER);
    selection.coders = check_ids(L, table, "coders", project->coder_names);
    selection.codes = check_ids(L, table, "codes", project->code_names);
    selection.documents = check_ids(L, table, "documents", project->document_names);
    char **error = (char **)bind_own(L, g_free);
    *study = study_new(project, &selection, error);
    if (!*study)
        bind_fail(L, "%s", *error);
    lua_settop(L, top);
    return *study;
}
