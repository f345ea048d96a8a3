/* What every reader of an export is given, and the small steps that they share. */
#ifndef COINCIDE_READ_READING_H
#define COINCIDE_READ_READING_H

#include "base/offsets.h"
#include "read/file_coders.h"
#include "read/stand_ins.h"

typedef struct {
    Builder *builder;
    Problems *problems;
    FileCoders *file_coders;
    StandIns *stand_ins;
    const Input *input; /* the current one; the fields above serve all of a project's */
    Counting asked;     /* what its `offsets` names, if it has one */
} Reading;

/* Moves on to an input. False after recording an error in its options. */
bool reading_start(Reading *reading, const Input *input);

Place reading_place(const Reading *reading, uint32_t line);

/* The coder of what names none: the one that the user named, else one named after the file. Ask only when
 * there is such work, since two files may not take one name. */
const char *reading_coder(const Reading *reading);

/* Notes whether a document's positions are true or stand-ins, and records an error where it gets both. */
void reading_claim(const Reading *reading, const char *document, bool has_true_positions, Place place);

/* builder_document, for a document with true positions. */
uint32_t reading_document(const Reading *reading, const char *name, Text *text, DocumentMatch match,
                          Place place);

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
