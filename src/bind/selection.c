#include "bind/selection.h"

#include "bind/project.h"

const Study *bind_push_study(lua_State *L, const Project *project, int selection_index) {
    static const char *const units[] = {"character", "word",     "line", "paragraph",
                                        "excerpt",   "document", NULL};
    static const char *const read_bys[] = {"unsaid", "all", "coded", NULL};
    int table = lua_absindex(L, selection_index);
    void **study = bind_own(L, (GDestroyNotify)study_free);
    int top = lua_gettop(L);
    Filter filter = bind_check_filter(L, table, project);
    Selection selection = {
        filter.coders,
        filter.codes,
        filter.documents,
        filter.round,
        bind_choice_field(L, table, "read_by", read_bys, READ_BY_UNSAID),
        bind_choice_field(L, table, "unit", units, project->all_whole ? UNIT_DOCUMENT : UNIT_CHARACTER)};
    char **error = (char **)bind_own(L, g_free);
    *study = study_new(project, &selection, error);
    if (!*study)
        bind_fail(L, "%s", *error);
    lua_settop(L, top);
    return *study;
}
