/* The builder as the project file and the loader see it: what only a project can declare, and how a build
 * starts and ends. Calls may come in any order within one input. */
#ifndef COINCIDE_MODEL_DECLARE_H
#define COINCIDE_MODEL_DECLARE_H

#include "model/builder.h"

typedef struct Source Source;

/* `read_by`, unless it is READ_BY_UNSAID, overrides every input's. */
Builder *builder_new(ReadBy read_by, bool discreet);
void builder_free(Builder *builder);

/* Starts a project file. */
const Source *builder_begin_project(Builder *builder, const Input *input);

/* Makes the first and only input, just begun, start from everything in `base`. */
void builder_extend(Builder *builder, const Project *base);

/* The inputs begun from now on are among this project's `sources`, and so are held to its lists. */
void builder_set_parent(Builder *builder, const Source *project);

/* A handle for a name that is used, and may be declared later or never: a coder, code, document or round. */
uint32_t builder_mention(Builder *builder, Kind kind, const char *name, Place place);

typedef struct {
    Kind kind; /* any but KIND_DOCUMENT */
    const char *name, *definition;
    const char *domain; /* of a code */
    bool overlapping;   /* a domain that is not exclusive */
    GPtrArray *aliases; /* of strings; may be NULL */
    Place place;
} Declaration;

void builder_declare(Builder *builder, const Declaration *declaration);

/* What a document held in one round before `select` or `remove` took segments away. */
typedef struct {
    uint32_t round; /* a handle, or NO_ID for the round that a segment without one would get */
    GArray *coders; /* of handles; may be NULL */
    GArray *ranges; /* of Range */
} PassDraft;

typedef struct {
    const char *name, *file, *round;
    Text *text;
    int64_t length;
    bool has_range;
    Range range;
    GArray *read_by, *in_progress; /* of handles for coders; NULL where it does not say */
    GArray *before_edits;          /* of PassDraft, which it frees; may be NULL */
    Place place;
} DocumentDraft;

/* Gives up the draft's references to its text and its lists. */
void document_draft_clear(DocumentDraft *draft);

/* Takes its own references to the text and the lists. */
void builder_declare_document(Builder *builder, const DocumentDraft *draft);

/* An excerpt is placed as a segment is; the draft's coder may be NULL, and its code and round are not used.
 */
void builder_declare_excerpt(Builder *builder, const char *name, const SegmentDraft *draft, Place place);

/* A segment that lies on an excerpt of the same input. The draft's document may be NO_ID. */
void builder_segment_on(Builder *builder, const SegmentDraft *draft, const char *excerpt, Place place);

void builder_ignore(Builder *builder, Kind kind, const char *name);
void builder_read_by(Builder *builder, ReadBy read_by, Place place);

/* Settles everything. Where there are errors, the project holds what could be read. Call it once.
 * NULL if the work was stopped. */
Project *builder_finish(Builder *builder);

typedef struct {
    const char *file, *text;
} Remark;

/* How the inputs were read. It lives as long as the builder. */
typedef struct {
    Names *formats, *skipped;
    GArray *skipped_counts;  /* of size_t, one for each of `skipped` */
    GArray *remarks;         /* of Remark */
    bool read_by_is_default; /* the project's read_by is its exports' default */
} Account;

const Account *builder_account(const Builder *builder);

#endif
