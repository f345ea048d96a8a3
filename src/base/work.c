#include "base/work.h"

#include <glib.h>
#include <stdatomic.h>

enum {
    MOST_THREADS = 64,
    COST_OF_A_THREAD = 20000,
    QUIET_MICROSECONDS = 1000000,
    TICK_MICROSECONDS = 100000
};

typedef struct {
    void (*task)(size_t index, void *data);
    void *data;
    size_t count;
    atomic_size_t next;
} Job;

static atomic_bool stop_requested;
static void (*progress_watcher)(size_t done, size_t total);
static _Thread_local bool inside_task;

void work_set_stopped(bool stopped) {
    atomic_store(&stop_requested, stopped);
}

bool work_is_stopped(void) {
    return atomic_load_explicit(&stop_requested, memory_order_relaxed);
}

void work_set_watcher(void (*watcher)(size_t done, size_t total)) {
    progress_watcher = watcher;
}

static bool take_one(Job *job) {
    size_t index = atomic_fetch_add(&job->next, 1);
    if (index >= job->count || work_is_stopped())
        return false;
    job->task(index, job->data);
    return true;
}

static void *take_all(void *job) {
    inside_task = true;
    while (take_one(job))
        continue;
    return NULL;
}

static void take_all_watched(Job *job) {
    gint64 due = g_get_monotonic_time() + QUIET_MICROSECONDS;
    void (*watcher)(size_t done, size_t total) = progress_watcher;
    bool shown = false;
    while (take_one(job)) {
        if (!watcher || g_get_monotonic_time() < due)
            continue;
        size_t started = atomic_load(&job->next);
        watcher(MIN(started, job->count - 1), job->count);
        due = g_get_monotonic_time() + TICK_MICROSECONDS;
        shown = true;
    }
    if (shown)
        watcher(job->count, job->count);
}

size_t work_thread_count(size_t tasks, double cost) {
    if (cost < COST_OF_A_THREAD)
        return 1;
    const char *asked = g_getenv("COINCIDE_THREADS");
    size_t threads = asked ? g_ascii_strtoull(asked, NULL, 10) : g_get_num_processors();
    return CLAMP(MIN(threads, tasks), 1, MOST_THREADS);
}

void work_run(size_t count, double cost, void (*task)(size_t index, void *data), void *data) {
    Job job = {task, data, count, 0};
    if (inside_task || count == 1) {
        while (take_one(&job))
            continue;
        return;
    }
    GThread *threads[MOST_THREADS];
    size_t started = 0, wanted = work_thread_count(count, cost) - 1;
    while (started < wanted && (threads[started] = g_thread_try_new("work", take_all, &job, NULL)))
        started++;
    inside_task = true;
    take_all_watched(&job);
    inside_task = false;
    while (started > 0)
        g_thread_join(threads[--started]);
}
