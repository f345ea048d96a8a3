/* coincide.core.panel: ratings on a settled scale, and the coefficients on them. */
#include "bind/ratings.h"
#include "bind/result.h"
#include "ratings/measure.h"

#define PANEL "coincide.core.Panel"

/* For what takes a number for each pair of values. */
enum { MOST_VALUES_PAIRED = 10000 };

static const char *const SCALE_KINDS[] = {
    [SCALE_UNORDERED] = "unordered", [SCALE_ORDERED] = "ordered", [SCALE_SETS] = "sets", NULL};

static const char *const METRICS[] = {[METRIC_IDENTITY] = "identity",
                                      [METRIC_LINEAR] = "linear",
                                      [METRIC_QUADRATIC] = "quadratic",
                                      [METRIC_STEPS] = "ordinal",
                                      [METRIC_RADICAL] = "radical",
                                      [METRIC_RATIO] = "ratio",
                                      [METRIC_CIRCULAR] = "circular",
                                      [METRIC_BIPOLAR] = "bipolar",
                                      [METRIC_JACCARD] = "jaccard",
                                      [METRIC_MASI] = "masi",
                                      [METRIC_MIDRANKS] = "midranks",
                                      [METRIC_GIVEN] = "custom",
                                      NULL};

static const char *const COEFFICIENTS[] = {[COEFFICIENT_PERCENT] = "percent",
                                           [COEFFICIENT_BRENNAN_PREDIGER] = "brennan_prediger",
                                           [COEFFICIENT_FLEISS] = "fleiss",
                                           [COEFFICIENT_GWET] = "gwet",
                                           [COEFFICIENT_CONGER] = "conger",
                                           [COEFFICIENT_COHEN] = "cohen",
                                           [COEFFICIENT_ALPHA] = "alpha",
                                           [COEFFICIENT_KENDALL] = "kendall",
                                           [COEFFICIENT_ICC_ONE_WAY] = "icc_one_way",
                                           [COEFFICIENT_ICC_AGREEMENT] = "icc_agreement",
                                           [COEFFICIENT_ICC_CONSISTENCY] = "icc_consistency",
                                           NULL};

static const Panel *check_panel(lua_State *L) {
    const Panel *panel = *(Panel **)luaL_checkudata(L, 1, PANEL);
    luaL_argcheck(L, panel, 1, "these ratings were collected");
    return panel;
}

static int release_panel(lua_State *L) {
    g_clear_pointer((Panel **)luaL_checkudata(L, 1, PANEL), panel_free);
    return 0;
}

static uint32_t check_index(lua_State *L, lua_Integer index, uint32_t count) {
    if (index < 1 || index > count)
        bind_fail(L, "index %lld is not from 1 to %u", (long long)index, count);
    return index - 1;
}

static void push_indices(lua_State *L, const bool *marked, uint32_t count) {
    lua_newtable(L);
    lua_Integer listed = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (marked[i]) {
            lua_pushinteger(L, i + 1);
            lua_rawseti(L, -2, ++listed);
        }
    }
}

static void push_census(lua_State *L, const Panel *panel, const Census *census) {
    lua_createtable(L, 0, 8);
    bind_set_integer(L, "coder_count", census->coders);
    bind_set_integer(L, "items", (lua_Integer)census->items);
    bind_set_integer(L, "ratings", (lua_Integer)census->ratings);
    bind_set_integer(L, "single", (lua_Integer)census->single);
    bind_set_integer(L, "complete", (lua_Integer)census->complete);
    bind_set_string(L, "commonest",
                    census->commonest == NO_ID ? NULL : panel->scale->labels[census->commonest]);
    bind_set_number(L, "prevalence", census->prevalence);
}

static int panel_describe(lua_State *L) {
    const Panel *panel = check_panel(L);
    bool *rated = *bind_own(L, g_free) = g_new0(bool, panel->coders);
    for (uint32_t coder = 0; coder < panel->coders; coder++)
        rated[coder] = panel_has_coder(panel, coder) && !panel->anonymous;
    Census census = measure_census(panel, panel->items);
    push_census(L, panel, &census);
    bind_set_integer(L, "value_count", panel->scale->count);
    bind_set_boolean(L, "numeric", panel->scale->numeric);
    push_indices(L, rated, panel->coders);
    lua_setfield(L, -2, "coders");
    return 1;
}

static int panel_partners(lua_State *L) {
    const Panel *panel = check_panel(L);
    uint32_t coder = check_index(L, luaL_checkinteger(L, 2), panel->coders);
    bool *partners = *bind_own(L, g_free) = g_new0(bool, panel->coders);
    panel_mark_partners(panel, coder, partners);
    push_indices(L, partners, panel->coders);
    return 1;
}

static void push_members(lua_State *L, const Sets *sets, uint32_t value) {
    const Set *set = &g_array_index(sets->sets, Set, value);
    lua_createtable(L, (int)set->size, 0);
    for (uint32_t i = 0; i < set->size; i++) {
        lua_pushstring(L, names_at(sets->labels, g_array_index(sets->members, uint32_t, set->first + i)));
        lua_rawseti(L, -2, i + 1);
    }
}

static int panel_value(lua_State *L) {
    const Scale *scale = check_panel(L)->scale;
    uint32_t value = check_index(L, luaL_checkinteger(L, 2), scale->count);
    lua_pushstring(L, scale->labels[value]);
    if (scale->sets)
        push_members(L, scale->sets, value);
    else if (scale->numeric)
        lua_pushnumber(L, scale->numbers[value]);
    else
        lua_pushvalue(L, -1);
    return 2;
}

static size_t count_values_to_pair(lua_State *L, const Panel *panel, const char *what) {
    if (panel->scale->count > MOST_VALUES_PAIRED)
        bind_fail(L, "%s takes at most %d distinct values, and these ratings have %u; round or group them",
                  what, MOST_VALUES_PAIRED, panel->scale->count);
    return panel->scale->count;
}

static int panel_matrix(lua_State *L) {
    const Panel *panel = check_panel(L);
    size_t values = count_values_to_pair(L, panel, "a coincidence matrix");
    const double *matrix = *bind_own(L, g_free) = panel_coincidences(panel);
    lua_createtable(L, (int)values, 0);
    for (size_t a = 0; a < values; a++) {
        lua_newtable(L);
        for (size_t b = 0; b < values; b++) {
            if (matrix[a * values + b] > 0) {
                lua_pushnumber(L, matrix[a * values + b]);
                lua_rawseti(L, -2, (lua_Integer)b + 1);
            }
        }
        lua_rawseti(L, -2, (lua_Integer)a + 1);
    }
    return 1;
}

/* Lua answers for every pair of values before the work starts, so that the work can use any thread. */
static const double *push_given_distances(lua_State *L, const Panel *panel, int function) {
    size_t values = count_values_to_pair(L, panel, "a distance of your own");
    double *given = lua_newuserdatauv(L, distance_triangle(values) * sizeof *given, 0), *next = given;
    for (size_t a = 0; a < values; a++) {
        for (size_t b = 0; b < a; b++) {
            lua_pushvalue(L, function);
            lua_pushinteger(L, (lua_Integer)a + 1);
            lua_pushinteger(L, (lua_Integer)b + 1);
            lua_call(L, 2, 1);
            *next++ = lua_tonumber(L, -1);
            lua_pop(L, 1);
        }
    }
    return given;
}

static uint32_t coder_field(lua_State *L, const Panel *panel, const char *key) {
    lua_Integer index = bind_integer_field(L, -1, key, 0);
    return index == 0 ? NO_ID : check_index(L, index, panel->coders);
}

static Group read_group(lua_State *L, const Panel *panel) {
    Group group = {coder_field(L, panel, "first"), coder_field(L, panel, "second"),
                   coder_field(L, panel, "without")};
    luaL_argcheck(L, (group.first == NO_ID) == (group.second == NO_ID), 3, "a pair is two coders");
    return group;
}

/* `request` comes with what all requests share. */
static Request read_request(lua_State *L, Request request) {
    request.coefficient = bind_choice_field(L, -1, "coefficient", COEFFICIENTS, COEFFICIENT_ALPHA);
    request.unscaled = bind_boolean_field(L, -1, "unscaled");
    request.of_mean = bind_boolean_field(L, -1, "of_mean");
    Metric metric = request.distance.metric = bind_choice_field(L, -1, "weights", METRICS, METRIC_IDENTITY);
    luaL_argcheck(L, request.distance.sets || (metric != METRIC_JACCARD && metric != METRIC_MASI), 2,
                  "no sets");
    luaL_argcheck(L, request.distance.given || metric != METRIC_GIVEN, 2, "no distance");
    return request;
}

static void push_outcomes(lua_State *L, const Job *job) {
    lua_createtable(L, (int)job->group_count, 0);
    for (size_t group = 0; group < job->group_count; group++) {
        push_census(L, job->panel, &job->censuses[group]);
        for (size_t i = 0; i < job->request_count; i++) {
            const Outcome *outcome = &job->outcomes[group * job->request_count + i];
            bind_push_result(L, &outcome->result);
            bind_set_number(L, "p", outcome->p);
            lua_rawseti(L, -2, (lua_Integer)i + 1);
        }
        lua_rawseti(L, -2, (lua_Integer)group + 1);
    }
}

static int panel_measure(lua_State *L) {
    enum { REQUESTS = 2, GROUPS, OPTIONS, DISTANCE };
    const Panel *panel = check_panel(L);
    const Scale *scale = panel->scale;
    luaL_checktype(L, REQUESTS, LUA_TTABLE);
    luaL_checktype(L, GROUPS, LUA_TTABLE);
    lua_settop(L, DISTANCE);
    Request shared = {.distance = {.values = scale->count, .numbers = scale->numbers, .sets = scale->sets},
                      .test = bind_boolean_field(L, OPTIONS, "test"),
                      .uncertainty = {bind_interval_options(L, OPTIONS, INTERVAL_ANALYTIC),
                                      bind_boolean_field(L, OPTIONS, "by_document")}};
    shared.distance.given = lua_isnil(L, DISTANCE) ? NULL : push_given_distances(L, panel, DISTANCE);

    Job job = {panel, .group_count = lua_rawlen(L, GROUPS), .request_count = lua_rawlen(L, REQUESTS),
               .usual_interval = !bind_string_field(L, OPTIONS, "interval", NULL)};
    Request *requests = *bind_own(L, g_free) = g_new(Request, job.request_count);
    for (size_t i = 0; i < job.request_count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, REQUESTS, (lua_Integer)i + 1);
        requests[i] = read_request(L, shared);
    }
    Group *groups = *bind_own(L, g_free) = g_new(Group, job.group_count);
    for (size_t i = 0; i < job.group_count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, GROUPS, (lua_Integer)i + 1);
        groups[i] = read_group(L, panel);
    }
    job.requests = requests;
    job.groups = groups;
    job.censuses = *bind_own(L, g_free) = g_new(Census, job.group_count);
    job.outcomes = *bind_own(L, g_free) = g_new(Outcome, (job.group_count * job.request_count));
    measure_run(&job);
    bind_check_stopped(L);
    push_outcomes(L, &job);
    return 1;
}

/* The panel borrows from the ratings at index 1, so its userdata holds on to theirs. */
static Panel **push_empty_panel(lua_State *L) {
    static const luaL_Reg methods[] = {{"describe", panel_describe}, {"partners", panel_partners},
                                       {"value", panel_value},       {"coincidences", panel_matrix},
                                       {"measure", panel_measure},   {NULL, NULL}};
    Panel **slot = lua_newuserdatauv(L, sizeof(Panel *), 1);
    *slot = NULL;
    lua_pushvalue(L, 1);
    lua_setiuservalue(L, -2, 1);
    if (luaL_newmetatable(L, PANEL)) {
        luaL_setfuncs(L, (const luaL_Reg[]){{"__gc", release_panel}, {NULL, NULL}}, 0);
        luaL_newlib(L, methods);
        lua_setfield(L, -2, "__index");
        bind_set_string(L, "__metatable", PANEL);
    }
    lua_setmetatable(L, -2);
    return slot;
}

static int panel_open(lua_State *L) {
    const Ratings *ratings = bind_check_ratings(L, 1);
    luaL_checktype(L, 3, LUA_TTABLE); /* the coders left out */
    ScaleOptions options = {.kind = bind_choice_field(L, 2, "kind", SCALE_KINDS, SCALE_UNORDERED),
                            .has_zero = bind_boolean_field(L, 2, "has_zero")};
    options.values = bind_push_strings(L, 2, "values");
    options.missing = bind_push_strings(L, 2, "missing");
    bool *chosen = *bind_own(L, g_free) = g_new(bool, ratings_coders(ratings));
    for (uint32_t coder = 0; coder < ratings_coders(ratings); coder++, lua_pop(L, 1))
        chosen[coder] = lua_rawgeti(L, 3, coder + 1) == LUA_TNIL;
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    Panel **slot = push_empty_panel(L);
    *slot = panel_new(ratings, chosen, &options, problems);
    if (*slot)
        bind_charge_items(L, (*slot)->items);
    bind_push_problems(L, problems);
    return 2;
}

int luaopen_coincide_core_panel(lua_State *L) {
    static const luaL_Reg functions[] = {{"open", panel_open}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
