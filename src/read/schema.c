#include "read/schema.h"

#include "base/files.h"
#include "base/limits.h"

#include <string.h>

static void advance(Reader *reader) {
    reader->events->advance(reader->events);
}

void schema_error(Reader *reader, Place place, const char *format, ...) {
    if (reader->events->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problems_error(reader->problems, place, "%s", message);
}

void schema_skip(Reader *reader) {
    int depth = 0;
    do {
        depth += event_depth_change(reader->now);
        advance(reader);
    } while (depth > 0);
}

bool schema_is_nothing(const Reader *reader) {
    const Event *now = reader->now;
    return now->type == EVENT_TEXT && now->plain &&
           (now->size == 0 || strcmp(now->text, "~") == 0 || g_ascii_strcasecmp(now->text, "null") == 0);
}

static void report_type(Reader *reader, Event found, EventType wanted, const char *what) {
    static const char *const WORDS[] = {
        [EVENT_TEXT] = "text", [EVENT_LIST] = "a list", [EVENT_MAP] = "a mapping"};
    static const char *const ADVICE[] = {
        [EVENT_TEXT] = "give one value, in quotes if it holds a bracket or a colon",
        [EVENT_LIST] = "write [one, two], or start each item's line with a dash and a space",
        [EVENT_MAP] = "write key: value, with a space after the colon"};
    if (found.type != EVENT_FAULT && found.type != EVENT_END)
        schema_error(reader, found.place, "%s must be %s, not %s; %s", what, WORDS[wanted], WORDS[found.type],
                     reader->events->from_lua ? "see the shape of a project file" : ADVICE[wanted]);
}

bool schema_more(Reader *reader) {
    if (reader->now->type != EVENT_END)
        return true;
    advance(reader);
    return false;
}

bool schema_enter(Reader *reader, EventType type, const char *what) {
    Event found = *reader->now;
    if (found.type != type && found.type != EVENT_LIST && found.type != EVENT_MAP) {
        if (!schema_is_nothing(reader))
            report_type(reader, found, type, what);
        schema_skip(reader);
        return false;
    }
    advance(reader);
    if (found.type == type || reader->now->type == EVENT_END) /* [] serves for {}, as it must in Lua */
        return true;
    report_type(reader, found, type, what);
    while (schema_more(reader))
        schema_skip(reader);
    return false;
}

static size_t count_words(const char *const *words) {
    return g_strv_length((char **)words);
}

static char *advice_among(const char *typed, const char *const *choices) {
    const char *likely = name_nearest(typed, choices, count_words(choices));
    if (likely)
        return g_strdup_printf("did you mean \"%s\"?", likely);
    g_autofree char *all = g_strjoinv(", ", (char **)choices);
    return g_strdup_printf("the choices are %s", all);
}

/* The key may be a piece of a quote that a comma cut off, so it is treated as a document's text. */
static void report_unknown_key(Reader *reader, const Keys *keys) {
    g_autofree char *key = g_strdup(reader->now->text);
    advance(reader);
    bool blank = reader->now->type == EVENT_TEXT && reader->now->size == 0 && reader->now->plain;
    g_autofree char *advice = NULL;
    if (blank && strchr(key, ':'))
        advice = g_strdup("put a space after the colon");
    else if (blank && !name_nearest(key, keys->names, count_words(keys->names)))
        advice =
            g_strdup("if it belongs to the value before it, put that value in quotes, as it holds a comma");
    else
        advice = advice_among(key, keys->names);
    schema_error(reader, keys->place, "%s has no key %s; %s", keys->owner,
                 problems_excerpt(reader->problems, key, -1), advice);
}

static int find_key(const Keys *keys, const char *text) {
    for (int key = 0; keys->names[key]; key++)
        if (keys->names[key][0] == text[0] && strcmp(keys->names[key], text) == 0)
            return key;
    return -1;
}

int schema_key(Reader *reader, Keys *keys) {
    for (; schema_more(reader); schema_skip(reader)) {
        keys->place = reader->now->place;
        if (!schema_peek(reader, "a key")) {
            schema_skip(reader);
            continue;
        }
        int key = find_key(keys, reader->now->text);
        if (key < 0) {
            report_unknown_key(reader, keys);
            continue;
        }
        bool merged = reader->now->merged, repeated = keys_have(keys, key);
        advance(reader);
        keys->seen |= 1U << key;
        if (!repeated)
            return key;
        if (!merged)
            schema_error(reader, keys->place, "%s has the key \"%s\" twice; keep one", keys->owner,
                         keys->names[key]);
    }
    return -1;
}

const char *schema_once(Reader *reader, Names *seen, const char *name, Place place) {
    uint32_t count = names_count(seen);
    if (names_add(seen, name) == count)
        return names_at(seen, count);
    schema_error(reader, place, "\"%s\" is given twice; keep one, or rename the other", name);
    return NULL;
}

const char *schema_entry(Reader *reader, Names *seen, Place *place) {
    for (; schema_more(reader); schema_skip(reader)) {
        *place = reader->now->place;
        const char *name = schema_peek(reader, "a name");
        if (name && reader->now->merged && names_find(seen, name) != NO_ID)
            name = NULL;
        name = name ? schema_once(reader, seen, name, *place) : NULL;
        schema_skip(reader);
        if (name)
            return name;
    }
    return NULL;
}

const char *schema_peek(Reader *reader, const char *what) {
    const Event *now = reader->now;
    if (now->type != EVENT_TEXT)
        report_type(reader, *now, EVENT_TEXT, what);
    else if (now->size == 0)
        schema_error(reader, now->place, "%s is blank; fill it in, or remove it", what);
    else
        return now->text;
    return NULL;
}

const char *schema_peek_passage(Reader *reader, const char *what) {
    if (!reader->now->cut)
        return schema_peek(reader, what);
    schema_error(reader, reader->now->place,
                 "YAML ends this %s at the #, as if a comment began there; put the %s in quotes, or a space "
                 "after the # if it is a comment",
                 what, what);
    return NULL;
}

char *schema_text(Reader *reader, const char *what) {
    char *text = g_strdup(schema_peek(reader, what));
    schema_skip(reader);
    return text;
}

char *schema_optional_text(Reader *reader, const char *what) {
    if (!schema_is_nothing(reader) && (reader->now->type != EVENT_TEXT || reader->now->size > 0))
        return schema_text(reader, what);
    schema_skip(reader);
    return NULL;
}

uint32_t schema_mention(Reader *reader, Kind kind) {
    const char *name = schema_peek(reader, KIND_WORDS[kind]);
    uint32_t handle = name ? builder_mention(reader->builder, kind, name, reader->now->place) : NO_ID;
    schema_skip(reader);
    return handle;
}

/* Always decimal, whatever YAML would make of a leading zero. A fraction of zeros, as in 12.0, is allowed,
 * except for 12.000, which is twelve thousand in much of the world. */
static int64_t parse_number(const char *text) {
    int64_t number = 0;
    const char *next = text;
    for (; g_ascii_isdigit(*next); next++)
        number = MIN(number * 10 + (*next - '0'), LIMIT_LENGTH + 1);
    if (next > text && *next == '.' && strcmp(next, ".000") != 0)
        next += 1 + strspn(next + 1, "0");
    return *next ? -1 : number;
}

int64_t schema_number(Reader *reader, const char *what) {
    const char *text = schema_peek(reader, what);
    int64_t number = text ? parse_number(text) : -1;
    if (text && number < 0)
        schema_error(reader, reader->now->place,
                     "%s must be a whole number from 0 up, in digits alone, not %s", what,
                     problems_excerpt(reader->problems, text, -1));
    if (number > LIMIT_LENGTH) {
        schema_error(
            reader, reader->now->place,
            "%s is past the limit of 2^40 (1,099,511,627,776) for a document's length; count in larger "
            "units",
            what);
        number = -1;
    }
    schema_skip(reader);
    return number;
}

int schema_choice(Reader *reader, const char *what, const char *const *choices) {
    Place place = reader->now->place;
    g_autofree char *text = schema_text(reader, what);
    if (!text)
        return -1;
    for (int i = 0; choices[i]; i++)
        if (g_ascii_strcasecmp(choices[i], text) == 0)
            return i;
    g_autofree char *advice = advice_among(text, choices);
    schema_error(reader, place, "%s cannot be \"%s\"; %s", what, text, advice);
    return -1;
}

static void read_name(Reader *reader, const char *what, void (*take)(Reader *, const char *, void *),
                      void *data) {
    const char *name = schema_peek(reader, what);
    if (name)
        take(reader, name, data);
    schema_skip(reader);
}

void schema_names(Reader *reader, const char *what,
                  void (*take)(Reader *reader, const char *name, void *data), void *data) {
    const Event *now = reader->now;
    if (now->type == EVENT_TEXT && now->plain && strchr(now->text, ',')) {
        schema_error(reader, now->place,
                     "%s holds a comma; write several names as [one, two], or put a single name in quotes",
                     what);
        schema_skip(reader);
    } else if (now->type == EVENT_TEXT && !schema_is_nothing(reader)) {
        read_name(reader, what, take, data);
    } else if (schema_enter(reader, EVENT_LIST, what)) {
        while (schema_more(reader))
            read_name(reader, "a name in this list", take, data);
    }
}

char *schema_path(Reader *reader, const char *written, Place place) {
    const char *folder = reader->file->folder;
    g_autofree char *path = g_path_is_absolute(written) || strcmp(folder, ".") == 0
                                ? g_strdup(written)
                                : g_build_filename(folder, written, NULL);
    if (strchr(written, '\\') && !g_file_test(path, G_FILE_TEST_EXISTS)) {
        schema_error(reader, place, "there is no file %s; write a path with / between its folders", written);
        return NULL;
    }
    if (file_is_under(path, reader->file->root))
        return g_steal_pointer(&path);
    schema_error(reader, place, "%s lies outside %s; move it in, or allow a wider folder with --root DIR",
                 written,
                 reader->input->root ? "the folder that the project may read" : "the project's folder");
    return NULL;
}
