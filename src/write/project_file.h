/* A project as a project file that loads back equal: one segment a line, in the project's own order. */
#ifndef COINCIDE_WRITE_PROJECT_FILE_H
#define COINCIDE_WRITE_PROJECT_FILE_H

#include "model/project.h"

/* `text_files` gives, for each document, the path that holds its text, or NULL to write the text itself. */
GString *project_file_write(const Project *project, const char *name, const char *const *text_files);

/* The path, from `folder`, of the file that a document was read from, as a new string; NULL unless that lies
 * under the folder and still holds the same text. */
char *project_file_reusable_text(const Document *document, const char *folder);

#endif
