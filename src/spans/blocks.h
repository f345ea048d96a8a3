/* The stretches of material that an interval treats as independent: documents, or passages of them. */
#ifndef COINCIDE_SPANS_BLOCKS_H
#define COINCIDE_SPANS_BLOCKS_H

#include "spans/scope.h"

typedef struct {
    uint32_t sheet;
    Range range;
} Block;

/* First the blocks of sheets that hold a span of the scope, in order. Then one for each kind of the other
 * sheets, with its number of copies, so that a rare code does not pay for every document. */
typedef struct {
    Block *at;
    double *copies;
    size_t count, coded_count;
} Blocks;

Blocks blocks_of_documents(const Study *study, const Scope *scope);

/* A passage is a chain of overlapping spans with the gap before it; the last takes the tail too. Where that
 * leaves under ten, every span's end cuts one. */
Blocks blocks_of_passages(const Study *study, const Scope *scope);

void blocks_clear(Blocks *blocks);

/* The block that holds a coded position, looking from block `from` on. */
size_t blocks_find(const Blocks *blocks, size_t from, uint32_t sheet, int64_t position);

#endif
