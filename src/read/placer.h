/* Turns one input's offsets into the project's positions, and keeps count of how well they fit. */
#ifndef COINCIDE_READ_PLACER_H
#define COINCIDE_READ_PLACER_H

#include "read/reading.h"
#include "read/ruler.h"

/* Our own way, and Python's on a text read untranslated, as in brat, doccano and Prodigy. */
#define PROJECT_COUNTING ((Counting){COUNT_CODE_POINTS, LINE_END_ONE, false})
#define PYTHON_COUNTING ((Counting){COUNT_CODE_POINTS, LINE_END_AS_STORED, true})

typedef struct Placer Placer;

/* The input counts in the `usual` way of its format, unless the user named another. */
Placer *placer_new(const Reading *reading, Counting usual);

/* Reports the fit, and frees `placer`. */
void placer_finish(Placer *placer);

/* A new ruler for a text that the input holds. */
Ruler *placer_new_ruler(const Placer *placer, const char *stored, size_t size);

/* The ruler for a document whose text only a project file gives; NULL if none does. */
Ruler *placer_known_ruler(Placer *placer, uint32_t document);

/* Converts offsets that no quote confirms. Without a ruler they stand as they are. */
Range placer_measure(Placer *placer, Ruler *ruler, Range offsets);

/* Adds a segment whose range holds a tool's offsets. A quote decides how they count, and is an error where
 * no counting fits it. `ruler` is NULL if the input lacks the document's text. */
void placer_add(Placer *placer, Ruler *ruler, SegmentDraft draft, Place place);

#endif
