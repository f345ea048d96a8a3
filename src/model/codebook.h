/* A project's codes and domains. Shared by reference, so that selecting documents copies none of them. */
#ifndef COINCIDE_MODEL_CODEBOOK_H
#define COINCIDE_MODEL_CODEBOOK_H

#include "model/project.h"

struct Codebook {
    Names *code_names, *domain_names, *short_names;
    GArray *codes, *domains; /* of Code and of Domain */
    GArray *code_of_short;   /* for each short name its code, or NO_ID where several have it */
    GPtrArray *pool;
};

Codebook *codebook_new(void);
Codebook *codebook_ref(Codebook *codebook);
void codebook_unref(Codebook *codebook); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Codebook, codebook_unref)

/* Each gives the id of exactly that name, adding it if it is new. The first definition given is kept. */
uint32_t codebook_add_domain(Codebook *codebook, const char *name, const char *definition, bool exclusive);
uint32_t codebook_add_code(Codebook *codebook, uint32_t domain, const char *short_name,
                           const char *definition);

/* The code with this short name if only one has it, or with this full or short name; else NO_ID. */
uint32_t codebook_find_short(const Codebook *codebook, const char *name);
uint32_t codebook_find(const Codebook *codebook, const char *name);

/* The name that a mistyped one most likely meant, or NULL. */
const char *codebook_suggest(const Codebook *codebook, const char *typed);

/* Where several codes have this short name, their full names as a new phrase; else NULL. */
char *codebook_namesakes(const Codebook *codebook, const char *name);

/* A copy in the project's order: domain by domain, then the codes in none. A code whose entry in `map` is
 * NO_ID is left out, as is a domain that loses all its codes; the other entries become the new ids.
 * `keep_empty` keeps the domains that had no code to lose. */
Codebook *codebook_ordered(const Codebook *codebook, uint32_t *map, bool keep_empty);

/* Makes it the project's, which takes over the reference. Call it again after adding to the codebook. */
void codebook_install(Codebook *codebook, Project *project);

/* Splits "domain::code" into two new strings. Without such a prefix, `*domain` is NULL. */
char *code_name_split(const char *name, char **domain);
char *code_name_join(const char *domain, const char *short_name); /* `domain` may be NULL */

#endif
