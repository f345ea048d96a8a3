/* Long computations: sharing them among processors, showing their progress, and stopping them. */
#ifndef COINCIDE_BASE_WORK_H
#define COINCIDE_BASE_WORK_H

#include <stdbool.h>
#include <stddef.h>

/* Calls `task` once for each index, on every processor (or COINCIDE_THREADS of them) where `cost`, the rough
 * number of inner steps in all, repays starting a thread. A call made from a task stays on that task's
 * thread, unless that task is the only one. Indices are skipped once the work is stopped. */
void work_run(size_t count, double cost, void (*task)(size_t index, void *data), void *data);

/* How many threads work_run would use, the calling one included. */
size_t work_thread_count(size_t tasks, double cost);

/* Asks for the work to stop, or withdraws that. Safe in a signal handler. */
void work_set_stopped(bool stopped);

/* Long loops poll this and give up; their bindings then raise an error and show no result. */
bool work_is_stopped(void);

/* The watcher hears, on the calling thread, how far a work_run of over a second has come; `done == total`
 * ends it. Only the host sets one, so the plugin never prints. */
void work_set_watcher(void (*watcher)(size_t done, size_t total));

#endif
