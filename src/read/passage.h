/* Adds a coded passage that a tool gave by offsets, with or without its words. */
#ifndef COINCIDE_READ_PASSAGE_H
#define COINCIDE_READ_PASSAGE_H

#include "read/fit.h"

/* How Python counts a text that it read untranslated, as brat, doccano, Prodigy and Label Studio's server do.
 */
#define PYTHON_COUNTING ((Counting){COUNT_CODE_POINTS, LINE_END_AS_STORED, true})

/* `draft.range` holds the tool's offsets. A quote decides how they count, and is an error where no counting
 * fits it; without one they go through `fit`. `ruler` is NULL for a document without text. */
void passage_add(const Reading *reading, Ruler *ruler, Fit *fit, SegmentDraft draft, Place place);

#endif
