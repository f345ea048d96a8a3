/* The program: a Lua state with the modules compiled in, handed to coincide.cli. */
#include "base/work.h"
#include "bind/modules.h"

#include <errno.h>
#include <lauxlib.h>
#include <lualib.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { EXIT_BAD_INPUT = 2 };

static void show_progress(size_t done, size_t total) {
    if (done < total)
        fprintf(stderr, "\rworking: %2zu%%", done * 100 / total);
    else
        fputs("\r            \r", stderr);
}

/* Once the reader of the output has gone, as `head` does, there is nothing to do or to say. Any other closed
 * pipe, or a file past the size limit, fails its write, which is then reported. */
static void on_failed_write(int number) {
    int cause = errno;
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (number == SIGPIPE && poll(&output, 1, 0) > 0 && output.revents & (POLLERR | POLLHUP))
        _exit(EXIT_BAD_INPUT);
    errno = cause;
}

/* Unlike SIG_IGN, a handler is not handed down to the programs that a script starts. */
static void catch_failed_writes(void) {
    struct sigaction action = {.sa_handler = on_failed_write, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

static int run_command_line(lua_State *L) {
    char **argv = lua_touserdata(L, 1);
    luaL_openlibs(L);
    modules_register(L, core_modules);
    modules_register(L, host_modules);
    lua_getglobal(L, "require");
    lua_pushliteral(L, "coincide.cli");
    lua_call(L, 1, 1);
    lua_getfield(L, -1, "main");
    lua_newtable(L);
    for (int i = 0; argv[i]; i++) {
        lua_pushstring(L, argv[i]);
        lua_rawseti(L, -2, i);
    }
    lua_call(L, 1, 1);
    return 1;
}

static int run_in_lua(char **argv) {
    lua_State *L = luaL_newstate();
    if (!L)
        return EXIT_BAD_INPUT;
    lua_pushcfunction(L, run_command_line);
    lua_pushlightuserdata(L, argv);
    int status = EXIT_BAD_INPUT;
    if (lua_pcall(L, 1, 1, 0) == LUA_OK)
        status = (int)lua_tointeger(L, -1);
    else
        fprintf(stderr, "coincide: error: %s\n", lua_tostring(L, -1));
    lua_close(L);
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    catch_failed_writes();
    if (isatty(STDERR_FILENO))
        work_set_watcher(show_progress);
    int status = run_in_lua(argv);
    /* Lua's `print` ignores a failed write, but the stream remembers it. */
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != EXIT_BAD_INPUT) {
        fputs("coincide: error: cannot write to standard output\n", stderr);
        return EXIT_BAD_INPUT;
    }
    return status;
}
