/* A project's description as a stream of events, whether it comes from YAML or from Lua tables. */
#ifndef COINCIDE_READ_EVENTS_H
#define COINCIDE_READ_EVENTS_H

#include "base/problems.h"

typedef enum {
    EVENT_END, /* of a list or a map */
    EVENT_TEXT,
    EVENT_LIST,
    EVENT_MAP,  /* keys and values follow in turn */
    EVENT_FAULT /* stands for a value that has been reported already */
} EventType;

typedef struct {
    EventType type;
    const char *text; /* valid UTF-8 without NULs, until the next event */
    size_t size;
    bool plain;  /* written without quotes, so that `~` and `null` may mean nothing */
    bool merged; /* a key that `<<` brought in, and which gives way to the same key before it */
    bool cut;    /* by a # that is joined to a word, as in `Bed #4`, which YAML takes for a comment */
    Place place;
} Event;

static inline int event_depth_change(const Event *event) {
    return (event->type == EVENT_LIST || event->type == EVENT_MAP) - (event->type == EVENT_END);
}

typedef struct Events Events;
struct Events {
    Event now;
    void (*advance)(Events *events);
    bool failed;   /* after an error that leaves the rest unreadable, every event is EVENT_END */
    bool from_lua; /* where `end` is a keyword */
};

/* The events of a YAML file, standing on the first; NULL after recording an error. A fault that
 * ends the events is recorded when they are closed. */
Events *yaml_events_open(const char *path, const char *encoding, Problems *problems, Place asked_at);
void yaml_events_close(Events *events);

/* The same events, which another thread takes from `source` until this is stopped; NULL if none can start. */
Events *read_ahead_start(Events *source);
void read_ahead_stop(Events *events);

#endif
