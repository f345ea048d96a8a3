#include "spans/layout.h"

/* A word or an excerpt, with the number of the item that it belongs to. */
typedef struct {
    Range range;
    int64_t item;
} Mark;

/* Unicode's White_Space, and the ASCII separators that regular expressions count with it. */
static bool is_space(gunichar character) {
    if (character < 0x80)
        return (character >= '\t' && character <= '\r') || (character >= 0x1C && character <= ' ');
    return character == 0x85 || g_unichar_isspace(character);
}

static void add_mark(Layout *layout, Range range, bool starts_item) {
    layout->extent.end += starts_item || layout->marks->len == 0;
    Mark mark = {range, layout->extent.end - 1};
    g_array_append_val(layout->marks, mark);
}

/* A word starts a new word, line or paragraph after at least none, one or two line ends. */
static void mark_words(Layout *layout, const Text *text) {
    int64_t breaks_needed = layout->unit == UNIT_WORD ? 0 : layout->unit == UNIT_LINE ? 1 : 2;
    int64_t breaks = 0, start = layout->window.start;
    const char *at = text->bytes + text_byte(text, start);
    for (int64_t position = start; position <= layout->window.end; position++, at = g_utf8_next_char(at)) {
        gunichar character = position == layout->window.end ? ' '
                             : *at & 0x80                   ? g_utf8_get_char(at)
                                                            : (gunichar)*at;
        if (!is_space(character))
            continue;
        if (start < position) {
            add_mark(layout, (Range){start, position}, breaks >= breaks_needed);
            breaks = 0;
        }
        breaks += character == '\n';
        start = position + 1;
    }
}

static bool comes_before(Range a, Range b) {
    return a.start < b.start || (a.start == b.start && a.end < b.end);
}

static bool lies_within(Range inner, Range outer) {
    return inner.start >= outer.start && inner.end <= outer.end;
}

/* Ranges arrive in order, so a repeat is the last one again. */
static void mark_excerpt(Layout *layout, Range range) {
    guint count = layout->marks->len;
    bool repeated = count && !comes_before(g_array_index(layout->marks, Mark, count - 1).range, range);
    if (!repeated && lies_within(range, layout->window))
        add_mark(layout, range, true);
}

static void mark_coded_ranges(Layout *layout, const Pass *pass) {
    size_t next = 0;
    for (size_t i = 0; i < pass->segment_count; i++) {
        Range range = {pass->segments[i].start, pass->segments[i].end};
        while (next < pass->unselected_count && comes_before(pass->unselected[next], range))
            mark_excerpt(layout, pass->unselected[next++]);
        mark_excerpt(layout, range);
    }
    while (next < pass->unselected_count)
        mark_excerpt(layout, pass->unselected[next++]);
}

void layout_set(Layout *layout, Unit unit, const Project *project, const Document *document,
                const Pass *pass) {
    bool bounded = document->has_range || document->length != UNKNOWN_LENGTH;
    Range window = document->has_range ? document->range : (Range){0, bounded ? document->length : INT64_MAX};
    GArray *marks =
        layout->marks ? g_array_set_size(layout->marks, 0) : g_array_new(FALSE, FALSE, sizeof(Mark));
    *layout = (Layout){.unit = unit, .window = window, .size_known = true, .marks = marks};
    if (unit == UNIT_CHARACTER) {
        layout->size_known = bounded;
        layout->extent = bounded ? window : (Range){0, 0};
    } else if (unit == UNIT_DOCUMENT) {
        layout->extent.end = 1;
    } else if (unit == UNIT_EXCERPT && project->has_excerpts) {
        for (size_t i = 0; i < document->excerpt_count; i++)
            mark_excerpt(layout, document->excerpts[i]);
    } else if (unit == UNIT_EXCERPT) {
        mark_coded_ranges(layout, pass);
    } else if (document->text) {
        mark_words(layout, document->text);
    } else {
        layout->size_known = false;
    }
}

void layout_clear(Layout *layout) {
    g_clear_pointer(&layout->marks, g_array_unref);
}

static size_t marks_before(const Layout *layout, Range range) {
    size_t low = 0, high = layout->marks->len;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (comes_before(g_array_index(layout->marks, Mark, middle).range, range))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Placement place_on_words(const Layout *layout, Range range, Range *positions) {
    const Mark *words = (const Mark *)layout->marks->data;
    size_t first = marks_before(layout, (Range){range.start, 0}),
           end = marks_before(layout, (Range){range.end, 0});
    if (first > 0 && words[first - 1].range.end > range.start)
        first--;
    if (first >= end)
        return ONLY_SPACE;
    *positions = (Range){words[first].item, words[end - 1].item + 1};
    return PLACED;
}

static Placement place_on_excerpt(const Layout *layout, Range range, Range *positions) {
    size_t index = marks_before(layout, range);
    if (index == layout->marks->len || comes_before(range, g_array_index(layout->marks, Mark, index).range))
        return lies_within(range, layout->window) ? OFF_EXCERPT : OUT_OF_RANGE;
    *positions = (Range){(int64_t)index, (int64_t)index + 1};
    return PLACED;
}

Placement layout_place(const Layout *layout, const Segment *segment, Range *positions) {
    if (layout->unit == UNIT_EXCERPT)
        return place_on_excerpt(layout, (Range){segment->start, segment->end}, positions);
    Range seen = {MAX(segment->start, layout->window.start), MIN(segment->end, layout->window.end)};
    if (segment->whole)
        seen = layout->window;
    else if (seen.start >= seen.end)
        return OUT_OF_RANGE;
    *positions = (Range){0, 1};
    if (layout->unit == UNIT_DOCUMENT)
        return PLACED;
    if (!layout->size_known && (segment->whole || layout->unit != UNIT_CHARACTER))
        return NO_POSITION;
    if (layout->unit != UNIT_CHARACTER)
        return place_on_words(layout, seen, positions);
    *positions = seen;
    return PLACED;
}

GArray *study_items(const Study *study, const Sheet *sheet) {
    const Document *document = &study->project->documents[sheet->document];
    const Pass *pass = document->passes;
    while (pass->round != sheet->round)
        pass++;
    Layout layout = {0};
    layout_set(&layout, study->unit, study->project, document, pass);
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Range));
    if (study->unit == UNIT_DOCUMENT)
        g_array_append_vals(
            items, &(Range){layout.window.start, layout.window.end == INT64_MAX ? 0 : layout.window.end}, 1);
    for (guint i = 0; i < layout.marks->len; i++) {
        Mark mark = g_array_index(layout.marks, Mark, i);
        if (mark.item == items->len)
            g_array_append_val(items, mark.range);
        g_array_index(items, Range, mark.item).end = mark.range.end;
    }
    layout_clear(&layout);
    return items;
}
