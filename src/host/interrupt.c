/* coincide.host.interrupt: turns Ctrl-C into a Lua error, so that the REPL keeps its prompt. Every other
 * command leaves the signal to end the process. */
#include "base/work.h"

#include <lauxlib.h>
#include <signal.h>
#include <time.h>

enum { INSTRUCTIONS_BETWEEN_LOOKS = 1000, SECONDS_OF_PATIENCE = 3 };

static lua_State *volatile running;
static volatile time_t first_asked;

/* Once stopped, every instruction raises, so a pcall in a loop cannot swallow the interruption. */
static void stop_if_asked(lua_State *L, lua_Debug *event) {
    (void)event;
    bool stopped = work_is_stopped();
    lua_sethook(L, stop_if_asked, LUA_MASKCOUNT, stopped ? 1 : INSTRUCTIONS_BETWEEN_LOOKS);
    if (stopped) {
        lua_pushliteral(L, "interrupted");
        lua_error(L);
    }
}

/* No hook reaches into a backtracking pattern or a finaliser: there, a later Ctrl-C ends the process. */
static void on_interrupt(int number) {
    if (!running)
        return;
    if (!work_is_stopped()) {
        first_asked = time(NULL);
    } else if (time(NULL) - first_asked >= SECONDS_OF_PATIENCE) {
        signal(number, SIG_DFL);
        raise(number);
    }
    work_set_stopped(true);
    lua_sethook(running, stop_if_asked, LUA_MASKCOUNT, 1); /* which Lua makes safe in a handler */
}

/* The handler cannot know which coroutine is running, so each inherits a hook from its maker. The main
 * thread, which runs faster without one, gets its hook from the handler. */
static int make_watched_coroutine(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_settop(L, 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    bool unwatched = !lua_gethook(L);
    if (unwatched)
        lua_sethook(L, stop_if_asked, LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_LOOKS);
    lua_call(L, 1, 1);
    if (unwatched)
        lua_sethook(L, NULL, 0, 0);
    if (work_is_stopped()) /* the handler's hook may just have been removed */
        stop_if_asked(L, NULL);
    return 1;
}

static void watch_maker(lua_State *L, const char *name) {
    lua_getglobal(L, "coroutine");
    lua_getfield(L, -1, name);
    lua_pushcclosure(L, make_watched_coroutine, 1);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

/* Without SA_RESTART, so that Ctrl-C also ends a wait for input. */
static int interrupt_catch(lua_State *L) {
    watch_maker(L, "create");
    watch_maker(L, "wrap");
    struct sigaction action = {.sa_handler = on_interrupt};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    return 0;
}

static int interrupt_call(lua_State *L) {
    lua_settop(L, 2);
    lua_insert(L, 1);
    running = L;
    bool ok = lua_pcall(L, 0, 0, 1) == LUA_OK;
    running = NULL;
    if (work_is_stopped()) {
        lua_sethook(L, NULL, 0, 0);
        work_set_stopped(false);
        lua_pushliteral(L, "interrupted");
        return 1;
    }
    return ok ? 0 : 1;
}

int luaopen_coincide_host_interrupt(lua_State *L) {
    static const luaL_Reg functions[] = {{"catch", interrupt_catch}, {"call", interrupt_call}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
