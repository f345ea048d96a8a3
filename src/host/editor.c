/* coincide.host.editor: the REPL's line editor and its history, on libedit. */
#include "bind/bind.h"

#include <histedit.h>
#include <locale.h>
#include <string.h>

#define EDITOR "coincide.editor"

enum { ENTRIES_KEPT = 1000, COMPLETER_ARGUMENT = 3 };

typedef struct {
    EditLine *line;
    History *history;
    char *history_file;
    /* Set by `read`, for libedit's callbacks. */
    lua_State *L;
    const char *prompt;
    bool cancelled;
} Editor;

static Editor *editor_of(EditLine *line) {
    void *editor;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *current_prompt(EditLine *line) {
    return editor_of(line)->prompt;
}

/* Protected, since an error must not unwind through libedit while the terminal is raw. */
static int ask_completer(lua_State *L) {
    const LineInfo *typed = el_line(lua_touserdata(L, 2));
    lua_pushvalue(L, 1);
    lua_pushlstring(L, typed->buffer, (size_t)(typed->cursor - typed->buffer));
    lua_call(L, 1, 2);
    return 2;
}

static unsigned char complete(EditLine *line, int key) {
    (void)key;
    lua_State *L = editor_of(line)->L;
    int top = lua_gettop(L);
    unsigned char outcome = CC_ERROR;
    lua_pushcfunction(L, ask_completer);
    lua_pushvalue(L, COMPLETER_ARGUMENT);
    lua_pushlightuserdata(L, line);
    if (lua_pcall(L, 2, 2, 0) == LUA_OK) {
        if (lua_type(L, -2) == LUA_TSTRING && el_insertstr(line, lua_tostring(L, -2)) == 0)
            outcome = CC_REFRESH;
        else if (lua_type(L, -1) == LUA_TSTRING && printf("\n%s\n", lua_tostring(L, -1)) > 0)
            outcome = CC_REDISPLAY;
    }
    lua_settop(L, top);
    return outcome;
}

static unsigned char cancel(EditLine *line, int key) {
    (void)key;
    editor_of(line)->cancelled = true;
    return CC_EOF;
}

static Editor *check_editor(lua_State *L) {
    Editor *editor = luaL_checkudata(L, 1, EDITOR);
    luaL_argcheck(L, editor->line, 1, "the editor is closed");
    return editor;
}

static int editor_read(lua_State *L) {
    Editor *editor = check_editor(L);
    editor->L = L;
    editor->prompt = luaL_checkstring(L, 2);
    luaL_checktype(L, COMPLETER_ARGUMENT, LUA_TFUNCTION);
    editor->cancelled = false;
    el_set(editor->line, EL_PREP_TERM, 1); /* before the prompt shows, so that no key meets the old mode */
    int count;
    const char *text = el_gets(editor->line, &count);
    if (text) {
        lua_pushlstring(L, text, strlen(text) - g_str_has_suffix(text, "\n"));
        return 1;
    }
    putchar('\n');
    lua_pushnil(L);
    lua_pushboolean(L, editor->cancelled);
    return 2;
}

/* Saved at once, so that the history outlives a closed window. */
static int editor_remember(lua_State *L) {
    Editor *editor = check_editor(L);
    HistEvent event;
    history(editor->history, &event, H_ENTER, luaL_checkstring(L, 2));
    if (editor->history_file)
        history(editor->history, &event, H_SAVE, editor->history_file);
    return 0;
}

static int editor_close(lua_State *L) {
    Editor *editor = luaL_checkudata(L, 1, EDITOR);
    g_clear_pointer(&editor->line, el_end);
    g_clear_pointer(&editor->history, history_end);
    g_clear_pointer(&editor->history_file, g_free);
    return 0;
}

static void load_history(Editor *editor) {
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, ENTRIES_KEPT);
    history(editor->history, &event, H_SETUNIQUE, 1);
    if (editor->history_file)
        history(editor->history, &event, H_LOAD, editor->history_file);
    el_set(editor->line, EL_HIST, history, editor->history);
}

static void bind_keys(EditLine *line) {
    static const char *const keys[][2] = {{"^I", "complete"},
                                          {"^C", "cancel"},
                                          {"^R", "em-inc-search-prev"},
                                          {"^W", "ed-delete-prev-word"},
                                          {"\\e[3~", "ed-delete-next-char"},
                                          {"\\e[1~", "ed-move-to-beg"},
                                          {"\\e[4~", "ed-move-to-end"},
                                          {"\\e[1;5C", "em-next-word"},
                                          {"\\e[1;5D", "ed-prev-word"}};
    el_set(line, EL_EDITOR, "emacs");
    /* The narrow form of this call leaks its copies of the names. */
    el_wset(line, EL_ADDFN, L"complete", L"Complete a name", complete);
    el_wset(line, EL_ADDFN, L"cancel", L"Drop the entry", cancel);
    /* While editing, Ctrl-C is a key: as a signal it would be lost between two reads. */
    el_set(line, EL_SETTY, "-d", "-intr", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        el_set(line, EL_BIND, keys[i][0], keys[i][1], NULL);
    el_source(line, NULL); /* the user's ~/.editrc */
}

static Editor *push_editor(lua_State *L) {
    static const luaL_Reg methods[] = {
        {"read", editor_read}, {"remember", editor_remember}, {"__gc", editor_close}, {NULL, NULL}};
    Editor *editor = lua_newuserdatauv(L, sizeof *editor, 0);
    *editor = (Editor){0};
    if (luaL_newmetatable(L, EDITOR)) {
        luaL_setfuncs(L, methods, 0);
        lua_pushvalue(L, -1);
        lua_setfield(L, -2, "__index");
    }
    lua_setmetatable(L, -2);
    return editor;
}

static int editor_open(lua_State *L) {
    const char *history_file = luaL_optstring(L, 1, NULL);
    /* All our text is UTF-8, and in any other locale libedit drops what is not ASCII. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    Editor *editor = push_editor(L);
    editor->history_file = g_strdup(history_file);
    editor->history = history_init();
    editor->line = editor->history ? el_init("coincide", stdin, stdout, stderr) : NULL;
    if (!editor->line)
        bind_fail(L, "cannot start the line editor");
    el_set(editor->line, EL_CLIENTDATA, editor);
    el_set(editor->line, EL_PROMPT, current_prompt);
    el_set(editor->line, EL_SIGNAL, 1);
    load_history(editor);
    bind_keys(editor->line);
    return 1;
}

int luaopen_coincide_host_editor(lua_State *L) {
    static const luaL_Reg functions[] = {{"open", editor_open}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
