#include "base/problems.h"

#include <string.h>

enum { MOST_KEPT = 1000, EXCERPT_CHARACTERS = 40, EXCERPT_BYTES = 4 * (EXCERPT_CHARACTERS + 1) };

Problems *problems_new(void) {
    Problems *problems = g_new0(Problems, 1);
    problems->kept = g_array_new(FALSE, FALSE, sizeof(Problem));
    problems->files = names_new();
    problems->strings = g_string_chunk_new(1024);
    return problems;
}

void problems_free(Problems *problems) {
    if (!problems)
        return;
    g_array_unref(problems->kept);
    names_unref(problems->files);
    g_string_chunk_free(problems->strings);
    g_free(problems);
}

/* Messages quote the input, which need not be valid UTF-8. */
static const char *keep_valid(Problems *problems, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_string_chunk_insert_const(problems->strings, valid);
}

G_GNUC_PRINTF(4, 0)
static void add(Problems *problems, Severity severity, Place place, const char *format, va_list arguments) {
    size_t *count = severity == SEVERITY_ERROR ? &problems->errors : &problems->warnings;
    if (++*count > MOST_KEPT)
        return;
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    place.file = place.file ? keep_valid(problems, place.file) : NULL;
    Problem problem = {severity, place, keep_valid(problems, message)};
    g_array_append_val(problems->kept, problem);
}

void problems_error(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
}

void problems_warn(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

const char *problems_excerpt(Problems *problems, const char *text, gssize size) {
    if (problems->discreet)
        return "(text withheld)";
    size_t bytes = size < 0 ? strnlen(text, EXCERPT_BYTES) : MIN((size_t)size, EXCERPT_BYTES);
    g_autofree char *start = g_utf8_make_valid(text, (gssize)bytes);
    bool cut = g_utf8_strlen(start, -1) > EXCERPT_CHARACTERS;
    if (cut)
        *g_utf8_offset_to_pointer(start, EXCERPT_CHARACTERS) = '\0';
    g_autofree char *quoted =
        g_strdup_printf("\"%s%s\"", g_strdelimit(start, "\r\n\t", ' '), cut ? "..." : "");
    return g_string_chunk_insert_const(problems->strings, quoted);
}

static int compare_problems(const void *left, const void *right, void *file_order) {
    const Problem *a = left, *b = right;
    if (a->severity != b->severity)
        return a->severity < b->severity ? -1 : 1;
    if (a->place.file != b->place.file)
        return GPOINTER_TO_INT(g_hash_table_lookup(file_order, a->place.file)) -
               GPOINTER_TO_INT(g_hash_table_lookup(file_order, b->place.file));
    if (a->place.line != b->place.line)
        return a->place.line < b->place.line ? -1 : 1;
    return (a->place.column > b->place.column) - (a->place.column < b->place.column);
}

void problems_sort(Problems *problems) {
    g_autoptr(GHashTable) file_order = g_hash_table_new(NULL, NULL);
    for (guint i = problems->kept->len; i-- > 0;) {
        const char *file = g_array_index(problems->kept, Problem, i).place.file;
        g_hash_table_insert(file_order, (void *)file, GUINT_TO_POINTER(i));
    }
    g_array_sort_with_data(problems->kept, compare_problems, file_order);
}
