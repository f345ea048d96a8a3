/* What the program refuses outright. Each limit is far above what a real project brings. */
#ifndef COINCIDE_BASE_LIMITS_H
#define COINCIDE_BASE_LIMITS_H

#include <stdint.h>

#define LIMIT_INPUT_BYTES (INT64_C(1) << 31) /* a file, or all that an archive unpacks to */
#define LIMIT_RECORDS 50000000               /* segments or ratings */
#define LIMIT_LENGTH (INT64_C(1) << 40)      /* positions in a document */
#define LIMIT_NESTING 64                     /* levels of YAML or XML */
#define LIMIT_ALIAS_NODES 1000000            /* nodes that YAML aliases expand to */
#define LIMIT_READERS 2000                   /* coders compared on one document */

#endif
