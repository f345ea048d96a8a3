/* A project narrowed to some coders, codes and documents, and laid out in positions of one unit. Every
 * measure on coded segments starts from one. */
#ifndef COINCIDE_SPANS_STUDY_H
#define COINCIDE_SPANS_STUDY_H

#include "model/project.h"

typedef enum { UNIT_CHARACTER, UNIT_WORD, UNIT_LINE, UNIT_PARAGRAPH, UNIT_EXCERPT, UNIT_DOCUMENT } Unit;

/* A list whose `ids` is NULL selects everything. */
typedef struct {
    IdList coders, codes, documents;
    uint32_t round; /* NO_ID: for each document, its latest round with two of the chosen readers */
    ReadBy read_by; /* overrides the project's */
    Unit unit;
} Selection;

typedef struct {
    int64_t start, end; /* characters of the document, or its items numbered from 0 */
    uint32_t code;
    uint32_t sheet;
    uint32_t reader; /* an index into its sheet's readers */
} Span;

/* A document that two or more of the chosen coders read. */
typedef struct {
    uint32_t document;
    uint16_t round;
    bool size_known;
    Range extent;   /* the positions analysed; without a known size, up to the last one coded */
    IdList readers; /* coder ids */
    size_t first_span, span_count;
    uint32_t team; /* the same for sheets with the same readers */
    uint32_t kind; /* the same for sheets of one team and size, which are alike wherever nothing is coded */
} Sheet;

typedef struct {
    uint32_t sheet, count; /* the first sheet of the kind, and how many there are */
} SheetKind;

/* What the study leaves out. */
typedef struct {
    size_t single_reader;  /* documents that fewer than two of the chosen coders read */
    size_t earlier_rounds; /* passes over a document that a later one replaces */
    size_t off_excerpt;    /* segments that lie on no excerpt, where excerpts are counted */
    size_t out_of_range;   /* segments wholly outside their document's `range` */
} LeftOut;

typedef struct {
    const Project *project;
    Unit unit;
    Sheet *sheets;
    uint32_t sheet_count;
    Span *spans; /* by sheet, then start; by character, exact repeats are dropped */
    size_t span_count;
    uint32_t most_readers;
    uint32_t unsized_count;  /* sheets of unknown size */
    uint32_t complete_count; /* sheets that all the chosen coders read */
    bool *code_chosen;       /* by code */
    bool unplaced; /* some segments have no position in this unit: they lack the text or length for it */
    LeftOut left_out;
    uint32_t coder_count; /* the chosen ones, whether or not they read anything */
    GArray *teams;        /* of IdList */
    GArray *kinds;        /* of SheetKind */
} Study;

/* NULL, with `*error` set to a message to free, where it is not known who read a document. */
Study *study_new(const Project *project, const Selection *selection, char **error);
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

/* The characters of each of a sheet's items, as a new array of Range. Empty by character, or without text. */
GArray *study_items(const Study *study, const Sheet *sheet);

static inline int64_t range_size(Range range) {
    return range.end - range.start;
}

#endif
