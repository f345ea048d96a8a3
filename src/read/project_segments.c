/* The segments and excerpts of a project file. This is the hot path: nothing is allocated per segment. */
#include "read/schema.h"

enum { DOCUMENT, START, END, QUOTE, OCCURRENCE, CODER, CODE, CODES, ROUND, EXCERPT, STOP, TEXT };

#define PLACING_KEYS "document", "start", "end", "quote", "occurrence"
#define CODING_KEYS "coder", "code", "codes", "round", "excerpt"

/* The buffers serve one segment after another. */
typedef struct {
    SegmentDraft draft;
    const char *excerpt;
    GString *buffers[TEXT + 1];
    GArray *codes;
    bool faulty;
} Fields;

static Fields fields_new(void) {
    Fields fields = {.codes = g_array_new(FALSE, FALSE, sizeof(uint32_t))};
    for (int key = 0; key <= TEXT; key++)
        fields.buffers[key] = g_string_new(NULL);
    return fields;
}

static void fields_clear(Fields *fields) {
    for (int key = 0; key <= TEXT; key++)
        g_string_free(fields->buffers[key], TRUE);
    g_array_unref(fields->codes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)

static const char *read_words(Reader *reader, Fields *fields, int key, const char *what) {
    const char *text = key == QUOTE ? schema_peek_passage(reader, what) : schema_peek(reader, what);
    if (text)
        text =
            g_string_append_len(g_string_truncate(fields->buffers[key], 0), text, (gssize)reader->now->size)
                ->str;
    fields->faulty = fields->faulty || !text;
    schema_skip(reader);
    return text;
}

/* Mentioning it here gives an unknown name its own line and column. */
static const char *read_name(Reader *reader, Fields *fields, int key, Kind kind) {
    Place place = reader->now->place;
    const char *name = read_words(reader, fields, key, KIND_WORDS[kind]);
    if (name)
        builder_mention(reader->builder, kind, name, place);
    return name;
}

static void read_code(Reader *reader, Fields *fields) {
    if (reader->now->type == EVENT_LIST) {
        schema_error(reader, reader->now->place, "code takes one name; for a list, write codes:");
        schema_skip(reader);
        return;
    }
    uint32_t handle = schema_mention(reader, KIND_CODE);
    if (handle != NO_ID)
        g_array_append_val(fields->codes, handle);
}

static void take_code(Reader *reader, const char *name, void *codes) {
    uint32_t handle = builder_mention(reader->builder, KIND_CODE, name, reader->now->place);
    g_array_append_val(codes, handle);
}

static int64_t read_number(Reader *reader, Fields *fields, const char *what) {
    int64_t number = schema_number(reader, what);
    fields->faulty = fields->faulty || number < 0;
    return number;
}

static void refuse(Reader *reader, Fields *fields, Place place, const char *message) {
    schema_error(reader, place, "%s", message);
    fields->faulty = true;
}

static void read_end(Reader *reader, Fields *fields, const Keys *keys, int key) {
    int64_t end = read_number(reader, fields, keys->names[key]);
    if (fields->draft.range.end >= 0 && end >= 0 && end != fields->draft.range.end)
        refuse(reader, fields, keys->place,
               "stop and end differ; they are one thing, so set both or only one");
    fields->draft.range.end = end;
}

/* An excerpt has only the placing keys, and in Lua `stop` straight after them. */
static int meaning_of(const Keys *keys, int key) {
    return key == CODER && keys->names[CODER + 1] == NULL ? STOP : key;
}

static void read_field(Reader *reader, Fields *fields, const Keys *keys, int key) {
    SegmentDraft *draft = &fields->draft;
    switch (meaning_of(keys, key)) {
    case DOCUMENT:
        draft->document = schema_mention(reader, KIND_DOCUMENT);
        break;
    case START:
        draft->range.start = read_number(reader, fields, "start");
        break;
    case END:
    case STOP:
        read_end(reader, fields, keys, key);
        break;
    case QUOTE:
    case TEXT:
        draft->quote = read_words(reader, fields, key, keys->names[key]);
        break;
    case OCCURRENCE:
        draft->occurrence = read_number(reader, fields, "occurrence");
        break;
    case CODER:
        draft->coder = read_name(reader, fields, key, KIND_CODER);
        break;
    case CODE:
        read_code(reader, fields);
        break;
    case CODES:
        schema_names(reader, "codes", take_code, fields->codes);
        break;
    case ROUND:
        if (schema_is_nothing(reader))
            schema_skip(reader);
        else
            draft->round = read_name(reader, fields, key, KIND_ROUND);
        break;
    default:
        fields->excerpt = read_words(reader, fields, key, "excerpt");
    }
}

static void check_placing(Reader *reader, Fields *fields, const Keys *keys, Place place) {
    SegmentDraft *draft = &fields->draft;
    draft->has_range = draft->range.start >= 0 && draft->range.end >= 0;
    bool has_offsets = draft->range.start >= 0 || draft->range.end >= 0;
    if (fields->faulty)
        return;
    if (fields->excerpt && (has_offsets || draft->quote))
        refuse(reader, fields, place,
               "the excerpt says where the segment lies; remove its start, end and quote");
    else if (has_offsets && !draft->has_range)
        refuse(reader, fields, place,
               draft->range.start < 0 ? "there is an end but no start; give both"
                                      : "there is a start but no end; give both");
    else if (keys_have(keys, OCCURRENCE) && (!draft->quote || has_offsets))
        refuse(reader, fields, place, "occurrence goes with a quote that has no start and end; remove it");
    else if (keys_have(keys, OCCURRENCE) && draft->occurrence == 0)
        refuse(reader, fields, place, "occurrence counts from 1");
}

static bool read_fields(Reader *reader, Fields *fields, Keys *keys) {
    Place place = reader->now->place;
    size_t errors = reader->problems->errors;
    fields->draft = (SegmentDraft){.document = NO_ID, .range = {-1, -1}};
    fields->excerpt = NULL;
    fields->faulty = false;
    g_array_set_size(fields->codes, 0);
    if (schema_is_nothing(reader))
        schema_error(reader, place, "%s is blank; fill it in, or remove it", keys->owner);
    if (!schema_enter(reader, EVENT_MAP, keys->owner))
        return false;
    for (int key; (key = schema_key(reader, keys)) >= 0;)
        read_field(reader, fields, keys, key);
    /* After a misspelt key, saying that the right one is missing would be the same error twice. */
    fields->faulty = fields->faulty || reader->problems->errors > errors;
    check_placing(reader, fields, keys, place);
    return !reader->events->failed;
}

static bool require(Reader *reader, const Fields *fields, bool present, Place place, const char *message) {
    if (!present && !fields->faulty)
        schema_error(reader, place, "%s", message);
    return present;
}

static bool is_complete(Reader *reader, Fields *fields, const Keys *keys, Place place) {
    SegmentDraft *draft = &fields->draft;
    bool has_coder = require(reader, fields, draft->coder || reader->input->coder, place,
                             "the segment has no coder; add coder: and who coded it");
    bool has_code = require(reader, fields, fields->codes->len > 0, place,
                            "the segment has no code; add code: and its name, or codes: and a list");
    bool has_document = require(reader, fields, draft->document != NO_ID || fields->excerpt, place,
                                "the segment has no document; add document: and its name, or excerpt:");
    if (keys_have(keys, CODE) && keys_have(keys, CODES))
        refuse(reader, fields, place, "the segment has both code and codes; list them all under codes");
    return has_coder && has_code && has_document;
}

static void read_segment(Reader *reader, Fields *fields) {
    static const char *const KEYS[] = {PLACING_KEYS, CODING_KEYS, NULL};
    static const char *const LUA_KEYS[] = {PLACING_KEYS, CODING_KEYS, "stop", "text", NULL};
    Keys keys = {.owner = "a segment", .names = reader->events->from_lua ? LUA_KEYS : KEYS};
    Place place = reader->now->place;
    if (!read_fields(reader, fields, &keys) || !is_complete(reader, fields, &keys, place))
        return;
    SegmentDraft *draft = &fields->draft;
    if (fields->faulty) { /* it goes in unplaced, so that its names are still checked */
        draft->has_range = false;
        draft->quote = NULL;
    }
    for (guint i = 0; i < fields->codes->len; i++) {
        draft->code = g_array_index(fields->codes, uint32_t, i);
        if (fields->excerpt)
            builder_segment_on(reader->builder, draft, fields->excerpt, place);
        else
            builder_segment(reader->builder, draft, place);
    }
}

void schema_read_segments(Reader *reader) {
    g_auto(Fields) fields = fields_new();
    if (schema_enter(reader, EVENT_LIST, "segments"))
        while (schema_more(reader))
            read_segment(reader, &fields);
}

static void read_excerpt(Reader *reader, Fields *fields, const char *name, Place place) {
    static const char *const KEYS[] = {PLACING_KEYS, NULL}, *const LUA_KEYS[] = {PLACING_KEYS, "stop", NULL};
    Keys keys = {.owner = "an excerpt", .names = reader->events->from_lua ? LUA_KEYS : KEYS};
    SegmentDraft *draft = &fields->draft;
    if (!read_fields(reader, fields, &keys) ||
        !require(reader, fields, draft->document != NO_ID, place,
                 "the excerpt has no document; add document: and its name"))
        return;
    require(reader, fields, draft->has_range || draft->quote, place,
            "the excerpt has no place; give it a start and an end, or a quote");
    builder_declare_excerpt(reader->builder, name, draft, place);
}

void schema_read_excerpts(Reader *reader) {
    g_auto(Fields) fields = fields_new();
    g_autoptr(Names) seen = names_new();
    Place place;
    if (schema_enter(reader, EVENT_MAP, "excerpts"))
        for (const char *name; (name = schema_entry(reader, seen, &place));)
            read_excerpt(reader, &fields, name, place);
}
