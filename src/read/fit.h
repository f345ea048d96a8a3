/* How well an input's offsets fit its texts where no quote can confirm them. People select whole words, so
 * ends that fall inside words betray a wrong way of counting. */
#ifndef COINCIDE_READ_FIT_H
#define COINCIDE_READ_FIT_H

#include "read/reading.h"
#include "read/ruler.h"

/* Whether a position lies inside a word, or past the end of the text. */
bool fit_misses_boundary(const Text *text, int64_t position);

typedef struct Fit Fit;

Fit *fit_new(Counting used);
void fit_free(Fit *fit);

/* Gives ruler_measure's result, and counts its two ends. */
Range fit_measure(Fit *fit, Ruler *ruler, Range offsets);

/* Remarks on the share of ends on word boundaries; warns where it is low or another counting does better. */
void fit_report(const Fit *fit, const Reading *reading);

#endif
