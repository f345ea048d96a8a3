/* A document's text, addressed as the project counts: in code points, with a line end as one and no
 * byte-order mark. Immutable, and shared between projects by reference. */
#ifndef COINCIDE_BASE_TEXT_H
#define COINCIDE_BASE_TEXT_H

#include <glib.h>
#include <stdint.h>

typedef struct {
    char *bytes; /* UTF-8 with "\n" line ends, and a NUL after it */
    size_t size;
    int64_t length;  /* in code points */
    uint32_t *marks; /* the byte at which every 64th code point starts; NULL for ASCII */
} Text;

/* Copies valid UTF-8, dropping a byte-order mark and turning CRLF and CR into LF. */
Text *text_new(const char *stored, size_t size);
Text *text_ref(Text *text);
void text_unref(Text *text); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Text, text_unref)

/* Between a position in 0..length and a byte in 0..size. */
size_t text_byte(const Text *text, int64_t position);
int64_t text_position(const Text *text, size_t byte);

/* The size of the byte-order mark at the start of UTF-8: 3 or 0. */
size_t text_mark_size(const char *stored, size_t size);

#endif
