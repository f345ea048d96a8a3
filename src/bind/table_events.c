/* Every access is raw and none lets the collector step, so no Lua code can run and change a table while it is
 * read. Each open table has two slots of the stack: itself, and a list of its keys. */
#include "bind/table_events.h"

#include "base/limits.h"
#include "base/work.h"

#include <string.h>

/* Below the deepest level that a project's data has, shared tables count as YAML's aliases do. */
enum { DATA_DEPTH = 5 };

typedef struct {
    const char *text; /* NULL for a number */
    lua_Number number;
    lua_Integer slot; /* in the list of keys */
} Key;

typedef struct {
    GArray *keys; /* in order; empty for a list */
    size_t done, count;
    bool at_value;
} Level;

typedef struct {
    Events events;
    lua_State *L;
    Problems *problems;
    const char *owner;
    GStringChunk *labels;
    Place place;
    int base, depth;
    Level levels[LIMIT_NESTING + 1];
    size_t deep_nodes;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
} Walk;

static void walk_free(void *data) {
    Walk *walk = data;
    for (int depth = 0; depth <= LIMIT_NESTING; depth++)
        g_clear_pointer(&walk->levels[depth].keys, g_array_unref);
    g_string_chunk_free(walk->labels);
    g_free(walk);
}

static int table_slot(const Walk *walk) {
    return walk->base + 2 * walk->depth - 1;
}

static void fault(Walk *walk, const char *what, bool fatal) {
    problems_error(walk->problems, walk->place, "a project cannot hold %s", what);
    walk->events.failed = fatal;
    walk->events.now = (Event){.type = fatal ? EVENT_END : EVENT_FAULT, .place = walk->place};
}

static int compare_keys(const void *left, const void *right) {
    const Key *a = left, *b = right;
    if (a->text && b->text)
        return strcmp(a->text, b->text);
    return a->text || b->text ? (a->text ? 1 : -1) : (a->number > b->number) - (a->number < b->number);
}

static bool is_list(lua_State *L, int table) {
    size_t length = lua_rawlen(L, table), count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), count++) {
        if (!lua_isinteger(L, -2) || (size_t)lua_tointeger(L, -2) - 1 >= length) {
            lua_pop(L, 2);
            return false;
        }
    }
    return count == length;
}

/* `pairs` has no fixed order, and the same tables must give the same project. */
static void gather_keys(lua_State *L, int table, GArray *keys) {
    for (lua_pushnil(L); lua_next(L, table);) {
        lua_copy(L, -2, -1);
        Key key = {.slot = keys->len + 1};
        if (lua_type(L, -1) == LUA_TSTRING)
            key.text = lua_tostring(L, -1);
        else
            key.number = lua_tonumber(L, -1);
        g_array_append_val(keys, key);
        lua_rawseti(L, table + 1, key.slot);
    }
    g_array_sort(keys, compare_keys);
}

static void open_table(Walk *walk) {
    lua_State *L = walk->L;
    if (walk->depth == LIMIT_NESTING) {
        fault(walk, "tables nested past the limit of 64 levels; does one hold itself?", true);
        return;
    }
    Level *level = &walk->levels[++walk->depth];
    int table = table_slot(walk);
    lua_copy(L, -1, table);
    *level = (Level){.keys = level->keys ? level->keys : g_array_new(FALSE, FALSE, sizeof(Key))};
    g_array_set_size(level->keys, 0);
    if (!is_list(L, table))
        gather_keys(L, table, level->keys);
    level->count = level->keys->len ? level->keys->len : lua_rawlen(L, table);
    walk->events.now = (Event){.type = level->keys->len ? EVENT_MAP : EVENT_LIST, .place = walk->place};
}

static const char *number_text(Walk *walk) {
    int is_whole;
    lua_Integer whole = lua_tointegerx(walk->L, -1, &is_whole);
    if (!is_whole)
        return g_ascii_formatd(walk->number, sizeof walk->number, "%.14g", lua_tonumber(walk->L, -1));
    g_snprintf(walk->number, sizeof walk->number, LUA_INTEGER_FMT, whole);
    return walk->number;
}

/* Turns the value on top of the stack into an event, and pops it. */
static void emit(Walk *walk) {
    lua_State *L = walk->L;
    int type = lua_type(L, -1);
    Event *now = &walk->events.now;
    *now = (Event){.type = EVENT_TEXT, .place = walk->place};
    if (walk->depth > DATA_DEPTH && ++walk->deep_nodes > LIMIT_ALIAS_NODES) {
        fault(walk, "deeply nested values past the limit of 1 million", true);
    } else if (type == LUA_TTABLE) {
        open_table(walk);
    } else if (type == LUA_TSTRING) {
        now->text = lua_tolstring(L, -1, &now->size);
        if (!g_utf8_validate_len(now->text, now->size, NULL))
            fault(walk, "a string that is not UTF-8 or has a NUL byte; mind that string.sub counts bytes",
                  false);
    } else if (type == LUA_TNUMBER || type == LUA_TBOOLEAN) {
        now->text = type == LUA_TNUMBER ? number_text(walk) : lua_toboolean(L, -1) ? "true" : "false";
        now->size = strlen(now->text);
    } else {
        fault(walk, "a function, a thread or a userdata; give text, numbers and tables", false);
    }
    lua_pop(L, 1);
}

static void note_place(Walk *walk, const Level *level, const Key *key) {
    if (walk->depth == 2)
        walk->place.line = level->done + 1;
    if (walk->depth != 1)
        return;
    g_autofree char *label = g_strjoin(".", walk->owner, key && level->at_value ? key->text : NULL, NULL);
    walk->place = (Place){g_string_chunk_insert_const(walk->labels, label), 0, 0};
}

static void advance(Events *events) {
    Walk *walk = (Walk *)events;
    Level *level = &walk->levels[walk->depth];
    events->failed = events->failed || work_is_stopped();
    if (events->failed || level->done == level->count) {
        walk->depth -= walk->depth > 0;
        events->now.type = EVENT_END;
        return;
    }
    const Key *key = level->keys->len ? &g_array_index(level->keys, Key, level->done) : NULL;
    note_place(walk, level, key);
    lua_rawgeti(walk->L, table_slot(walk) + (key != NULL), key ? key->slot : (lua_Integer)level->done + 1);
    if (key && level->at_value)
        lua_rawget(walk->L, table_slot(walk));
    level->done += !key || level->at_value;
    level->at_value = key && !level->at_value;
    emit(walk);
}

Events *bind_table_events(lua_State *L, int index, const char *owner, Problems *problems) {
    luaL_checktype(L, index, LUA_TTABLE);
    void **slot = bind_own(L, walk_free);
    Walk *walk = *slot = g_new(Walk, 1);
    *walk = (Walk){.events = {.advance = advance, .from_lua = true},
                   .L = L,
                   .problems = problems,
                   .owner = owner,
                   .labels = g_string_chunk_new(256),
                   .place = {owner, 0, 0},
                   .base = lua_gettop(L)};
    luaL_checkstack(L, 2 * LIMIT_NESTING + LUA_MINSTACK, NULL);
    for (int depth = 0; depth < LIMIT_NESTING; depth++) {
        lua_pushnil(L);
        lua_newtable(L);
    }
    lua_pushvalue(L, index);
    emit(walk);
    return &walk->events;
}
