/* YAML scalars that every reader takes back as the same text. libyaml's emitter is not used because it
 * escapes emoji, and leaves names such as `no` and `010` for other programs to misread. */
#ifndef COINCIDE_WRITE_YAML_H
#define COINCIDE_WRITE_YAML_H

#include <glib.h>

/* On one line, and fit for the inside of brackets. The text is valid UTF-8. */
void yaml_append_scalar(GString *out, const char *text);

/* A key and its colon, at the start of a line. */
void yaml_append_key(GString *out, int indent, const char *key);

/* After a key at `indent`, a value and its line end: as a literal block where the text has several lines. */
void yaml_append_text(GString *out, int indent, const char *text);

#endif
