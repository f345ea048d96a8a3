/* Coders who are named after their files. Tools give everyone's export one name, such as admin.jsonl, and
 * two people must not become one. */
#ifndef COINCIDE_READ_FILE_CODERS_H
#define COINCIDE_READ_FILE_CODERS_H

#include "model/builder.h"

typedef struct FileCoders FileCoders;

FileCoders *file_coders_new(void);
void file_coders_free(FileCoders *coders);

void file_coders_begin_input(FileCoders *coders);

/* The name of the current input's file, less its extension, or of its folder; it lasts until the next input.
 * Records an error if other work in the same round already goes by that name. */
const char *file_coders_name(FileCoders *coders, const Input *input, Problems *problems);

#endif
