#include "read/load.h"

#include "base/files.h"
#include "base/work.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEEPEST_SOURCE = 64, BYTES_OF_A_STEP = 16 };

Loader *loader_new(LoadOptions options) {
    Loader *loader = g_new(Loader, 1);
    *loader = (Loader){.builder = builder_new(options.read_by, options.discreet),
                       .options = options,
                       .reading = g_ptr_array_new_with_free_func(free),
                       .done = names_new()};
    loader->exports = exports_new(loader->builder);
    return loader;
}

void loader_free(Loader *loader) {
    exports_free(loader->exports);
    builder_free(loader->builder);
    project_file_free(loader->first);
    g_free(loader->first_path);
    g_ptr_array_unref(loader->reading);
    names_unref(loader->done);
    g_free(loader);
}

/* The path of the project file that an input is or holds, as a new string; NULL for an export. */
static char *project_path(const char *path) {
    g_autofree char *inside = g_build_filename(path, "project.yaml", NULL);
    if (*path && g_file_test(inside, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&inside);
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".yaml") || g_str_has_suffix(lower, ".yml") ? g_strdup(path) : NULL;
}

static void read_input(Loader *loader, const Input *input, const Source *parent);

static void read_sources(Loader *loader, ProjectFile *file, const Source *project, const char *path) {
    bool is_first = !loader->first;
    if (is_first) {
        loader->first = file;
        loader->first_path = g_strdup(path);
    }
    for (guint i = 0; i < file->sources->len; i++)
        read_input(loader, &g_array_index(file->sources, Input, i), project);
    if (!is_first)
        project_file_free(file);
}

/* Reading a project again for the same coder and round would add nothing, and could take exponential time. */
static bool is_news(Loader *loader, const Input *input, const char *real_path) {
    if (loader->reading->len == DEEPEST_SOURCE ||
        g_ptr_array_find_with_equal_func(loader->reading, real_path, g_str_equal, NULL)) {
        problems_error(builder_problems(loader->builder), input->asked_at,
                       "%s is among its own sources, or they nest past the limit of 64; remove it here",
                       input->path);
        return false;
    }
    g_autofree char *key = g_strjoin("\n", real_path, input->coder ? input->coder : "", input->round, NULL);
    uint32_t count = names_count(loader->done);
    return names_add(loader->done, key) == count;
}

/* Closes the events. */
static ProjectFile *read_yaml(Loader *loader, Events *events, const Input *input) {
    struct stat status;
    bool is_large =
        stat(input->path, &status) == 0 && work_thread_count(2, (double)status.st_size / BYTES_OF_A_STEP) > 1;
    Events *ahead = is_large ? read_ahead_start(events) : NULL;
    g_autofree char *folder = g_path_get_dirname(input->path);
    ProjectFile *file = project_file_read(loader->builder, ahead ? ahead : events, input, folder);
    if (ahead)
        read_ahead_stop(ahead);
    yaml_events_close(events);
    return file;
}

static void read_project(Loader *loader, const Input *input) {
    char *real_path = realpath(input->path, NULL);
    if (real_path && !is_news(loader, input, real_path)) {
        free(real_path);
        return;
    }
    g_ptr_array_add(loader->reading, real_path);
    Events *events =
        yaml_events_open(input->path, input->encoding, builder_problems(loader->builder), input->asked_at);
    if (events) {
        const Source *project = builder_begin_project(loader->builder, input);
        ProjectFile *file = read_yaml(loader, events, input);
        read_sources(loader, file, project, input->path);
    }
    g_ptr_array_remove_index(loader->reading, loader->reading->len - 1);
}

static void read_input(Loader *loader, const Input *input, const Source *parent) {
    builder_set_parent(loader->builder, parent);
    g_autofree char *path = project_path(input->path);
    Input project = *input;
    project.path = path;
    if (!path)
        exports_read(loader->exports, input);
    else if (parent && !file_is_under(path, input->root))
        problems_error(builder_problems(loader->builder), input->asked_at,
                       "%s is a link out of the project's folder; allow a wider folder with --root DIR",
                       path);
    else
        read_project(loader, &project);
}

static Input input_named(const Loader *loader, const char *path) {
    const LoadOptions *options = &loader->options;
    return (Input){.path = path,
                   .encoding = options->encoding,
                   .sheet = options->sheet,
                   .offsets = options->offsets,
                   .root = options->root};
}

void loader_read(Loader *loader, const char *argument) {
    size_t credit = project_file_credit(argument, ".");
    g_autofree char *coder = credit ? g_strndup(argument, credit) : NULL;
    Input input = input_named(loader, credit ? argument + credit + 1 : argument);
    input.coder = coder;
    read_input(loader, &input, NULL);
}

void loader_read_events(Loader *loader, Events *events, const char *name, const Project *base) {
    Input input = input_named(loader, name);
    const Source *project = builder_begin_project(loader->builder, &input);
    if (base)
        builder_extend(loader->builder, base);
    read_sources(loader, project_file_read(loader->builder, events, &input, "."), project, NULL);
}

Project *loader_finish(Loader *loader) {
    return builder_finish(loader->builder);
}
