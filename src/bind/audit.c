/* coincide.core.audit: the fingerprints and tallies by which an audit tells what has changed. */
#include "audit/drift.h"
#include "audit/fingerprint.h"
#include "bind/bind.h"
#include "bind/project.h"
#include "bind/selection.h"

#include <errno.h>
#include <sys/stat.h>

static int audit_fingerprints(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    const Fingerprint *prints = *bind_own(L, g_free) = fingerprint_documents(project);
    uint32_t count = names_count(project->document_names);
    lua_createtable(L, (int)count, 0);
    for (uint32_t id = 0; id < count; id++) {
        lua_createtable(L, 0, 8);
        bind_set_string(L, "key", names_at(project->document_names, id));
        bind_set_integer(L, "seen", (lua_Integer)prints[id].coding);
        bind_set_integer(L, "coded_text", (lua_Integer)prints[id].coded_text);
        bind_set_integer(L, "reach", prints[id].reach);
        bind_set_integer(L, "opening",
                         (lua_Integer)fingerprint_opening(&project->documents[id], prints[id].reach));
        bind_set_integer(L, "readers", prints[id].readers);
        bind_set_number(L, "compared", prints[id].compared);
        lua_rawseti(L, -2, id + 1);
    }
    return 1;
}

static int audit_opening(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    lua_Integer place = luaL_checkinteger(L, 2);
    luaL_argcheck(L, place >= 1 && place <= names_count(project->document_names), 2, "no such document");
    lua_pushinteger(
        L, (lua_Integer)fingerprint_opening(&project->documents[place - 1], luaL_checkinteger(L, 3)));
    return 1;
}

static void push_set(lua_State *L, const Names *names, const bool *members) {
    lua_newtable(L);
    for (uint32_t id = 0; id < names_count(names); id++)
        if (members[id])
            bind_set_boolean(L, names_at(names, id), true);
}

static int audit_in_use(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    bool *coders = *bind_own(L, g_free) = g_new0(bool, names_count(project->coder_names) + 1);
    bool *codes = *bind_own(L, g_free) = g_new0(bool, names_count(project->code_names) + 1);
    for (size_t i = 0; i < project->segment_count; i++)
        coders[project->segments[i].coder] = codes[project->segments[i].code] = true;
    push_set(L, project->coder_names, coders);
    push_set(L, project->code_names, codes);
    return 2;
}

/* A record names the parts of its two ratios as the history's columns do. */
typedef const char *const RatioKeys[4];
static RatioKeys MISSED = {"documents", "missed", "segments", "squares"};
static RatioKeys APART = {"apart_documents", "apart", "apart_weight", "apart_squares"};

static void set_ratio(lua_State *L, RatioKeys keys, const Ratio *ratio) {
    bind_set_number(L, keys[0], ratio->documents);
    bind_set_number(L, keys[1], ratio->sum);
    bind_set_number(L, keys[2], ratio->weight);
    bind_set_number(L, keys[3], ratio->squares);
}

static Ratio check_ratio(lua_State *L, int table, RatioKeys keys) {
    return (Ratio){bind_number_field(L, table, keys[0], 0), bind_number_field(L, table, keys[1], 0),
                   bind_number_field(L, table, keys[2], 0), bind_number_field(L, table, keys[3], 0)};
}

static void push_accords(lua_State *L, const Project *project, const Accord *accord) {
    uint32_t domains = names_count(project->domain_names);
    lua_Integer count = 0;
    lua_newtable(L);
    for (uint32_t domain = 0; domain <= domains; domain++) {
        for (uint32_t coder = 0; coder < names_count(project->coder_names); coder++, accord++) {
            if (accord->missed.documents == 0)
                continue;
            lua_createtable(L, 0, 12);
            bind_set_string(L, "coder", names_at(project->coder_names, coder));
            bind_set_string(L, "domain", domain < domains ? names_at(project->domain_names, domain) : NULL);
            if (accord->worst_by > 0)
                bind_set_string(L, "worst", names_at(project->document_names, accord->worst));
            set_ratio(L, MISSED, &accord->missed);
            set_ratio(L, APART, &accord->apart);
            lua_rawseti(L, -2, ++count);
        }
    }
}

static void push_pairs(lua_State *L, const Project *project, const GArray *pairs) {
    lua_createtable(L, (int)pairs->len, 0);
    for (guint i = 0; i < pairs->len; i++) {
        const Likeness *pair = &g_array_index(pairs, Likeness, i);
        lua_createtable(L, 0, 4);
        bind_set_string(L, "first", names_at(project->coder_names, pair->first));
        bind_set_string(L, "second", names_at(project->coder_names, pair->second));
        bind_set_number(L, "segments", pair->segments);
        bind_set_number(L, "identical", pair->identical);
        lua_rawseti(L, -2, i + 1);
    }
}

static int audit_accords(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    const Study *study = bind_push_study(L, project, 2);
    const Accords *found = *bind_own(L, (GDestroyNotify)accords_free) = accords_new(study);
    bind_check_stopped(L);
    push_accords(L, project, found->accords);
    push_pairs(L, project, found->pairs);
    return 2;
}

static int audit_chances(lua_State *L) {
    Ratio missed_before = check_ratio(L, 1, MISSED), missed_now = check_ratio(L, 2, MISSED);
    Ratio apart_before = check_ratio(L, 1, APART), apart_now = check_ratio(L, 2, APART);
    lua_pushnumber(L, drift_chance_of_fall(&missed_before, &missed_now));
    lua_pushnumber(L, drift_chance_of_parting(&apart_before, &apart_now));
    return 2;
}

static int audit_file_status(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    struct stat status;
    if (stat(path, &status) != 0)
        bind_fail(L, "cannot read %s: %s", path, g_strerror(errno));
    lua_pushinteger(L, status.st_size);
    lua_pushinteger(L, status.st_mtime);
    return 2;
}

int luaopen_coincide_core_audit(lua_State *L) {
    static const luaL_Reg functions[] = {{"fingerprints", audit_fingerprints},
                                         {"opening", audit_opening},
                                         {"in_use", audit_in_use},
                                         {"accords", audit_accords},
                                         {"chances", audit_chances},
                                         {"file_status", audit_file_status},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
