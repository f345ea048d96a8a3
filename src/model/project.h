/* A project: who put which code on which passage. Immutable once built; ids index its arrays. */
#ifndef COINCIDE_MODEL_PROJECT_H
#define COINCIDE_MODEL_PROJECT_H

#include "base/names.h"
#include "base/problems.h"
#include "base/text.h"

#define UNKNOWN_LENGTH INT64_C(-1)

typedef struct {
    int64_t start, end; /* the end is excluded */
} Range;

typedef struct {
    uint32_t *ids; /* ascending */
    uint32_t count;
} IdList;

/* One code on one range by one coder, as read. */
typedef struct {
    int64_t start, end; /* 0 and 0 for the whole of a document of unknown length; else start < end */
    uint32_t document, coder, code;
    uint32_t line;   /* where it was read, with `source` */
    uint32_t source; /* in Project.origins */
    uint16_t round;  /* NO_ROUND if it has none */
    bool whole;      /* it was given no range, and covers its document */
} Segment;

#define NO_ROUND UINT16_MAX

/* A document as it was coded in one round. */
typedef struct {
    uint16_t round;
    const Segment *segments; /* by start, end, coder, code; exact repeats stand side by side */
    size_t segment_count;
    IdList coders;           /* those with a segment in it, counting segments that `select` took away */
    const Range *unselected; /* ranges marked only by segments that `select` took away, in order */
    size_t unselected_count;
} Pass;

typedef struct {
    const char *name; /* NULL where an export gave it none */
    Range range;
} Excerpt;

typedef struct {
    Text *text;       /* NULL if it has none */
    const char *file; /* that the project file named for the text, or NULL */
    uint16_t round;   /* of the segments that name none */
    int64_t length;   /* or UNKNOWN_LENGTH */
    bool has_range;
    Range range; /* the part that was double-coded */
    bool has_read_by;
    bool read_by_stated; /* in a project file, so that no one else may have a segment in it */
    IdList read_by, in_progress;
    const Range *excerpts; /* the declared ones: distinct, by start then end */
    size_t excerpt_count;
    const Excerpt *named_excerpts; /* the same, once under each of their names */
    size_t named_excerpt_count;
    const Pass *passes; /* at least one, even without segments; the earliest round first */
    uint32_t pass_count;
} Document;

typedef struct {
    const char *short_name, *definition; /* the definition may be NULL */
    uint32_t domain;                     /* NO_ID for a code in no domain */
} Code;

typedef struct {
    const char *definition;
    bool exclusive;
    IdList codes;
} Domain;

typedef enum { READ_BY_UNSAID, READ_BY_ALL, READ_BY_CODED } ReadBy;

extern const char *const READ_BY_WORDS[]; /* NULL, "all", "coded", NULL */

typedef enum { KIND_CODER, KIND_DOMAIN, KIND_CODE, KIND_DOCUMENT, KIND_ROUND, KIND_COUNT } Kind;

extern const char *const KIND_WORDS[]; /* "coder", "domain"... and then NULL */

/* A file that segments were read from. One input can have many. */
typedef struct {
    const char *file;
    uint32_t input;
} Origin;

typedef struct Codebook Codebook;

typedef struct {
    Names *coder_names, *domain_names, *document_names, *round_names; /* each in the project's order */
    Names *code_names;                                                /* full names: domain::code */
    Code *codes;
    Domain *domains;
    Document *documents;
    Segment *segments; /* by document, then pass */
    size_t segment_count;
    ReadBy read_by;
    bool has_excerpts;         /* it declares some */
    bool all_on_excerpts;      /* it declares some, and every segment lies exactly on one */
    bool all_whole;            /* it has segments, and none has a range */
    bool declares[KIND_COUNT]; /* a list was declared, so a name outside it is a mistake */
    const Origin *origins;
    uint32_t origin_count;
    Codebook *codebook;           /* holds the codes, the domains and their names */
    GPtrArray *pool, *input_pool; /* the project's own memory, and what it shares with its selections */
} Project;

/* Hands memory from g_malloc to a pool, and returns it. */
void *pool_keep(GPtrArray *pool, void *memory);

bool ids_contain(IdList list, uint32_t id);
bool ids_include(IdList list, IdList others);

/* A copy in the pool of an array of uint32_t, which is first sorted and rid of repeats. */
IdList ids_settle(GPtrArray *pool, GArray *ids);

void project_free(Project *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Project, project_free)

/* Who read all of a pass, those still in progress left out: ascending ids in `readers`, which has room for
 * every coder; returns how many. `read_by` overrides the project's own unless it is READ_BY_UNSAID. Where
 * nothing says who read it, `*unsaid` is set and every coder is listed: the caller must then refuse if one
 * that matters is not among `pass->coders`. */
uint32_t project_readers(const Project *project, const Document *document, const Pass *pass, ReadBy read_by,
                         uint32_t *readers, bool *unsaid);

Names *project_names(const Project *project, Kind kind);

/* The id that a name means as people type it, a code's short name included; else NO_ID. */
uint32_t project_find(const Project *project, Kind kind, const char *name);

/* For a name that project_find refused: a new message that says so, and what was probably meant. */
char *project_not_found(const Project *project, Kind kind, const char *name);

/* Calls `visit` for each segment that overlaps an earlier one in which its coder used another code of the
 * same exclusive domain. */
void project_overlaps(const Project *project,
                      void (*visit)(const Segment *earlier, const Segment *later, void *data), void *data);

#endif
