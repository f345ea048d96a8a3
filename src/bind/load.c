/* coincide.core.load: makes a project from files or from tables. Each function gives the handle, which holds
 * what could be read even where there are errors, and an account of the reading. */
#include "read/load.h"
#include "bind/project.h"
#include "bind/table_events.h"

static Loader *push_loader(lua_State *L, int table) {
    LoadOptions options = {.encoding = bind_string_field(L, table, "encoding", NULL),
                           .root = bind_string_field(L, table, "root", NULL),
                           .sheet = bind_string_field(L, table, "sheet", NULL),
                           .offsets = bind_string_field(L, table, "offsets", NULL),
                           .read_by = READ_BY_ALL +
                                      bind_choice_field(L, table, "read_by", READ_BY_WORDS + READ_BY_ALL, -1),
                           .discreet = bind_boolean_field(L, table, "discreet")};
    void **owner = bind_own(L, (GDestroyNotify)loader_free);
    return *owner = loader_new(options);
}

static void push_tree(lua_State *L, const Tree *tree, const char *file) {
    luaL_checkstack(L, 3, NULL);
    lua_createtable(L, (int)tree->children->len, 6);
    bind_set_string(L, "kind", TREE_KIND_WORDS[tree->kind]);
    bind_set_string(L, "key", tree->key);
    bind_set_string(L, "text", tree->text);
    bind_set_string(L, "file", file);
    if (tree->column) {
        bind_set_integer(L, "line", tree->line);
        bind_set_integer(L, "column", tree->column);
    }
    for (guint i = 0; i < tree->children->len; i++) {
        push_tree(L, g_ptr_array_index(tree->children, i), file);
        lua_rawseti(L, -2, i + 1);
    }
}

static void set_project_file(lua_State *L, const ProjectFile *file, const char *path) {
    bind_set_string(L, "name", file->name);
    bind_set_string(L, "file", path);
    bind_set_string(L, "folder", file->folder);
    bind_set_string(L, "root", file->root);
    if (file->audit) {
        push_tree(L, file->audit, path);
        lua_setfield(L, -2, "audit");
    }
}

static void set_skipped(lua_State *L, const Account *account) {
    lua_newtable(L);
    for (uint32_t id = 0; id < names_count(account->skipped); id++) {
        lua_createtable(L, 0, 2);
        bind_set_string(L, "what", names_at(account->skipped, id));
        bind_set_integer(L, "count", (lua_Integer)g_array_index(account->skipped_counts, size_t, id));
        lua_rawseti(L, -2, id + 1);
    }
    lua_setfield(L, -2, "skipped");
}

static void set_remarks(lua_State *L, const Account *account) {
    lua_newtable(L);
    for (guint i = 0; i < account->remarks->len; i++) {
        lua_createtable(L, 0, 2);
        bind_set_string(L, "file", g_array_index(account->remarks, Remark, i).file);
        bind_set_string(L, "text", g_array_index(account->remarks, Remark, i).text);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "remarks");
}

static int push_results(lua_State *L, Loader *loader) {
    Project **project = bind_new_project(L);
    *project = loader_finish(loader);
    bind_finish_project(L, *project);
    const Account *account = builder_account(loader->builder);
    Problems *problems = builder_problems(loader->builder);
    lua_newtable(L);
    if (loader->first)
        set_project_file(L, loader->first, loader->first_path);
    set_skipped(L, account);
    set_remarks(L, account);
    bind_set_boolean(L, "read_by_default", account->read_by_is_default);
    bind_push_names(L, account->formats);
    lua_setfield(L, -2, "formats");
    bind_push_names(L, problems->files);
    lua_setfield(L, -2, "files");
    bind_push_problems(L, problems);
    lua_setfield(L, -2, "warnings");
    return 2;
}

static int load_files(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    Loader *loader = push_loader(L, 2);
    for (lua_Integer i = 1; lua_rawgeti(L, 1, i) != LUA_TNIL; i++, lua_pop(L, 1))
        loader_read(loader, bind_check_name(L, -1));
    return push_results(L, loader);
}

static int load_tables(lua_State *L) {
    const char *owner = bind_check_name(L, 3);
    const Project *base = lua_isnoneornil(L, 4) ? NULL : bind_check_project(L, 4);
    Loader *loader = push_loader(L, 2);
    loader_read_events(loader, bind_table_events(L, 1, owner, builder_problems(loader->builder)), owner,
                       base);
    return push_results(L, loader);
}

int luaopen_coincide_core_load(lua_State *L) {
    static const luaL_Reg functions[] = {{"files", load_files}, {"tables", load_tables}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
