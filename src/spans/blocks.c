#include "spans/blocks.h"

#include <stdlib.h>

enum { FEWEST_PASSAGES = 10, MOST_FURTHER_CUTS = 50 };

/* Where a block ends, unless it is the last of its sheet. */
typedef struct {
    uint32_t sheet;
    int64_t position;
} Cut;

static void add_block(Blocks *blocks, Block block, int64_t copies) {
    if (copies == 0)
        return;
    blocks->at[blocks->count] = block;
    blocks->copies[blocks->count++] = (double)copies;
}

static void add_uncoded_kinds(Blocks *blocks, const Study *study, const uint32_t *coded_of_kind) {
    for (guint i = 0; i < study->kinds->len; i++) {
        SheetKind kind = g_array_index(study->kinds, SheetKind, i);
        add_block(blocks, (Block){kind.sheet, study->sheets[kind.sheet].extent},
                  kind.count - coded_of_kind[i]);
    }
}

/* The cuts are in order, and may repeat. */
static Blocks blocks_between(const Study *study, const Cut *cuts, size_t cut_count) {
    size_t room = cut_count + study->kinds->len;
    Blocks blocks = {g_new(Block, room), g_new(double, room), 0, 0};
    g_autofree uint32_t *coded_of_kind = g_new0(uint32_t, study->kinds->len);
    for (size_t i = 0; i < cut_count; i++) {
        const Sheet *sheet = &study->sheets[cuts[i].sheet];
        bool first = i == 0 || cuts[i - 1].sheet != cuts[i].sheet;
        if (!first && cuts[i - 1].position == cuts[i].position)
            continue;
        if (first)
            coded_of_kind[sheet->kind]++;
        else
            blocks.at[blocks.count - 1].range.end = cuts[i - 1].position;
        Range range = {first ? sheet->extent.start : cuts[i - 1].position, sheet->extent.end};
        add_block(&blocks, (Block){cuts[i].sheet, range}, 1);
    }
    blocks.coded_count = blocks.count;
    add_uncoded_kinds(&blocks, study, coded_of_kind);
    return blocks;
}

static Blocks blocks_of_documents(const Study *study, const Scope *scope) {
    g_autofree Cut *cuts = g_new(Cut, MIN(scope->count, study->sheet_count));
    size_t count = 0;
    for (size_t i = 0; i < scope->count; i++) {
        uint32_t sheet = scope_span(scope, i)->sheet;
        if (count == 0 || cuts[count - 1].sheet != sheet)
            cuts[count++] = (Cut){sheet, study->sheets[sheet].extent.end};
    }
    return blocks_between(study, cuts, count);
}

static size_t cut_after_chains(const Scope *scope, Cut *cuts) {
    size_t count = 0;
    for (size_t i = 0; i < scope->count; i++) {
        const Span *span = scope_span(scope, i);
        if (count > 0 && cuts[count - 1].sheet == span->sheet && span->start < cuts[count - 1].position)
            cuts[count - 1].position = MAX(cuts[count - 1].position, span->end);
        else
            cuts[count++] = (Cut){span->sheet, span->end};
    }
    return count;
}

static int compare_cuts(const void *left, const void *right) {
    const Cut *a = left, *b = right;
    if (a->sheet != b->sheet)
        return a->sheet < b->sheet ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

/* Where there are many ends, only every so many cuts: slivers of one chain are far from independent. */
static size_t cut_after_spans(const Scope *scope, Cut *cuts) {
    for (size_t i = 0; i < scope->count; i++)
        cuts[i] = (Cut){scope_span(scope, i)->sheet, scope_span(scope, i)->end};
    qsort(cuts, scope->count, sizeof *cuts, compare_cuts);
    size_t count = 0, step = (scope->count - 1) / MOST_FURTHER_CUTS + 1;
    for (size_t i = 1; i <= scope->count; i++)
        if (i % step == 0 || i == scope->count || cuts[i].sheet != cuts[i - 1].sheet)
            cuts[count++] = cuts[i - 1];
    return count;
}

/* A passage is a chain of overlapping spans with the gap before it; the last takes the tail too. Where that
 * leaves too few, the spans' ends cut further. */
static Blocks blocks_of_passages(const Study *study, const Scope *scope) {
    g_autofree Cut *cuts = g_new(Cut, scope->count + 1);
    size_t count = cut_after_chains(scope, cuts);
    return blocks_between(study, cuts, count < FEWEST_PASSAGES ? cut_after_spans(scope, cuts) : count);
}

/* Excerpts were cut before the coding, so each is a block, coded or not, and their order does not matter. */
static Blocks blocks_of_excerpts(const Study *study, const Scope *scope) {
    size_t room = scope->count + study->sheet_count;
    Blocks blocks = {g_new(Block, room), g_new(double, room), 0, 0};
    g_autofree int64_t *coded = g_new0(int64_t, study->sheet_count);
    for (size_t i = 0; i < scope->count; i++) {
        const Span *span = scope_span(scope, i), *before = i > 0 ? scope_span(scope, i - 1) : NULL;
        if (before && before->sheet == span->sheet && before->start == span->start)
            continue;
        add_block(&blocks, (Block){span->sheet, {span->start, span->end}}, 1);
        coded[span->sheet]++;
    }
    blocks.coded_count = blocks.count;
    for (uint32_t sheet = 0; sheet < study->sheet_count; sheet++)
        add_block(&blocks, (Block){sheet, {0, 1}}, range_size(study->sheets[sheet].extent) - coded[sheet]);
    return blocks;
}

Blocks blocks_new(const Study *study, const Scope *scope, BlockKind kind) {
    if (kind == BLOCKS_DOCUMENTS)
        return blocks_of_documents(study, scope);
    return kind == BLOCKS_EXCERPTS ? blocks_of_excerpts(study, scope) : blocks_of_passages(study, scope);
}

void blocks_clear(Blocks *blocks) {
    g_free(blocks->at);
    g_free(blocks->copies);
}

static bool ends_by(const Block *block, uint32_t sheet, int64_t position) {
    return block->sheet < sheet || (block->sheet == sheet && block->range.end <= position);
}

/* The block wanted is mostly the next one, so the steps start small and double. */
size_t blocks_find(const Blocks *blocks, size_t from, uint32_t sheet, int64_t position) {
    for (size_t step = 1; ends_by(&blocks->at[from], sheet, position); step *= 2) {
        if (from + step >= blocks->coded_count || !ends_by(&blocks->at[from + step], sheet, position))
            step = 1;
        from += step;
    }
    return from;
}
