/* Says why a quote does not fit its text. Each explanation is a new string that ends an error's message. */
#ifndef COINCIDE_MODEL_MISQUOTE_H
#define COINCIDE_MODEL_MISQUOTE_H

#include "model/project.h"

/* The other ways of counting the latest text, which serve one of its faults after another. */
typedef struct Miscounts Miscounts;

Miscounts *miscounts_new(void);
void miscounts_free(Miscounts *miscounts);

/* For a quote that is not at the offsets given with it. */
char *misquote_explain_offsets(Miscounts *miscounts, const Text *text, const char *quote, Range given);

/* For a quote that is nowhere in the text. */
char *misquote_explain_absence(Problems *problems, const Text *text, const char *quote);

#endif
