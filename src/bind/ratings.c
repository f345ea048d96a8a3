/* coincide.core.ratings: ratings from a file or from Lua. coincide.core.panel measures them. */
#include "bind/ratings.h"

#include "ratings/intake.h"
#include "read/ratings.h"

#define RATINGS "coincide.core.Ratings"

static const char *const LAYOUTS[] = {[LAYOUT_WIDE] = "wide",
                                      [LAYOUT_LONG] = "long",
                                      [LAYOUT_COUNTS] = "counts",
                                      [LAYOUT_CROSSTAB] = "crosstab",
                                      [LAYOUT_UNSAID] = NULL};

static int release_ratings(lua_State *L) {
    ratings_free(g_steal_pointer((Ratings **)luaL_checkudata(L, 1, RATINGS)));
    return 0;
}

const Ratings *bind_check_ratings(lua_State *L, int index) {
    const Ratings *ratings = *(Ratings **)luaL_checkudata(L, index, RATINGS);
    luaL_argcheck(L, ratings, index, "these ratings were collected");
    return ratings;
}

void bind_charge_items(lua_State *L, const Items *items) {
    size_t kilobytes = (items->patterns.byte_room + 32 * items_kinds(items)) / 1024;
    if (kilobytes > 0)
        lua_gc(L, LUA_GCSTEP, (int)MIN(kilobytes, INT_MAX / 1024));
}

void bind_push_ratings(lua_State *L, Ratings **taken) {
    lua_createtable(L, 0, 5);
    Ratings **slot = lua_newuserdatauv(L, sizeof(Ratings *), 0);
    *slot = NULL;
    if (luaL_newmetatable(L, RATINGS)) {
        luaL_setfuncs(L, (const luaL_Reg[]){{"__gc", release_ratings}, {NULL, NULL}}, 0);
        bind_set_string(L, "__metatable", RATINGS);
    }
    lua_setmetatable(L, -2);
    const Ratings *ratings = *slot = g_steal_pointer(taken);
    lua_setfield(L, -2, "handle");
    bind_set_string(L, "name", ratings->name);
    bind_set_boolean(L, "anonymous", ratings->anonymous);
    bind_set_number(L, "segments", ratings->segments);
    lua_createtable(L, (int)names_count(ratings->coders), 0);
    for (uint32_t coder = 0; coder < names_count(ratings->coders); coder++) {
        lua_pushstring(L, names_at(ratings->coders, coder));
        lua_rawseti(L, -2, coder + 1);
    }
    lua_setfield(L, -2, "coders");
    bind_charge_items(L, ratings->items);
}

/* The list keeps the string alive. */
static const char *string_at(lua_State *L, int list, size_t index) {
    size_t size = 0;
    bool is_string = lua_rawgeti(L, list, (lua_Integer)index + 1) == LUA_TSTRING;
    const char *text = is_string ? lua_tolstring(L, -1, &size) : NULL;
    if (!text || !g_utf8_validate(text, (gssize)size, NULL))
        bind_fail(L, "names and ratings must be text in UTF-8, without NUL bytes");
    lua_pop(L, 1);
    return text;
}

const char *const *bind_push_strings(lua_State *L, int table, const char *key) {
    table = lua_absindex(L, table);
    char ***strings = (char ***)bind_own(L, (GDestroyNotify)g_strfreev);
    if (lua_getfield(L, table, key) == LUA_TTABLE) {
        size_t count = lua_rawlen(L, -1);
        *strings = g_new0(char *, count + 1);
        for (size_t i = 0; i < count; i++)
            (*strings)[i] = g_strdup(string_at(L, -1, i));
    }
    lua_pop(L, 1);
    return (const char *const *)*strings;
}

static int ratings_from_file(lua_State *L) {
    const char *path = bind_string_field(L, 1, "path", "");
    RatingsOptions options = {.table = {.encoding = bind_string_field(L, 1, "encoding", NULL),
                                        .sheet = bind_string_field(L, 1, "sheet", NULL),
                                        .no_header = bind_boolean_field(L, 1, "no_header")},
                              .layout = bind_choice_field(L, 1, "layout", LAYOUTS, LAYOUT_UNSAID),
                              .coder = bind_string_field(L, 1, "coder", NULL)};
    options.items = bind_push_strings(L, 1, "item");
    options.coders = bind_push_strings(L, 1, "coders");
    options.values = bind_push_strings(L, 1, "value");
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    void **owner = bind_own(L, (GDestroyNotify)g_ptr_array_unref);
    LayoutKind layout;
    GPtrArray *variables = *owner = ratings_read(path, &options, &layout, problems);
    bind_check_stopped(L);
    bind_push_problems(L, problems);
    lua_newtable(L);
    for (guint i = 0; variables && i < variables->len; i++) {
        bind_push_ratings(L, (Ratings **)&variables->pdata[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_pushstring(L, LAYOUTS[layout]);
    return 3;
}

/* Each rating's place in the list stands for its line. */
static int ratings_from_list(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    Ratings **ratings = (Ratings **)bind_own(L, (GDestroyNotify)ratings_free);
    *ratings = ratings_new(NULL, NULL);
    Intake *intake = *bind_own(L, (GDestroyNotify)intake_free) = intake_new(*ratings, problems);
    for (size_t i = 0; i < lua_rawlen(L, 1); i += 3) {
        const char *item = string_at(L, 1, i), *coder = string_at(L, 1, i + 1);
        g_autofree char *value = name_trim(string_at(L, 1, i + 2));
        if (!intake_add(intake, item, coder, value, (Cell){i / 3 + 1, 0}))
            break;
    }
    intake_close(intake);
    ratings_read_numbers(*ratings, false);
    bind_check_stopped(L);
    bind_push_problems(L, problems);
    bind_push_ratings(L, ratings);
    return 2;
}

static bool keep_row(const TableRow *row, void *rows) {
    TableRow kept = *row;
    char **cells = g_new0(char *, row->count + 1);
    for (size_t i = 0; i < row->count; i++)
        cells[i] = g_strdup(row->cells[i]);
    kept.cells = (const char *const *)cells;
    g_array_append_val(rows, kept);
    return true;
}

static void clear_row(void *row) {
    g_strfreev((char **)((TableRow *)row)->cells);
}

static void push_row(lua_State *L, const TableRow *row) {
    lua_createtable(L, (int)row->count, 1);
    bind_set_integer(L, "line", row->line);
    for (size_t i = 0; i < row->count; i++) {
        double number;
        lua_createtable(L, 0, 2);
        bind_set_string(L, "text", row->cells[i]);
        if (table_number(row->cells[i], row->decimal_comma, &number))
            bind_set_number(L, "number", number);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

static int ratings_read_cells(lua_State *L) {
    const char *path = bind_string_field(L, 1, "path", "");
    TableOptions options = {.encoding = bind_string_field(L, 1, "encoding", NULL), .no_header = true};
    Problems *problems = *bind_own(L, (GDestroyNotify)problems_free) = problems_new();
    GArray *rows = *bind_own(L, (GDestroyNotify)g_array_unref) = g_array_new(false, false, sizeof(TableRow));
    g_array_set_clear_func(rows, clear_row);
    table_read(path, &options, keep_row, rows, problems);
    bind_check_stopped(L);
    bind_push_problems(L, problems);
    lua_createtable(L, (int)rows->len, 0);
    for (guint i = 0; i < rows->len; i++) {
        push_row(L, &g_array_index(rows, TableRow, i));
        lua_rawseti(L, -2, i + 1);
    }
    return 2;
}

int luaopen_coincide_core_ratings(lua_State *L) {
    static const luaL_Reg functions[] = {{"from_file", ratings_from_file},
                                         {"from_list", ratings_from_list},
                                         {"read_cells", ratings_read_cells},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
