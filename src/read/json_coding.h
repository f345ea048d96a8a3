/* The spans and labels in one record of JSON Lines, under any tool's keys. */
#ifndef COINCIDE_READ_JSON_CODING_H
#define COINCIDE_READ_JSON_CODING_H

#include "read/tasks.h"

typedef struct {
    Tasks *tasks;
    bool is_shared; /* the file may hold several users' spans */
    json_t *user;   /* that the file's first span names; the caller releases it */
} JsonCoding;

/* Whether the record has a key that holds coding, if only an empty list. */
bool json_coding_has_key(const json_t *record);

/* Adds them to the current task. */
void json_coding_read(JsonCoding *coding, const json_t *record);

/* Records an error for spans that stand where they are not looked for, and would pass for nothing found. */
void json_coding_refuse_strays(const JsonCoding *coding, json_t *record);

#endif
