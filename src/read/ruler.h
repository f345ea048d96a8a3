/* A document's text as a tool stored it, on which that tool's offsets are measured off. */
#ifndef COINCIDE_READ_RULER_H
#define COINCIDE_READ_RULER_H

#include "base/offsets.h"
#include "model/project.h"

/* Every way of counting has a number below this; the plainer ones come first. */
enum { COUNTINGS = 18 };
Counting counting_at(int number);

/* Between a counting and its name for `--offsets`, such as "utf16+stored". The name is a new string. */
bool counting_parse(const char *name, Counting *counting);
char *counting_name(Counting counting);

/* A new string such as "UTF-16 units, a stored CRLF as two". */
char *counting_describe(Counting counting);

typedef struct Ruler Ruler;

/* Copies valid UTF-8, which is expected to be counted in this way. */
Ruler *ruler_new(const char *stored, size_t size, Counting counting);
Ruler *ruler_on_text(Text *text, Counting counting); /* takes a reference */
Ruler *ruler_ref(Ruler *ruler);
void ruler_unref(Ruler *ruler); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ruler, ruler_unref)

Text *ruler_text(const Ruler *ruler);

/* Offsets as the project's positions, under the expected counting or another. */
Range ruler_measure(Ruler *ruler, Range offsets);
Range ruler_measure_as(Ruler *ruler, Range offsets, Counting counting);

/* Whether any counting puts the offsets on the quoted words, or, if `is_cut`, on a passage that starts with
 * them. That counting is then the expected one. White space may differ, since tools rewrite it. */
bool ruler_match(Ruler *ruler, Range offsets, const char *quote, bool is_cut);

#endif
