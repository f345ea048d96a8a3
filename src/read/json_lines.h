/* A record for each document that a coder read, as doccano, Prodigy and language models write them. */
#ifndef COINCIDE_READ_JSON_LINES_H
#define COINCIDE_READ_JSON_LINES_H

#include "read/records.h"

void json_lines_read(const Reading *reading, const Records *records);

#endif
