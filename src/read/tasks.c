#include "read/tasks.h"

typedef struct {
    const char *coder, *code;
    uint32_t document, line;
} Label;

void tasks_start(Tasks *tasks, const Reading *reading, const char *format) {
    builder_begin_export(reading->builder, reading->input, format, READ_BY_UNSAID);
    *tasks = (Tasks){.reading = reading,
                     .placer = placer_new(reading, PYTHON_COUNTING),
                     .labels = g_array_new(FALSE, FALSE, sizeof(Label)),
                     .strings = g_string_chunk_new(1024)};
}

void tasks_finish(Tasks *tasks) {
    const Reading *reading = tasks->reading;
    for (guint i = 0; i < tasks->labels->len && !tasks->has_spans; i++) {
        Label label = g_array_index(tasks->labels, Label, i);
        Place place = reading_place(reading, label.line);
        SegmentDraft draft = {label.coder, label.document, .code = reading_code(reading, label.code, place)};
        builder_segment(reading->builder, &draft, place);
    }
    if (tasks->has_spans && tasks->labels->len > 0)
        builder_skip(reading->builder, "labels of whole texts (not spans)", tasks->labels->len);
    placer_finish(tasks->placer);
    ruler_unref(tasks->ruler);
    g_array_unref(tasks->labels);
    g_string_chunk_free(tasks->strings);
}

void tasks_open(Tasks *tasks, const json_t *text, Place place) {
    ruler_unref(tasks->ruler);
    tasks->ruler =
        text ? placer_new_ruler(tasks->placer, json_string_value(text), json_string_length(text)) : NULL;
    tasks->place = place;
}

void tasks_credit(Tasks *tasks, uint32_t document, const char *coder) {
    tasks->draft.document = document;
    tasks->draft.coder = g_string_chunk_insert_const(tasks->strings, coder);
    builder_reader(tasks->reading->builder, document, coder, tasks->place);
}

static size_t count_labels(const json_t *labels) {
    return json_is_array(labels) ? json_array_size(labels) : 1;
}

/* A new string, or NULL after recording an error. */
static char *label_at(const Tasks *tasks, const json_t *labels, size_t index) {
    char *name = record_name(json_is_array(labels) ? json_array_get(labels, index) : labels);
    if (!name)
        problems_error(tasks->reading->problems, tasks->place,
                       "a label is missing here, or is no name; give each span a \"label\" in quotes");
    return name;
}

void tasks_add_span(Tasks *tasks, SegmentDraft span, const json_t *labels) {
    const Reading *reading = tasks->reading;
    tasks->has_spans = true;
    span.coder = tasks->draft.coder;
    span.document = tasks->draft.document;
    if (count_labels(labels) == 0)
        builder_skip(reading->builder, "spans without a label", 1);
    for (size_t i = 0; i < count_labels(labels); i++) {
        g_autofree char *name = label_at(tasks, labels, i);
        if (!name)
            continue;
        span.code = reading_code(reading, name, tasks->place);
        if (span.has_range)
            placer_add(tasks->placer, tasks->ruler, span, tasks->place);
        else
            builder_segment(reading->builder, &span, tasks->place);
    }
}

void tasks_add_labels(Tasks *tasks, const json_t *labels) {
    for (size_t i = 0; i < count_labels(labels); i++) {
        g_autofree char *name = label_at(tasks, labels, i);
        if (!name)
            continue;
        Label label = {tasks->draft.coder, g_string_chunk_insert_const(tasks->strings, name),
                       tasks->draft.document, tasks->place.line};
        g_array_append_val(tasks->labels, label);
    }
}
