/* What every reader of an export is given, and the small steps that they share. */
#ifndef COINCIDE_READ_READING_H
#define COINCIDE_READ_READING_H

#include "base/offsets.h"
#include "model/builder.h"

typedef struct {
    Builder *builder;
    const Input *input;
    Problems *problems;
    Counting asked; /* what the input's `offsets` names, if it has one */
} Reading;

/* False after recording an error in the input's options. */
bool reading_start(Reading *reading, Builder *builder, const Input *input);

Place reading_place(const Reading *reading, uint32_t line);

/* A new string: the coder that the user named, else the name of the file, less its extension, or folder. */
char *reading_coder(const Reading *reading);

/* Whether a file that the input leads to stays under `folder`, or under the input's root where it has one.
 * Records an error if not. */
bool reading_may_follow(const Reading *reading, const char *path, const char *folder);

/* The names in a folder, sorted, without the hidden ones; none after recording an error. */
GPtrArray *reading_list_folder(const Reading *reading, const char *folder);

/* A whole number within the limit on a document's length; else records an error about `what`. NULL text is a
 * number that is missing. */
bool reading_offset(const Reading *reading, const char *text, const char *what, Place place, int64_t *offset);

/* The handle of a code that is given by one name. */
uint32_t reading_code(const Reading *reading, const char *name, Place place);

#endif
