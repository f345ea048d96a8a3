/* libFuzzer's way into each reader. COINCIDE_FUZZ names the reader, and the working folder takes its files.
 * Where a reader needs several files, form feeds part them in the input. An archive's members are given like
 * that too, since a mutated archive seldom passes its checksums. */
#include "read/load.h"
#include "read/ratings.h"

#include <stdio.h>
#include <string.h>
#include <zip.h>

enum { MOST_FILES = 5 };

typedef struct {
    const char *name;
    void (*read)(const char *input, size_t choice);
    const char *input;
    const char *files[MOST_FILES + 1]; /* none: the input is the one file */
    bool is_archive;                   /* the files are members of the input */
} Target;

static void read_project(const char *input, size_t choice) {
    Loader *loader = loader_new((LoadOptions){.root = ".", .discreet = choice % 3 == 0});
    loader_read(loader, input);
    if (choice % 2 == 0) {
        g_autofree char *credited = g_strconcat("ben=", input, NULL);
        loader_read(loader, credited);
    }
    project_free(loader_finish(loader));
    loader_free(loader);
}

static void read_ratings(const char *input, size_t choice) {
    g_autoptr(Problems) problems = problems_new();
    RatingsOptions options = {.table.no_header = choice % 7 == 0, .layout = choice % (LAYOUT_UNSAID + 1)};
    LayoutKind layout;
    GPtrArray *variables = ratings_read(input, &options, &layout, problems);
    if (variables)
        g_ptr_array_unref(variables);
}

static const Target TARGETS[] = {
    {"project", read_project, "project.yaml", {"project.yaml", "text.txt", "spans.csv", "ana.jsonl"}, false},
    {"ratings", read_ratings, "ratings.csv", {NULL}, false},
    {"span-table", read_project, "spans.csv", {NULL}, false},
    {"dedoose", read_project, "excerpts.csv", {NULL}, false},
    {"workbook",
     read_project,
     "book.xlsx",
     {"xl/worksheets/1.xml", "xl/sharedStrings.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels",
      "xl/worksheets/2.xml"},
     true},
    {"archive", read_project, "study.zip", {NULL}, false},
    {"refi-qda", read_project, "study.qdpx", {"project.qde", "Sources/1.txt"}, true},
    {"brat",
     read_project,
     "brat",
     {"brat/ana/1.ann", "brat/ana/1.txt", "brat/ben/1.ann", "brat/ben/1.txt"},
     false},
    {"json-lines", read_project, "ana.jsonl", {NULL}, false},
    {"label-studio", read_project, "tasks.json", {NULL}, false},
};

static const Target *find_target(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(TARGETS); i++) {
        if (g_strcmp0(g_getenv("COINCIDE_FUZZ"), TARGETS[i].name) == 0)
            return &TARGETS[i];
    }
    g_error("COINCIDE_FUZZ names no reader");
}

static void write_file(const char *path, const char *bytes, size_t size) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0777);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        g_error("cannot write %s", path);
}

static void add_member(zip_t *zip, const char *name, const char *bytes, size_t size) {
    zip_int64_t member = zip_file_add(zip, name, zip_source_buffer(zip, bytes, size, 0), 0);
    zip_set_file_compression(zip, member, ZIP_CM_STORE, 0);
}

/* libzip makes a new file each time, and the growing list of inputs would look like a leak. */
static void finish_archive(zip_t *zip, const char *path) {
    g_autofree char *bytes = NULL;
    gsize size;
    if (zip_close(zip) != 0 || !g_file_get_contents("packed", &bytes, &size, NULL))
        g_error("cannot pack %s", path);
    write_file(path, bytes, size);
}

static void write_parts(const Target *target, const char *bytes, size_t size) {
    zip_t *zip = target->is_archive ? zip_open("packed", ZIP_CREATE | ZIP_TRUNCATE, NULL) : NULL;
    const char *end = bytes + size;
    for (const char *const *name = target->files; *name; name++) {
        const char *feed = memchr(bytes, '\f', end - bytes);
        if (zip)
            add_member(zip, *name, bytes, (feed ? feed : end) - bytes);
        else
            write_file(*name, bytes, (feed ? feed : end) - bytes);
        bytes = feed ? feed + 1 : end;
    }
    if (zip)
        finish_archive(zip, target->input);
}

/* The input's size picks among the options, so that a seed is a plain file. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Target *target = find_target();
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    if (target->files[0])
        write_parts(target, (const char *)data, size);
    else
        write_file(target->input, (const char *)data, size);
    target->read(target->input, size);
    return 0;
}
