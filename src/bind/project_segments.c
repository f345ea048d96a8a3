/* The handle's methods that go through its segments. */
#include "bind/project.h"
#include "read/fit.h"

enum { MOST_OVERLAPS_LISTED = 1000 };

static IdList check_ids(lua_State *L, int table, const char *key, const Names *names, GPtrArray *pool) {
    lua_pushstring(L, key);
    if (lua_rawget(L, table) != LUA_TTABLE) {
        lua_pop(L, 1);
        return (IdList){0};
    }
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (lua_Integer i = 1; lua_rawgeti(L, -1, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        lua_Integer id = lua_tointeger(L, -1);
        if (id >= 1 && id <= names_count(names))
            g_array_append_vals(ids, &(uint32_t){id - 1}, 1);
    }
    lua_pop(L, 2);
    static uint32_t none; /* an empty list must not look like "all" */
    return ids->len ? ids_settle(pool, ids) : (IdList){&none, 0};
}

Filter bind_check_filter(lua_State *L, int index, const Project *project) {
    luaL_checktype(L, index, LUA_TTABLE);
    void **owner = bind_own(L, (GDestroyNotify)g_ptr_array_unref);
    GPtrArray *pool = *owner = g_ptr_array_new_with_free_func(g_free);
    lua_Integer round = bind_integer_field(L, index, "round", 0);
    luaL_argcheck(L, round >= 0 && round <= names_count(project->round_names), index, "no such round");
    lua_Integer occurrence = bind_integer_field(L, index, "occurrence", 0);
    return (Filter){.coders = check_ids(L, index, "coders", project->coder_names, pool),
                    .codes = check_ids(L, index, "codes", project->code_names, pool),
                    .documents = check_ids(L, index, "documents", project->document_names, pool),
                    .round = round - 1,
                    .start = bind_integer_field(L, index, "start", -1),
                    .end = bind_integer_field(L, index, "stop", -1),
                    .quote = pool_keep(pool, g_strdup(bind_string_field(L, index, "quote", NULL))),
                    .occurrence = CLAMP(occurrence, 0, UINT32_MAX)};
}

enum { CODER, DOCUMENT, START, END, STOP, CODE, TEXT, ROUND, FIELD_COUNT };

typedef struct {
    lua_State *L;
    const Project *project;
    int keys; /* where the fields' names lie on the stack */
    lua_Integer count;
} Listing;

static void set_field(const Listing *listing, int field) {
    lua_pushvalue(listing->L, listing->keys + field);
    lua_rotate(listing->L, -2, 1);
    lua_rawset(listing->L, -3);
}

static void set_name(const Listing *listing, int field, const Names *names, uint32_t id) {
    lua_pushstring(listing->L, names_at(names, id));
    set_field(listing, field);
}

static void set_position(const Listing *listing, int field, int64_t position) {
    lua_pushinteger(listing->L, position);
    set_field(listing, field);
}

static void list_segment(const Segment *segment, void *data) {
    Listing *listing = data;
    lua_State *L = listing->L;
    const Project *project = listing->project;
    const Text *text = project->documents[segment->document].text;
    bind_check_stopped(L);
    lua_createtable(L, 0, FIELD_COUNT);
    set_name(listing, CODER, project->coder_names, segment->coder);
    set_name(listing, DOCUMENT, project->document_names, segment->document);
    set_name(listing, CODE, project->code_names, segment->code);
    if (segment->round != NO_ROUND)
        set_name(listing, ROUND, project->round_names, segment->round);
    if (segment->start < segment->end) {
        set_position(listing, START, segment->start);
        set_position(listing, END, segment->end);
        set_position(listing, STOP, segment->end);
    }
    if (text && segment->start < segment->end) {
        size_t first = text_byte(text, segment->start);
        lua_pushlstring(L, text->bytes + first, text_byte(text, segment->end) - first);
        set_field(listing, TEXT);
    }
    lua_rawseti(L, -2, ++listing->count);
}

static int project_segments(lua_State *L) {
    static const char *const FIELDS[] = {"coder", "document", "start", "end",
                                         "stop",  "code",     "text",  "round"};
    const Project *project = bind_check_project(L, 1);
    Filter filter = bind_check_filter(L, 2, project);
    Listing listing = {L, project, lua_gettop(L) + 1, 0};
    for (int field = 0; field < FIELD_COUNT; field++)
        lua_pushstring(L, FIELDS[field]);
    lua_newtable(L);
    filter_each(project, &filter, list_segment, &listing);
    return 1;
}

static int project_segment_count(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)bind_check_project(L, 1)->segment_count);
    return 1;
}

static int project_segments_by_coder(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    uint32_t coders = names_count(project->coder_names);
    void **owner = bind_own(L, g_free);
    lua_Integer *counts = *owner = g_new0(lua_Integer, coders);
    for (size_t i = 0; i < project->segment_count; i++)
        counts[project->segments[i].coder]++;
    lua_createtable(L, 0, (int)coders);
    for (uint32_t coder = 0; coder < coders; coder++)
        bind_set_integer(L, names_at(project->coder_names, coder), counts[coder]);
    return 1;
}

static int project_word_fit(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    lua_Integer ends = 0, misses = 0;
    for (size_t i = 0; i < project->segment_count; i++) {
        const Segment *segment = &project->segments[i];
        const Text *text = project->documents[segment->document].text;
        if (!text || segment->whole)
            continue;
        ends += 2;
        misses += fit_misses_boundary(text, segment->start) + fit_misses_boundary(text, segment->end);
    }
    lua_pushinteger(L, ends - misses);
    lua_pushinteger(L, ends);
    return 2;
}

typedef struct {
    const Segment *pairs[MOST_OVERLAPS_LISTED][2];
    size_t count;
} Overlaps;

static void note_overlap(const Segment *earlier, const Segment *later, void *data) {
    Overlaps *overlaps = data;
    if (overlaps->count++ >= MOST_OVERLAPS_LISTED)
        return;
    overlaps->pairs[overlaps->count - 1][0] = earlier;
    overlaps->pairs[overlaps->count - 1][1] = later;
}

static void push_overlap(lua_State *L, const Project *project, const Segment *earlier, const Segment *later) {
    lua_createtable(L, 0, 12);
    bind_set_string(L, "file", project->origins[later->source].file);
    if (later->line)
        bind_set_integer(L, "line", later->line);
    if (earlier->line && earlier->source == later->source)
        bind_set_integer(L, "other_line", earlier->line);
    bind_set_string(L, "coder", names_at(project->coder_names, later->coder));
    bind_set_string(L, "document", names_at(project->document_names, later->document));
    bind_set_string(L, "domain", names_at(project->domain_names, project->codes[later->code].domain));
    if (later->start < later->end) {
        bind_set_integer(L, "start", later->start);
        bind_set_integer(L, "stop", earlier->end ? MIN(earlier->end, later->end) : later->end);
    }
    lua_createtable(L, 2, 0);
    lua_pushstring(L, names_at(project->code_names, earlier->code));
    lua_rawseti(L, -2, 1);
    lua_pushstring(L, names_at(project->code_names, later->code));
    lua_rawseti(L, -2, 2);
    lua_setfield(L, -2, "codes");
}

static int project_list_overlaps(lua_State *L) {
    const Project *project = bind_check_project(L, 1);
    Overlaps *overlaps = lua_newuserdatauv(L, sizeof *overlaps, 0);
    overlaps->count = 0;
    project_overlaps(project, note_overlap, overlaps);
    lua_newtable(L);
    for (size_t i = 0; i < MIN(overlaps->count, MOST_OVERLAPS_LISTED); i++) {
        push_overlap(L, project, overlaps->pairs[i][0], overlaps->pairs[i][1]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    lua_pushinteger(L, (lua_Integer)overlaps->count);
    return 2;
}

const luaL_Reg PROJECT_SEGMENT_METHODS[] = {{"segments", project_segments},
                                            {"segment_count", project_segment_count},
                                            {"segments_by_coder", project_segments_by_coder},
                                            {"word_fit", project_word_fit},
                                            {"overlaps", project_list_overlaps},
                                            {NULL, NULL}};
