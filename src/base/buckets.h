/* Indices grouped by a small key, in linear time and keeping their order. */
#ifndef COINCIDE_BASE_BUCKETS_H
#define COINCIDE_BASE_BUCKETS_H

#include <stddef.h>
#include <stdint.h>

/* The records with key k are order[first[k]] up to order[first[k + 1]]. */
typedef struct {
    uint32_t *order, *first;
} Buckets;

/* Record i has its uint32_t key `i * stride` bytes after `first_key`. A `rekey` table, if given, turns each
 * key into another. Keys from `key_count` up are left out. */
Buckets buckets_new(const uint32_t *first_key, size_t stride, size_t count, const uint32_t *rekey,
                    uint32_t key_count);
void buckets_clear(Buckets *buckets);

#endif
