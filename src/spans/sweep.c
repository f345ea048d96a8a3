#include "spans/sweep.h"

#include "base/work.h"
#include "spans/endings.h"

/* A code's spans lie scattered among the others, so the next few are fetched early. */
enum { LOOK_AHEAD = 8 };

/* What a stretch has in one block. A unit's squared weight is shared among its blocks in proportion, so
 * those parts wait until the unit's whole weight is known. */
typedef struct {
    uint32_t block, previous;
    int64_t length, shared, shared_squared;
} Part;

typedef struct {
    Ledger *ledger;
    const PieceWatcher *watcher;
    Front front;
    Endings endings;
    GArray *parts;
    Clock now;
    size_t block;
    uint32_t sheet;
    int64_t readers;
    double pair_weight, per_reader;
} Sweep;

/* The stretch since it was last entered. */
static Part take_part(Sweep *sweep, Stretch *stretch) {
    Clock from = stretch->entered, to = sweep->now;
    stretch->entered = to;
    return (Part){sweep->block, stretch->last_part, to.position - from.position, to.shared - from.shared,
                  to.shared_squared - from.shared_squared};
}

static void defer_part(Sweep *sweep, Stretch *stretch, Part part) {
    if (part.length == 0)
        return;
    g_array_append_val(sweep->parts, part);
    stretch->last_part = sweep->parts->len;
}

static const Part *earlier_part(const Sweep *sweep, const Part *part) {
    return part->previous ? &g_array_index(sweep->parts, Part, part->previous - 1) : NULL;
}

/* Under the characters variant each position is a unit of its own. */
static double length_squares(const Sweep *sweep, const Stretch *stretch, const Part *part) {
    const Ledger *ledger = sweep->ledger;
    int64_t whole =
        ledger->variant == VARIANT_CHARACTERS ? 1 : sweep->now.position - stretch->opened.position;
    return (double)whole * (double)part->length * ledger->scale * ledger->scale;
}

static double shared_squares(const Sweep *sweep, const Stretch *stretch, const Part *part) {
    double squares = sweep->ledger->variant == VARIANT_CHARACTERS
                         ? (double)part->shared_squared
                         : (double)(sweep->now.shared - stretch->opened.shared) * (double)part->shared;
    return squares * sweep->pair_weight * sweep->pair_weight;
}

/* Two open units have been together since the later of their last entries. Entering one moves its entry to
 * now, so each pair is counted once. */
static void enter_shared_masses(Sweep *sweep, const OpenUnit *unit) {
    const OpenUnit *other = sweep->front.readers[unit->reader].units;
    for (; other; other = other->next_of_reader) {
        int64_t together =
            sweep->now.shared - MAX(unit->stretch.entered.shared, other->stretch.entered.shared);
        masses_add(sweep->ledger->shared, sweep->block, unit->label, other->label,
                   (double)together * sweep->pair_weight);
    }
}

static void enter_label_term(Sweep *sweep, const OpenUnit *unit) {
    Clock from = unit->stretch.entered;
    int64_t together = 0;
    for (const OpenUnit *other = sweep->front.by_label[unit->label]; other; other = other->next_of_label)
        if (other != unit)
            together += sweep->now.position - MAX(from.position, other->stretch.entered.position);
    LabelTerm term = {sweep->block, unit->label,
                      (double)(sweep->now.shared - from.shared) * sweep->pair_weight,
                      2 * (double)together * sweep->pair_weight, 0};
    g_array_append_val(sweep->ledger->label_terms, term);
}

static Part enter_unit(Sweep *sweep, OpenUnit *unit) {
    Ledger *ledger = sweep->ledger;
    double length = (double)(sweep->now.position - unit->stretch.entered.position);
    if (length > 0) {
        if (ledger->covers)
            g_array_append_vals(ledger->covers, &(Cover){sweep->block, unit->label, unit->reader, length}, 1);
        if (ledger->coded)
            masses_add(ledger->coded, sweep->block, unit->label, unit->label, length * ledger->scale);
        if (ledger->shared && sweep->now.shared > unit->stretch.entered.shared)
            enter_shared_masses(sweep, unit);
        if (ledger->label_terms)
            enter_label_term(sweep, unit);
    }
    return take_part(sweep, &unit->stretch);
}

static void close_run(Sweep *sweep, Stretch *run) {
    Ledger *ledger = sweep->ledger;
    Part last = take_part(sweep, run);
    for (const Part *part = &last; part; part = earlier_part(sweep, part))
        ledger->sums[part->block][SUM_RUN_SQUARES] += length_squares(sweep, run, part);
    if (ledger->study->unit != UNIT_CHARACTER) {
        ledger->basis.marks += (double)(sweep->now.position - run->opened.position) * sweep->per_reader;
        ledger->basis.shared_marks += (double)(sweep->now.twice - run->opened.twice) * sweep->per_reader;
    }
}

static void close_unit(Sweep *sweep, OpenUnit *unit) {
    Ledger *ledger = sweep->ledger;
    Part last = enter_unit(sweep, unit);
    for (const Part *part = &last; part; part = earlier_part(sweep, part)) {
        double squares = shared_squares(sweep, &unit->stretch, part);
        ledger->sums[part->block][SUM_UNIT_SQUARES] += length_squares(sweep, &unit->stretch, part);
        ledger->sums[part->block][SUM_SHARED_SQUARES] += squares;
        if (ledger->label_terms)
            g_array_append_vals(ledger->label_terms, &(LabelTerm){part->block, unit->label, 0, 0, squares},
                                1);
    }
    if (ledger->label_terms && ledger->study->unit != UNIT_CHARACTER)
        ledger->shared_marks_by_label[unit->label] +=
            (double)(sweep->now.twice - unit->stretch.opened.twice) * sweep->per_reader;
    OpenReader *reader = &sweep->front.readers[unit->reader];
    front_close(&sweep->front, unit);
    if (reader->depth == 0)
        close_run(sweep, &reader->run);
}

static void leave_block(Sweep *sweep) {
    for (int64_t i = 0; i < sweep->readers; i++) {
        OpenReader *reader = &sweep->front.readers[i];
        for (OpenUnit *unit = reader->units; unit; unit = unit->next_of_reader)
            defer_part(sweep, &unit->stretch, enter_unit(sweep, unit));
        if (reader->depth > 0)
            defer_part(sweep, &reader->run, take_part(sweep, &reader->run));
    }
    sweep->block = blocks_find(&sweep->ledger->blocks, sweep->block, sweep->sheet, sweep->now.position);
}

static void add_pair_sums(const Sweep *sweep, double length) {
    const Front *front = &sweep->front;
    double *sums = sweep->ledger->sums[sweep->block];
    double by_reader = length * sweep->ledger->scale, by_pair = length * sweep->pair_weight;
    int64_t coding = front->coding, split = 2 * coding * (sweep->readers - coding);
    int64_t products = front->depth * front->depth - front->depth_squared;
    sums[SUM_CODED] += by_reader * (double)coding;
    sums[SUM_SPLIT] += by_pair * (double)split;
    sums[SUM_DECISIONS] += by_reader * (double)front->depth;
    sums[SUM_UNMATCHED] += by_pair * (double)((sweep->readers - 1) * front->depth - front->matched);
    sums[SUM_PRODUCTS] += by_pair * (double)products;
    sums[SUM_MISMATCH] += by_pair * (double)(products - front->matched_squared);
    sums[SUM_SHARED] += by_pair * (double)((coding - 1) * front->depth);
    if (sweep->ledger->wants & WANT_EQUAL_SETS) {
        int64_t equal = front_equal_pairs(front, sweep->readers);
        sums[SUM_EQUAL] += by_pair * (double)equal;
        sums[SUM_UNEQUAL] += by_pair * (double)(split + coding * (coding - 1) - equal);
    }
}

static void add_piece(Sweep *sweep, int64_t length) {
    Ledger *ledger = sweep->ledger;
    int64_t others = sweep->front.coding - 1, twice = others > 0 ? length : 0;
    add_pair_sums(sweep, (double)length);
    ledger->overlapping |= sweep->front.depth > sweep->front.coding;
    ledger->basis.coded_once += (double)length;
    ledger->basis.coded_twice += (double)twice;
    sweep->now.position += length;
    sweep->now.shared += length * others;
    sweep->now.shared_squared += length * others * others;
    sweep->now.twice += twice;
    if (sweep->watcher)
        sweep->watcher->on_piece(&sweep->front, &ledger->study->sheets[sweep->sheet], (double)length,
                                 sweep->watcher->data);
}

static void advance(Sweep *sweep, int64_t position) {
    const Block *blocks = sweep->ledger->blocks.at;
    while (sweep->front.coding > 0 && sweep->now.position < position) {
        if (sweep->now.position >= blocks[sweep->block].range.end)
            leave_block(sweep);
        add_piece(sweep, MIN(position, blocks[sweep->block].range.end) - sweep->now.position);
    }
    sweep->now.position = position;
}

static void count_segment(Sweep *sweep, uint32_t label, bool shared) {
    Ledger *ledger = sweep->ledger;
    ledger->basis.marks += sweep->per_reader;
    ledger->basis.shared_marks += shared * sweep->per_reader;
    if (ledger->label_terms)
        ledger->shared_marks_by_label[label] += shared * sweep->per_reader;
}

static void end_spans_before(Sweep *sweep, int64_t position) {
    while (sweep->endings.count > 0 && sweep->endings.heap[0].position < position) {
        Ending ending = endings_pop(&sweep->endings);
        advance(sweep, ending.position);
        if (sweep->ledger->study->unit == UNIT_CHARACTER)
            count_segment(sweep, ending.unit->label, sweep->now.twice > ending.twice_at_start);
        if (--ending.unit->spans == 0)
            close_unit(sweep, ending.unit);
    }
}

/* A span that starts while its reader still has the label joins that unit. ATLAS.ti joins abutting spans
 * too, so under its variant the spans that end at a position outlast those that start there. */
static void start_span(Sweep *sweep, const Span *span, uint32_t label) {
    end_spans_before(sweep, span->start + (sweep->ledger->variant != VARIANT_ATLASTI));
    advance(sweep, span->start);
    OpenUnit *unit = front_find(&sweep->front, span->reader, label);
    if (!unit) {
        OpenReader *reader = &sweep->front.readers[span->reader];
        unit = front_open(&sweep->front, span->reader, label);
        unit->stretch = (Stretch){sweep->now, sweep->now, 0};
        if (reader->depth == 1)
            reader->run = unit->stretch;
    }
    unit->spans++;
    endings_push(&sweep->endings, (Ending){span->end, sweep->now.twice, unit});
}

static void start_sheet(Sweep *sweep, const Span *first) {
    end_spans_before(sweep, INT64_MAX);
    sweep->sheet = first->sheet;
    sweep->readers = sweep->ledger->study->sheets[first->sheet].readers.count;
    sweep->pair_weight = sweep->ledger->scale / (double)(sweep->readers - 1);
    sweep->per_reader = 1 / (double)sweep->readers;
    sweep->now = (Clock){0};
    sweep->block = blocks_find(&sweep->ledger->blocks, sweep->block, first->sheet, first->start);
    if (sweep->parts->len > 0)
        g_array_set_size(sweep->parts, 0);
}

void sweep_scope(Ledger *ledger, const Scope *scope, const PieceWatcher *watcher) {
    Sweep sweep = {.ledger = ledger,
                   .watcher = watcher,
                   .front = front_new(ledger->study->most_readers, scope->label_count),
                   .parts = g_array_new(FALSE, FALSE, sizeof(Part)),
                   .sheet = NO_ID};
    for (size_t i = 0; i < scope->count && !work_is_stopped(); i++) {
        const Span *span = scope_span(scope, i);
        __builtin_prefetch(scope_span(scope, MIN(i + LOOK_AHEAD, scope->count - 1)));
        if (span->sheet != sweep.sheet)
            start_sheet(&sweep, span);
        start_span(&sweep, span, scope_label(scope, span));
    }
    end_spans_before(&sweep, INT64_MAX);
    front_clear(&sweep.front);
    g_free(sweep.endings.heap);
    g_array_unref(sweep.parts);
}
