#include "read/refi_project.h"

#include "base/limits.h"

#include <string.h>

/* The kinds of element that matter; each is known by its name and its parent's kind. */
typedef enum {
    IN_FILE,
    IN_PROJECT,
    IN_USERS,
    IN_CODEBOOK,
    IN_CODES,
    IN_CODE,
    IN_CASES,
    IN_SETS,
    IN_SET,
    IN_SOURCES,
    IN_SOURCE,
    IN_TRANSCRIPT,
    IN_SELECTION,
    IN_CODING,
    IN_RECTANGLE,
    IN_UNREAD,
    IN_DEFINITION,
    IN_CONTENT,
    IN_LEAF
} Scope;

typedef struct {
    const Reading *reading;
    RefiProject *project;
    Scope scopes[LIMIT_NESTING + 1];
    int depth;
    uint32_t code;              /* the open one, or NO_ID */
    uint32_t source, recording; /* the open source, and the one around an open transcript */
    bool is_placed;             /* the open selection has positions */
    RefiCoding coding;          /* what the open selection and Coding have said */
    bool is_coded;              /* the open selection has a Coding */
    const char *unread;         /* the phrase under which codings in IN_UNREAD are counted */
    GHashTable *rectangles;     /* of the open source: a PDFSelection's id -> its codings */
    uint32_t rectangle;
    GString *guid;
} Parser;

static Place here(const Parser *parser, const Xml *xml) {
    return reading_place(parser->reading, xml_line(xml));
}

static RefiEntity *entity_at(Parser *parser, uint32_t id) {
    return &g_array_index(parser->project->entities, RefiEntity, id);
}

static RefiSource *open_source(Parser *parser) {
    return &g_array_index(parser->project->sources, RefiSource, parser->source);
}

/* GUIDs are equal whatever their case, and with or without braces. NO_ID if the attribute is absent. */
static uint32_t read_id(Parser *parser, const Xml *xml, const char *attribute) {
    const char *guid = xml_attribute(xml, attribute);
    if (!guid || !*guid)
        return NO_ID;
    guid += *guid == '{';
    g_string_overwrite_len(g_string_truncate(parser->guid, 0), 0, guid, (gssize)strcspn(guid, "}"));
    uint32_t id = names_add(parser->project->guids, g_string_ascii_down(parser->guid)->str);
    if (id == parser->project->entities->len)
        g_array_append_vals(parser->project->entities, &(RefiEntity){.code = NO_ID}, 1);
    return id;
}

static const char *keep_trimmed(Parser *parser, const char *text) {
    g_autofree char *trimmed = name_trim(text ? text : "");
    return g_string_chunk_insert(parser->project->strings, trimmed);
}

static void start_root(Parser *parser, Xml *xml) {
    parser->project->origin = keep_trimmed(parser, xml_attribute(xml, "origin"));
    const char *tool = parser->project->origin;
    g_autofree char *format = *tool ? g_strdup_printf("REFI-QDA from %s", tool) : g_strdup("REFI-QDA");
    builder_begin_export(parser->reading->builder, parser->reading->input, format, READ_BY_CODED);
}

static void start_user(Parser *parser, Xml *xml) {
    uint32_t id = read_id(parser, xml, "guid");
    const char *name = keep_trimmed(parser, xml_attribute(xml, "name"));
    if (!*name)
        name = keep_trimmed(parser, xml_attribute(xml, "id"));
    if (id != NO_ID && *name)
        entity_at(parser, id)->user = name;
}

static void start_code(Parser *parser, Xml *xml) {
    RefiCode code = {.name = keep_trimmed(parser, xml_attribute(xml, "name")),
                     .id = read_id(parser, xml, "guid"),
                     .parent = parser->code,
                     .line = xml_line(xml)};
    parser->code = parser->project->codes->len;
    g_array_append_val(parser->project->codes, code);
    if (code.id != NO_ID && entity_at(parser, code.id)->code != NO_ID)
        problems_error(parser->reading->problems, here(parser, xml),
                       "the code \"%s\" has the GUID of another code; export the project again", code.name);
    else if (code.id != NO_ID)
        entity_at(parser, code.id)->code = parser->code;
}

static void start_case(Parser *parser, Xml *xml) {
    uint32_t id = read_id(parser, xml, "guid");
    if (id != NO_ID)
        entity_at(parser, id)->is_case = true;
}

static void start_set(Parser *parser, Xml *xml) {
    RefiSet set = {keep_trimmed(parser, xml_attribute(xml, "name")),
                   g_array_new(FALSE, FALSE, sizeof(uint32_t)), xml_line(xml)};
    g_array_append_val(parser->project->sets, set);
}

/* A codebook's sets name their members by `guid`. */
static void start_member(Parser *parser, Xml *xml) {
    uint32_t id = read_id(parser, xml, xml_attribute(xml, "targetGUID") ? "targetGUID" : "guid");
    GArray *sets = parser->project->sets;
    if (id != NO_ID)
        g_array_append_val(g_array_index(sets, RefiSet, sets->len - 1).code_ids, id);
}

static void start_representation(Parser *parser, Xml *xml) {
    const char *path = xml_attribute(xml, "plainTextPath");
    if (path && *path)
        open_source(parser)->text_path = keep_trimmed(parser, path);
}

static void start_source(Parser *parser, Xml *xml) {
    RefiSource source = {.name = keep_trimmed(parser, xml_attribute(xml, "name")),
                         .line = xml_line(xml),
                         .codings = g_array_new(FALSE, FALSE, sizeof(RefiCoding))};
    if (!*source.name)
        source.name = "unnamed source";
    parser->source = parser->project->sources->len;
    g_array_append_val(parser->project->sources, source);
    start_representation(parser, xml);
}

static void start_picture(Parser *parser, Xml *xml) {
    start_source(parser, xml);
    open_source(parser)->is_picture = true;
}

/* A transcript is a document of its own, since it counts characters and its recording milliseconds. */
static void start_transcript(Parser *parser, Xml *xml) {
    g_autofree char *name = g_strconcat(open_source(parser)->name, " (transcript)", NULL);
    parser->recording = parser->source;
    start_source(parser, xml);
    open_source(parser)->name = keep_trimmed(parser, name);
}

static void start_sync_point(Parser *parser, Xml *xml) {
    uint32_t id = read_id(parser, xml, "guid");
    const char *position = xml_attribute(xml, "position");
    if (id == NO_ID || !position)
        return;
    RefiEntity *point = entity_at(parser, id);
    point->has_position =
        reading_offset(parser->reading, position, "position", here(parser, xml), &point->position);
}

static bool read_sync_position(Parser *parser, const Xml *xml, const char *attribute, int64_t *position) {
    uint32_t id = read_id(parser, xml, attribute);
    if (id == NO_ID)
        return false;
    *position = entity_at(parser, id)->position;
    return entity_at(parser, id)->has_position;
}

static void open_selection(Parser *parser, const Xml *xml, bool is_placed) {
    parser->coding.selector_id = read_id(parser, xml, "creatingUser");
    parser->is_coded = false;
    parser->is_placed = is_placed;
}

/* The standard puts a transcript's SyncPoints before its selections. */
static void start_transcript_selection(Parser *parser, Xml *xml) {
    Range *offsets = &parser->coding.offsets;
    bool is_placed = read_sync_position(parser, xml, "fromSyncPoint", &offsets->start) &&
                     read_sync_position(parser, xml, "toSyncPoint", &offsets->end);
    open_selection(parser, xml, is_placed);
}

static void start_selection(Parser *parser, Xml *xml, const char *start, const char *end) {
    Range *offsets = &parser->coding.offsets;
    Place place = here(parser, xml);
    open_selection(parser, xml, true);
    if (!reading_offset(parser->reading, xml_attribute(xml, start), start, place, &offsets->start) ||
        !reading_offset(parser->reading, xml_attribute(xml, end), end, place, &offsets->end))
        *offsets = (Range){0, 0};
}

/* ATLAS.ti 8 writes a PDF's quotation as rectangles and again, under the same GUID, as text. */
static void start_text_selection(Parser *parser, Xml *xml) {
    start_selection(parser, xml, "startPosition", "endPosition");
    if (g_hash_table_size(parser->rectangles) > 0)
        g_hash_table_remove(parser->rectangles, GUINT_TO_POINTER(read_id(parser, xml, "guid")));
}

static void start_time_selection(Parser *parser, Xml *xml) {
    start_selection(parser, xml, "begin", "end");
}

static void start_rectangle(Parser *parser, Xml *xml) {
    parser->rectangle = read_id(parser, xml, "guid");
}

static void count_rectangle_coding(Parser *parser, G_GNUC_UNUSED Xml *xml) {
    void *key = GUINT_TO_POINTER(parser->rectangle);
    size_t count = GPOINTER_TO_SIZE(g_hash_table_lookup(parser->rectangles, key));
    g_hash_table_insert(parser->rectangles, key, GSIZE_TO_POINTER(count + 1));
}

static void start_coding(Parser *parser, Xml *xml) {
    parser->coding.user_id = read_id(parser, xml, "creatingUser");
    parser->coding.line = xml_line(xml);
    parser->coding.is_whole = false;
    parser->is_coded = true;
}

static void start_whole_coding(Parser *parser, Xml *xml) {
    start_coding(parser, xml);
    parser->coding.selector_id = NO_ID;
    parser->coding.is_whole = true;
}

static void start_code_reference(Parser *parser, Xml *xml) {
    parser->coding.code_id = read_id(parser, xml, "targetGUID");
    if (parser->coding.is_whole || parser->is_placed)
        g_array_append_val(open_source(parser)->codings, parser->coding);
    else
        builder_skip(parser->reading->builder, "codings of transcripts (no text positions)", 1);
}

static void keep_text(G_GNUC_UNUSED Parser *parser, Xml *xml) {
    xml_keep_text(xml);
}

typedef struct {
    Scope parent, scope;
    const char *name;
    void (*start)(Parser *parser, Xml *xml);
    const char *unread;
} Element;

/* The commonest come first. */
static const Element ELEMENTS[] = {
    {IN_CODING, IN_LEAF, "CodeRef", .start = start_code_reference},
    {IN_SELECTION, IN_CODING, "Coding", .start = start_coding},
    {IN_SOURCE, IN_SELECTION, "PlainTextSelection", .start = start_text_selection},
    {IN_SOURCE, IN_SELECTION, "AudioSelection", .start = start_time_selection},
    {IN_SOURCE, IN_SELECTION, "VideoSelection", .start = start_time_selection},
    {IN_SOURCE, IN_CODING, "Coding", .start = start_whole_coding},
    {IN_SOURCE, IN_CONTENT, "PlainTextContent", .start = keep_text},
    {IN_SOURCE, IN_SOURCE, "Representation", .start = start_representation},
    {IN_SOURCE, IN_RECTANGLE, "PDFSelection", .start = start_rectangle},
    {IN_RECTANGLE, IN_LEAF, "Coding", .start = count_rectangle_coding},
    {IN_SOURCE, IN_UNREAD, "PictureSelection", .unread = "codings of picture regions (not text)"},
    {IN_SOURCE, IN_UNREAD, "TextDescription", .unread = "codings of pictures' descriptions"},
    {IN_SOURCE, IN_TRANSCRIPT, "Transcript", .start = start_transcript},
    {IN_TRANSCRIPT, IN_CONTENT, "PlainTextContent", .start = keep_text},
    {IN_TRANSCRIPT, IN_LEAF, "SyncPoint", .start = start_sync_point},
    {IN_TRANSCRIPT, IN_SELECTION, "TranscriptSelection", .start = start_transcript_selection},
    {IN_SOURCES, IN_SOURCE, "TextSource", .start = start_source},
    {IN_SOURCES, IN_SOURCE, "PDFSource", .start = start_source},
    {IN_SOURCES, IN_SOURCE, "AudioSource", .start = start_source},
    {IN_SOURCES, IN_SOURCE, "VideoSource", .start = start_source},
    {IN_SOURCES, IN_SOURCE, "PictureSource", .start = start_picture},
    {IN_CODES, IN_CODE, "Code", .start = start_code},
    {IN_CODE, IN_CODE, "Code", .start = start_code},
    {IN_CODE, IN_DEFINITION, "Description", .start = keep_text},
    {IN_USERS, IN_LEAF, "User", .start = start_user},
    {IN_CASES, IN_LEAF, "Case", .start = start_case},
    {IN_SETS, IN_SET, "Set", .start = start_set},
    {IN_SET, IN_LEAF, "MemberCode", .start = start_member},
    {IN_CODEBOOK, IN_CODES, "Codes", .start = NULL},
    {IN_CODEBOOK, IN_SETS, "Sets", .start = NULL},
    {IN_PROJECT, IN_USERS, "Users", .start = NULL},
    {IN_PROJECT, IN_CODEBOOK, "CodeBook", .start = NULL},
    {IN_PROJECT, IN_CASES, "Cases", .start = NULL},
    {IN_PROJECT, IN_SETS, "Sets", .start = NULL},
    {IN_PROJECT, IN_SOURCES, "Sources", .start = NULL},
    {IN_PROJECT, IN_UNREAD, "Notes", .unread = "codings of memos (not documents)"},
    {IN_FILE, IN_PROJECT, "Project", .start = start_root},
    {IN_FILE, IN_CODEBOOK, "CodeBook", .start = start_root},
};

static const Element *find_element(Scope parent, const char *name) {
    static const Element other = {.scope = IN_UNREAD, .unread = "codings in parts that the standard lacks"};
    for (const Element *element = ELEMENTS; element < ELEMENTS + G_N_ELEMENTS(ELEMENTS); element++) {
        if (element->parent == parent && g_str_equal(element->name, name))
            return element;
    }
    return &other;
}

static void on_start(Xml *xml, const char *name, void *data) {
    Parser *parser = data;
    Scope parent = parser->scopes[parser->depth++];
    const Element *element = find_element(parent, name);
    parser->scopes[parser->depth] = element->scope;
    if (element->start)
        element->start(parser, xml);
    if (element->scope != IN_UNREAD)
        return;
    if (parent != IN_UNREAD)
        parser->unread = element->unread;
    if (parent == IN_FILE)
        xml_stop(xml);
    else if (g_str_equal(name, "Coding"))
        builder_skip(parser->reading->builder, parser->unread, 1);
}

static gboolean skip_rectangle(G_GNUC_UNUSED void *id, void *count, void *builder) {
    builder_skip(builder, "codings of PDF rectangles (no text positions)", GPOINTER_TO_SIZE(count));
    return TRUE;
}

static void on_end(G_GNUC_UNUSED Xml *xml, G_GNUC_UNUSED const char *name, const GString *text, void *data) {
    Parser *parser = data;
    RefiProject *project = parser->project;
    Scope scope = parser->scopes[parser->depth--];
    if (scope == IN_SELECTION && !parser->is_coded)
        builder_skip(parser->reading->builder, "selections without a code", 1);
    else if (scope == IN_TRANSCRIPT)
        parser->source = parser->recording;
    else if (scope == IN_CODE)
        parser->code = g_array_index(project->codes, RefiCode, parser->code).parent;
    else if (scope == IN_DEFINITION && text->len > 0)
        g_array_index(project->codes, RefiCode, parser->code).definition = keep_trimmed(parser, text->str);
    else if (scope == IN_CONTENT && text->len > 0)
        open_source(parser)->content = g_string_chunk_insert(project->strings, text->str);
    else if (scope == IN_SOURCE && parser->scopes[parser->depth] == IN_SOURCES)
        g_hash_table_foreach_remove(parser->rectangles, skip_rectangle, parser->reading->builder);
}

static void clear_set(void *set) {
    g_array_unref(((RefiSet *)set)->code_ids);
}

static void clear_source(void *source) {
    g_array_unref(((RefiSource *)source)->codings);
}

static RefiProject *new_project(void) {
    RefiProject *project = g_new(RefiProject, 1);
    *project = (RefiProject){.guids = names_new(),
                             .entities = g_array_new(FALSE, FALSE, sizeof(RefiEntity)),
                             .codes = g_array_new(FALSE, FALSE, sizeof(RefiCode)),
                             .sets = g_array_new(FALSE, FALSE, sizeof(RefiSet)),
                             .sources = g_array_new(FALSE, FALSE, sizeof(RefiSource)),
                             .strings = g_string_chunk_new(1 << 14)};
    g_array_set_clear_func(project->sets, clear_set);
    g_array_set_clear_func(project->sources, clear_source);
    return project;
}

void refi_project_free(RefiProject *project) {
    names_unref(project->guids);
    g_array_unref(project->entities);
    g_array_unref(project->codes);
    g_array_unref(project->sets);
    g_array_unref(project->sources);
    g_string_chunk_free(project->strings);
    g_free(project);
}

RefiProject *refi_project_read(const Reading *reading,
                               bool (*parse)(void *from, const XmlHandlers *handlers, void *data),
                               void *from) {
    g_autoptr(RefiProject) project = new_project();
    g_autoptr(GHashTable) rectangles = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) guid = g_string_new("");
    Parser parser = {reading, project, .code = NO_ID, .rectangles = rectangles, .guid = guid};
    if (!parse(from, &(XmlHandlers){on_start, on_end}, &parser))
        return NULL;
    if (project->origin)
        return g_steal_pointer(&project);
    problems_error(reading->problems, reading_place(reading, 0),
                   "this XML is no REFI-QDA project or codebook; export the project as REFI-QDA (.qdpx)");
    return NULL;
}
