#include "read/archive.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/work.h"

#include <string.h>
#include <zip.h>

struct Archive {
    zip_t *zip;
    Place place;
    Problems *problems;
    GPtrArray *names;
    GHashTable *members; /* name -> member + 1 */
    uint64_t unpacked;
};

static char *plain_name(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name ? name : "", -1);
    return g_utf8_strdown(g_strdelimit(valid, "\\", '/'), -1);
}

static zip_t *open_zip(FILE *file, Place place, Problems *problems) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_filep_create(file, 0, -1, &error);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!zip) {
        problems_error(problems, place, "this archive is damaged or cut short (%s); export or copy it again",
                       zip_error_strerror(&error));
        if (source)
            zip_source_free(source);
        else
            fclose(file);
    }
    zip_error_fini(&error);
    return zip;
}

Archive *archive_open(const char *path, Problems *problems, Place asked_at) {
    Place place = {path, 0, 0};
    FILE *file = file_open(path, problems, asked_at);
    zip_t *zip = file ? open_zip(file, place, problems) : NULL;
    if (!zip)
        return NULL;
    Archive *archive = g_new(Archive, 1);
    *archive = (Archive){.zip = zip,
                         .place = place,
                         .problems = problems,
                         .names = g_ptr_array_new_with_free_func(g_free),
                         .members = g_hash_table_new(g_str_hash, g_str_equal)};
    for (int64_t member = 0; member < zip_get_num_entries(zip, 0); member++) {
        char *name = plain_name(zip_get_name(zip, member, 0));
        g_ptr_array_add(archive->names, name);
        g_hash_table_insert(archive->members, name, GSIZE_TO_POINTER(member + 1));
    }
    return archive;
}

void archive_free(Archive *archive) {
    zip_discard(archive->zip);
    g_hash_table_unref(archive->members);
    g_ptr_array_unref(archive->names);
    g_free(archive);
}

int64_t archive_count(const Archive *archive) {
    return archive->names->len;
}

const char *archive_name(const Archive *archive, int64_t member) {
    return g_ptr_array_index(archive->names, member);
}

int64_t archive_find(const Archive *archive, const char *name) {
    g_autofree char *plain = plain_name(name);
    return (int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(archive->members, plain)) - 1;
}

typedef struct {
    Archive *archive;
    int64_t member;
    zip_file_t *file;
    uint64_t left; /* of the size that the archive declares */
} Stream;

static void report_damage(const Stream *stream, const char *reason) {
    Archive *archive = stream->archive;
    problems_error(archive->problems, archive->place,
                   "cannot unpack %s from this archive (%s); export it again, without a password",
                   archive_name(archive, stream->member), reason);
}

static bool open_stream(Stream *stream, Archive *archive, int64_t member) {
    *stream = (Stream){.archive = archive, .member = member};
    zip_stat_t status;
    if (zip_stat_index(archive->zip, member, 0, &status) == 0) {
        if (status.size > LIMIT_INPUT_BYTES - archive->unpacked) {
            problems_error(archive->problems, archive->place,
                           "this archive unpacks to over the limit of 2 GiB; export less at a time");
            return false;
        }
        stream->left = status.size;
        stream->file = zip_fopen_index(archive->zip, member, 0);
    }
    if (!stream->file)
        report_damage(stream, zip_strerror(archive->zip));
    return stream->file != NULL;
}

/* libzip does not hold a member to its declared size, so this does. */
static int64_t read_stream(void *source, char *buffer, size_t room) {
    Stream *stream = source;
    int64_t size = zip_fread(stream->file, buffer, room);
    if (size < 0 || (uint64_t)size > stream->left) {
        report_damage(stream, size < 0 ? zip_file_strerror(stream->file) : "it is larger than it claims");
        return -1;
    }
    stream->left -= size;
    stream->archive->unpacked += size;
    return size;
}

GBytes *archive_read(Archive *archive, int64_t member) {
    Stream stream;
    if (!open_stream(&stream, archive, member))
        return NULL;
    g_autoptr(GString) bytes = g_string_new("");
    char chunk[1 << 14];
    int64_t size;
    while ((size = read_stream(&stream, chunk, sizeof chunk)) > 0 && !work_is_stopped())
        g_string_append_len(bytes, chunk, size);
    zip_fclose(stream.file);
    return size == 0 ? g_string_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}

bool archive_parse(Archive *archive, int64_t member, const XmlHandlers *handlers, void *data) {
    Stream stream;
    if (!open_stream(&stream, archive, member))
        return false;
    XmlSource source = {read_stream, &stream, archive->place.file, archive_name(archive, member)};
    bool parsed = xml_parse(&source, handlers, data, archive->problems);
    zip_fclose(stream.file);
    return parsed;
}
