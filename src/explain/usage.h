/* How much each coder uses each code, beside the others who read the same documents. */
#ifndef COINCIDE_EXPLAIN_USAGE_H
#define COINCIDE_EXPLAIN_USAGE_H

#include "explain/panel.h"

/* Adds a panel's strokes to `used` and `uses` of their codes. */
void usage_add(CodeTally *codes, const Panel *panel);

#endif
