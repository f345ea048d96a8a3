/* The project's handle, and what it tells about names, codes and documents. */
#include "bind/project.h"

#include <string.h>

#define HANDLE "coincide.ProjectHandle"

enum { KILOBYTE = 1024, WEIGHT_WORTH_TELLING = 64 * KILOBYTE };

const Project *bind_check_project(lua_State *L, int index) {
    Project **project = luaL_checkudata(L, index, HANDLE);
    if (!*project)
        bind_fail(L, "this project has been collected; load it again");
    return *project;
}

const char *bind_check_name(lua_State *L, int index) {
    size_t size;
    const char *name = luaL_checklstring(L, index, &size);
    if (strlen(name) != size)
        bind_fail(L, "a name cannot hold a NUL byte");
    return name;
}

static int project_collect(lua_State *L) {
    Project **project = luaL_checkudata(L, 1, HANDLE);
    project_free(g_steal_pointer(project));
    return 0;
}

static Kind check_kind(lua_State *L, int index) {
    return luaL_checkoption(L, index, NULL, KIND_WORDS);
}

static uint32_t check_id(lua_State *L, int index, const Names *names) {
    lua_Integer place = luaL_checkinteger(L, index);
    luaL_argcheck(L, place >= 1 && place <= names_count(names), index, "not in the project's list");
    return place - 1;
}

static void push_names(lua_State *L, const Names *names, const uint32_t *ids, uint32_t count) {
    lua_createtable(L, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_pushstring(L, names_at(names, ids ? ids[i] : i));
        lua_rawseti(L, -2, i + 1);
    }
}

static void set_names(lua_State *L, const char *key, const Names *names, IdList list) {
    push_names(L, names, list.ids, list.count);
    lua_setfield(L, -2, key);
}

void bind_push_names(lua_State *L, const Names *names) {
    push_names(L, names, NULL, names_count(names));
}

static int project_list(lua_State *L) {
    bind_push_names(L, project_names(bind_check_project(L, 1), check_kind(L, 2)));
    return 1;
}

static int project_name(lua_State *L) {
    const Names *names = project_names(bind_check_project(L, 1), check_kind(L, 2));
    lua_pushstring(L, names_at(names, check_id(L, 3, names)));
    return 1;
}

static int project_count(lua_State *L) {
    lua_pushinteger(L, names_count(project_names(bind_check_project(L, 1), check_kind(L, 2))));
    return 1;
}

static int project_has(lua_State *L) {
    uint32_t id = project_find(bind_check_project(L, 1), check_kind(L, 2), bind_check_name(L, 3));
    if (id == NO_ID)
        return 0;
    lua_pushinteger(L, id + 1);
    return 1;
}

static int project_find_or_fail(lua_State *L) {
    if (project_has(L))
        return 1;
    void **message = bind_own(L, g_free);
    *message = project_not_found(bind_check_project(L, 1), check_kind(L, 2), lua_tostring(L, 3));
    bind_fail(L, "%s", (char *)*message);
}

static int project_code(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    uint32_t id = check_id(L, 2, project->code_names);
    const Code *code = &project->codes[id];
    lua_createtable(L, 0, 4);
    bind_set_string(L, "name", names_at(project->code_names, id));
    bind_set_string(L, "short_name", code->short_name);
    bind_set_string(L, "domain",
                    code->domain == NO_ID ? NULL : names_at(project->domain_names, code->domain));
    bind_set_string(L, "definition", code->definition);
    return 1;
}

static int project_domain(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    uint32_t id = check_id(L, 2, project->domain_names);
    lua_createtable(L, 0, 4);
    bind_set_string(L, "name", names_at(project->domain_names, id));
    bind_set_boolean(L, "exclusive", project->domains[id].exclusive);
    bind_set_string(L, "definition", project->domains[id].definition);
    set_names(L, "codes", project->code_names, project->domains[id].codes);
    return 1;
}

static void push_range(lua_State *L, Range range) {
    lua_createtable(L, 0, 4);
    bind_set_integer(L, "start", range.start);
    bind_set_integer(L, "stop", range.end);
    bind_set_integer(L, "end", range.end);
}

static void set_rounds(lua_State *L, const Project *project, const Document *document) {
    lua_newtable(L);
    for (uint32_t i = 0, count = 0; i < document->pass_count; i++) {
        if (document->passes[i].round == NO_ROUND)
            continue;
        lua_pushstring(L, names_at(project->round_names, document->passes[i].round));
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, "rounds");
}

static void set_readers(lua_State *L, const Project *project, const Document *document, uint32_t *room) {
    const Pass *latest = &document->passes[document->pass_count - 1];
    bool unsaid;
    IdList readers = {room, project_readers(project, document, latest, READ_BY_UNSAID, room, &unsaid)};
    if (!unsaid || ids_include(latest->coders, readers))
        set_names(L, "read_by", project->coder_names, readers);
    set_names(L, "coded_by", project->coder_names, latest->coders);
    set_names(L, "in_progress", project->coder_names, document->in_progress);
}

static int project_document(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    uint32_t id = check_id(L, 2, project->document_names);
    const Document *document = &project->documents[id];
    uint32_t *room = lua_newuserdatauv(L, names_count(project->coder_names) * sizeof *room, 0);
    lua_createtable(L, 0, 8);
    bind_set_string(L, "name", names_at(project->document_names, id));
    bind_set_boolean(L, "has_text", document->text);
    if (document->length != UNKNOWN_LENGTH)
        bind_set_integer(L, "length", document->length);
    if (document->has_range) {
        push_range(L, document->range);
        lua_setfield(L, -2, "range");
    }
    set_rounds(L, project, document);
    set_readers(L, project, document, room);
    return 1;
}

static int project_excerpts(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    lua_newtable(L);
    lua_Integer count = 0;
    for (uint32_t id = 0; id < names_count(project->document_names); id++) {
        const Document *document = &project->documents[id];
        for (size_t i = 0; i < document->named_excerpt_count; i++) {
            push_range(L, document->named_excerpts[i].range);
            bind_set_string(L, "name", document->named_excerpts[i].name);
            bind_set_string(L, "document", names_at(project->document_names, id));
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int project_text(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    uint32_t id = check_id(L, 2, project->document_names);
    const char *name = names_at(project->document_names, id);
    const Text *text = project->documents[id].text;
    if (!text)
        return 0;
    lua_Integer start = luaL_optinteger(L, 3, 0), stop = luaL_optinteger(L, 4, text->length);
    if (start < 0 || stop < start || stop > text->length)
        bind_fail(L, "\"%s\" runs from 0 to %" G_GINT64_FORMAT ", so it has no text from %lld to %lld", name,
                  text->length, start, stop);
    size_t first = text_byte(text, start);
    lua_pushlstring(L, text->bytes + first, text_byte(text, stop) - first);
    return 1;
}

static int project_read_by(lua_State *L) {
    lua_pushstring(L, READ_BY_WORDS[bind_check_project(L, 1)->read_by]);
    return 1;
}

Project **bind_new_project(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"names", project_list},    {"name", project_name},         {"count", project_count},
        {"has", project_has},       {"find", project_find_or_fail}, {"code", project_code},
        {"domain", project_domain}, {"document", project_document}, {"excerpts", project_excerpts},
        {"text", project_text},     {"read_by", project_read_by},   {NULL, NULL}};
    Project **project = lua_newuserdatauv(L, sizeof(Project *), 0);
    *project = NULL;
    if (luaL_newmetatable(L, HANDLE)) {
        lua_pushcfunction(L, project_collect);
        lua_setfield(L, -2, "__gc");
        bind_set_string(L, "__metatable", HANDLE); /* so that no script can call __gc */
        luaL_newlib(L, methods);
        luaL_setfuncs(L, PROJECT_SEGMENT_METHODS, 0);
        luaL_setfuncs(L, PROJECT_EDIT_METHODS, 0);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return project;
}

void bind_finish_project(lua_State *L, const Project *project) {
    bind_check_stopped(L);
    if (!project)
        bind_fail(L, "interrupted");
    size_t weight =
        project->segment_count * sizeof(Segment) + names_count(project->document_names) * sizeof(Document);
    if (weight > WEIGHT_WORTH_TELLING && lua_gc(L, LUA_GCISRUNNING) == 1)
        lua_gc(L, LUA_GCSTEP, (int)(weight / KILOBYTE));
}
