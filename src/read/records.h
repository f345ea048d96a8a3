/* The objects of a JSON file, one at a time: one to a line, spread over lines, or in a list. */
#ifndef COINCIDE_READ_RECORDS_H
#define COINCIDE_READ_RECORDS_H

#include "read/reading.h"

#include <jansson.h>

typedef struct Records Records;

/* NULL after recording an error, as for a file without a record. */
Records *records_open(const Reading *reading);
void records_free(Records *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Records, records_free)

const json_t *records_first(const Records *records);

/* Calls `visit` for each record, with its line or, in a list, its number. What is no JSON object is an error
 * in `problems`, which may be NULL to pass over it. `visit` returns false to stop. */
void records_each(const Records *records, bool (*visit)(json_t *record, Place place, void *data), void *data,
                  Problems *problems);

/* Whether these characters stand anywhere in the file. */
bool records_mention(const Records *records, const char *characters);

/* The value of the first of these keys, up to a NULL, that the object has and that is not null. */
json_t *record_field(const json_t *object, ...) G_GNUC_NULL_TERMINATED;

/* The string under a key, or "". */
const char *record_string(const json_t *object, const char *key);

/* A string or a whole number as a new, trimmed name; NULL for anything else. */
char *record_name(const json_t *value);

/* reading_offset for a value, and for both ends of a span. */
bool record_number(const Reading *reading, const json_t *value, const char *what, Place place,
                   int64_t *number);
bool record_range(const Reading *reading, const json_t *start, const json_t *end, Place place, Range *range);

#endif
