/* Turns offsets as other tools count them into the project's positions. */
#ifndef COINCIDE_BASE_OFFSETS_H
#define COINCIDE_BASE_OFFSETS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum { COUNT_CODE_POINTS, COUNT_UTF16_UNITS, COUNT_BYTES } CountUnit;

typedef enum {
    LINE_END_ONE,       /* one, however it is stored */
    LINE_END_AS_STORED, /* a stored CRLF is two */
    LINE_END_TWO        /* two, even where the text now holds a bare LF */
} LineEndCount;

typedef struct {
    CountUnit unit;
    LineEndCount line_end;
    bool mark_counts; /* a byte-order mark takes up offsets */
} Counting;

typedef struct Offsets Offsets;

/* `stored` is valid UTF-8 as it stood in the file, before text_new. It is not kept. */
Offsets *offsets_new(const char *stored, size_t size, Counting counting);
void offsets_free(Offsets *offsets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Offsets, offsets_free)

/* An offset inside a character gives that character's start. One past the end stays past the end. */
int64_t offsets_position(const Offsets *offsets, int64_t offset);

#endif
