/* Other tools' exports. */
#ifndef COINCIDE_READ_EXPORT_H
#define COINCIDE_READ_EXPORT_H

#include "model/builder.h"

/* Recognises a file or folder that is no project file, and feeds it to the builder. Whatever cannot be read
 * or recognised becomes an error there. */
void export_read(Builder *builder, const Input *input);

#endif
