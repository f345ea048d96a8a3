/* Reads the inputs that a user names, and those that they name in turn, into one builder. */
#ifndef COINCIDE_READ_LOAD_H
#define COINCIDE_READ_LOAD_H

#include "model/declare.h"
#include "read/export.h"
#include "read/project_file.h"

typedef struct {
    const char *encoding, *root, *sheet, *offsets; /* any may be NULL; they must outlast the loader */
    ReadBy read_by;
    bool discreet;
} LoadOptions;

typedef struct {
    Builder *builder;
    Exports *exports;
    LoadOptions options;
    ProjectFile *first; /* the first project file, which gives the name and the audit section; or NULL */
    char *first_path;   /* of that file, if it is one */
    GPtrArray *reading; /* the real paths of the project files being read, the outermost first */
    Names *done;
} Loader;

Loader *loader_new(LoadOptions options);
void loader_free(Loader *loader);

/* A project file, a folder holding project.yaml, or an export; any of them as NAME=FILE. */
void loader_read(Loader *loader, const char *argument);

/* A project that is in no file, and whose paths start from the working folder. With a `base`, it adds to
 * that project. */
void loader_read_events(Loader *loader, Events *events, const char *name, const Project *base);

/* As builder_finish. */
Project *loader_finish(Loader *loader);

#endif
