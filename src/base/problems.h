/* The errors and warnings found in an input, gathered so that the user sees them all at once. */
#ifndef COINCIDE_BASE_PROBLEMS_H
#define COINCIDE_BASE_PROBLEMS_H

#include "base/names.h"

#include <stdbool.h>

/* Lines and columns count from 1; 0 is unknown. In JSON the record stands for the line. */
typedef struct {
    const char *file;
    uint32_t line, column;
} Place;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef struct {
    Severity severity;
    Place place;
    const char *message;
} Problem;

typedef struct {
    GArray *kept;            /* of Problem: the first thousand of each severity */
    size_t errors, warnings; /* all of them, kept or not */
    bool discreet;           /* messages must hold no document text, as in an audit */
    Names *files;            /* every file opened while reading, in order */
    GStringChunk *strings;
} Problems;

Problems *problems_new(void);
void problems_free(Problems *problems);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Problems, problems_free)

/* A message says what is wrong, then what to do. It starts in lower case and has no full stop. */
void problems_error(Problems *problems, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void problems_warn(Problems *problems, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The only way for a document's text to enter a message: quoted and cut short, or withheld where the
 * list is discreet. A negative size means "up to the NUL". The string lives as long as the list. */
const char *problems_excerpt(Problems *problems, const char *text, gssize size);

/* Errors before warnings; within each, files in order of first mention, then by line and column. */
void problems_sort(Problems *problems);

#endif
