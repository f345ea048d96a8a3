#include "read/json_lines.h"

#include "read/json_coding.h"

#include <string.h>

typedef struct {
    Tasks tasks;
    JsonCoding coding;
    bool is_shared;        /* the file holds several coders' work */
    GHashTable *handles;   /* then: "n:digest" -> the document of the nth task with that text, plus 1 */
    GHashTable *arrivals;  /* and "digest coder" -> how often the coder has met the text */
    uint32_t records;      /* so far */
    uint32_t bare_records; /* with neither an answer nor a key that holds coding */
} Reader;

static const json_t *text_of(const json_t *record) {
    const json_t *text = record_field(record, "text", "data", NULL);
    return json_is_string(text) ? text : NULL;
}

static char *document_name_of(const json_t *record) {
    return record_name(record_field(record, "document", "doc", NULL));
}

/* A new string that is equal for records of one document. */
static char *digest_of(const json_t *record) {
    g_autofree char *name = document_name_of(record);
    const char *identity = text_of(record) ? json_string_value(text_of(record)) : name;
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, identity ? identity : "", -1);
}

static bool ends_in_time(const char *name) {
    g_autofree char *shape = g_strdelimit(g_strdup(name), "123456789", '0');
    return g_str_has_suffix(shape, "0000-00-00_00-00-00");
}

/* NULL where the record names nobody: without named sessions, Prodigy writes the time when it was started. */
static char *annotator_of(const json_t *record) {
    g_autofree char *name = record_name(record_field(record, "_annotator_id", "annotator", "coder", NULL));
    return name && !ends_in_time(name) ? g_steal_pointer(&name) : NULL;
}

static bool find_second_annotator(json_t *record, G_GNUC_UNUSED Place place, void *data) {
    Reader *reader = data;
    char *annotator = annotator_of(record);
    if (!annotator)
        return true;
    char *digest = digest_of(record);
    const char *earlier = g_hash_table_lookup(reader->arrivals, digest);
    reader->is_shared = earlier && !g_str_equal(earlier, annotator);
    g_hash_table_insert(reader->arrivals, digest, annotator);
    return !reader->is_shared;
}

/* A file is one coder's, unless two named annotators answered the same text in it. */
static bool is_shared(const Records *records) {
    g_autoptr(GHashTable) annotators = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Reader probe = {.arrivals = annotators};
    if (records_mention(records, "annotator") || records_mention(records, "\"coder\""))
        records_each(records, find_second_annotator, &probe, NULL);
    return probe.is_shared;
}

/* A numeric id differs between coders' files, and so names nothing. */
static char *propose_name(const json_t *record, uint32_t number) {
    g_autofree char *name = document_name_of(record), *id = record_name(json_object_get(record, "id"));
    if (name && *name)
        return g_steal_pointer(&name);
    return id && id[strspn(id, "0123456789")] ? g_steal_pointer(&id) : g_strdup_printf("record %u", number);
}

static uint32_t add_document(const Reader *reader, const json_t *record) {
    const Tasks *tasks = &reader->tasks;
    Text *text = tasks->ruler ? ruler_text(tasks->ruler) : NULL;
    g_autofree char *name = text ? propose_name(record, reader->records) : document_name_of(record);
    return reading_document(tasks->reading, name, text, text ? MATCH_BY_TEXT : MATCH_BY_NAME, tasks->place);
}

/* A coder's nth answer to a text is on the same document as every other coder's nth. */
static uint32_t find_shared_document(Reader *reader, const json_t *record, const char *coder) {
    g_autofree char *digest = digest_of(record);
    char *arrival = g_strjoin(" ", digest, coder, NULL);
    guint nth = GPOINTER_TO_UINT(g_hash_table_lookup(reader->arrivals, arrival)) + 1;
    g_hash_table_insert(reader->arrivals, arrival, GUINT_TO_POINTER(nth));
    char *key = g_strdup_printf("%u:%s", nth, digest);
    guint known = GPOINTER_TO_UINT(g_hash_table_lookup(reader->handles, key));
    uint32_t document = known ? known - 1 : add_document(reader, record);
    g_hash_table_insert(reader->handles, key, GUINT_TO_POINTER(document + 1));
    return document;
}

/* Where Prodigy asks whether one label fits the whole text, to reject is to say that it does not. */
static bool says_no(const json_t *record, const char *answer) {
    return g_str_equal(answer, "reject") && json_is_string(json_object_get(record, "label")) &&
           !json_object_get(record, "spans");
}

static void read_answer(Reader *reader, json_t *record, uint32_t document, const char *coder) {
    Builder *builder = reader->tasks.reading->builder;
    g_autofree char *answer = g_ascii_strdown(record_string(record, "answer"), -1);
    bool is_refused = g_str_equal(answer, "reject") || g_str_equal(answer, "ignore");
    if (is_refused && !says_no(record, answer)) {
        builder_skip(builder, "rejected or ignored tasks (not read)", 1);
        return;
    }
    tasks_credit(&reader->tasks, document, coder);
    if (is_refused)
        return;
    if (!g_str_equal(answer, "accept")) {
        reader->bare_records += !json_coding_has_key(record);
        json_coding_refuse_strays(&reader->coding, record);
    }
    json_coding_read(&reader->coding, record);
    size_t relations = json_array_size(json_object_get(record, "relations"));
    if (relations > 0)
        builder_skip(builder, "relations between spans", relations);
}

static bool read_record(json_t *record, Place place, void *data) {
    Reader *reader = data;
    reader->records++;
    g_autofree char *name = document_name_of(record);
    if (!text_of(record) && !name) {
        problems_error(
            reader->tasks.reading->problems, place,
            "this record has no \"text\"; give it the document's text, or its name as \"document\"");
        return true;
    }
    tasks_open(&reader->tasks, text_of(record), place);
    g_autofree char *annotator = reader->is_shared ? annotator_of(record) : NULL;
    const char *coder = annotator ? annotator : reading_coder(reader->tasks.reading);
    uint32_t document =
        reader->is_shared ? find_shared_document(reader, record, coder) : add_document(reader, record);
    read_answer(reader, record, document, coder);
    return true;
}

static void report_bare_records(const Reader *reader) {
    const Reading *reading = reader->tasks.reading;
    if (reader->bare_records == reader->records)
        problems_error(reading->problems, reading_place(reading, 0),
                       "no record here has \"spans\", \"entities\" or \"label\"; put each text's spans under "
                       "\"spans\", with [] where there are none");
    else if (reader->bare_records > 0)
        problems_warn(reading->problems, reading_place(reading, 0),
                      "there is no list of spans in %u of the records, which count as read with nothing "
                      "found; delete any that were not read, and give the others \"spans\": []",
                      reader->bare_records);
}

void json_lines_read(const Reading *reading, const Records *records) {
    g_autoptr(GHashTable) handles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) arrivals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {.is_shared = is_shared(records), handles, arrivals};
    reader.coding = (JsonCoding){&reader.tasks, .is_shared = reader.is_shared};
    tasks_start(&reader.tasks, reading, "JSON Lines");
    records_each(records, read_record, &reader, reading->problems);
    if (reader.is_shared)
        builder_remark(reading->builder, "Several annotators answered the same texts, so each is a coder.");
    report_bare_records(&reader);
    tasks_finish(&reader.tasks);
    json_decref(reader.coding.user);
}
