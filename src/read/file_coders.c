#include "read/file_coders.h"

#include "base/files.h"

#include <string.h>

struct FileCoders {
    GHashTable *paths; /* a folded name and a round -> the input that first took them */
    char *current;     /* NULL until the current input needs a name */
};

FileCoders *file_coders_new(void) {
    FileCoders *coders = g_new0(FileCoders, 1);
    coders->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return coders;
}

void file_coders_free(FileCoders *coders) {
    g_hash_table_unref(coders->paths);
    g_free(coders->current);
    g_free(coders);
}

void file_coders_begin_input(FileCoders *coders) {
    g_clear_pointer(&coders->current, g_free);
}

static char *name_after(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_path_get_basename(whole);
    char *dot = strrchr(name, '.');
    if (dot && dot > name && !g_file_test(whole, G_FILE_TEST_IS_DIR))
        *dot = '\0';
    return name_trim(name);
}

/* One folder by two paths, or two files with the same bytes. */
static bool is_same_work(const char *one, const char *other, Problems *problems) {
    if (g_file_test(one, G_FILE_TEST_IS_DIR) || g_file_test(other, G_FILE_TEST_IS_DIR))
        return file_is_under(one, other) && file_is_under(other, one);
    g_autofree char *digest = file_sha256(one, problems), *other_digest = file_sha256(other, problems);
    return g_strcmp0(digest, other_digest) == 0;
}

const char *file_coders_name(FileCoders *coders, const Input *input, Problems *problems) {
    if (coders->current)
        return coders->current;
    coders->current = name_after(input->path);
    g_autofree char *folded = name_fold(coders->current);
    g_autofree char *key = g_strjoin("\n", folded, input->round, NULL);
    const char *earlier = g_hash_table_lookup(coders->paths, key);
    if (!earlier)
        g_hash_table_insert(coders->paths, g_steal_pointer(&key), g_strdup(input->path));
    else if (!is_same_work(earlier, input->path, problems))
        problems_error(problems, (Place){input->path, 0, 0},
                       "this and %s would both be credited to \"%s\"; say whose each is as NAME=FILE, with "
                       "one NAME for both if they are one person's",
                       earlier, coders->current);
    return coders->current;
}
