/* The builder's insides. Until the project is finished, a segment holds handles: indexes into the mentions
 * of its own input. So a name is resolved once, however often it is used, and may be declared after use. */
#ifndef COINCIDE_MODEL_DRAFT_H
#define COINCIDE_MODEL_DRAFT_H

#include "model/declare.h"

#define IGNORED (NO_ID - 1)

enum { MOST_ELABORATED = 60 }; /* a few more problems than are shown */

/* A name as one input has it. */
typedef struct {
    const char *name;
    Place place;           /* of its first use */
    uint32_t id;           /* what it turned out to mean; NO_ID for nothing, or IGNORED */
    bool used;             /* by something that is not ignored */
    const char *complaint; /* once it has been reported as unknown */
    union {
        struct { /* a document */
            Text *text;
            DocumentMatch match;
            uint16_t round; /* that this input's own declaration gives it */
        };
        struct {                        /* a code */
            const char *parent, *below; /* the top of its tree, and its path from there */
            const char *leaf, *definition;
            bool has_children;
        };
    };
} Mention;

typedef struct {
    GHashTable *by_name; /* name -> handle + 1 */
    GArray *all;         /* of Mention */
} Mentions;

typedef struct {
    uint32_t document, coder;
} Readership;

struct Source {
    const char *path, *coder;
    uint16_t round; /* a handle */
    const Source *parent;
    bool is_export;
    ReadBy read_by;
    bool declares[KIND_COUNT];
    Mentions mentions[KIND_COUNT];
    GArray *declarations, *documents; /* of Declaration and of DocumentDraft */
    GArray *readings;
    Names *excerpt_names;
    GArray *excerpts; /* for each of those names, its index in the builder's excerpts */
};

typedef enum { PLACED_BY_RANGE, PLACED_BY_QUOTE, PLACED_BY_BOTH, PLACED_BY_EXCERPT, PLACED_ON_ALL } Placing;

typedef struct {
    unsigned column : 29, placing : 3;
} DraftNote;

/* The quote of a draft, or the name of its excerpt. */
typedef struct {
    const char *text;
    uint32_t draft, occurrence;
} DraftWords;

/* Segments or excerpts. One that is at fault or ignored gets NO_ID as its document. */
typedef struct {
    GArray *segments, *notes; /* side by side */
    GArray *quotes, *excerpt_names;
} Drafts;

/* Names that stand for ids, matched as people type them. */
typedef struct {
    Names *names;
    GArray *ids;
} Aliases;

/* What the builder knows of a document beyond what the project keeps. */
typedef struct {
    const char *text_from;   /* the file that gave its text or length */
    const Source *stated_by; /* the outermost project that gave its read_by */
    bool unreadable;         /* its text was at fault, so faults that follow from that go unsaid */
} DocumentNote;

struct Builder {
    Problems *problems;
    Project *project;
    GStringChunk *strings;
    GPtrArray *sources;
    Source *source; /* the current one */
    const Source *parent;
    GArray *origins;
    Drafts segments, excerpts;
    GPtrArray *excerpt_names; /* beside `excerpts`; NULL for an export's */
    Names *ignored[KIND_COUNT];
    Aliases aliases[KIND_COUNT];
    Aliases groups; /* a code's name -> the set that it is in, among group_names */
    Names *group_names;
    Aliases text_names; /* a declared document's name -> its text, among `texts` */
    GPtrArray *texts;
    GArray *document_notes;
    uint32_t document_room;
    Names *declared_domains;
    ReadBy forced_read_by;
    bool over_limit;
    Account account;
};

static inline Mention *source_mention(const Source *source, Kind kind, uint32_t handle) {
    return &g_array_index(source->mentions[kind].all, Mention, handle);
}

static inline uint32_t source_mention_count(const Source *source, Kind kind) {
    return source->mentions[kind].all->len;
}

static inline Source *builder_source_of(const Builder *builder, const Segment *draft) {
    return g_ptr_array_index(builder->sources, g_array_index(builder->origins, Origin, draft->source).input);
}

static inline DocumentNote *builder_note_on(const Builder *builder, uint32_t document) {
    return &g_array_index(builder->document_notes, DocumentNote, document);
}

/* source.c */
Source *source_new(void);
void source_free(Source *source);
uint32_t source_add_mention(Source *source, Kind kind, const char *name, Place place);
uint32_t source_handle(const Source *source, Kind kind, const char *name); /* or NO_ID */
bool source_has_codebook(const Source *source);
bool source_is_typed(const Source *source); /* a project file or a table, where a name may be mistyped */
bool source_is_held_to_list(const Source *source, Kind kind);
const Source *source_outermost(const Source *source);

/* builder.c */
const char *builder_keep(Builder *builder, const char *text); /* a copy that lasts as the builder does */
Place builder_place_of(const Builder *builder, const Drafts *drafts, size_t index);

/* Whether a further error is likely to be shown, and so repays a search for its cause. */
bool builder_can_elaborate(const Builder *builder);

/* resolve_names.c */
void aliases_add(Aliases *aliases, const char *name, uint32_t id);
uint32_t aliases_find(const Aliases *aliases, const char *name);
bool builder_ignores(const Builder *builder, Kind kind, const char *name);
void builder_add_aliases(Builder *builder, const Declaration *declaration, uint32_t id);

/* The id of exactly this name, or of one among the first `loose` that names_match takes for it. */
uint32_t names_match_among(Names *names, const char *name, uint32_t loose);

/* The id that a handle means. An unknown name is reported at `place`, or where it was first used. */
uint32_t builder_meaning(Builder *builder, const Source *source, Kind kind, uint32_t handle, Place place);

/* resolve_codes.c */
bool builder_ignores_code(const Builder *builder, uint32_t id);

/* The steps of builder_finish, in order. */
void resolve_ignored(Builder *builder);
void resolve_coders_and_rounds(Builder *builder);
void resolve_codes(Builder *builder);
void resolve_documents(Builder *builder);
void place_excerpts(Builder *builder);
void place_segments(Builder *builder);
void settle_readers(Builder *builder);

/* place_quotes.c: places or checks the drafts that have a quote, once their documents are resolved. */
void place_quotes(Builder *builder, Drafts *drafts);

#endif
