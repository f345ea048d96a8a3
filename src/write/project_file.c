#include "write/project_file.h"

#include "base/files.h"
#include "write/yaml.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Project *project;
    GString *out;
    GPtrArray *scalars[KIND_COUNT]; /* each name as it is written */
} Writer;

static GPtrArray *scalars_of(const Names *names) {
    GPtrArray *scalars = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) scalar = g_string_new(NULL);
    for (uint32_t id = 0; id < names_count(names); id++) {
        yaml_append_scalar(g_string_truncate(scalar, 0), names_at(names, id));
        g_ptr_array_add(scalars, g_strdup(scalar->str));
    }
    return scalars;
}

static void write_name(Writer *writer, const char *before, Kind kind, uint32_t id) {
    g_string_append(g_string_append(writer->out, before), g_ptr_array_index(writer->scalars[kind], id));
}

/* A list whose `ids` is NULL stands for the first `count`. */
static void write_names(Writer *writer, const char *key, Kind kind, IdList list) {
    g_string_append(g_string_append(writer->out, key), ": [");
    for (uint32_t i = 0; i < list.count; i++)
        write_name(writer, i ? ", " : "", kind, list.ids ? list.ids[i] : i);
    g_string_append(writer->out, "]\n");
}

static void write_head(Writer *writer, const char *name) {
    const Project *project = writer->project;
    yaml_append_scalar(g_string_append(writer->out, "coincide: 1\nname: "), name);
    g_string_append_c(writer->out, '\n');
    if (names_count(project->coder_names))
        write_names(writer, "coders", KIND_CODER, (IdList){NULL, names_count(project->coder_names)});
    if (names_count(project->round_names))
        write_names(writer, "rounds", KIND_ROUND, (IdList){NULL, names_count(project->round_names)});
    if (project->read_by != READ_BY_UNSAID)
        g_string_append_printf(writer->out, "read_by: %s\n", READ_BY_WORDS[project->read_by]);
}

static void write_codes(GString *out, const Code *codes, uint32_t count, int indent) {
    bool defined = false;
    for (uint32_t i = 0; i < count; i++)
        defined = defined || codes[i].definition;
    g_string_append(out, count ? "\n" : " []\n");
    for (uint32_t i = 0; i < count; i++) {
        if (defined) {
            yaml_append_key(out, indent, codes[i].short_name);
        } else {
            g_string_append_printf(out, "%*s- ", indent, "");
            yaml_append_scalar(out, codes[i].short_name);
        }
        if (codes[i].definition)
            yaml_append_text(out, indent, codes[i].definition);
        else
            g_string_append_c(out, '\n');
    }
}

static void write_domain(Writer *writer, uint32_t id, const Code *codes) {
    const Domain *domain = &writer->project->domains[id];
    GString *out = writer->out;
    yaml_append_key(out, 2, names_at(writer->project->domain_names, id));
    g_string_append_c(out, '\n');
    if (domain->definition)
        yaml_append_text(g_string_append(out, "    definition:"), 4, domain->definition);
    if (!domain->exclusive)
        g_string_append(out, "    exclusive: false\n");
    write_codes(g_string_append(out, "    codes:"), codes, domain->codes.count, 6);
}

static void write_codebook(Writer *writer) {
    const Project *project = writer->project;
    uint32_t written = 0, codes = names_count(project->code_names);
    for (uint32_t id = 0; id < names_count(project->domain_names); id++) {
        g_string_append(writer->out, id ? "" : "\ndomains:\n");
        write_domain(writer, id, codes ? project->codes + written : NULL);
        written += project->domains[id].codes.count;
    }
    if (written < codes)
        write_codes(g_string_append(writer->out, "\ncodes:"), project->codes + written, codes - written, 2);
}

/* The only pass with segments, or the last if none has any; NULL where there are several. */
static const Pass *sole_pass(const Document *document) {
    uint32_t sole = document->pass_count - 1, coded = 0;
    for (uint32_t i = 0; i < document->pass_count; i++) {
        sole = document->passes[i].segment_count ? i : sole;
        coded += document->passes[i].segment_count > 0;
    }
    return coded > 1 ? NULL : &document->passes[sole];
}

/* The round that the document's segments need not name. */
static uint16_t usual_round(const Document *document) {
    uint16_t round = document->passes->round == NO_ROUND ? NO_ROUND : document->round;
    const Pass *sole = sole_pass(document);
    return sole ? sole->round : round;
}

static bool all_have_segments(const Pass *pass) {
    for (uint32_t i = 0; i < pass->coders.count; i++) {
        size_t k = 0;
        while (k < pass->segment_count && pass->segments[k].coder != pass->coders.ids[i])
            k++;
        if (k == pass->segment_count)
            return false;
    }
    return true;
}

/* Readers are also written where an edit took away the segments that showed who they were. */
static void write_readers(Writer *writer, const Document *document, uint32_t *room) {
    const Project *project = writer->project;
    const Pass *pass = sole_pass(document);
    if (document->has_read_by && (!pass || document->pass_count == 1)) {
        write_names(writer, "    read_by", KIND_CODER, document->read_by);
    } else if (pass &&
               (document->pass_count > 1 || (project->read_by != READ_BY_ALL && !all_have_segments(pass)))) {
        bool unsaid;
        IdList readers = {room, project_readers(project, document, pass, READ_BY_UNSAID, room, &unsaid)};
        if (!unsaid || ids_include(pass->coders, readers))
            write_names(writer, "    read_by", KIND_CODER, readers);
    }
    if (document->in_progress.count)
        write_names(writer, "    in_progress", KIND_CODER, document->in_progress);
}

static void write_text(GString *out, const Document *document, const char *file) {
    if (document->text && file) {
        yaml_append_scalar(g_string_append(out, "    file: "), file);
        g_string_append_c(out, '\n');
    } else if (document->text) {
        /* Reading drops one byte-order mark, so a text that starts with that character needs two. */
        const Text *text = document->text;
        g_autofree char *marked =
            text_mark_size(text->bytes, text->size) ? g_strconcat("\uFEFF", text->bytes, NULL) : NULL;
        yaml_append_text(g_string_append(out, "    text:"), 4, marked ? marked : text->bytes);
    } else if (document->length != UNKNOWN_LENGTH) {
        g_string_append_printf(out, "    length: %" PRId64 "\n", document->length);
    }
}

static void write_documents(Writer *writer, const char *const *text_files) {
    const Project *project = writer->project;
    GString *out = writer->out;
    g_autofree uint32_t *room = g_new(uint32_t, names_count(project->coder_names));
    for (uint32_t id = 0; id < names_count(project->document_names); id++) {
        const Document *document = &project->documents[id];
        yaml_append_key(g_string_append(out, id ? "" : "\ndocuments:\n"), 2,
                        names_at(project->document_names, id));
        size_t bare = g_string_append_c(out, '\n')->len;
        if (usual_round(document) != NO_ROUND) {
            write_name(writer, "    round: ", KIND_ROUND, usual_round(document));
            g_string_append_c(out, '\n');
        }
        write_readers(writer, document, room);
        if (document->has_range)
            g_string_append_printf(out, "    range: [%" PRId64 ", %" PRId64 "]\n", document->range.start,
                                   document->range.end);
        write_text(out, document, text_files[id]);
        if (out->len == bare)
            g_string_append(g_string_truncate(out, bare - 1), " {}\n");
    }
}

static void write_range(GString *out, int64_t start, int64_t end) {
    char words[64];
    g_string_append_len(out, words,
                        snprintf(words, sizeof words, ", start: %" PRId64 ", end: %" PRId64, start, end));
}

/* Its own name unless that is taken or it has none. */
static const char *name_excerpt(Names *taken, const char *name) {
    uint32_t id = names_count(taken);
    for (uint32_t number = id + 1; !name || names_add(taken, name) != id; number++) {
        g_autofree char *numbered = g_strdup_printf("e%u", number);
        if (names_add(taken, numbered) == id)
            break;
    }
    return names_at(taken, id);
}

static void write_excerpts(Writer *writer) {
    const Project *project = writer->project;
    g_autoptr(Names) taken = names_new();
    for (uint32_t id = 0; id < names_count(project->document_names); id++) {
        const Document *document = &project->documents[id];
        for (size_t i = 0; i < document->named_excerpt_count; i++) {
            const Excerpt *excerpt = &document->named_excerpts[i];
            g_string_append(writer->out, names_count(taken) ? "" : "\nexcerpts:\n");
            yaml_append_key(writer->out, 2, name_excerpt(taken, excerpt->name));
            write_name(writer, " {document: ", KIND_DOCUMENT, id);
            write_range(writer->out, excerpt->range.start, excerpt->range.end);
            g_string_append(writer->out, "}\n");
        }
    }
}

static void write_segments(Writer *writer) {
    const Project *project = writer->project;
    uint16_t round = NO_ROUND;
    g_string_append(writer->out, project->segment_count ? "\nsegments:\n" : "");
    for (size_t i = 0; i < project->segment_count; i++) {
        const Segment *segment = &project->segments[i];
        if (i == 0 || segment[-1].document != segment->document)
            round = usual_round(&project->documents[segment->document]);
        write_name(writer, "  - {coder: ", KIND_CODER, segment->coder);
        write_name(writer, ", document: ", KIND_DOCUMENT, segment->document);
        if (!segment->whole)
            write_range(writer->out, segment->start, segment->end);
        write_name(writer, ", code: ", KIND_CODE, segment->code);
        if (segment->round != round)
            write_name(writer, ", round: ", KIND_ROUND, segment->round);
        g_string_append(writer->out, "}\n");
    }
}

GString *project_file_write(const Project *project, const char *name, const char *const *text_files) {
    Writer writer = {.project = project, .out = g_string_new(NULL)};
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        writer.scalars[kind] = scalars_of(project_names(project, kind));
    write_head(&writer, name);
    write_codebook(&writer);
    write_documents(&writer, text_files);
    write_excerpts(&writer);
    write_segments(&writer);
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        g_ptr_array_unref(writer.scalars[kind]);
    return writer.out;
}

static bool still_holds(const char *path, const Text *text) {
    g_autoptr(Problems) unheard = problems_new();
    g_autoptr(GBytes) bytes = file_read_text(path, NULL, unheard, (Place){0});
    g_autoptr(Text) now = bytes ? text_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
    return now && strcmp(now->bytes, text->bytes) == 0;
}

char *project_file_reusable_text(const Document *document, const char *folder) {
    if (!document->file || !document->text || !file_is_under(document->file, folder))
        return NULL;
    g_autofree char *file = realpath(document->file, NULL);
    g_autofree char *real_folder = realpath(folder, NULL);
    if (!file || !real_folder || !still_holds(file, document->text))
        return NULL;
    const char *rest = file + strlen(real_folder);
    return g_utf8_validate(rest, -1, NULL) ? g_strdup(rest + (*rest == '/')) : NULL;
}
