#include "read/relay.h"

#include "base/work.h"

#include <stdatomic.h>

enum { BATCHES = 8, BYTES_OF_A_STEP = 16 };

typedef struct {
    Cells cells;
    bool is_last;
} Batch;

struct Relay {
    Grid *grid;
    RelayParser *parse;
    void *data;
    GAsyncQueue *empty, *full; /* of Batch; NULL without a second thread */
    atomic_bool stopped;
};

static void take(Relay *relay, Cells *cells) {
    if (!grid_take(relay->grid, cells))
        relay->stopped = true;
}

static void send(Relay *relay, Cells *cells, bool is_last) {
    if (!relay->full) {
        take(relay, cells);
        return;
    }
    Batch *batch = g_async_queue_pop(relay->empty);
    Cells spare = batch->cells;
    *batch = (Batch){*cells, is_last};
    *cells = spare;
    g_async_queue_push(relay->full, batch);
}

bool relay_pass(Relay *relay, Cells *cells) {
    send(relay, cells, false);
    return !relay->stopped;
}

static void *produce(void *data) {
    Relay *relay = data;
    Cells cells = {0};
    relay->parse(relay, &cells, relay->data);
    send(relay, &cells, true);
    cells_clear(&cells);
    return NULL;
}

static void consume(Relay *relay) {
    for (bool is_last = false; !is_last;) {
        Batch *batch = g_async_queue_pop(relay->full);
        take(relay, &batch->cells);
        is_last = batch->is_last;
        g_async_queue_push(relay->empty, batch);
    }
}

/* Returns false if no thread could be started. */
static bool run_ahead(Relay *relay) {
    Batch batches[BATCHES] = {0};
    relay->empty = g_async_queue_new();
    relay->full = g_async_queue_new();
    for (size_t i = 0; i < BATCHES; i++)
        g_async_queue_push(relay->empty, &batches[i]);
    GThread *thread = g_thread_try_new("parse", produce, relay, NULL);
    bool started = thread != NULL;
    if (started) {
        consume(relay);
        g_thread_join(thread);
    }
    for (size_t i = 0; i < BATCHES; i++)
        cells_clear(&batches[i].cells);
    g_clear_pointer(&relay->empty, g_async_queue_unref);
    g_clear_pointer(&relay->full, g_async_queue_unref);
    return started;
}

bool relay_run(Grid *grid, size_t size, RelayParser *parse, void *data) {
    Relay relay = {.grid = grid, .parse = parse, .data = data};
    if (work_thread_count(2, (double)size / BYTES_OF_A_STEP) < 2 || !run_ahead(&relay))
        produce(&relay);
    return !relay.stopped;
}
