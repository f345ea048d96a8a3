/* Other tools' exports. */
#ifndef COINCIDE_READ_EXPORT_H
#define COINCIDE_READ_EXPORT_H

#include "model/builder.h"

/* What the exports of one project share. */
typedef struct Exports Exports;

Exports *exports_new(Builder *builder);
void exports_free(Exports *exports);

/* Recognises a file or folder that is no project file, and feeds it to the builder. Whatever cannot be read
 * or recognised becomes an error there. */
void exports_read(Exports *exports, const Input *input);

#endif
