/* coincide.core.spans: the measures on coded segments. Indices count from 1, as in a project's lists. */
#include "bind/project.h"
#include "bind/result.h"
#include "bind/selection.h"
#include "spans/analysis.h"
#include "spans/coincidences.h"

static void push_indices(lua_State *L, const uint32_t *ids, size_t count) {
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        lua_pushinteger(L, ids[i] + 1);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static void set_teams(lua_State *L, const Study *study) {
    lua_createtable(L, (int)study->teams->len, 0);
    for (guint i = 0; i < study->teams->len; i++) {
        IdList team = g_array_index(study->teams, IdList, i);
        push_indices(L, team.ids, team.count);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "teams");
}

static void push_summary(lua_State *L, const Study *study) {
    static const char *const blocks[] = {"documents", "passages", "excerpts"};
    double size = 0;
    const Sheet *unsized = NULL;
    for (const Sheet *sheet = study->sheets + study->sheet_count; sheet != study->sheets;) {
        size += (double)range_size((--sheet)->extent);
        unsized = sheet->size_known ? unsized : sheet;
    }
    lua_newtable(L);
    set_teams(L, study);
    bind_set_integer(L, "documents", study->sheet_count);
    bind_set_integer(L, "segments", (lua_Integer)study->span_count);
    bind_set_number(L, "size", unsized ? NAN : size);
    bind_set_integer(L, "unsized", study->unsized_count);
    if (unsized)
        bind_set_string(L, "first_unsized", names_at(study->project->document_names, unsized->document));
    bind_set_string(L, "blocks", blocks[analysis_blocks(study)]);
    bind_set_integer(L, "single_reader", (lua_Integer)study->left_out.single_reader);
    bind_set_integer(L, "earlier_rounds", (lua_Integer)study->left_out.earlier_rounds);
    bind_set_integer(L, "off_excerpt", (lua_Integer)study->left_out.off_excerpt);
    bind_set_integer(L, "out_of_range", (lua_Integer)study->left_out.out_of_range);
}

static int spans_survey(lua_State *L) {
    const Study *study = bind_push_study(L, bind_check_project(L, 1), 2);
    push_summary(L, study);
    lua_createtable(L, (int)study->sheet_count, 0);
    for (uint32_t i = 0; i < study->sheet_count; i++) {
        const Sheet *sheet = &study->sheets[i];
        lua_createtable(L, 0, 5);
        bind_set_string(L, "name", names_at(study->project->document_names, sheet->document));
        if (sheet->round != NO_ROUND)
            bind_set_string(L, "round", names_at(study->project->round_names, sheet->round));
        bind_set_integer(L, "team", sheet->team + 1);
        bind_set_integer(L, "segments", (lua_Integer)sheet->span_count);
        if (sheet->size_known)
            bind_set_integer(L, "size", range_size(sheet->extent));
        lua_rawseti(L, -2, i + 1);
    }
    return 2;
}

static Request check_request(lua_State *L, const Project *project) {
    static const char *const scopes[] = {"project", "domain", "code", NULL};
    Request request = {.measure = measure_named(bind_string_field(L, -1, "measure", "")),
                       .scope = bind_choice_field(L, -1, "scope", scopes, SCOPE_PROJECT)};
    lua_Integer index = bind_integer_field(L, -1, "index", 0);
    const Names *names = request.scope == SCOPE_CODE ? project->code_names : project->domain_names;
    bool found = request.scope == SCOPE_PROJECT || (index > 0 && index <= names_count(names));
    luaL_argcheck(L, request.measure && found, 4, "no such row");
    request.id = index - 1;
    return request;
}

static void set_count(lua_State *L, const char *key, double count) {
    if (fabs(count) < 0x1p63)
        bind_set_integer(L, key, (lua_Integer)count);
}

static void push_answer(lua_State *L, const Answer *answer) {
    bind_push_result(L, &answer->result);
    bind_set_number(L, "coverage", answer->coverage);
    set_count(L, "both", answer->both);
    set_count(L, "first_only", answer->first_only);
    set_count(L, "second_only", answer->second_only);
    set_count(L, "neither", answer->neither);
}

static int spans_measure(lua_State *L) {
    static const char *const variants[] = {"atlasti", "krippendorff", "characters", NULL};
    const Project *project = bind_check_project(L, 1);
    MeasureOptions options = {bind_choice_field(L, 3, "variant", variants, VARIANT_ATLASTI),
                              bind_number_field(L, 3, "overlap", 1),
                              bind_interval_options(L, 3, INTERVAL_JACKKNIFE)};
    luaL_checktype(L, 4, LUA_TTABLE);
    size_t count = lua_rawlen(L, 4);
    Request *requests = lua_newuserdatauv(L, count * sizeof *requests, 0);
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(L, 4, (lua_Integer)i + 1);
        requests[i] = check_request(L, project);
        lua_pop(L, 1);
    }
    const Study *study = bind_push_study(L, project, 2);
    analysis_run(study, &options, requests, count);
    bind_check_stopped(L);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_answer(L, &requests[i].answer);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    push_summary(L, study);
    return 2;
}

static int spans_coincidences(lua_State *L) {
    const Study *study = bind_push_study(L, bind_check_project(L, 1), 2);
    if (study->unplaced)
        bind_fail(L, "some segments have no position in this unit; give their documents a text or a length");
    const Coincidences *matrix = *bind_own(L, (GDestroyNotify)coincidences_free) = coincidences_new(study);
    bind_check_stopped(L);
    lua_createtable(L, (int)matrix->values->len, 0);
    for (guint i = 0; i < matrix->values->len; i++) {
        GBytes *codes = g_ptr_array_index(matrix->values, i);
        push_indices(L, g_bytes_get_data(codes, NULL), g_bytes_get_size(codes) / sizeof(uint32_t));
        lua_rawseti(L, -2, i + 1);
    }
    lua_createtable(L, (int)matrix->cells->len, 0);
    for (guint i = 0; i < matrix->cells->len; i++) {
        Coincidence cell = g_array_index(matrix->cells, Coincidence, i);
        push_indices(L, (uint32_t[]){cell.first, cell.second}, 2);
        bind_set_number(L, "weight", cell.weight);
        lua_rawseti(L, -2, i + 1);
    }
    push_summary(L, study);
    return 3;
}

static int spans_natural_unit(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    lua_pushstring(L, project->all_whole ? "document" : project->all_on_excerpts ? "excerpt" : "character");
    return 1;
}

int luaopen_coincide_core_spans(lua_State *L) {
    static const luaL_Reg functions[] = {{"measure", spans_measure},
                                         {"survey", spans_survey},
                                         {"coincidences", spans_coincidences},
                                         {"natural_unit", spans_natural_unit},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
