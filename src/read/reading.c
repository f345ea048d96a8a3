#include "read/reading.h"

#include "base/files.h"
#include "base/limits.h"
#include "read/ruler.h"
#include "read/table.h"

#include <math.h>
#include <string.h>

bool reading_start(Reading *reading, const Input *input) {
    reading->input = input;
    file_coders_begin_input(reading->file_coders);
    stand_ins_begin_input(reading->stand_ins);
    if (!input->offsets || counting_parse(input->offsets, &reading->asked))
        return true;
    problems_error(
        reading->problems, input->asked_at,
        "there is no rule for offsets named \"%s\"; write characters, utf16 or bytes, then +stored "
        "or +crlf where a line end can count as two, then +bom where a byte-order mark counts",
        input->offsets);
    return false;
}

Place reading_place(const Reading *reading, uint32_t line) {
    return (Place){reading->input->path, line, 0};
}

const char *reading_coder(const Reading *reading) {
    const Input *input = reading->input;
    return input->coder ? input->coder : file_coders_name(reading->file_coders, input, reading->problems);
}

void reading_claim(const Reading *reading, const char *document, bool has_true_positions, Place place) {
    if (!stand_ins_claim(reading->stand_ins, document, has_true_positions))
        problems_error(reading->problems, place,
                       "one export of \"%s\" gives positions and another does not; export Dedoose's excerpts "
                       "with their range, or give the text under `documents` in a project file",
                       document);
}

uint32_t reading_document(const Reading *reading, const char *name, Text *text, DocumentMatch match,
                          Place place) {
    reading_claim(reading, name, true, place);
    return builder_document(reading->builder, name, text, match, place);
}

bool reading_may_follow(const Reading *reading, const char *path, const char *folder) {
    if (file_is_under(path, folder) || (reading->input->root && file_is_under(path, reading->input->root)))
        return true;
    problems_error(reading->problems, reading_place(reading, 0),
                   "%s leads outside %s; copy the file there, or allow a wider folder with --root", path,
                   reading->input->root ? reading->input->root : folder);
    return false;
}

GPtrArray *reading_list_folder(const Reading *reading, const char *folder) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
    if (!listing)
        problems_error(reading->problems, reading_place(reading, 0), "%s", error->message);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (name[0] != '.')
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, name_compare);
    return names;
}

/* Programs write 15 as 15.0 or 1.5e+01, but 1.000 could as well be a thousand. */
static bool read_whole_number(const char *text, double *number) {
    const char *rest = text;
    for (*number = 0; g_ascii_isdigit(*rest); rest++)
        *number = 10 * *number + (*rest - '0');
    bool may_be_thousands = strlen(rest) == strlen(".000") && strspn(rest + 1, "0123456789") == 3;
    return !*rest || (!may_be_thousands && table_number(text, true, number) && *number == floor(*number) &&
                      *number >= 0);
}

bool reading_offset(const Reading *reading, const char *text, const char *what, Place place,
                    int64_t *offset) {
    Problems *problems = reading->problems;
    if (!text || !*text) {
        problems_error(problems, place, "the %s is missing; give it as a whole number from 0", what);
        return false;
    }
    double number;
    if (!read_whole_number(text, &number)) {
        problems_error(problems, place, "the %s is %s; give it as a whole number from 0, in plain digits",
                       what, problems_excerpt(problems, text, -1));
        return false;
    }
    if (number > (double)LIMIT_LENGTH) {
        problems_error(problems, place,
                       "the %s is over the limit of 2^40 for a document's length; correct it", what);
        return false;
    }
    *offset = (int64_t)number;
    return true;
}

uint32_t reading_code(const Reading *reading, const char *name, Place place) {
    return builder_code(reading->builder, &name, 1, NULL, place);
}
