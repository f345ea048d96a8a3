#include "read/brat.h"

#include "base/files.h"
#include "base/work.h"
#include "read/placer.h"

#include <string.h>

typedef struct {
    const Reading *reading;
    Placer *placer;
    Ruler *ruler;       /* of the current document */
    SegmentDraft draft; /* its coder and document */
} Reader;

/* Adds the files under `inside`, by their paths from the input's folder. A link could lead in a circle. */
static void list_files(const Reading *reading, const char *inside, GPtrArray *files) {
    g_autofree char *folder = g_build_filename(reading->input->path, inside, NULL);
    g_autoptr(GPtrArray) names = reading_list_folder(reading, folder);
    for (guint i = 0; i < names->len && !work_is_stopped(); i++) {
        g_autofree char *name = g_build_filename(inside, names->pdata[i], NULL);
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        if (g_str_has_suffix(name, ".ann") || g_str_has_suffix(name, ".txt"))
            g_ptr_array_add(files, g_steal_pointer(&name));
        else if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        else if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            problems_warn(reading->problems, reading_place(reading, 0),
                          "%s is a link to a folder, and was not followed; name it as an input of its own",
                          path);
        else
            list_files(reading, name, files);
    }
}

/* Cuts the text at the first `separator`, and gives what follows; NULL if there is none. */
static char *cut_at(char *text, char separator) {
    char *found = text ? strchr(text, separator) : NULL;
    if (found)
        *found++ = '\0';
    return found;
}

/* The pieces' words are joined by single spaces. */
static char *cut_piece(char *words, Range piece) {
    for (int64_t left = piece.end - piece.start; words && *words && left > 0; left--)
        words = g_utf8_next_char(words);
    return cut_at(words, ' ');
}

/* T1 <tab> Label 10 15;20 25 <tab> the words */
static void read_span(Reader *reader, char *line, Place place) {
    const Reading *reading = reader->reading;
    char *label = cut_at(line, '\t'), *words = cut_at(label, '\t'), *piece = cut_at(label, ' ');
    if (!piece) {
        problems_error(
            reading->problems, place,
            "this is not a span as brat writes it: an id, a tab, a label, its start and end, a tab and "
            "the words; correct the line");
        return;
    }
    SegmentDraft draft = reader->draft;
    draft.code = reading_code(reading, label, place);
    while (piece) {
        char *next = cut_at(piece, ';'), *end = cut_at(g_strstrip(piece), ' ');
        if (!reading_offset(reading, piece, "start", place, &draft.range.start) ||
            !reading_offset(reading, end, "end", place, &draft.range.end))
            return;
        draft.quote = words;
        words = next ? cut_piece(words, draft.range) : NULL;
        placer_add(reader->placer, reader->ruler, draft, place);
        piece = next;
    }
}

static void read_line(Reader *reader, char *line, Place place) {
    if (*line == 'T')
        read_span(reader, line, place);
    else if (*line && strchr("REAMN*#", *line) && strchr(line, '\t'))
        builder_skip(reader->reading->builder, "relations, events, attributes and notes (not spans)", 1);
    else if (*line)
        problems_error(reader->reading->problems, place,
                       "this line is none that brat writes; delete it, or join it to the line above");
}

static GBytes *read_file(const Reading *reading, const char *path, Place asked_at) {
    if (!reading_may_follow(reading, path, reading->input->path))
        return NULL;
    return file_read_text(path, reading->input->encoding, reading->problems, asked_at);
}

static void read_document(Reader *reader, const char *stem, const char *name) {
    const Reading *reading = reader->reading;
    g_autofree char *text_path = g_strconcat(stem, ".txt", NULL), *path = g_strconcat(stem, ".ann", NULL);
    Place place = {path, 0, 0};
    g_autoptr(GBytes) spans = read_file(reading, path, reading_place(reading, 0));
    g_autoptr(GBytes) stored = spans ? read_file(reading, text_path, place) : NULL;
    if (!stored)
        return;
    g_autoptr(Ruler) ruler =
        placer_new_ruler(reader->placer, g_bytes_get_data(stored, NULL), g_bytes_get_size(stored));
    reader->ruler = ruler;
    reader->draft.document =
        reading_document(reading, name, ruler_text(ruler), MATCH_BY_NAME, (Place){text_path, 0, 0});
    builder_reader(reading->builder, reader->draft.document, reader->draft.coder, place);

    g_autoptr(Text) plain = text_new(g_bytes_get_data(spans, NULL), g_bytes_get_size(spans));
    for (char *line = plain->bytes, *next; line; line = next) {
        next = cut_at(line, '\n');
        place.line++;
        read_line(reader, g_strstrip(line), place);
    }
}

/* `file` is "coder/document.ann", or "document.ann" where the folder is `sole_coder`'s. */
static void read_annotations(Reader *reader, const char *file, const char *sole_coder) {
    g_autofree char *inside = g_strndup(file, strlen(file) - strlen(".ann"));
    g_autofree char *stem = g_build_filename(reader->reading->input->path, inside, NULL);
    g_autofree char *name = g_utf8_make_valid(inside, -1);
    reader->draft.coder = sole_coder ? sole_coder : name;
    read_document(reader, stem, sole_coder ? name : cut_at(name, '/'));
}

static bool is_annotations(const char *file) {
    return g_str_has_suffix(file, ".ann");
}

bool brat_read(const Reading *reading) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    list_files(reading, "", files);
    size_t annotated = 0;
    bool is_one_coder = reading->input->coder != NULL;
    for (guint i = 0; i < files->len; i++) {
        annotated += is_annotations(files->pdata[i]);
        is_one_coder |= is_annotations(files->pdata[i]) && !strchr(files->pdata[i], '/');
    }
    if (annotated == 0)
        return false;

    builder_begin_export(reading->builder, reading->input, "brat", READ_BY_UNSAID);
    const char *sole_coder = is_one_coder ? reading_coder(reading) : NULL;
    Reader reader = {reading, .placer = placer_new(reading, PYTHON_COUNTING)};
    for (guint i = 0; i < files->len && !work_is_stopped(); i++) {
        if (is_annotations(files->pdata[i]))
            read_annotations(&reader, files->pdata[i], sole_coder);
    }
    if (files->len > 2 * annotated)
        builder_skip(reading->builder, "texts without an .ann (not read)", files->len - 2 * annotated);
    placer_finish(reader.placer);
    return true;
}
