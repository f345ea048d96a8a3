/* Text as a reader sees it: made harmless, measured in a terminal's columns, and broken into lines. */
#ifndef COINCIDE_WRITE_DISPLAY_H
#define COINCIDE_WRITE_DISPLAY_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *bytes;
    size_t size;
} Slice;

/* Removes the first character from text that is not empty. A byte that is not UTF-8 gives U+FFFD. */
gunichar display_take_character(Slice *text);

/* Whether a character can command a terminal or reorder the text around it. */
bool display_is_control(gunichar character);

/* Whether display_append_safe would copy the text as it is. */
bool display_is_safe(Slice text);

/* Appends text with each line end as "\n", each tab as a space, and U+FFFD for other controls. */
void display_append_safe(GString *out, Slice text);

/* The columns taken by the widest line, and by the widest piece that wrapping would keep whole. */
typedef struct {
    size_t line, word;
} Extent;
Extent display_measure(Slice text);

/* Removes from safe text its first line of at most `width` columns, and returns it with the columns that it
 * takes in `*used`. Breaks at a space or beside a wide character; a word is cut only if no line holds it. */
Slice display_take_line(Slice *text, size_t width, size_t *used);

#endif
