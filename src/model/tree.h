/* A part of a project file that is kept as it was written, for other code to interpret. */
#ifndef COINCIDE_MODEL_TREE_H
#define COINCIDE_MODEL_TREE_H

#include <glib.h>
#include <stdint.h>

typedef enum { TREE_EMPTY, TREE_TEXT, TREE_LIST, TREE_MAP } TreeKind;

extern const char *const TREE_KIND_WORDS[]; /* "empty", "text"... and then NULL */

typedef struct {
    TreeKind kind;
    char *key;  /* in a map */
    char *text; /* of TREE_TEXT */
    uint32_t line, column;
    GPtrArray *children;
} Tree;

Tree *tree_new(TreeKind kind);
void tree_free(Tree *tree); /* takes NULL */

#endif
