/* The last steps in making a project, whether it was read or derived from another. */
#ifndef COINCIDE_MODEL_ARRANGE_H
#define COINCIDE_MODEL_ARRANGE_H

#include "model/project.h"

/* Orders two Ranges, or two structures that begin as one. */
int range_compare(const void *left, const void *right);

/* Zero for the same code on the same range by the same coder in the same round of one document. */
int segment_compare(const Segment *a, const Segment *b);

/* By document, then as segment_compare; exact repeats in the order in which they were read. */
void arrange_segments(Project *project);

/* Gives a document that is not yet divided the coders and unselected ranges of more passes, in any order.
 * `passes` is changed, and what it points to is copied. */
void arrange_add_passes(Project *project, Document *document, GArray *passes);

/* Divides the sorted segments into passes. Passes that a document already has keep their coders and their
 * unselected ranges. */
void arrange_passes(Project *project);

/* Sets has_excerpts, all_on_excerpts and all_whole. Unselected ranges count as segments do. */
void arrange_flags(Project *project);

#endif
