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
    const Pass **last_pass;         /* by coder: the latest in which a segment of theirs was counted */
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

/* The round that the document's segments need not name. */
static uint16_t usual_round(const Document *document) {
    uint16_t first = document->passes->round;
    return document->pass_count == 1 || first == NO_ROUND ? first : document->round;
}

static uint32_t count_coders(Writer *writer, const Pass *pass) {
    uint32_t count = 0;
    for (size_t i = 0; i < pass->segment_count; i++) {
        count += writer->last_pass[pass->segments[i].coder] != pass;
        writer->last_pass[pass->segments[i].coder] = pass;
    }
    return count;
}

/* Whether the segments that are left no longer show all of the document's rounds, coders and ranges. */
static bool was_edited(Writer *writer, const Document *document) {
    for (const Pass *pass = document->passes; pass < document->passes + document->pass_count; pass++)
        if (pass->unselected_count || count_coders(writer, pass) < pass->coders.count ||
            (pass->segment_count == 0 && document->pass_count > 1))
            return true;
    return false;
}

static void write_round(Writer *writer, const char *before, uint16_t round) {
    write_name(writer, before, KIND_ROUND, round);
    g_string_append_c(writer->out, '\n');
}

static void write_pair(GString *out, const char *before, Range range) {
    g_string_append_printf(out, "%s[%" PRId64 ", %" PRId64 "]\n", before, range.start, range.end);
}

static void write_before_edits(Writer *writer, const Document *document) {
    g_string_append(writer->out, "    before_edits:\n");
    for (const Pass *pass = document->passes; pass < document->passes + document->pass_count; pass++) {
        write_names(writer, "      - coders", KIND_CODER, pass->coders);
        if (pass->round != usual_round(document))
            write_round(writer, "        round: ", pass->round);
        if (pass->unselected_count)
            g_string_append(writer->out, "        ranges:\n");
        for (size_t i = 0; i < pass->unselected_count; i++)
            write_pair(writer->out, "          - ", pass->unselected[i]);
    }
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

static void write_document(Writer *writer, const Document *document, const char *text_file) {
    if (usual_round(document) != NO_ROUND)
        write_round(writer, "    round: ", usual_round(document));
    if (document->has_read_by)
        write_names(writer, "    read_by", KIND_CODER, document->read_by);
    if (document->in_progress.count)
        write_names(writer, "    in_progress", KIND_CODER, document->in_progress);
    if (document->has_range)
        write_pair(writer->out, "    range: ", document->range);
    write_text(writer->out, document, text_file);
    if (was_edited(writer, document))
        write_before_edits(writer, document);
}

static void write_documents(Writer *writer, const char *const *text_files) {
    const Project *project = writer->project;
    GString *out = writer->out;
    for (uint32_t id = 0; id < names_count(project->document_names); id++) {
        g_string_append(out, id ? "" : "\ndocuments:\n");
        yaml_append_key(out, 2, names_at(project->document_names, id));
        size_t bare = g_string_append_c(out, '\n')->len;
        write_document(writer, &project->documents[id], text_files[id]);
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
    g_autofree const Pass **last_pass = g_new0(const Pass *, names_count(project->coder_names));
    Writer writer = {.project = project, .out = g_string_new(NULL), .last_pass = last_pass};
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
