/* libyaml's events, with aliases and merge keys expanded and the limits enforced. */
#include "base/files.h"
#include "base/limits.h"
#include "base/work.h"
#include "read/events.h"

#include <string.h>
#include <yaml.h>

/* A long text counts as several nodes, or a few aliases of it could fill the memory. */
enum { BYTES_OF_A_NODE = 256 };

/* A stretch of the tape. While its node is still being read, `end` is 0. */
typedef struct {
    guint first, end;
    size_t nodes;
    Place place; /* of the alias that replays it */
} Recording;

typedef struct {
    bool is_map, at_value;
    Recording *recording; /* if it has an anchor */
    GArray *merges;       /* of Recording: what its `<<` names, which is read after its own keys */
    guint merges_done;
} Level;

typedef struct {
    Events events;
    Problems *problems;
    char *failure; /* kept until the end, as another thread may be using `problems` */
    Place failure_place;
    const char *path;
    FILE *file;
    GBytes *decoded;
    yaml_parser_t parser;
    yaml_event_t parsed;
    Level levels[LIMIT_NESTING + 1];
    int depth, recordings_open;
    GArray *tape; /* the events inside anchored nodes */
    GStringChunk *strings;
    GHashTable *anchors; /* name -> Recording */
    GPtrArray *recordings;
    Recording replay;
    int merge_depth; /* of the map whose merged keys are being replayed, or 0 */
    size_t nodes_taped, nodes_replayed;
} Yaml;

static void stop(Yaml *yaml) {
    yaml->events.failed = true;
    yaml->events.now.type = EVENT_END;
}

static void fail(Yaml *yaml, Place place, const char *message) {
    if (!yaml->events.failed) {
        yaml->failure = g_strdup(message);
        yaml->failure_place = place;
    }
    stop(yaml);
}

static Place place_of(const Yaml *yaml, yaml_mark_t mark) {
    return (Place){yaml->path, mark.line + 1, mark.column + 1};
}

static Place place_of_byte(const Yaml *yaml, size_t offset) {
    Place place = {yaml->path, 1, 0};
    rewind(yaml->file);
    for (int byte; offset-- > 0 && (byte = getc(yaml->file)) != EOF;)
        place.line += byte == '\n';
    return place;
}

static const char *advice_on(const char *problem) {
    static const char *const ADVICE[][2] = {
        {"control characters", "remove it, or keep that text in a file of its own"},
        {"UTF-", "save the file as UTF-8, or name its encoding, as in --encoding windows-1252"},
        {"Unicode character", "write the character itself, in UTF-8"},
        {"tab character", "indent with spaces, not tabs"},
        {"cannot start any token",
         "indent with spaces, not tabs; remove any ``` line; quote text that starts with @, ` or %"},
        {"escape", "inside double quotes write a backslash twice, or use single quotes"},
        {"hexdecimal", "inside double quotes write a backslash twice; in a path, write / instead"},
        {"end of stream", "close the quotation marks"},
        {"expected ','", "close the bracket, and put text that holds , : ? or a bracket in quotes"},
        {"mapping values", "put text that holds a colon in quotes, and check the indentation"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ADVICE); i++)
        if (strstr(problem, ADVICE[i][0]))
            return ADVICE[i][1];
    return "check the indentation and the quotation marks, and that each colon has a space after it";
}

static void report_syntax(Yaml *yaml) {
    const yaml_parser_t *parser = &yaml->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";
    Place place = parser->error == YAML_READER_ERROR ? place_of_byte(yaml, parser->problem_offset)
                                                     : place_of(yaml, parser->problem_mark);
    g_autofree char *context =
        parser->context && parser->context_mark.line + 1 != place.line
            ? g_strdup_printf(" in what starts on line %zu", parser->context_mark.line + 1)
            : g_strdup("");
    g_autofree char *message =
        g_strdup_printf("this is not valid YAML: %s%s; %s", problem, context, advice_on(problem));
    fail(yaml, place, message);
}

static yaml_event_type_t parse(Yaml *yaml) {
    yaml_event_delete(&yaml->parsed);
    if (!yaml_parser_parse(&yaml->parser, &yaml->parsed))
        report_syntax(yaml);
    return yaml->parsed.type;
}

static Place parsed_place(const Yaml *yaml) {
    return place_of(yaml, yaml->parsed.start_mark);
}

/* The recording that the alias just parsed names. */
static Recording recall(Yaml *yaml) {
    const Recording *anchored = g_hash_table_lookup(yaml->anchors, yaml->parsed.data.alias.anchor);
    Place place = parsed_place(yaml);
    if (!anchored)
        fail(yaml, place, "this alias names no anchor before it; put text that starts with * in quotes");
    else if (anchored->end == 0)
        fail(yaml, place, "this alias stands inside the node that it names; remove it");
    else if (yaml->nodes_replayed + anchored->nodes > LIMIT_ALIAS_NODES)
        fail(yaml, place, "the aliases expand past the limit of 1 million nodes; write the values out");
    if (!anchored || yaml->events.failed)
        return (Recording){0};
    yaml->nodes_replayed += anchored->nodes;
    return (Recording){anchored->first, anchored->end, anchored->nodes, place};
}

static void note_merge(Yaml *yaml, Level *level) {
    Recording merge = yaml->parsed.type == YAML_ALIAS_EVENT ? recall(yaml) : (Recording){0};
    if (merge.end == 0 || g_array_index(yaml->tape, Event, merge.first).type != EVENT_MAP) {
        fail(yaml, parsed_place(yaml),
             "<< takes the alias of a mapping, as in <<: *usual, or a list of them");
        return;
    }
    merge.first++;
    merge.end--;
    if (!level->merges)
        level->merges = g_array_new(FALSE, FALSE, sizeof(Recording));
    g_array_append_val(level->merges, merge);
}

static void read_merges(Yaml *yaml, Level *level) {
    if (parse(yaml) != YAML_SEQUENCE_START_EVENT)
        note_merge(yaml, level);
    else
        while (!yaml->events.failed && parse(yaml) != YAML_SEQUENCE_END_EVENT)
            note_merge(yaml, level);
}

static Recording *start_recording(Yaml *yaml, const yaml_char_t *anchor) {
    Recording *recording = g_new0(Recording, 1);
    *recording = (Recording){.first = yaml->tape->len, .nodes = yaml->nodes_taped};
    g_ptr_array_add(yaml->recordings, recording);
    g_hash_table_insert(yaml->anchors, g_string_chunk_insert(yaml->strings, (const char *)anchor), recording);
    yaml->recordings_open++;
    return recording;
}

static void end_recording(Yaml *yaml, Recording *recording) {
    if (!recording)
        return;
    recording->end = yaml->tape->len;
    recording->nodes = yaml->nodes_taped - recording->nodes;
    yaml->recordings_open--;
}

static void record(Yaml *yaml, Event event) {
    if (event.type == EVENT_TEXT && !yaml->replay.end)
        event.text = g_string_chunk_insert(yaml->strings, event.text);
    g_array_append_val(yaml->tape, event);
    yaml->nodes_taped += event.type == EVENT_END ? 0 : 1 + event.size / BYTES_OF_A_NODE;
}

/* Makes `now` known to the levels and to the recordings. */
static void emit(Yaml *yaml, const yaml_char_t *anchor) {
    const Event *event = &yaml->events.now;
    Recording *recording = anchor ? start_recording(yaml, anchor) : NULL;
    if (yaml->recordings_open)
        record(yaml, *event);
    Level *level = &yaml->levels[yaml->depth];
    if (event->type == EVENT_END) {
        end_recording(yaml, level->recording);
        g_clear_pointer(&level->merges, g_array_unref);
        yaml->depth--;
        return;
    }
    level->at_value = level->is_map && !level->at_value;
    if (event->type == EVENT_TEXT)
        end_recording(yaml, recording);
    else if (yaml->depth == LIMIT_NESTING)
        fail(yaml, event->place, "the nesting is past the limit of 64 levels; a project needs only a few");
    else
        yaml->levels[++yaml->depth] = (Level){.is_map = event->type == EVENT_MAP, .recording = recording};
}

static void emit_replayed(Yaml *yaml) {
    Event *event = &yaml->events.now;
    *event = g_array_index(yaml->tape, Event, yaml->replay.first++);
    event->place = yaml->replay.place;
    event->merged = event->merged || yaml->depth == yaml->merge_depth;
    emit(yaml, NULL);
}

/* libyaml gives no event for a comment, but a plain value that ends at one leaves its scanner on the #. */
static bool stands_at_hash_word(const Yaml *yaml) {
    const yaml_parser_t *parser = &yaml->parser;
    const yaml_char_t *next = parser->buffer.pointer;
    return parser->unread >= 2 && next[0] == '#' && next[1] > ' ' &&
           parser->mark.line == yaml->parsed.end_mark.line;
}

static bool emit_scalar(Yaml *yaml, Level *level) {
    const yaml_event_t *parsed = &yaml->parsed;
    Event *event = &yaml->events.now;
    *event = (Event){.type = EVENT_TEXT,
                     .text = (const char *)parsed->data.scalar.value,
                     .size = parsed->data.scalar.length,
                     .plain = parsed->data.scalar.style == YAML_PLAIN_SCALAR_STYLE,
                     .place = parsed_place(yaml)};
    event->cut = event->plain && stands_at_hash_word(yaml);
    if (event->text[0] == '<' && event->plain && level->is_map && !level->at_value &&
        strcmp(event->text, "<<") == 0) {
        read_merges(yaml, level);
        return false;
    }
    if (!event->plain && strlen(event->text) != event->size)
        fail(yaml, event->place, "text cannot hold a NUL character; remove it");
    else if (parsed->data.scalar.tag && parsed->data.scalar.tag[0] == '!')
        fail(yaml, event->place, "YAML takes a word that starts with ! for a tag; put the text in quotes");
    else
        emit(yaml, parsed->data.scalar.anchor);
    return true;
}

static bool emit_bracket(Yaml *yaml, EventType type, const yaml_char_t *anchor) {
    yaml->events.now = (Event){.type = type, .place = parsed_place(yaml)};
    emit(yaml, anchor);
    return true;
}

/* A map with merges waits at its end, which is still in `parsed`, until they have been replayed. */
static bool emit_end(Yaml *yaml, Level *level) {
    yaml->merge_depth = 0;
    if (!level->merges || level->merges_done == level->merges->len)
        return emit_bracket(yaml, EVENT_END, NULL);
    yaml->replay = g_array_index(level->merges, Recording, level->merges_done++);
    yaml->merge_depth = yaml->depth;
    return false;
}

/* False where it only prepared for the next event. */
static bool emit_parsed(Yaml *yaml) {
    Level *level = &yaml->levels[yaml->depth];
    yaml->replay = (Recording){0};
    switch (yaml->merge_depth ? YAML_MAPPING_END_EVENT : parse(yaml)) {
    case YAML_SCALAR_EVENT:
        return emit_scalar(yaml, level);
    case YAML_MAPPING_START_EVENT:
        return emit_bracket(yaml, EVENT_MAP, yaml->parsed.data.mapping_start.anchor);
    case YAML_SEQUENCE_START_EVENT:
        return emit_bracket(yaml, EVENT_LIST, yaml->parsed.data.sequence_start.anchor);
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        return emit_end(yaml, level);
    case YAML_ALIAS_EVENT:
        yaml->replay = recall(yaml);
        return false;
    default: /* the end of the document, or an error */
        yaml->events.now.type = EVENT_END;
        return true;
    }
}

static void advance(Events *events) {
    Yaml *yaml = (Yaml *)events;
    if (work_is_stopped())
        stop(yaml);
    while (!events->failed) {
        if (yaml->replay.first < yaml->replay.end) {
            emit_replayed(yaml);
            return;
        }
        if (emit_parsed(yaml))
            return;
    }
}

/* YAML is Unicode, and libyaml reads all its forms. A named encoding is for the project's other texts, and
 * for the project file only where that is not UTF-8. */
static bool set_input(Yaml *yaml, const char *encoding, Place asked_at) {
    if (!encoding) {
        yaml_parser_set_input_file(&yaml->parser, yaml->file);
        return true;
    }
    GBytes *bytes = file_read(yaml->path, yaml->problems, asked_at);
    if (bytes && !g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL))
        bytes = file_decode(bytes, encoding, yaml->path, yaml->problems);
    yaml->decoded = bytes;
    if (bytes)
        yaml_parser_set_input_string(&yaml->parser, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return bytes;
}

Events *yaml_events_open(const char *path, const char *encoding, Problems *problems, Place asked_at) {
    FILE *file = file_open(path, problems, asked_at);
    if (!file)
        return NULL;
    Yaml *yaml = g_new(Yaml, 1);
    *yaml = (Yaml){.events = {.advance = advance},
                   .problems = problems,
                   .path = path,
                   .file = file,
                   .tape = g_array_new(FALSE, FALSE, sizeof(Event)),
                   .strings = g_string_chunk_new(1024),
                   .anchors = g_hash_table_new(g_str_hash, g_str_equal),
                   .recordings = g_ptr_array_new_with_free_func(g_free)};
    yaml_parser_initialize(&yaml->parser);
    if (!set_input(yaml, encoding, asked_at) || parse(yaml) != YAML_STREAM_START_EVENT)
        stop(yaml);
    else if (parse(yaml) != YAML_DOCUMENT_START_EVENT)
        fail(yaml, (Place){path, 1, 0}, "the file is empty; `coincide init` writes one to start from");
    advance(&yaml->events);
    return &yaml->events;
}

void yaml_events_close(Events *events) {
    Yaml *yaml = (Yaml *)events;
    if (!events->failed && parse(yaml) == YAML_DOCUMENT_START_EVENT)
        fail(yaml, parsed_place(yaml), "a second YAML document starts here; a file holds one project");
    if (yaml->failure)
        problems_error(yaml->problems, yaml->failure_place, "%s", yaml->failure);
    g_free(yaml->failure);
    for (int depth = 1; depth <= yaml->depth; depth++)
        g_clear_pointer(&yaml->levels[depth].merges, g_array_unref);
    yaml_event_delete(&yaml->parsed);
    yaml_parser_delete(&yaml->parser);
    fclose(yaml->file);
    g_clear_pointer(&yaml->decoded, g_bytes_unref);
    g_array_unref(yaml->tape);
    g_string_chunk_free(yaml->strings);
    g_hash_table_unref(yaml->anchors);
    g_ptr_array_unref(yaml->recordings);
    g_free(yaml);
}
