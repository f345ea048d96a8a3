/* REFI-QDA, the exchange format of ATLAS.ti, NVivo, MAXQDA, Dedoose, Quirkos and QualCoder. */
#ifndef COINCIDE_READ_REFI_H
#define COINCIDE_READ_REFI_H

#include "read/archive.h"
#include "read/reading.h"

/* A .qdpx. */
void refi_read_archive(const Reading *reading, Archive *archive);

/* A .qde with its sources beside it, or a .qdc. */
void refi_read_file(const Reading *reading, const char *path);

/* An unpacked .qdpx. False if the folder is none. */
bool refi_read_folder(const Reading *reading);

#endif
