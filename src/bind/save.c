/* coincide.core.save: a project as the text of a project file. */
#define _GNU_SOURCE /* NOLINT: the C library's own name, for syncfs */

#include "bind/project.h"
#include "write/project_file.h"
#include "write/yaml.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static void free_string(void *string) {
    g_string_free(string, TRUE);
}

static const char *check_text(lua_State *L, int index) {
    const char *text = bind_check_name(L, index);
    if (!g_utf8_validate(text, -1, NULL))
        bind_fail(L, "a project file can hold only UTF-8 text");
    return text;
}

static int save_yaml(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    const char *name = check_text(L, 2), *folder = bind_check_name(L, 3);
    bool has_list = lua_istable(L, 4);
    void **owner = bind_own(L, (GDestroyNotify)g_ptr_array_unref);
    GPtrArray *text_files = *owner = g_ptr_array_new_with_free_func(g_free);
    for (uint32_t id = 0; id < names_count(project->document_names); id++, lua_pop(L, has_list))
        g_ptr_array_add(text_files, has_list && lua_rawgeti(L, 4, id + 1) != LUA_TNIL
                                        ? g_strdup(check_text(L, -1))
                                        : project_file_reusable_text(&project->documents[id], folder));
    owner = bind_own(L, free_string);
    GString *yaml = *owner = project_file_write(project, name, (const char *const *)text_files->pdata);
    lua_pushlstring(L, yaml->str, yaml->len);
    return 1;
}

static int save_scalar(lua_State *L) {
    const char *text = check_text(L, 1);
    void **owner = bind_own(L, free_string);
    GString *scalar = *owner = g_string_new(NULL);
    yaml_append_scalar(scalar, text);
    lua_pushlstring(L, scalar->str, scalar->len);
    return 1;
}

static int save_flush(lua_State *L) {
    const char *folder = bind_check_name(L, 1);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC), failure = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
#ifdef __linux__
        failure = syncfs(descriptor) == 0 ? 0 : errno;
#else
        sync();
#endif
        close(descriptor);
    }
    if (failure)
        bind_fail(L, "cannot write to %s: %s", folder, g_strerror(failure));
    return 0;
}

int luaopen_coincide_core_save(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"yaml", save_yaml}, {"scalar", save_scalar}, {"flush", save_flush}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
