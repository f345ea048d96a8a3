#include "read/label_studio.h"

#include "read/tasks.h"

#include <string.h>

typedef struct {
    Tasks tasks;
    char *tag, *field; /* what the file's first span points to, and the key of its text; NULL without spans */
} Reader;

static const json_t *annotations_of(const json_t *task) {
    return record_field(task, "annotations", "completions", NULL);
}

static bool is_task(const json_t *record) {
    return json_is_object(json_object_get(record, "data"));
}

/* JSON-MIN has a flat record for each annotation. */
static bool is_shortened(const json_t *record) {
    return !is_task(record) && json_object_get(record, "annotation_id") &&
           json_object_get(record, "annotator");
}

bool label_studio_recognises(const json_t *record) {
    return (is_task(record) && !json_is_string(json_object_get(record, "text"))) || is_shortened(record);
}

static const json_t *first_span(const json_t *annotations) {
    for (size_t i = 0; i < json_array_size(annotations); i++) {
        const json_t *results = json_object_get(json_array_get(annotations, i), "result");
        for (size_t j = 0; j < json_array_size(results); j++) {
            if (g_str_equal(record_string(json_array_get(results, j), "type"), "labels"))
                return json_array_get(results, j);
        }
    }
    return NULL;
}

/* The export does not say which field was shown. The tag that a span points to is usually named after it;
 * failing that, it is the longest that holds the span's words. */
static const char *find_field(json_t *data, const char *tag, const char *words) {
    if (json_is_string(json_object_get(data, tag)))
        return tag;
    if (json_is_string(json_object_get(data, "text")))
        return "text";
    const char *key, *best = "";
    const json_t *value;
    json_object_foreach(data, key, value) {
        bool is_longer = json_string_length(value) > json_string_length(json_object_get(data, best));
        if (is_longer && strstr(json_string_value(value), words))
            best = key;
    }
    return best;
}

/* Every task showed the same field, also those in which nobody marked anything. */
static bool learn_field(json_t *task, G_GNUC_UNUSED Place place, void *data) {
    Reader *reader = data;
    const json_t *span = first_span(annotations_of(task));
    if (!span)
        return true;
    reader->tag = g_strdup(record_string(span, "to_name"));
    const char *words = record_string(json_object_get(span, "value"), "text");
    reader->field = g_strdup(find_field(json_object_get(task, "data"), reader->tag, words));
    return false;
}

static const json_t *find_text(const Reader *reader, json_t *data) {
    const json_t *text = json_object_get(data, reader->field);
    return json_is_string(text) ? text : json_object_get(data, find_field(data, "text", ""));
}

static void read_span(Tasks *tasks, const json_t *value) {
    SegmentDraft span = {.has_range = true, .quote = record_string(value, "text")};
    if (record_range(tasks->reading, json_object_get(value, "start"), json_object_get(value, "end"),
                     tasks->place, &span.range))
        tasks_add_span(tasks, span, json_object_get(value, "labels"));
}

/* A recording's regions are in seconds, and those of HTML and dialogues start anew in each paragraph. */
static bool is_in_plain_text(const json_t *result, const json_t *value) {
    return !json_object_get(result, "original_length") && !json_object_get(value, "startOffset");
}

static void read_result(Tasks *tasks, const json_t *result, const char *tag) {
    Builder *builder = tasks->reading->builder;
    const char *type = record_string(result, "type");
    const json_t *value = json_object_get(result, "value");
    if (g_str_equal(type, "choices") && !json_object_get(value, "start"))
        tasks_add_labels(tasks, json_object_get(value, "choices"));
    else if (!g_str_equal(type, "labels") || !is_in_plain_text(result, value))
        builder_skip(builder, "results that are not spans of plain text (relations, taxonomies, regions)", 1);
    else if (g_strcmp0(record_string(result, "to_name"), tag) != 0)
        builder_skip(builder, "spans in a task's second text", 1);
    else
        read_span(tasks, value);
}

static char *find_coder(const Tasks *tasks, const json_t *annotation) {
    const json_t *user = json_object_get(annotation, "completed_by");
    char *name = record_name(json_is_object(user) ? record_field(user, "email", "id", NULL) : user);
    return name ? name : g_strdup(reading_coder(tasks->reading));
}

/* Each coder's latest annotation that was not cancelled, in order of the coders' first. */
static json_t *find_standing(const Tasks *tasks, const json_t *annotations) {
    Builder *builder = tasks->reading->builder;
    json_t *standing = json_object();
    for (size_t i = 0; i < json_array_size(annotations); i++) {
        json_t *annotation = json_array_get(annotations, i);
        if (json_is_true(record_field(annotation, "was_cancelled", "skipped", NULL))) {
            builder_skip(builder, "cancelled annotations (not read)", 1);
            continue;
        }
        g_autofree char *coder = find_coder(tasks, annotation);
        const json_t *earlier = json_object_get(standing, coder);
        if (earlier)
            builder_skip(builder, "annotations that the same coder made again later", 1);
        if (strcmp(record_string(annotation, "updated_at"), record_string(earlier, "updated_at")) >= 0)
            json_object_set(standing, coder, annotation);
    }
    return standing;
}

static void read_annotations(Tasks *tasks, const json_t *annotations, uint32_t document, const char *tag) {
    json_t *standing = find_standing(tasks, annotations), *annotation;
    const char *coder;
    json_object_foreach(standing, coder, annotation) {
        const json_t *results = json_object_get(annotation, "result");
        if (!json_is_array(results))
            problems_error(
                tasks->reading->problems, tasks->place,
                "an annotation of this task has no \"result\" list; export the project again as JSON");
        tasks_credit(tasks, document, coder);
        for (size_t i = 0; i < json_array_size(results); i++)
            read_result(tasks, json_array_get(results, i), tag);
    }
    json_decref(standing);
}

static void skip_list(const Tasks *tasks, const json_t *task, const char *key, const char *what) {
    size_t count = json_array_size(json_object_get(task, key));
    if (count > 0)
        builder_skip(tasks->reading->builder, what, count);
}

static bool read_task(json_t *task, Place place, void *data) {
    Reader *reader = data;
    Tasks *tasks = &reader->tasks;
    const json_t *annotations = annotations_of(task);
    const json_t *text = find_text(reader, json_object_get(task, "data"));
    if (!text || (annotations && !json_is_array(annotations))) {
        problems_error(
            tasks->reading->problems, place,
            "this task has no text under \"data\", or no list of \"annotations\"; export a project of "
            "texts as JSON");
        return true;
    }
    tasks_open(tasks, text, place);
    g_autofree char *id = record_name(json_object_get(task, "id"));
    g_autofree char *name = id ? g_strconcat("task ", id, NULL) : g_strdup_printf("task %u", place.line);
    uint32_t document =
        reading_document(tasks->reading, name, ruler_text(tasks->ruler), MATCH_BY_TEXT, place);
    read_annotations(tasks, annotations, document, reader->tag);
    skip_list(tasks, task, "drafts", "drafts (never submitted)");
    skip_list(tasks, task, "predictions", "predictions (not a coder's work)");
    return true;
}

void label_studio_read(const Reading *reading, const Records *records) {
    if (is_shortened(records_first(records))) {
        problems_error(reading->problems, reading_place(reading, 0),
                       "this is Label Studio's JSON-MIN, which does not say what was cancelled; export the "
                       "project again as JSON");
        return;
    }
    Reader reader = {0};
    records_each(records, learn_field, &reader, NULL);
    tasks_start(&reader.tasks, reading, "Label Studio");
    records_each(records, read_task, &reader, reading->problems);
    tasks_finish(&reader.tasks);
    g_free(reader.tag);
    g_free(reader.field);
}
