/* The stretches of material that an interval treats as independent: documents, or passages of them. */
#ifndef COINCIDE_SPANS_BLOCKS_H
#define COINCIDE_SPANS_BLOCKS_H

#include "spans/scope.h"

typedef struct {
    uint32_t sheet;
    Range range;
} Block;

/* First the blocks that hold a span of the scope, in order. Then one for each kind of the other
 * blocks, with its number of copies, so that a rare code does not pay for every document. */
typedef struct {
    Block *at;
    double *copies;
    size_t count, coded_count;
} Blocks;

typedef enum { BLOCKS_DOCUMENTS, BLOCKS_PASSAGES, BLOCKS_EXCERPTS } BlockKind;

Blocks blocks_new(const Study *study, const Scope *scope, BlockKind kind);
void blocks_clear(Blocks *blocks);

/* The block that holds a coded position, looking from block `from` on. */
size_t blocks_find(const Blocks *blocks, size_t from, uint32_t sheet, int64_t position);

#endif
