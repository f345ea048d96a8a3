#include "read/refi_files.h"

#include "base/files.h"
#include "base/limits.h"

#include <string.h>

static bool parse_project(void *from, const XmlHandlers *handlers, void *data) {
    RefiFiles *files = from;
    if (files->archive)
        return archive_parse(files->archive, files->member, handlers, data);
    return xml_parse_file(files->path, handlers, data, files->reading->problems,
                          files->reading->input->asked_at);
}

RefiProject *refi_files_project(RefiFiles *files) {
    return refi_project_read(files->reading, parse_project, files);
}

static GBytes *read_member(const RefiFiles *files, const char *name) {
    const char *project = archive_name(files->archive, files->member), *slash = strrchr(project, '/');
    g_autofree char *path =
        g_strdup_printf("%.*ssources/%s", slash ? (int)(slash + 1 - project) : 0, project, name);
    int64_t member = archive_find(files->archive, path);
    return member == NO_MEMBER ? NULL : archive_read(files->archive, member);
}

/* Many sources can name one file, so the texts share the limit of an archive's members. */
static GBytes *read_beside(RefiFiles *files, const char *subfolder, const char *name) {
    const Reading *reading = files->reading;
    g_autofree char *folder = g_path_get_dirname(files->path);
    g_autofree char *path = g_strdelimit(g_build_filename(subfolder, name, NULL), "\\", '/');
    g_autofree char *whole = g_build_filename(folder, path, NULL);
    if (!reading_may_follow(reading, whole, folder) || !g_file_test(whole, G_FILE_TEST_EXISTS))
        return NULL;
    if (files->bytes_beside > LIMIT_INPUT_BYTES) {
        problems_error(reading->problems, reading_place(reading, 0),
                       "this project's texts come to over the limit of 2 GiB; export less at a time");
        return NULL;
    }
    GBytes *bytes = file_read(whole, reading->problems, reading_place(reading, 0));
    files->bytes_beside += bytes ? g_bytes_get_size(bytes) : 0;
    return bytes;
}

/* An absolute:// address names a file on the exporter's computer, and is never followed. */
GBytes *refi_files_text(RefiFiles *files, const char *address) {
    if (g_str_has_prefix(address, "relative://"))
        return read_beside(files, "", address + strlen("relative://"));
    if (!g_str_has_prefix(address, "internal://"))
        return NULL;
    const char *name = address + strlen("internal://");
    name += strspn(name, "/");
    if (files->archive)
        return read_member(files, name);
    g_autofree char *folder = g_path_get_dirname(files->path);
    g_autofree char *capitalised = g_build_filename(folder, "Sources", NULL);
    return read_beside(files, g_file_test(capitalised, G_FILE_TEST_IS_DIR) ? "Sources" : "sources", name);
}
