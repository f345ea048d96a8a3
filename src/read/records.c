#include "read/records.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/work.h"

#include <math.h>
#include <string.h>

struct Records {
    const char *path;
    GBytes *bytes;
    const char *start, *end;
    json_t *first;
};

typedef struct {
    const Records *records;
    Problems *problems;
    const char *at, *counted; /* `line` is that of `counted` */
    uint32_t line;
} Cursor;

static uint32_t line_at(Cursor *cursor, const char *at) {
    for (; cursor->counted < at; cursor->counted++)
        cursor->line += *cursor->counted == '\n' || (*cursor->counted == '\r' && cursor->counted[1] != '\n');
    return cursor->line;
}

/* Files that were joined end to end keep their byte-order marks. */
static char skip_space(Cursor *cursor) {
    for (size_t step = 1; step > 0; cursor->at += step)
        step =
            g_ascii_isspace(*cursor->at) ? 1 : text_mark_size(cursor->at, cursor->records->end - cursor->at);
    return *cursor->at;
}

static void report(Cursor *cursor, const char *at, const char *fault) {
    if (cursor->problems)
        problems_error(cursor->problems, (Place){cursor->records->path, line_at(cursor, at), 0},
                       "this is not JSON as coding tools write it (%s); correct it, or export the file again",
                       fault);
}

/* jansson's message ends by quoting the input, which may be a document's text. */
static const char *without_quotation(char *message) {
    char *near = strstr(message, " near '");
    if (near)
        *near = '\0';
    return message;
}

/* A record that lacks its end is found out on the next line, which then is the next record. */
static void recover(Cursor *cursor, json_error_t *error) {
    const char *fault = cursor->at + MAX(error->position, 1) - 1, *line_start = fault;
    while (line_start > cursor->at && line_start[-1] != '\n')
        line_start--;
    bool is_next_record = line_start > cursor->at && *line_start == '{';
    report(cursor, is_next_record ? cursor->at : fault, without_quotation(error->text));
    const char *next = is_next_record ? line_start - 1 : fault;
    while ((next = memchr(next, '\n', cursor->records->end - next)) && next[1] != '{')
        next++;
    cursor->at = next ? next + 1 : cursor->records->end;
}

/* NULL after an error, with the cursor at the next line that starts an object. */
static json_t *read_object(Cursor *cursor) {
    json_error_t error = {.text = "a record in { } was expected"};
    json_t *record = *cursor->at != '{' ? NULL
                                        : json_loadb(cursor->at, cursor->records->end - cursor->at,
                                                     JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
    if (record)
        cursor->at += error.position;
    else
        recover(cursor, &error);
    return record;
}

typedef bool Visitor(json_t *record, Place place, void *data);

static bool visit_and_release(json_t *record, Place place, Visitor *visit, void *data) {
    bool go_on = visit(record, place, data);
    json_decref(record);
    return go_on && !work_is_stopped();
}

/* The list is taken apart here, since jansson would hold all of it in memory at once. */
static void each_in_list(Cursor *cursor, Visitor *visit, void *data) {
    Place place = {cursor->records->path, 0, 0};
    do {
        cursor->at++;
        if (skip_space(cursor) == ']' && place.line == 0)
            break;
        place.line++;
        json_t *record = read_object(cursor);
        if (!record || !visit_and_release(record, place, visit, data))
            return;
    } while (skip_space(cursor) == ',');
    if (*cursor->at != ']') {
        report(cursor, cursor->at, "',' or ']' expected");
        return;
    }
    cursor->at++;
    if (skip_space(cursor))
        report(cursor, cursor->at, "the file goes on after its list");
}

void records_each(const Records *records, Visitor *visit, void *data, Problems *problems) {
    Cursor cursor = {records, problems, records->start, records->start, 1};
    if (skip_space(&cursor) == '[') {
        each_in_list(&cursor, visit, data);
        return;
    }
    while (skip_space(&cursor)) {
        Place place = {records->path, line_at(&cursor, cursor.at), 0};
        json_t *record = read_object(&cursor);
        if (record && !visit_and_release(record, place, visit, data))
            return;
    }
}

static bool keep_first(json_t *record, G_GNUC_UNUSED Place place, void *records) {
    ((Records *)records)->first = json_incref(record);
    return false;
}

Records *records_open(const Reading *reading) {
    const Input *input = reading->input;
    GBytes *bytes = file_read_text(input->path, input->encoding, reading->problems, input->asked_at);
    if (!bytes)
        return NULL;
    g_autoptr(Records) records = g_new(Records, 1);
    const char *start = g_bytes_get_data(bytes, NULL);
    *records = (Records){input->path, bytes, start, start + g_bytes_get_size(bytes), NULL};
    records_each(records, keep_first, records, NULL);
    if (records->first)
        return g_steal_pointer(&records);
    size_t errors = reading->problems->errors;
    records_each(records, keep_first, records, reading->problems);
    if (reading->problems->errors == errors)
        problems_error(
            reading->problems, reading_place(reading, 0),
            "this file holds no records; check that it is the right one, and that the export finished");
    return NULL;
}

void records_free(Records *records) {
    json_decref(records->first);
    g_bytes_unref(records->bytes);
    g_free(records);
}

const json_t *records_first(const Records *records) {
    return records->first;
}

bool records_mention(const Records *records, const char *characters) {
    return strstr(records->start, characters) != NULL;
}

json_t *record_field(const json_t *object, ...) {
    va_list keys;
    va_start(keys, object);
    json_t *value = NULL;
    for (const char *key; !value && (key = va_arg(keys, const char *));) {
        value = json_object_get(object, key);
        value = json_is_null(value) ? NULL : value;
    }
    va_end(keys);
    return value;
}

const char *record_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

char *record_name(const json_t *value) {
    if (json_is_string(value))
        return name_trim(json_string_value(value));
    if (json_is_integer(value))
        return g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value));
    double real = json_real_value(value); /* data frames turn 3 into 3.0 */
    return json_is_real(value) && real == floor(real) ? g_strdup_printf("%.0f", real) : NULL;
}

bool record_number(const Reading *reading, const json_t *value, const char *what, Place place,
                   int64_t *number) {
    *number = json_integer_value(value);
    if (json_is_integer(value) && *number >= 0 && *number <= LIMIT_LENGTH)
        return true;
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    const char *text = json_is_number(value)
                           ? g_ascii_formatd(digits, sizeof digits, "%.20g", json_number_value(value))
                           : json_string_value(value);
    return reading_offset(reading, text, what, place, number);
}

bool record_range(const Reading *reading, const json_t *start, const json_t *end, Place place, Range *range) {
    return record_number(reading, start, "span's start", place, &range->start) &&
           record_number(reading, end, "span's end", place, &range->end);
}
