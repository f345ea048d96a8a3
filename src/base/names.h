/* Interned names, numbered from 0 in order of arrival, and the matching of names as people type them. */
#ifndef COINCIDE_BASE_NAMES_H
#define COINCIDE_BASE_NAMES_H

#include <glib.h>
#include <stdint.h>

#define NO_ID UINT32_MAX

typedef struct Names Names;

Names *names_new(void);
Names *names_ref(Names *names);
void names_unref(Names *names); /* takes NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_unref)

uint32_t names_count(const Names *names);
const char *names_at(const Names *names, uint32_t id);

/* The id of exactly this name, which is copied in if it is new. */
uint32_t names_add(Names *names, const char *name);

/* The id of exactly this name, or NO_ID. */
uint32_t names_find(const Names *names, const char *name);

/* The id of this name, or of the only one that differs from it just in letter case, outer spaces or
 * Unicode normal form; else NO_ID. */
uint32_t names_match(Names *names, const char *name);

/* The name that a mistyped one most likely meant, or NULL where none is close. */
const char *names_suggest(const Names *names, const char *typed);
const char *name_nearest(const char *typed, const char *const *candidates, size_t count);

/* A new string without the white space at either end, no-break spaces included. */
char *name_trim(const char *name);

/* A new string that is equal for names that differ only in case, outer spaces or normal form. */
char *name_fold(const char *name);

/* For qsort and its like, on arrays of ids and of strings. */
int id_compare(const void *left, const void *right);
int name_compare(const void *left, const void *right);

#endif
