/* coincide.core.display: users' text made harmless, measured, wrapped and set in columns. */
#include "bind/buffer.h"
#include "write/grid.h"

enum { MOST_COLUMNS = 100, MOST_WIDTH = 10000 };

static size_t check_width(lua_State *L, lua_Integer width) {
    if (width < 0 || width > MOST_WIDTH)
        bind_fail(L, "a width must be from 0 to %d", MOST_WIDTH);
    return width;
}

static int display_safe(lua_State *L) {
    Slice text = bind_check_slice(L, 1);
    if (display_is_safe(text)) {
        lua_settop(L, 1);
        return 1;
    }
    GString *out = bind_own_buffer(L);
    display_append_safe(out, text);
    lua_pushlstring(L, out->str, out->len);
    return 1;
}

typedef struct {
    Slice of_byte[128]; /* NULL bytes where it stands for itself */
} Escapes;

static const Slice *escape_of(const Escapes *escapes, char byte) {
    return (guchar)byte < 128 && escapes->of_byte[(guchar)byte].bytes ? &escapes->of_byte[(guchar)byte]
                                                                      : NULL;
}

static int escape(lua_State *L) {
    const Escapes *escapes = lua_touserdata(L, lua_upvalueindex(1));
    Slice text = bind_check_slice(L, 1);
    size_t plain = 0;
    while (plain < text.size && !escape_of(escapes, text.bytes[plain]))
        plain++;
    lua_settop(L, 1);
    if (plain == text.size)
        return 1;
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    for (size_t i = 0; i < text.size; i++) {
        const Slice *found = escape_of(escapes, text.bytes[i]);
        if (found)
            luaL_addlstring(&out, found->bytes, found->size);
        else
            luaL_addchar(&out, text.bytes[i]);
    }
    luaL_pushresult(&out);
    return 1;
}

/* The function's second upvalue keeps the replacements alive. */
static int display_escaper(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    Escapes *escapes = lua_newuserdatauv(L, sizeof *escapes, 0);
    lua_newtable(L);
    for (int byte = 0; byte < 128; byte++) {
        lua_pushlstring(L, &(char){(char)byte}, 1);
        escapes->of_byte[byte] = lua_rawget(L, 1) == LUA_TSTRING ? bind_check_slice(L, -1) : (Slice){NULL, 0};
        lua_rawseti(L, -2, byte);
    }
    lua_pushcclosure(L, escape, 2);
    return 1;
}

static int display_normalize(lua_State *L) {
    static const char *const forms[] = {"composed", "decomposed", "caseless", NULL};
    Slice text = bind_check_slice(L, 1);
    int form = luaL_checkoption(L, 2, NULL, forms);
    luaL_argcheck(L, g_utf8_validate_len(text.bytes, text.size, NULL), 1, "not UTF-8");
    void **made = bind_own(L, g_free);
    *made = form == 2 ? g_utf8_casefold(text.bytes, -1)
                      : g_utf8_normalize(text.bytes, -1, form == 0 ? G_NORMALIZE_NFC : G_NORMALIZE_NFD);
    lua_pushstring(L, *made);
    return 1;
}

static int display_width(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)display_measure(bind_check_slice(L, 1)).line);
    return 1;
}

static int display_wrap(lua_State *L) {
    Slice text = bind_check_slice(L, 1);
    size_t width = check_width(L, luaL_checkinteger(L, 2)), used;
    lua_Integer most = luaL_optinteger(L, 3, LUA_MAXINTEGER), count = 0;
    lua_newtable(L);
    do {
        Slice line = display_take_line(&text, width, &used);
        lua_pushlstring(L, line.bytes, line.size);
        lua_rawseti(L, -2, ++count);
    } while (text.size > 0 && count < most);
    return 1;
}

/* The string at a place in a list, valid while the list holds it; empty with NULL bytes if there is none. */
static Slice slice_at(lua_State *L, int list, lua_Integer place) {
    Slice text = {NULL, 0};
    if (lua_rawgeti(L, list, place) == LUA_TSTRING)
        text.bytes = lua_tolstring(L, -1, &text.size);
    lua_pop(L, 1);
    return text;
}

static int display_extent(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    Extent widest = {0, 0};
    for (lua_Integer i = (lua_Integer)lua_rawlen(L, 1); i > 0; i--) {
        Extent extent = display_measure(slice_at(L, 1, i));
        widest = (Extent){MAX(widest.line, extent.line), MAX(widest.word, extent.word)};
    }
    lua_pushinteger(L, (lua_Integer)widest.line);
    lua_pushinteger(L, (lua_Integer)widest.word);
    return 2;
}

/* Reads a column's shape, and leaves its texts and its colours on the stack. */
static GridCell open_column(lua_State *L, int columns, lua_Integer place) {
    lua_rawgeti(L, columns, place);
    GridCell cell = {.width = check_width(L, bind_integer_field(L, -1, "width", 0)),
                     .to_right = bind_boolean_field(L, -1, "to_right"),
                     .indent = check_width(L, bind_integer_field(L, -1, "indent", 0))};
    int texts = lua_getfield(L, -1, "texts"), colours = lua_getfield(L, -2, "colours");
    luaL_argcheck(L, texts == LUA_TTABLE && colours == LUA_TTABLE, columns, "texts and colours are lists");
    lua_remove(L, -3);
    return cell;
}

static int display_grid(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    size_t gap = check_width(L, luaL_checkinteger(L, 2)), count = lua_rawlen(L, 1);
    luaL_argcheck(L, count > 0 && count <= MOST_COLUMNS, 1, "from 1 to 100 columns");
    GString *out = bind_own_buffer(L);
    luaL_checkstack(L, 2 * MOST_COLUMNS + LUA_MINSTACK, NULL);
    int first = lua_gettop(L) + 1;
    GridCell cells[MOST_COLUMNS];
    for (size_t i = 0; i < count; i++)
        cells[i] = open_column(L, 1, (lua_Integer)i + 1);
    lua_Integer rows = (lua_Integer)lua_rawlen(L, first);
    for (lua_Integer row = 1; row <= rows; row++) {
        for (int i = 0; i < (int)count; i++) {
            Slice text = slice_at(L, first + 2 * i, row);
            cells[i].text = text.bytes ? text : (Slice){"", 0};
            cells[i].colour = slice_at(L, first + 2 * i + 1, row).bytes;
        }
        grid_append_row(out, cells, count, gap);
        bind_check_stopped(L);
    }
    lua_pushlstring(L, out->str, out->len);
    return 1;
}

int luaopen_coincide_core_display(lua_State *L) {
    static const luaL_Reg functions[] = {{"safe", display_safe},           {"width", display_width},
                                         {"wrap", display_wrap},           {"extent", display_extent},
                                         {"grid", display_grid},           {"escaper", display_escaper},
                                         {"normalize", display_normalize}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
