/* What a .qde or .qdc says, before any vendor's rules are applied. Its parts refer to each other by GUID in
 * any order, so it is gathered whole. */
#ifndef COINCIDE_READ_REFI_PROJECT_H
#define COINCIDE_READ_REFI_PROJECT_H

#include "read/reading.h"
#include "read/xml.h"

/* What a GUID stands for. The fields below that are called ids index these. */
typedef struct {
    const char *user; /* the name of a user, else NULL */
    uint32_t code;    /* in `codes`, else NO_ID */
    int64_t position; /* of a transcript's SyncPoint, if it `has_position` */
    bool is_case, has_position;
} RefiEntity;

typedef struct {
    const char *name, *definition;
    uint32_t id, parent, line; /* the parent is in `codes`, before its children, or NO_ID */
} RefiCode;

typedef struct {
    const char *name;
    GArray *code_ids;
    uint32_t line;
} RefiSet;

typedef struct {
    Range offsets;
    uint32_t code_id, user_id, selector_id; /* who made the Coding, and who its selection; either NO_ID */
    uint32_t line;
    bool is_whole; /* it stands directly under its source */
} RefiCoding;

typedef struct {
    const char *name, *text_path, *content; /* the last two may be NULL */
    bool is_picture;
    uint32_t line;
    GArray *codings; /* of RefiCoding */
} RefiSource;

typedef struct {
    const char *origin;
    Names *guids;
    GArray *entities, *codes, *sets, *sources;
    GStringChunk *strings;
} RefiProject;

/* `parse` streams the XML of `from` through the handlers. NULL after recording an error. */
RefiProject *refi_project_read(const Reading *reading,
                               bool (*parse)(void *from, const XmlHandlers *handlers, void *data),
                               void *from);
void refi_project_free(RefiProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RefiProject, refi_project_free)

#endif
