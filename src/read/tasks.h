/* What the JSON formats share: tasks, each a text that a coder marked with spans or labelled as a whole. */
#ifndef COINCIDE_READ_TASKS_H
#define COINCIDE_READ_TASKS_H

#include "read/placer.h"
#include "read/records.h"

typedef struct {
    const Reading *reading;
    Placer *placer;
    Ruler *ruler;       /* of the current task; NULL if it has no text */
    SegmentDraft draft; /* its document and coder */
    Place place;
    bool has_spans;
    GArray *labels; /* of whole texts, held back to the end */
    GStringChunk *strings;
} Tasks;

/* Begins the export; tasks_finish ends it and releases `tasks`. */
void tasks_start(Tasks *tasks, const Reading *reading, const char *format);

/* Labels of whole texts become segments only in a file without spans, whose measures they would swamp. */
void tasks_finish(Tasks *tasks);

/* Moves on to a task. `text` is a JSON string, or NULL. */
void tasks_open(Tasks *tasks, const json_t *text, Place place);

/* Records that the coder read the task's document, and credits what follows to them. */
void tasks_credit(Tasks *tasks, uint32_t document, const char *coder);

/* In both, `labels` is a name or a list of names. `span` holds the tool's offsets, a quote, or both. */
void tasks_add_span(Tasks *tasks, SegmentDraft span, const json_t *labels);
void tasks_add_labels(Tasks *tasks, const json_t *labels);

#endif
