/* When two spellings mean one value: `1` and `1.0`, `Yes` and `yes`, `a|b` and `b|a`. */
#ifndef COINCIDE_RATINGS_MEANING_H
#define COINCIDE_RATINGS_MEANING_H

#include "ratings/scale.h"

typedef struct {
    double number;   /* NaN unless it is one */
    const char *key; /* for anything else, text that is equal for equal values */
} Meaning;

/* What the user has said of the spellings, ready for looking them up. */
typedef struct {
    const Ratings *ratings;
    Names *declared;           /* NULL where no values are */
    GHashTable *declared_keys; /* key -> the first declared value with it, plus 1 */
    Names *missing;            /* keys */
    GArray *missing_numbers;   /* of double */
    GStringChunk *strings;
} Lexicon;

void lexicon_init(Lexicon *lexicon, const Ratings *ratings, const ScaleOptions *options);
void lexicon_clear(Lexicon *lexicon);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lexicon, lexicon_clear)

/* The meaning of one word or number. Its key lives as long as the lexicon. */
Meaning lexicon_read(const Lexicon *lexicon, const char *text);

/* The meaning of a set. `*stray` is set to a label of it that is not among those declared, if any is. */
Meaning lexicon_read_set(const Lexicon *lexicon, const char *text, const char **stray);

/* The index of the declared value that this is, or NO_ID. */
uint32_t lexicon_find(const Lexicon *lexicon, const char *text);

bool lexicon_is_missing(const Lexicon *lexicon, Meaning meaning);

/* A new string that is equal for words that differ only in case, spacing, Unicode form or a closing full
 * stop. */
char *meaning_fold(const char *text);

/* Whether this is one of the usual ways to write "no rating". */
bool meaning_is_usually_missing(const char *text);

/* Numbers in order, then the rest by key. */
int meaning_compare(Meaning a, Meaning b);

#endif
