/* The members of a ZIP archive, read in memory and within the limit on what an archive unpacks to. */
#ifndef COINCIDE_READ_ARCHIVE_H
#define COINCIDE_READ_ARCHIVE_H

#include "read/xml.h"

#define ARCHIVE_SIGNATURE "PK\3\4"
#define NO_MEMBER INT64_C(-1)

typedef struct Archive Archive;

/* NULL after recording an error. Later faults go to the same `problems`. */
Archive *archive_open(const char *path, Problems *problems, Place asked_at);
void archive_free(Archive *archive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

/* Members are numbered from 0. A name is in lower case, with "/" between folders. */
int64_t archive_count(const Archive *archive);
const char *archive_name(const Archive *archive, int64_t member);

/* The member of this name, in any case and with either slash, or NO_MEMBER. */
int64_t archive_find(const Archive *archive, const char *name);

/* A member's bytes with a NUL after them, or NULL after recording an error. */
GBytes *archive_read(Archive *archive, int64_t member);

/* Streams a member through xml_parse. */
bool archive_parse(Archive *archive, int64_t member, const XmlHandlers *handlers, void *data);

#endif
