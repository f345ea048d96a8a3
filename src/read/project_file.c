/* The top level of a project file, its sources and its audit section. */
#include "read/schema.h"

#include <string.h>

enum { FORMAT = 1 };

static void read_format(Reader *reader) {
    Place place = reader->now->place;
    int64_t format = schema_number(reader, "coincide, the format's version,");
    if (format == 0)
        schema_error(reader, place, "there is no format 0; write coincide: 1");
    if (format <= FORMAT)
        return;
    schema_error(reader, place,
                 "this file is in format %" G_GINT64_FORMAT
                 ", which a later release wrote; this one reads format 1, so update coincide",
                 format);
    reader->events->failed = true; /* its other keys are not ours to judge */
    reader->now->type = EVENT_END;
}

static void read_name(Reader *reader) {
    reader->file->name = schema_optional_text(reader, "name");
}

static void read_read_by(Reader *reader) {
    Place place = reader->now->place;
    if (reader->now->type == EVENT_LIST) {
        schema_error(reader, place,
                     "at the top, read_by is all or coded; a list of coders goes in a document");
        schema_skip(reader);
        return;
    }
    int rule = schema_choice(reader, "read_by", READ_BY_WORDS + READ_BY_ALL);
    if (rule >= 0)
        builder_read_by(reader->builder, READ_BY_ALL + rule, place);
}

size_t project_file_credit(const char *argument, const char *folder) {
    size_t length = strcspn(argument, "=/");
    if (argument[length] != '=' || !g_utf8_validate_len(argument, length, NULL))
        return 0;
    g_autofree char *path = g_build_filename(folder, argument, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS) ? 0 : length;
}

static const char *read_kept(Reader *reader, const char *what) {
    g_autofree char *text = schema_text(reader, what);
    return text ? g_string_chunk_insert(reader->file->strings, text) : NULL;
}

static void read_source_fields(Reader *reader, Input *source) {
    static const char *const KEYS[] = {"file", "coder", "round", "encoding", "sheet", "offsets", NULL};
    const char **fields[] = {&source->path,     &source->coder, &source->round,
                             &source->encoding, &source->sheet, &source->offsets};
    Keys keys = {.owner = "a source", .names = KEYS};
    size_t errors = reader->problems->errors;
    if (!schema_enter(reader, EVENT_MAP, "a source"))
        return;
    for (int key; (key = schema_key(reader, &keys)) >= 0;)
        *fields[key] = read_kept(reader, KEYS[key]);
    if (!source->path && reader->problems->errors == errors)
        schema_error(reader, source->asked_at, "the source names no file; add file: and its path");
}

static void read_source(Reader *reader) {
    ProjectFile *file = reader->file;
    Input source = *reader->input;
    source.path = NULL;
    source.root = file->root;
    source.asked_at = reader->now->place;
    source.asked_at.file = g_string_chunk_insert_const(file->strings, source.asked_at.file);
    if (reader->now->type != EVENT_TEXT) {
        read_source_fields(reader, &source);
    } else if ((source.path = read_kept(reader, "a source"))) {
        size_t credit = project_file_credit(source.path, file->folder);
        if (credit) {
            source.coder = g_string_chunk_insert_len(file->strings, source.path, (gssize)credit);
            source.path += credit + 1 + strspn(source.path + credit + 1, " ");
        }
    }
    g_autofree char *path = source.path ? schema_path(reader, source.path, source.asked_at) : NULL;
    if (!path)
        return;
    source.path = g_string_chunk_insert(file->strings, path);
    g_array_append_val(file->sources, source);
}

static void read_sources(Reader *reader) {
    if (reader->now->type == EVENT_TEXT && !schema_is_nothing(reader))
        read_source(reader);
    else if (schema_enter(reader, EVENT_LIST, "sources"))
        while (schema_more(reader))
            read_source(reader);
}

static Tree *read_tree(Reader *reader, const char *key, Place place);

static void read_tree_map(Reader *reader, Tree *tree) {
    g_autoptr(Names) seen = names_new();
    Place place;
    for (const char *key; (key = schema_entry(reader, seen, &place));)
        g_ptr_array_add(tree->children, read_tree(reader, key, place));
}

static Tree *read_tree(Reader *reader, const char *key, Place place) {
    EventType type = reader->now->type;
    Tree *tree = tree_new(TREE_EMPTY);
    tree->key = g_strdup(key);
    tree->line = place.line;
    tree->column = place.column;
    if (type == EVENT_MAP && schema_enter(reader, type, "audit")) {
        tree->kind = TREE_MAP;
        read_tree_map(reader, tree);
    } else if (type == EVENT_LIST && schema_enter(reader, type, "audit")) {
        tree->kind = TREE_LIST;
        while (schema_more(reader))
            g_ptr_array_add(tree->children, read_tree(reader, NULL, reader->now->place));
    } else {
        if (type == EVENT_TEXT && !schema_is_nothing(reader)) {
            tree->kind = TREE_TEXT;
            tree->text = g_strdup(reader->now->text);
        }
        schema_skip(reader);
    }
    return tree;
}

static void read_audit(Reader *reader) {
    Tree *audit = reader->file->audit = read_tree(reader, NULL, reader->now->place);
    if (audit->kind == TREE_LIST && audit->children->len == 0)
        audit->kind = TREE_MAP; /* Lua has one empty table for both */
}

static void read_sections(Reader *reader) {
    static const char *const KEYS[] = {"coincide", "name",    "coders",    "domains",  "codes",
                                       "rounds",   "read_by", "documents", "excerpts", "segments",
                                       "sources",  "ignore",  "audit",     NULL};
    static void (*const READERS[])(Reader *) = {read_format,
                                                read_name,
                                                schema_read_coders,
                                                schema_read_domains,
                                                schema_read_codes,
                                                schema_read_rounds,
                                                read_read_by,
                                                schema_read_documents,
                                                schema_read_excerpts,
                                                schema_read_segments,
                                                read_sources,
                                                schema_read_ignore,
                                                read_audit};
    Keys keys = {.owner = "a project", .names = KEYS};
    Place place = reader->now->place;
    size_t errors = reader->problems->errors;
    if (schema_enter(reader, EVENT_MAP, "a project"))
        for (int key; (key = schema_key(reader, &keys)) >= 0;)
            READERS[key](reader);
    if (!keys.seen && reader->problems->errors == errors)
        schema_error(reader, place, "the project is empty; give it documents and segments, or sources");
}

ProjectFile *project_file_read(Builder *builder, Events *events, const Input *input, const char *folder) {
    ProjectFile *file = g_new(ProjectFile, 1);
    *file = (ProjectFile){.folder = g_strdup(folder),
                          .root = g_strdup(input->root ? input->root : folder),
                          .sources = g_array_new(FALSE, FALSE, sizeof(Input)),
                          .strings = g_string_chunk_new(256)};
    g_autoptr(GHashTable) texts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)text_unref);
    read_sections(&(Reader){events, &events->now, builder, builder_problems(builder), input, file, texts});
    return file;
}

void project_file_free(ProjectFile *file) {
    if (!file)
        return;
    g_free(file->folder);
    g_free(file->root);
    g_free(file->name);
    tree_free(file->audit);
    g_array_unref(file->sources);
    g_string_chunk_free(file->strings);
    g_free(file);
}
