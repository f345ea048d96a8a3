/* What the parts of the project-file reader share. A function that reads a value starts on the value's first
 * event and ends after its last, whatever faults it reports. */
#ifndef COINCIDE_READ_SCHEMA_H
#define COINCIDE_READ_SCHEMA_H

#include "model/declare.h"
#include "read/events.h"
#include "read/project_file.h"

typedef struct {
    Events *events;
    Event *now;
    Builder *builder;
    Problems *problems;
    const Input *input;
    ProjectFile *file;
    GHashTable *texts; /* of the files read so far */
} Reader;

/* The fixed keys of one map. */
typedef struct {
    const char *owner;        /* in words: "a segment" */
    const char *const *names; /* ends with NULL */
    uint32_t seen;            /* a bit for each */
    Place place;              /* of the latest */
} Keys;

static inline bool keys_have(const Keys *keys, int key) {
    return keys->seen >> key & 1;
}

/* Says nothing once the input has failed, since what follows from that is no news. */
void schema_error(Reader *reader, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);

void schema_skip(Reader *reader);

/* Whether the value is left out: blank, `~` or `null`. */
bool schema_is_nothing(const Reader *reader);

/* Steps into a list or a map. False, having passed it, if the value is nothing or is of another type. */
bool schema_enter(Reader *reader, EventType type, const char *what);

/* Whether the list has another item; steps out of it if not. */
bool schema_more(Reader *reader);

/* The index of the next key, standing on its value; -1 after stepping out of the map. */
int schema_key(Reader *reader, Keys *keys);

/* The next key of a map from names, as kept in `seen`; NULL after stepping out of the map. */
const char *schema_entry(Reader *reader, Names *seen, Place *place);

/* Adds a name to `seen` and returns the copy there; reports a repeat and returns NULL. */
const char *schema_once(Reader *reader, Names *seen, const char *name, Place place);

/* The text of the value, which must not be blank, or NULL. Unlike the others it does not step past it. */
const char *schema_peek(Reader *reader, const char *what);

/* The same for words of a document, where losing the end to a comment would move a segment unseen. */
const char *schema_peek_passage(Reader *reader, const char *what);

/* The value's text as a new string; and one that may also be nothing. */
char *schema_text(Reader *reader, const char *what);
char *schema_optional_text(Reader *reader, const char *what);

/* The builder's handle for the name that is the value, or NO_ID. */
uint32_t schema_mention(Reader *reader, Kind kind);

/* A whole number from 0 to the limit on lengths, or -1. */
int64_t schema_number(Reader *reader, const char *what);

/* The index of the value among words that end with NULL, whatever its case, or -1. */
int schema_choice(Reader *reader, const char *what, const char *const *choices);

/* Calls `take` for each name of a list, or for a single name. */
void schema_names(Reader *reader, const char *what,
                  void (*take)(Reader *reader, const char *name, void *data), void *data);

/* A path in the project as a new string that can be opened; NULL after an error, as for one outside the root.
 */
char *schema_path(Reader *reader, const char *written, Place place);

/* The sections, in project_names.c, project_documents.c and project_segments.c. */
void schema_read_coders(Reader *reader);
void schema_read_domains(Reader *reader);
void schema_read_codes(Reader *reader);
void schema_read_rounds(Reader *reader);
void schema_read_ignore(Reader *reader);
void schema_read_documents(Reader *reader);
void schema_read_excerpts(Reader *reader);
void schema_read_segments(Reader *reader);

#endif
