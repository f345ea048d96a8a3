/* Label Studio's JSON export: a list of tasks, each with every coder's annotation. */
#ifndef COINCIDE_READ_LABEL_STUDIO_H
#define COINCIDE_READ_LABEL_STUDIO_H

#include "read/records.h"

bool label_studio_recognises(const json_t *record);
void label_studio_read(const Reading *reading, const Records *records);

#endif
