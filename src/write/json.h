/* JSON's strings and numbers. */
#ifndef COINCIDE_WRITE_JSON_H
#define COINCIDE_WRITE_JSON_H

#include "write/display.h"

/* Appends a quoted string. Controls are escaped, and a byte that is not UTF-8 becomes U+FFFD. */
void json_append_string(GString *out, Slice text);

/* Appends a finite number in the fewest digits that read back as the same number, in any locale. */
void json_append_number(GString *out, double number);

void json_append_integer(GString *out, gint64 number);

#endif
