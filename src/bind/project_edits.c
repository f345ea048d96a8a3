/* The handle's methods that make a new project from it. */
#include "bind/project.h"
#include "model/derive.h"

static int project_selected(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    Filter filter = bind_check_filter(L, 2, project);
    Project **selected = bind_new_project(L);
    *selected = project_select(project, &filter);
    bind_finish_project(L, *selected);
    return 1;
}

typedef struct {
    const Project *project;
    bool *removed;
    bool matched;
} Removal;

static void mark_removed(const Segment *segment, void *data) {
    Removal *removal = data;
    removal->removed[segment - removal->project->segments] = removal->matched = true;
}

/* A function of its own, so that each filter is released before the next is read. */
static int mark_matching(lua_State *L) {
    Removal *removal = lua_touserdata(L, 1);
    Filter filter = bind_check_filter(L, 2, removal->project);
    filter_each(removal->project, &filter, mark_removed, removal);
    return 0;
}

/* Gives the new handle, or nil and the place of the first filter that matched nothing. */
static int project_removed(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    void **owner = bind_own(L, g_free);
    Removal removal = {project, *owner = g_new0(bool, project->segment_count + 1), false};
    for (lua_Integer i = 1; i <= (lua_Integer)lua_rawlen(L, 2); i++) {
        removal.matched = false;
        lua_pushcfunction(L, mark_matching);
        lua_pushlightuserdata(L, &removal);
        lua_rawgeti(L, 2, i);
        lua_call(L, 2, 0);
        bind_check_stopped(L);
        if (!removal.matched) {
            lua_pushnil(L);
            lua_pushinteger(L, i);
            return 2;
        }
    }
    Project **rest = bind_new_project(L);
    *rest = project_without(project, removal.removed);
    bind_finish_project(L, *rest);
    return 1;
}

static const char *check_new_name(lua_State *L, const char *name) {
    if (!name || !*name || !g_utf8_validate(name, -1, NULL))
        bind_fail(L, "a new name must be UTF-8 text, and not empty");
    return name;
}

/* The list under `key` of the table at 2, which must have a distinct name for each old one; or NULL. */
static Names *check_new_names(lua_State *L, const char *key, const Names *old, bool may_grow) {
    void **owner = bind_own(L, (GDestroyNotify)names_unref);
    lua_pushstring(L, key);
    if (lua_rawget(L, 2) != LUA_TTABLE)
        return NULL;
    Names *names = *owner = names_new();
    for (uint32_t id = 0; lua_rawgeti(L, -1, id + 1) != LUA_TNIL; id++, lua_pop(L, 1))
        if (names_add(names, check_new_name(L, bind_check_name(L, -1))) != id)
            bind_fail(L, "two %s would be named \"%s\"; give each a name of its own", key,
                      lua_tostring(L, -1));
    luaL_argcheck(
        L, names_count(names) == names_count(old) || (may_grow && names_count(names) > names_count(old)), 2,
        "a list has the wrong length");
    return names;
}

/* The list of {short_name, domain, definition} at 3. */
static const Code *check_new_codes(lua_State *L, const Project *project, const Names *domains) {
    luaL_checktype(L, 3, LUA_TTABLE);
    void **owner = bind_own(L, (GDestroyNotify)g_ptr_array_unref);
    GPtrArray *pool = *owner = g_ptr_array_new_with_free_func(g_free);
    Code *codes = pool_keep(pool, g_new(Code, names_count(project->code_names)));
    for (uint32_t id = 0; id < names_count(project->code_names); id++, lua_pop(L, 1)) {
        lua_rawgeti(L, 3, id + 1);
        const char *domain = bind_string_field(L, -1, "domain", NULL);
        codes[id].domain = domain ? names_find(domains, domain) : NO_ID;
        codes[id].short_name =
            pool_keep(pool, g_strdup(check_new_name(L, bind_string_field(L, -1, "short_name", NULL))));
        codes[id].definition = pool_keep(pool, g_strdup(bind_string_field(L, -1, "definition", NULL)));
    }
    return codes;
}

static int project_renamed(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_settop(L, 3);
    Renaming renaming = {0};
    renaming.coders = check_new_names(L, "coders", project->coder_names, false);
    renaming.documents = check_new_names(L, "documents", project->document_names, false);
    renaming.rounds = check_new_names(L, "rounds", project->round_names, false);
    renaming.domains = check_new_names(L, "domains", project->domain_names, true);
    if (renaming.domains)
        renaming.codes = check_new_codes(L, project, renaming.domains);
    Project **renamed = bind_new_project(L);
    *renamed = project_rename(project, &renaming);
    bind_finish_project(L, *renamed);
    return 1;
}

const luaL_Reg PROJECT_EDIT_METHODS[] = {
    {"select", project_selected}, {"remove", project_removed}, {"rename", project_renamed}, {NULL, NULL}};
