/* Where a REFI-QDA project's XML and texts are found: in an archive, or on the disk. */
#ifndef COINCIDE_READ_REFI_FILES_H
#define COINCIDE_READ_REFI_FILES_H

#include "read/archive.h"
#include "read/refi_project.h"

typedef struct {
    const Reading *reading;
    Archive *archive;    /* NULL on the disk */
    int64_t member;      /* the XML, in the archive */
    const char *path;    /* the XML or the archive, on the disk */
    size_t bytes_beside; /* of the texts that were read from the disk */
} RefiFiles;

RefiProject *refi_files_project(RefiFiles *files);

/* The stored bytes of the text that a `plainTextPath` names. NULL if it is absent, and after an error. */
GBytes *refi_files_text(RefiFiles *files, const char *address);

#endif
