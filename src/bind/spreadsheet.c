/* coincide.core.spreadsheet: the sheets of coincide.layout.sheets as CSV or as an Excel workbook. */
#include "bind/buffer.h"
#include "write/sheet.h"

#include <math.h>

/* A sheet's lists of values lie on the stack, in the order of the columns. */
typedef struct {
    lua_State *L;
    int first_list;
} Source;

/* Raises nothing, since it is called from the writers. */
static SheetValue value_at(void *data, size_t row, size_t column) {
    const Source *source = data;
    lua_State *L = source->L;
    SheetValue value = {.kind = VALUE_NONE};
    int type = lua_rawgeti(L, source->first_list + (int)column, (lua_Integer)row + 1);
    if (type == LUA_TSTRING)
        value = (SheetValue){.kind = VALUE_TEXT, .text = bind_check_slice(L, -1)};
    else if (type == LUA_TBOOLEAN)
        value = (SheetValue){.kind = VALUE_BOOLEAN, .integer = lua_toboolean(L, -1)};
    else if (lua_isinteger(L, -1))
        value = (SheetValue){.kind = VALUE_INTEGER, .integer = lua_tointeger(L, -1)};
    else if (type == LUA_TNUMBER && isfinite(lua_tonumber(L, -1)))
        value = (SheetValue){.kind = VALUE_FRACTION, .fraction = lua_tonumber(L, -1)};
    lua_pop(L, 1);
    return value;
}

static SheetColumn push_column(lua_State *L, int sheet, size_t place) {
    lua_rawgeti(L, sheet, (lua_Integer)place + 1);
    SheetColumn column = {.title = {"", 0},
                          .percent = bind_boolean_field(L, -1, "percent"),
                          .shaded = bind_boolean_field(L, -1, "shaded")};
    lua_pushliteral(L, "title");
    if (lua_rawget(L, -2) == LUA_TSTRING)
        column.title = bind_check_slice(L, -1);
    lua_pushliteral(L, "values");
    luaL_argcheck(L, lua_rawget(L, -3) == LUA_TTABLE, 1, "a column needs its values");
    lua_replace(L, -3);
    lua_pop(L, 1);
    return column;
}

/* Reads the sheet on top of the stack. It stays valid while what this pushes stays there. */
static Sheet push_sheet(lua_State *L, Source *source) {
    int table = lua_gettop(L);
    lua_Integer length = bind_integer_field(L, table, "length", 0);
    size_t width = lua_rawlen(L, table);
    luaL_checkstack(L, (int)MIN(width, LUAI_MAXSTACK) + LUA_MINSTACK, "too many columns");
    SheetColumn *columns = lua_newuserdatauv(L, width * sizeof *columns, 0);
    *source = (Source){L, lua_gettop(L) + 1};
    for (size_t i = 0; i < width; i++)
        columns[i] = push_column(L, table, i);
    return (Sheet){
        bind_string_field(L, table, "name", NULL), MAX(length, 0), width, columns, value_at, source};
}

static int spreadsheet_csv(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    GString *out = bind_own_buffer(L);
    lua_pushvalue(L, 1);
    Source source;
    Sheet sheet = push_sheet(L, &source);
    sheet_append_csv(out, &sheet);
    bind_check_stopped(L);
    lua_pushlstring(L, out->str, out->len);
    return 1;
}

static void add_sheets(lua_State *L, XlsxWriter *workbook) {
    int top = lua_gettop(L);
    for (lua_Integer i = 1; lua_rawgeti(L, 1, i) != LUA_TNIL; i++) {
        Source source;
        Sheet sheet = push_sheet(L, &source);
        xlsx_add_sheet(workbook, &sheet);
        bind_check_stopped(L);
        lua_settop(L, top);
    }
}

static int spreadsheet_xlsx(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    GError **error = (GError **)bind_own(L, (GDestroyNotify)g_error_free);
    void **bytes = bind_own(L, (GDestroyNotify)g_bytes_unref);
    void **workbook = bind_own(L, (GDestroyNotify)xlsx_free);
    *workbook = xlsx_open(error);
    if (*workbook) {
        add_sheets(L, *workbook);
        *bytes = xlsx_finish(*workbook, error);
    }
    if (!*bytes)
        bind_fail(L, "coincide: error: cannot make the workbook: %s; set TMPDIR to a folder with room",
                  (*error)->message);
    lua_pushlstring(L, g_bytes_get_data(*bytes, NULL), g_bytes_get_size(*bytes));
    return 1;
}

int luaopen_coincide_core_spreadsheet(lua_State *L) {
    static const luaL_Reg functions[] = {{"csv", spreadsheet_csv}, {"xlsx", spreadsheet_xlsx}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
