/* brat's standoff files: x.ann beside x.txt, in a folder for each coder. */
#ifndef COINCIDE_READ_BRAT_H
#define COINCIDE_READ_BRAT_H

#include "read/reading.h"

/* Reads one coder's folder, or a folder of them. False if it holds no .ann. */
bool brat_read(const Reading *reading);

#endif
