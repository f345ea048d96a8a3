#include "read/json_coding.h"

#include <string.h>

typedef struct {
    const char *name;
    bool takes_labels; /* of the whole text, besides spans */
} Key;

static const Key KEYS[] = {{"spans", false}, {"entities", false}, {"quotes", false},
                           {"label", true},  {"labels", true},    {"annotations", true},
                           {"codes", true},  {"cats", true},      {"accept", true}};

static void refuse(const Tasks *tasks, const char *message) {
    problems_error(tasks->reading->problems, tasks->place, "%s", message);
}

static void refuse_unplaced(const Tasks *tasks) {
    refuse(tasks, "a span here has no place; give it \"start\" and \"end\", or a \"quote\", and a \"label\"");
}

/* doccano's [start, end, label]. */
static void read_triple(Tasks *tasks, const json_t *triple) {
    SegmentDraft span = {.has_range = true};
    if (record_range(tasks->reading, json_array_get(triple, 0), json_array_get(triple, 1), tasks->place,
                     &span.range))
        tasks_add_span(tasks, span, json_array_get(triple, 2));
}

static void read_span(Tasks *tasks, const json_t *object) {
    const json_t *start = record_field(object, "start", "start_offset", NULL);
    const json_t *end = record_field(object, "end", "end_offset", NULL);
    const json_t *occurrence = record_field(object, "occurrence", NULL);
    SegmentDraft span = {.has_range = start || end,
                         .quote = json_string_value(record_field(object, "quote", "text", NULL))};
    if (occurrence &&
        !record_number(tasks->reading, occurrence, "occurrence", tasks->place, &span.occurrence))
        return;
    if (g_str_equal(record_string(object, "answer"), "reject"))
        builder_skip(tasks->reading->builder, "rejected spans", 1);
    else if (!span.has_range && !(span.quote && *span.quote))
        refuse_unplaced(tasks);
    else if (!span.has_range || record_range(tasks->reading, start, end, tasks->place, &span.range))
        tasks_add_span(tasks, span, record_field(object, "label", "code", "labels", "codes", NULL));
}

/* Early doccano put every user's spans in one record, and did not say who had read it. */
static void check_user(JsonCoding *coding, const json_t *span) {
    json_t *user = record_field(span, "user", "annotator", "coder", NULL);
    if (user && !coding->user)
        coding->user = json_incref(user);
    else if (user && !coding->is_shared && !json_equal(user, coding->user))
        refuse(coding->tasks,
               "this span is by another user than the file's first; export a file for each coder");
}

static void read_item(JsonCoding *coding, const json_t *item, Key key) {
    check_user(coding, item);
    if (json_is_array(item))
        read_triple(coding->tasks, item);
    else if (json_is_object(item))
        read_span(coding->tasks, item);
    else if (key.takes_labels)
        tasks_add_labels(coding->tasks, item);
    else
        refuse_unplaced(coding->tasks);
}

/* A list that has been through a table's cell. A label such as "[unclear]" is none. */
static bool is_quoted_list(const char *text) {
    return text && text[0] == '[' && text[1] && strchr("[]{(\"'", text[1]);
}

static void read_value(JsonCoding *coding, const json_t *value, Key key) {
    const char *text = json_string_value(value);
    if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++)
            read_item(coding, json_array_get(value, i), key);
    } else if (json_is_object(value) || is_quoted_list(text)) {
        refuse(coding->tasks,
               "this record's spans or labels are not in a list; put them in [ ], with no quotes around it");
    } else if (g_strcmp0(text, "") != 0) {
        read_item(coding, value, key);
    }
}

void json_coding_read(JsonCoding *coding, const json_t *record) {
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const json_t *value = record_field(record, KEYS[i].name, NULL);
        if (value)
            read_value(coding, value, KEYS[i]);
    }
}

/* A list that starts with [start, end, label], or with an object that has a label. */
static bool looks_like_spans(const json_t *value) {
    const json_t *first = json_array_get(value, 0);
    bool is_triple = json_is_number(json_array_get(first, 0)) && json_is_string(json_array_get(first, 2));
    return is_triple || record_field(first, "label", "code", NULL);
}

static bool is_one_span(const json_t *record) {
    return json_is_string(record_field(record, "label", "code", NULL)) &&
           record_field(record, "quote", "start", "start_offset", NULL);
}

bool json_coding_has_key(const json_t *record) {
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        if (json_object_get(record, KEYS[i].name))
            return true;
    }
    return false;
}

void json_coding_refuse_strays(const JsonCoding *coding, json_t *record) {
    const Tasks *tasks = coding->tasks;
    if (is_one_span(record))
        refuse(tasks, "this record is a single span; write one record for each text, with a list of its "
                      "\"spans\", or save the spans as a CSV table");
    if (json_coding_has_key(record))
        return;
    const char *key;
    const json_t *value;
    json_object_foreach(record, key, value) {
        if (looks_like_spans(value))
            problems_error(tasks->reading->problems, tasks->place,
                           "this record's spans seem to be under %s; put them under \"spans\"",
                           problems_excerpt(tasks->reading->problems, key, -1));
    }
}
