/* Produces events on a second thread, so that reading a large project takes little longer than parsing it. */
#include "read/events.h"

#include <stdatomic.h>

enum { BATCHES = 8, BATCH_EVENTS = 4096, BATCH_BYTES = 1 << 16 };

typedef struct {
    Event events[BATCH_EVENTS];
    size_t count;
    GString *texts; /* those of the events, one after another, each with its NUL */
    bool is_last;
} Batch;

typedef struct {
    Events events;
    Events *source; /* the thread's alone, until the last batch has come */
    GThread *thread;
    GAsyncQueue *empty, *full;
    atomic_bool unwanted;
    Batch *batch; /* being consumed */
    size_t next;
    const char *next_text;
    Batch batches[BATCHES];
} ReadAhead;

/* Returns how deep the source then stands. */
static int fill(Batch *batch, Events *source, int depth) {
    size_t count = 0;
    bool ended = false;
    GString *texts = g_string_truncate(batch->texts, 0);
    while (!ended && count < BATCH_EVENTS && texts->len < BATCH_BYTES && !source->failed) {
        const Event *event = &source->now;
        batch->events[count++] = *event;
        if (event->type == EVENT_TEXT)
            g_string_append_len(texts, event->text, (gssize)event->size + 1);
        depth += event_depth_change(event);
        ended = depth == 0;
        source->advance(source);
    }
    batch->count = count;
    batch->is_last = ended || source->failed;
    return depth;
}

static void *produce(void *data) {
    ReadAhead *ahead = data;
    Events *source = ahead->source;
    bool is_last = false;
    for (int depth = 0; !is_last;) {
        Batch *batch = g_async_queue_pop(ahead->empty);
        source->failed = source->failed || atomic_load(&ahead->unwanted);
        depth = fill(batch, source, depth);
        is_last = batch->is_last;
        g_async_queue_push(ahead->full, batch);
    }
    return NULL;
}

static void take_batch(ReadAhead *ahead) {
    if (ahead->batch)
        g_async_queue_push(ahead->empty, ahead->batch);
    ahead->batch = g_async_queue_pop(ahead->full);
    ahead->next = 0;
    ahead->next_text = ahead->batch->texts->str;
}

static void advance(Events *events) {
    ReadAhead *ahead = (ReadAhead *)events;
    while (ahead->next == ahead->batch->count && !ahead->batch->is_last)
        take_batch(ahead);
    if (events->failed || ahead->next == ahead->batch->count) {
        events->failed = events->failed || ahead->source->failed;
        events->now.type = EVENT_END;
        return;
    }
    events->now = ahead->batch->events[ahead->next++];
    if (events->now.type == EVENT_TEXT) {
        events->now.text = ahead->next_text;
        ahead->next_text += events->now.size + 1;
    }
}

static void read_ahead_free(ReadAhead *ahead) {
    for (int i = 0; i < BATCHES; i++)
        g_string_free(ahead->batches[i].texts, TRUE);
    g_async_queue_unref(ahead->empty);
    g_async_queue_unref(ahead->full);
    g_free(ahead);
}

Events *read_ahead_start(Events *source) {
    ReadAhead *ahead = g_new0(ReadAhead, 1);
    ahead->events.advance = advance;
    ahead->source = source;
    ahead->empty = g_async_queue_new();
    ahead->full = g_async_queue_new();
    for (int i = 0; i < BATCHES; i++) {
        ahead->batches[i].texts = g_string_new(NULL);
        g_async_queue_push(ahead->empty, &ahead->batches[i]);
    }
    ahead->thread = g_thread_try_new("parse", produce, ahead, NULL);
    if (!ahead->thread) {
        read_ahead_free(ahead);
        return NULL;
    }
    take_batch(ahead);
    advance(&ahead->events);
    return &ahead->events;
}

void read_ahead_stop(Events *events) {
    ReadAhead *ahead = (ReadAhead *)events;
    atomic_store(&ahead->unwanted, true);
    while (!ahead->batch->is_last)
        take_batch(ahead);
    g_thread_join(ahead->thread);
    read_ahead_free(ahead);
}
