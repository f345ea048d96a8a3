/* Krippendorff's alpha for unitizing (Content Analysis, 2nd edition, 2004), on the documents that all m
 * coders read, of total length L. For one code with R units of lengths l, and gaps h:
 *
 *     Do = sum over units and other coders of (start difference)^2 + (end difference)^2 for each unit of
 *          theirs that overlaps it, or 2 l^2 if none does, divided by m (m-1) L^2
 *     De = (2/L) sum_l [(R-1)(2 l^3 - 3 l^2 + l)/3 + l^2 sum_{h >= l} (h - l + 1)] / (mL (mL-1) - sum l
 * (l-1))
 *
 * Over several codes, alpha is 1 - sum Do / sum De. */
#include "spans/measure.h"

typedef struct {
    Range range;
    uint32_t sheet, reader;
    uint32_t met; /* how many other coders have a unit that overlaps it */
} Joined;

/* Some gaps of one length. A negative number takes back gaps that were counted in bulk. */
typedef struct {
    int64_t length, number;
} Gaps;

typedef struct {
    const Study *study;
    double total;   /* L */
    GArray *units;  /* of Joined, by sheet and start */
    GArray *gaps;   /* of Gaps */
    size_t *latest; /* by reader: 1 + the index of their last unit so far, or 0 */
    double segments;
} Continuum;

static bool read_by_all(const Study *study, uint32_t sheet) {
    return study->sheets[sheet].readers.count == study->coder_count;
}

static Joined *latest_unit(const Continuum *continuum, uint32_t sheet, uint32_t reader) {
    size_t latest = continuum->latest[reader];
    Joined *unit = latest ? &g_array_index(continuum->units, Joined, latest - 1) : NULL;
    return unit && unit->sheet == sheet ? unit : NULL;
}

static void forget_latest(Continuum *continuum) {
    for (uint32_t reader = 0; reader < continuum->study->coder_count; reader++)
        continuum->latest[reader] = 0;
}

static void join_spans(Continuum *continuum, const Scope *scope) {
    g_array_set_size(continuum->units, 0);
    forget_latest(continuum);
    for (size_t i = 0; i < scope->count; i++) {
        const Span *span = scope_span(scope, i);
        if (!read_by_all(continuum->study, span->sheet))
            continue;
        continuum->segments++;
        Joined *last = latest_unit(continuum, span->sheet, span->reader);
        if (last && span->start < last->range.end) {
            last->range.end = MAX(last->range.end, span->end);
            continue;
        }
        g_array_append_vals(continuum->units,
                            &(Joined){{span->start, span->end}, span->sheet, span->reader, 0}, 1);
        continuum->latest[span->reader] = continuum->units->len;
    }
}

static double square(int64_t number) {
    return (double)number * (double)number;
}

/* Compares a unit with those that began before it; `previous` is its reader's last. */
static double meet_earlier_units(Continuum *continuum, Joined *unit, const Joined *previous) {
    double differences = 0;
    for (uint32_t reader = 0; reader < continuum->study->coder_count; reader++) {
        Joined *other = latest_unit(continuum, unit->sheet, reader);
        if (!other || other->range.end <= unit->range.start)
            continue;
        differences +=
            2 * (square(unit->range.start - other->range.start) + square(unit->range.end - other->range.end));
        unit->met++;
        other->met += !previous || previous->range.end <= other->range.start;
    }
    return differences;
}

/* Every coder starts with one gap over each whole sheet; each unit then splits its reader's last gap. */
static void split_gap(Continuum *continuum, const Joined *unit, const Joined *previous) {
    Range extent = continuum->study->sheets[unit->sheet].extent;
    int64_t from = previous ? previous->range.end : extent.start;
    Gaps split[] = {
        {extent.end - from, -1}, {unit->range.start - from, 1}, {extent.end - unit->range.end, 1}};
    g_array_append_vals(continuum->gaps, split, G_N_ELEMENTS(split));
}

static double compare_units(Continuum *continuum) {
    double differences = 0;
    forget_latest(continuum);
    for (guint i = 0; i < continuum->units->len; i++) {
        Joined *unit = &g_array_index(continuum->units, Joined, i);
        const Joined *previous = latest_unit(continuum, unit->sheet, unit->reader);
        differences += meet_earlier_units(continuum, unit, previous);
        split_gap(continuum, unit, previous);
        continuum->latest[unit->reader] = i + 1;
    }
    for (guint i = 0; i < continuum->units->len; i++) {
        const Joined *unit = &g_array_index(continuum->units, Joined, i);
        differences += 2 * square(range_size(unit->range)) * (continuum->study->coder_count - 1 - unit->met);
    }
    return differences;
}

static void add_whole_sheet_gaps(Continuum *continuum) {
    const Study *study = continuum->study;
    for (guint i = 0; i < study->kinds->len; i++) {
        SheetKind kind = g_array_index(study->kinds, SheetKind, i);
        Gaps gaps = {range_size(study->sheets[kind.sheet].extent), (int64_t)kind.count * study->coder_count};
        if (read_by_all(study, kind.sheet))
            g_array_append_val(continuum->gaps, gaps);
    }
}

static int compare_lengths(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* How many of the ascending lengths are at most `length`. */
static size_t count_up_to(const GArray *lengths, int64_t length) {
    size_t low = 0, high = lengths->len;
    if (g_array_index(lengths, int64_t, high - 1) <= length)
        return high;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (g_array_index(lengths, int64_t, middle) <= length)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static GArray *sorted_lengths(const GArray *units) {
    GArray *lengths = g_array_sized_new(FALSE, FALSE, sizeof(int64_t), units->len);
    for (guint i = 0; i < units->len; i++)
        g_array_append_vals(lengths, &(int64_t){range_size(g_array_index(units, Joined, i).range)}, 1);
    g_array_sort(lengths, compare_lengths);
    return lengths;
}

typedef struct {
    double number, length;
} GapTotal;

/* Each gap is filed under the longest unit that fits it, so a walk down the lengths gathers all that fit. */
static double expected_differences(const Continuum *continuum) {
    g_autoptr(GArray) lengths = sorted_lengths(continuum->units);
    g_autofree GapTotal *filed = g_new0(GapTotal, lengths->len + 1);
    for (guint i = 0; i < continuum->gaps->len; i++) {
        Gaps gaps = g_array_index(continuum->gaps, Gaps, i);
        GapTotal *total = &filed[count_up_to(lengths, gaps.length)];
        total->number += (double)gaps.number;
        total->length += (double)gaps.number * (double)gaps.length;
    }
    GapTotal fit = {0, 0};
    double differences = 0, self_pairs = 0, all = continuum->total * continuum->study->coder_count;
    for (guint i = lengths->len; i > 0; i--) {
        double l = (double)g_array_index(lengths, int64_t, i - 1);
        fit = (GapTotal){fit.number + filed[i].number, fit.length + filed[i].length};
        differences +=
            (lengths->len - 1) * l * (l - 1) * (2 * l - 1) / 3 + l * l * (fit.length - (l - 1) * fit.number);
        self_pairs += l * (l - 1);
    }
    return 2 / continuum->total * differences / (all * (all - 1) - self_pairs);
}

static Disagreement on_characters(const Question *question, Continuum *continuum) {
    double coders = continuum->study->coder_count;
    Disagreement sum = {0, 0};
    add_whole_sheet_gaps(continuum);
    guint whole_sheet_gaps = continuum->gaps->len;
    for (uint32_t k = 0; k < question->codes.count; k++) {
        Scope scope = scope_of_code(question->scopes, question->codes.ids[k]);
        join_spans(continuum, &scope);
        if (continuum->units->len == 0)
            continue;
        g_array_set_size(continuum->gaps, whole_sheet_gaps);
        sum.observed +=
            compare_units(continuum) / (coders * (coders - 1) * continuum->total * continuum->total);
        sum.expected += expected_differences(continuum);
    }
    return sum;
}

/* Under another unit each coded item is a unit of length 1. Do then counts the unmatched ones, and De's sum
 * is their number times the length of all gaps. */
static Disagreement on_items(const Question *question, Continuum *continuum) {
    const Ledger *ledger = question->ledger;
    double coders = continuum->study->coder_count, total = continuum->total, all = coders * total, items = 0;
    Disagreement sum = {0, 0};
    for (size_t block = 0; block < ledger->blocks.coded_count; block++)
        if (read_by_all(ledger->study, ledger->blocks.at[block].sheet))
            sum.observed +=
                2 * ledger_unweighted(ledger, block, SUM_UNMATCHED) / (coders * (coders - 1) * total * total);
    for (uint32_t k = 0; k < question->codes.count; k++) {
        Scope scope = scope_of_code(question->scopes, question->codes.ids[k]);
        double coded = 0;
        join_spans(continuum, &scope);
        for (guint i = 0; i < continuum->units->len; i++)
            coded += (double)range_size(g_array_index(continuum->units, Joined, i).range);
        sum.expected += 2 / total * coded * (all - coded) / (all * (all - 1));
        items += coded;
    }
    continuum->segments = items;
    return sum;
}

static Status measure_continuum(Continuum *continuum) {
    const Study *study = continuum->study;
    Status status = STATUS_OK;
    for (uint32_t sheet = 0; sheet < study->sheet_count; sheet++) {
        if (!read_by_all(study, sheet))
            continue;
        continuum->total += (double)range_size(study->sheets[sheet].extent);
        if (!study->sheets[sheet].size_known)
            status = STATUS_UNKNOWN_LENGTH;
    }
    return status;
}

Answer measure_unitizing_alpha(const Question *question) {
    const Study *study = question->ledger->study;
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Joined));
    g_autoptr(GArray) gaps = g_array_new(FALSE, FALSE, sizeof(Gaps));
    g_autofree size_t *latest = g_new(size_t, study->coder_count);
    Continuum continuum = {study, 0, units, gaps, latest, 0};
    Status status = measure_continuum(&continuum);
    Disagreement sum = (study->unit == UNIT_CHARACTER ? on_characters : on_items)(question, &continuum);
    if (continuum.segments == 0)
        status = STATUS_UNUSED;
    else if (status == STATUS_OK && sum.expected <= 0)
        status = STATUS_NO_VARIATION;
    Result result = result_without_value(status);
    if (status == STATUS_OK) {
        result.value = disagreement_value(sum);
        result.Do = sum.observed;
        result.De = sum.expected;
    }
    return answer_of(result, continuum.segments / study->coder_count);
}
