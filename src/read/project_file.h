/* The project file, format 1. */
#ifndef COINCIDE_READ_PROJECT_FILE_H
#define COINCIDE_READ_PROJECT_FILE_H

#include "model/builder.h"
#include "model/tree.h"
#include "read/events.h"

/* What a project file holds beside what it feeds the builder. */
typedef struct {
    char *folder, *root; /* what its paths start from, and what they must stay under */
    char *name;          /* may be NULL, as may `audit` */
    Tree *audit;
    GArray *sources; /* of Input */
    GStringChunk *strings;
} ProjectFile;

/* Feeds the builder's current input. Paths are relative to `folder`. */
ProjectFile *project_file_read(Builder *builder, Events *events, const Input *input, const char *folder);
void project_file_free(ProjectFile *file); /* takes NULL */

/* Where an argument is NAME=FILE, the length of NAME; else 0. */
size_t project_file_credit(const char *argument, const char *folder);

#endif
