/* The documents section of a project file. */
#include "base/files.h"
#include "read/schema.h"

#include <stdlib.h>
#include <string.h>

enum { FILE_KEY, TEXT, LENGTH, ROUND, READ_BY, IN_PROGRESS, RANGE, ENCODING, NAME, BEFORE_EDITS };
static const char *const KEYS[] = {"file",  "text",     "length", "round",        "read_by", "in_progress",
                                   "range", "encoding", "name",   "before_edits", NULL};

typedef struct {
    DocumentDraft draft;
    char *file, *round, *encoding, *name;
    Place file_place;
} Fields;

static void fields_clear(Fields *fields) {
    document_draft_clear(&fields->draft);
    g_free(fields->file);
    g_free(fields->round);
    g_free(fields->encoding);
    g_free(fields->name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)

static void take_coder(Reader *reader, const char *name, void *handles) {
    uint32_t handle = builder_mention(reader->builder, KIND_CODER, name, reader->now->place);
    g_array_append_val(handles, handle);
}

static GArray *read_coders(Reader *reader, const char *what) {
    if (schema_is_nothing(reader)) {
        schema_skip(reader);
        return NULL;
    }
    const char *word = reader->now->type == EVENT_TEXT ? reader->now->text : "";
    if (strcmp(word, "all") == 0 || strcmp(word, "coded") == 0) {
        schema_error(
            reader, reader->now->place,
            "a document's %s is a list of coders, as in [ana, ben]; read_by: %s goes at the top of the "
            "project",
            what, word);
        schema_skip(reader);
        return NULL;
    }
    GArray *handles = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    schema_names(reader, what, take_coder, handles);
    return handles;
}

/* False after an error. Only a dropped segment's range can be empty: all of a document of unknown length. */
static bool read_range(Reader *reader, Range *range, bool may_be_empty) {
    Place place = reader->now->place;
    int64_t ends[2] = {0, 0};
    size_t count = 0, errors = reader->problems->errors;
    if (!schema_enter(reader, EVENT_LIST, "range"))
        return false;
    for (; schema_more(reader); count++)
        ends[count > 0] = schema_number(reader, "an end of the range");
    *range = (Range){ends[0], ends[1]};
    bool is_sound = count == 2 && ends[0] >= 0 && (ends[0] < ends[1] || (may_be_empty && ends[0] == ends[1]));
    if (!is_sound && reader->problems->errors == errors)
        schema_error(reader, place, "range is a start and a greater end, as in [0, 20000]");
    return is_sound;
}

static void read_ranges(Reader *reader, GArray *ranges) {
    if (!schema_enter(reader, EVENT_LIST, "ranges"))
        return;
    for (Range range; schema_more(reader);)
        if (read_range(reader, &range, true))
            g_array_append_val(ranges, range);
}

static void clear_pass(void *data) {
    PassDraft *pass = data;
    g_clear_pointer(&pass->coders, g_array_unref);
    g_array_unref(pass->ranges);
}

static PassDraft read_pass(Reader *reader) {
    enum { PASS_ROUND, PASS_CODERS };
    static const char *const PASS_KEYS[] = {"round", "coders", "ranges", NULL};
    Keys keys = {.owner = "an entry of before_edits", .names = PASS_KEYS};
    PassDraft pass = {.round = NO_ID, .ranges = g_array_new(FALSE, FALSE, sizeof(Range))};
    if (!schema_enter(reader, EVENT_MAP, keys.owner))
        return pass;
    for (int key; (key = schema_key(reader, &keys)) >= 0;) {
        if (key == PASS_ROUND)
            pass.round = schema_mention(reader, KIND_ROUND);
        else if (key == PASS_CODERS)
            pass.coders = read_coders(reader, "coders");
        else
            read_ranges(reader, pass.ranges);
    }
    return pass;
}

static GArray *read_passes(Reader *reader) {
    GArray *passes = g_array_new(FALSE, FALSE, sizeof(PassDraft));
    g_array_set_clear_func(passes, clear_pass);
    if (!schema_enter(reader, EVENT_LIST, KEYS[BEFORE_EDITS]))
        return passes;
    while (schema_more(reader)) {
        PassDraft pass = read_pass(reader);
        g_array_append_val(passes, pass);
    }
    return passes;
}

static void read_text(Reader *reader, DocumentDraft *draft) {
    const Event *now = reader->now;
    if ((now->type == EVENT_TEXT && !now->plain) || schema_peek_passage(reader, "text"))
        draft->text = text_new(now->text, now->size);
    schema_skip(reader);
}

static void read_field(Reader *reader, int key, Fields *fields) {
    Place place = reader->now->place;
    switch (key) {
    case FILE_KEY:
        fields->file_place = place;
        fields->file = schema_text(reader, KEYS[key]);
        break;
    case TEXT:
        read_text(reader, &fields->draft);
        break;
    case LENGTH:
        fields->draft.length = schema_number(reader, KEYS[key]);
        break;
    case ROUND:
        fields->round = schema_optional_text(reader, KEYS[key]);
        if (fields->round)
            builder_mention(reader->builder, KIND_ROUND, fields->round, place);
        break;
    case READ_BY:
        fields->draft.read_by = read_coders(reader, KEYS[key]);
        break;
    case IN_PROGRESS:
        fields->draft.in_progress = read_coders(reader, KEYS[key]);
        break;
    case RANGE:
        fields->draft.has_range = read_range(reader, &fields->draft.range, false);
        break;
    case ENCODING:
        fields->encoding = schema_text(reader, KEYS[key]);
        break;
    case NAME:
        fields->name = schema_text(reader, KEYS[key]);
        break;
    default:
        fields->draft.before_edits = read_passes(reader);
    }
}

static void read_fields(Reader *reader, Fields *fields) {
    Keys keys = {.owner = "a document", .names = KEYS};
    if (reader->now->type == EVENT_TEXT && !schema_is_nothing(reader)) {
        schema_error(reader, reader->now->place,
                     "a document is a mapping; write {file: PATH}, {text: \"...\"} or {length: N}");
        schema_skip(reader);
    } else if (schema_enter(reader, EVENT_MAP, keys.owner)) {
        for (int key; (key = schema_key(reader, &keys)) >= 0;)
            read_field(reader, key, fields);
    }
}

/* Documents that name one file share its text, so that memory keeps in step with what is on the disk. */
static Text *text_of_file(Reader *reader, const char *path, const char *encoding, Place place) {
    g_autofree char *real_path = realpath(path, NULL);
    g_autofree char *key = g_strjoin("\n", real_path ? real_path : path, encoding, NULL);
    Text *text = g_hash_table_lookup(reader->texts, key);
    if (text)
        return text_ref(text);
    g_autoptr(GBytes) bytes = file_read_text(path, encoding, reader->problems, place);
    if (!bytes)
        return NULL;
    text = text_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_hash_table_insert(reader->texts, g_steal_pointer(&key), text_ref(text));
    return text;
}

static bool is_formatted(const char *path) {
    static const char *const ENDINGS[] = {".doc", ".docx", ".odt", ".pdf", ".rtf"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(ENDINGS); i++)
        if (g_ascii_strcasecmp(ending, ENDINGS[i]) == 0)
            return true;
    return false;
}

static void load_text(Reader *reader, Fields *fields) {
    if (fields->draft.text) {
        schema_error(reader, fields->file_place, "the document has both a file and a text; keep one");
        return;
    }
    if (is_formatted(fields->file)) {
        schema_error(reader, fields->file_place,
                     "%s is not plain text; save it as a .txt file in UTF-8, and name that", fields->file);
        return;
    }
    char *path = schema_path(reader, fields->file, fields->file_place);
    if (!path)
        return;
    g_free(fields->file);
    fields->file = path;
    const char *encoding = fields->encoding ? fields->encoding : reader->input->encoding;
    fields->draft.text = text_of_file(reader, path, encoding, fields->file_place);
}

static void declare(Reader *reader, Fields *fields) {
    if (fields->file)
        load_text(reader, fields);
    fields->draft.file = fields->file;
    fields->draft.round = fields->round;
    builder_declare_document(reader->builder, &fields->draft);
}

static void read_keyed(Reader *reader, const char *name, Place place) {
    g_auto(Fields) fields = {.draft = {.name = name, .length = UNKNOWN_LENGTH, .place = place}};
    read_fields(reader, &fields);
    if (fields.name)
        schema_error(reader, place, "the document has its name as its key already; remove name:");
    declare(reader, &fields);
}

/* The list form keeps its order in Lua too. */
static void read_listed(Reader *reader, Names *seen) {
    Place place = reader->now->place;
    g_auto(Fields) fields = {.draft = {.length = UNKNOWN_LENGTH, .place = place}};
    if (reader->now->type == EVENT_TEXT)
        fields.name = schema_optional_text(reader, "a document");
    else
        read_fields(reader, &fields);
    if (!fields.name)
        schema_error(reader, place, "a document in a list needs a name, as in {name: i1, file: i1.txt}");
    else if ((fields.draft.name = schema_once(reader, seen, fields.name, place)))
        declare(reader, &fields);
}

void schema_read_documents(Reader *reader) {
    g_autoptr(Names) seen = names_new();
    bool listed = reader->now->type == EVENT_LIST;
    if (!schema_enter(reader, listed ? EVENT_LIST : EVENT_MAP, "documents"))
        return;
    Place place;
    while (listed && schema_more(reader))
        read_listed(reader, seen);
    for (const char *name; !listed && (name = schema_entry(reader, seen, &place));)
        read_keyed(reader, name, place);
}
