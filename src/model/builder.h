/* The one builder that every reader feeds. It merges, resolves names and validates, and records each fault
 * in its Problems and goes on. Strings are copied, and must be valid UTF-8. */
#ifndef COINCIDE_MODEL_BUILDER_H
#define COINCIDE_MODEL_BUILDER_H

#include "model/project.h"

typedef struct Builder Builder;

/* One input, as the command line or a project's `sources` names it. All but `path` may be NULL. */
typedef struct {
    const char *path;
    const char *coder; /* credits everything in it to this coder: the builder applies it */
    const char *round; /* the builder applies this too */
    const char *encoding, *sheet, *offsets;
    Place asked_at;   /* what named it */
    const char *root; /* the folder that its files must stay under */
} Input;

Problems *builder_problems(Builder *builder);

/* Starts an export. `format` is its name in words; `read_by` is its default for documents whose readers
 * it does not record. An export that is READ_BY_CODED and records no reader is a QDA package's, whose
 * codebook stands beside a project file's. */
void builder_begin_export(Builder *builder, const Input *input, const char *format, ReadBy read_by);

typedef enum {
    MATCH_BY_NAME, /* the same name is the same document, and its texts must then be equal */
    MATCH_BY_TEXT  /* the nth document of this input with a text is the nth of any other; `name` is a proposal
                    */
} DocumentMatch;

/* A handle for the document, for the calls below until the next input begins. `text` may be NULL; the builder
 * takes a reference. */
uint32_t builder_document(Builder *builder, const char *name, Text *text, DocumentMatch match, Place place);

/* The text that this input, or a project file before it, has given the document so far; or NULL. */
Text *builder_text(Builder *builder, uint32_t document);

/* Records that a coder read all of the document. */
void builder_reader(Builder *builder, uint32_t document, const char *coder, Place place);

/* A handle for the code at the end of a path from the top of a code tree. A path of one step may be
 * "domain::code", or a short name. Domains are settled when the project is finished. */
uint32_t builder_code(Builder *builder, const char *const *path, size_t depth, const char *definition,
                      Place place);

/* A set of codes that serves as a domain for those of its members that no tree puts in one. */
void builder_code_group(Builder *builder, const char *name, const uint32_t *codes, size_t count, Place place);

/* A passage that a coder fixed before coding. Where coders' excerpts overlap without both having each, none
 * of the exports' excerpts is kept. */
void builder_excerpt(Builder *builder, const char *coder, uint32_t document, Range range, Place place);

typedef struct {
    const char *coder;
    uint32_t document, code; /* handles */
    bool has_range;
    Range range;        /* in the project's positions */
    const char *quote;  /* alone it places the segment; beside a range it must match; with neither, the
                           segment covers its document */
    int64_t occurrence; /* of the quote, from 1; 0 if unsaid */
    const char *round;
} SegmentDraft;

void builder_segment(Builder *builder, const SegmentDraft *draft, Place place);

/* Counts things that were not read, under a plural phrase such as "picture regions (not text)". */
void builder_skip(Builder *builder, const char *what, size_t count);

/* A sentence on how the current input was read, which `check` shows. */
void builder_remark(Builder *builder, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
