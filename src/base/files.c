#include "base/files.h"

#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static GHashTable *inputs; /* the identities of the files read */
G_LOCK_DEFINE_STATIC(inputs);

static char *identity_of(const struct stat *status) {
    return g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
}

static void remember_input(const struct stat *status) {
    G_LOCK(inputs);
    if (!inputs)
        inputs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(inputs, identity_of(status));
    G_UNLOCK(inputs);
}

bool file_is_input(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    g_autofree char *identity = identity_of(&status);
    G_LOCK(inputs);
    bool found = inputs && g_hash_table_contains(inputs, identity);
    G_UNLOCK(inputs);
    return found;
}

static const char *why_unreadable(int descriptor, struct stat *status) {
    if (descriptor < 0 || fstat(descriptor, status) != 0)
        return errno == ENOENT ? "there is no such file; check its name and folder" : g_strerror(errno);
    if (S_ISDIR(status->st_mode))
        return "it is a folder; name a file";
    if (!S_ISREG(status->st_mode))
        return "it is a pipe or device, not a regular file; save its contents to a file first";
    if (status->st_size > LIMIT_INPUT_BYTES)
        return "it is over the limit of 2 GiB for one input; split it";
    return NULL;
}

static FILE *open_regular(const char *path, struct stat *status, Problems *problems, Place asked_at) {
    /* Without O_NONBLOCK, opening a named pipe waits for a writer. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    const char *reason = why_unreadable(descriptor, status);
    FILE *file = reason ? NULL : fdopen(descriptor, "rb");
    if (file) {
        remember_input(status);
        names_add(problems->files, path);
        return file;
    }
    problems_error(problems, asked_at, "cannot read %s: %s", path, reason ? reason : g_strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

FILE *file_open(const char *path, Problems *problems, Place asked_at) {
    struct stat status = {0};
    return open_regular(path, &status, problems, asked_at);
}

static bool close_after_reading(FILE *file, const char *path, Problems *problems, Place asked_at) {
    bool failed = ferror(file);
    if (failed)
        problems_error(problems, asked_at, "cannot read %s: %s", path, g_strerror(errno));
    fclose(file);
    return !failed;
}

char *file_sha256(const char *path, Problems *problems) {
    FILE *file = file_open(path, problems, (Place){0});
    if (!file)
        return NULL;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guchar block[BUFSIZ];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        g_checksum_update(checksum, block, (gssize)size);
    return close_after_reading(file, path, problems, (Place){0}) ? g_strdup(g_checksum_get_string(checksum))
                                                                 : NULL;
}

GBytes *file_read(const char *path, Problems *problems, Place asked_at) {
    struct stat status = {0};
    FILE *file = open_regular(path, &status, problems, asked_at);
    if (!file)
        return NULL;
    g_autofree char *bytes = g_malloc(status.st_size + 1);
    size_t size = fread(bytes, 1, status.st_size, file);
    if (!close_after_reading(file, path, problems, asked_at))
        return NULL;
    bytes[size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&bytes), size);
}

static void report_bad_byte(const char *bytes, size_t bad, const char *encoding, const char *name,
                            Problems *problems) {
    Place place = {name, 1, 0};
    for (size_t i = 0; i < bad; i++)
        place.line += bytes[i] == '\n';
    problems_error(problems, place,
                   "this is not %s text; save the file as UTF-8, or name its encoding, as in "
                   "--encoding windows-1252 or --encoding utf-16",
                   encoding);
}

static GBytes *convert_to_utf8(GBytes *bytes, const char *encoding, const char *name, Problems *problems) {
    g_autoptr(GError) error = NULL;
    gsize size, converted_size, good = 0;
    const char *stored = g_bytes_get_data(bytes, &size);
    char *converted = g_convert(stored, (gssize)size, "UTF-8", encoding, &good, &converted_size, &error);
    if (converted && good == size)
        return g_bytes_new_take(converted, converted_size);
    g_free(converted);
    if (g_error_matches(error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION))
        problems_error(problems, (Place){name, 0, 0},
                       "there is no encoding named \"%s\"; try utf-8, utf-16, windows-1252 or macintosh",
                       encoding);
    else
        report_bad_byte(stored, good, encoding, name, problems);
    return NULL;
}

GBytes *file_decode(GBytes *bytes, const char *encoding, const char *name, Problems *problems) {
    g_autoptr(GBytes) stored = bytes;
    g_autoptr(GBytes) text =
        encoding ? convert_to_utf8(stored, encoding, name, problems) : g_bytes_ref(stored);
    if (!text)
        return NULL;
    gsize size;
    const char *start = g_bytes_get_data(text, &size), *bad;
    if (g_utf8_validate_len(start, size, &bad))
        return g_steal_pointer(&text);
    report_bad_byte(start, bad - start, encoding ? encoding : "UTF-8", name, problems);
    return NULL;
}

GBytes *file_read_text(const char *path, const char *encoding, Problems *problems, Place asked_at) {
    GBytes *bytes = file_read(path, problems, asked_at);
    return bytes ? file_decode(bytes, encoding, path, problems) : NULL;
}

/* The real path of as much as exists, with the rest appended. */
static char *resolve(const char *path) {
    char *real = realpath(path, NULL);
    if (real)
        return real;
    g_autofree char *folder = g_path_get_dirname(path);
    if (strcmp(folder, path) == 0 || strlen(path) > PATH_MAX)
        return g_canonicalize_filename(path, NULL);
    g_autofree char *real_folder = resolve(folder);
    g_autofree char *name = g_path_get_basename(path);
    return g_canonicalize_filename(name, real_folder);
}

bool file_is_under(const char *path, const char *root) {
    g_autofree char *real_path = resolve(path);
    g_autofree char *real_root = resolve(root);
    size_t length = strcmp(real_root, "/") == 0 ? 0 : strlen(real_root);
    return strncmp(real_path, real_root, length) == 0 && (real_path[length] == '/' || !real_path[length]);
}

static bool write_in_place(const char *path, const char *bytes, size_t size, GError **error) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    if (file && fclose(file) != 0)
        written = false;
    if (!written)
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(errno), g_strerror(errno));
    return written;
}

bool file_write(const char *path, const char *bytes, size_t size, GError **error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, size, error);
    g_autofree char *target = resolve(path);
    int mode = exists ? (int)(status.st_mode & 0777) : 0666;
    /* A signal that ended the process here would leave the temporary file behind. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool written =
        g_file_set_contents_full(target, bytes, (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}
