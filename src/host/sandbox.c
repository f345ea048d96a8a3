/* coincide.host.sandbox: runs a Lua function in a child process that cannot open a file or outlast its
 * limits. A hook or a capped allocator would not do: pcall, __gc, string.rep and patterns all escape them. */
#include "base/work.h"
#include "bind/bind.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 5 };

/* The child's exit statuses. */
enum { ENDED_WELL, ENDED_BADLY, ENDED_BY_TIME = 70, ENDED_BY_MEMORY };

typedef struct {
    int socket;
    gint64 deadline;
    double most_kibibytes;
} Limits;

static double peak_kibibytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss;
}

static void end_if_over(const Limits *limits) {
    if (peak_kibibytes() > limits->most_kibibytes)
        _exit(ENDED_BY_MEMORY);
    if (g_get_monotonic_time() > limits->deadline)
        _exit(ENDED_BY_TIME);
}

/* A thread of the child, out of Lua's reach. The parent never writes, so the socket stirs only when the
 * parent has died or given up, and nothing is left running behind it. */
static void *watch(void *data) {
    const Limits *limits = data;
    struct pollfd parent = {limits->socket, POLLIN, 0};
    while (poll(&parent, 1, TICK_MILLISECONDS) <= 0)
        end_if_over(limits);
    _exit(ENDED_BADLY);
}

static bool restrict_to(int resource, rlim_t most) {
    return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

/* No new descriptor (poll needs a limit of one), no byte written to a file, and no core, which would hold
 * the documents. */
static bool confine(Limits *limits) {
    work_set_watcher(NULL);
    limits->most_kibibytes += peak_kibibytes();
    return restrict_to(RLIMIT_NOFILE, 1) && restrict_to(RLIMIT_FSIZE, 0) && restrict_to(RLIMIT_CORE, 0) &&
           g_thread_try_new("watch", watch, limits, NULL);
}

static bool send_all(int socket, const char *bytes, size_t size) {
    for (ssize_t sent = 0; size > 0; bytes += sent, size -= sent)
        if ((sent = write(socket, bytes, size)) < 0)
            return false;
    return true;
}

/* It leaves by _exit, so that the parent's buffers and finalisers are not run twice. */
G_NORETURN static void be_child(lua_State *L, Limits limits) {
    lua_pushvalue(L, 1);
    if (!confine(&limits) || lua_pcall(L, 0, 1, 0) != LUA_OK || lua_type(L, -1) != LUA_TSTRING)
        _exit(ENDED_BADLY);
    end_if_over(&limits);
    size_t size;
    const char *answer = lua_tolstring(L, -1, &size);
    _exit(send_all(limits.socket, answer, size) ? ENDED_WELL : ENDED_BADLY);
}

static void receive_all(int socket, GString *answer) {
    struct pollfd child = {socket, POLLIN, 0};
    char buffer[BUFSIZ];
    while (!work_is_stopped()) {
        if (poll(&child, 1, 10 * TICK_MILLISECONDS) <= 0)
            continue;
        ssize_t size = read(socket, buffer, sizeof buffer);
        if (size <= 0)
            return;
        g_string_append_len(answer, buffer, size);
    }
}

/* The child's exit status, or -1 with errno set if it could not start. */
static int run_child(lua_State *L, Limits limits, GString *answer) {
    int ends[2], status = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    /* A scheduler may leave SIGCHLD ignored, which would discard the status. */
    signal(SIGCHLD, SIG_DFL);
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        limits.socket = ends[1];
        be_child(L, limits);
    }
    close(ends[1]);
    if (child > 0)
        receive_all(ends[0], answer);
    close(ends[0]);
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return child < 0 ? -1 : WIFEXITED(status) ? WEXITSTATUS(status) : ENDED_BADLY;
}

static void free_answer(void *answer) {
    g_string_free(answer, true);
}

static int sandbox_run(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    double seconds = luaL_checknumber(L, 2), mebibytes = luaL_checknumber(L, 3);
    luaL_argcheck(L, seconds >= 0 && seconds < G_MAXINT, 2, "out of range");
    Limits limits = {-1, g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC), mebibytes * 1024};
    GString *answer = *bind_own(L, free_answer) = g_string_new(NULL);
    int status = run_child(L, limits, answer);
    if (status < 0)
        bind_fail(L, "cannot start a process for a house rule: %s", g_strerror(errno));
    bind_check_stopped(L);
    if (status == ENDED_WELL) {
        lua_pushlstring(L, answer->str, answer->len);
        return 1;
    }
    lua_pushnil(L);
    lua_pushstring(L, status == ENDED_BY_TIME ? "time" : status == ENDED_BY_MEMORY ? "memory" : "died");
    return 2;
}

int luaopen_coincide_host_sandbox(lua_State *L) {
    static const luaL_Reg functions[] = {{"run", sandbox_run}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
