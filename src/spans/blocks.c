#include "spans/blocks.h"

#include <stdlib.h>

enum { FEWEST_PASSAGES = 10 };

/* Where a block ends, unless it is the last of its sheet. */
typedef struct {
    uint32_t sheet;
    int64_t position;
} Cut;

static void add_uncoded_kinds(Blocks *blocks, const Study *study, const uint32_t *coded_of_kind) {
    for (guint i = 0; i < study->kinds->len; i++) {
        SheetKind kind = g_array_index(study->kinds, SheetKind, i);
        if (kind.count == coded_of_kind[i])
            continue;
        blocks->at[blocks->count] = (Block){kind.sheet, study->sheets[kind.sheet].extent};
        blocks->copies[blocks->count++] = kind.count - coded_of_kind[i];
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
        blocks.at[blocks.count] = (Block){cuts[i].sheet, range};
        blocks.copies[blocks.count++] = 1;
    }
    blocks.coded_count = blocks.count;
    add_uncoded_kinds(&blocks, study, coded_of_kind);
    return blocks;
}

Blocks blocks_of_documents(const Study *study, const Scope *scope) {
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

static size_t cut_after_spans(const Scope *scope, Cut *cuts) {
    for (size_t i = 0; i < scope->count; i++)
        cuts[i] = (Cut){scope_span(scope, i)->sheet, scope_span(scope, i)->end};
    qsort(cuts, scope->count, sizeof *cuts, compare_cuts);
    return scope->count;
}

Blocks blocks_of_passages(const Study *study, const Scope *scope) {
    g_autofree Cut *cuts = g_new(Cut, scope->count + 1);
    size_t count = cut_after_chains(scope, cuts);
    return blocks_between(study, cuts, count < FEWEST_PASSAGES ? cut_after_spans(scope, cuts) : count);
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
