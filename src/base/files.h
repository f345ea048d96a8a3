/* The one way in and the one way out of the file system. */
#ifndef COINCIDE_BASE_FILES_H
#define COINCIDE_BASE_FILES_H

#include "base/problems.h"

#include <stdio.h>

/* Opens an input: a regular file within the size limit. Otherwise records an error at `asked_at`, the place
 * that named the file, and returns NULL. The file is remembered as an input. */
FILE *file_open(const char *path, Problems *problems, Place asked_at);

/* The whole of an input, with a NUL after its last byte; NULL as for file_open. */
GBytes *file_read(const char *path, Problems *problems, Place asked_at);

/* Turns bytes in `encoding` (NULL is UTF-8) into valid UTF-8 without NULs, a NUL after it; a byte-order
 * mark stays. Otherwise records an error at the bad line of `name` and returns NULL. Takes `bytes` over. */
GBytes *file_decode(GBytes *bytes, const char *encoding, const char *name, Problems *problems);

/* file_read, then file_decode. */
GBytes *file_read_text(const char *path, const char *encoding, Problems *problems, Place asked_at);

/* An input's SHA-256 in hexadecimal, as a new string; NULL as for file_open. */
char *file_sha256(const char *path, Problems *problems);

/* Whether `path` lies in the folder `root` once symbolic links are resolved. It need not exist. */
bool file_is_under(const char *path, const char *root);

/* Whether this process has read the file as an input, under any name. */
bool file_is_input(const char *path);

/* Replaces a file whole or not at all. Writes through a symbolic link, and straight into a device or pipe. */
bool file_write(const char *path, const char *bytes, size_t size, GError **error);

#endif
