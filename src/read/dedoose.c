#include "read/dedoose.h"

#include "read/columns.h"
#include "read/placer.h"

#include <string.h>

#define CODE_PREFIX "Code:"
#define CODE_SUFFIX " Applied"
#define CUT_SIGN "..." /* ends an Excerpt Copy that was too long */

typedef struct {
    size_t column;
    uint32_t handle;
} CodeColumn;

struct Dedoose {
    const Reading *reading;
    size_t title, creator, copy, start, end, range; /* columns; any but the first may be NO_COLUMN */
    GArray *codes;                                  /* of CodeColumn */
    Placer *placer;
    bool used_stand_ins;
};

bool dedoose_recognises(const TableRow *header) {
    return column_find(header, " mediatitle ", 0) != NO_COLUMN;
}

static bool is_code_heading(const char *heading) {
    size_t length = strlen(heading);
    return length >= strlen(CODE_PREFIX CODE_SUFFIX) &&
           g_ascii_strncasecmp(heading, CODE_PREFIX, strlen(CODE_PREFIX)) == 0 &&
           g_ascii_strcasecmp(heading + length - strlen(CODE_SUFFIX), CODE_SUFFIX) == 0;
}

/* "Code: Parent\Child Applied" */
static uint32_t add_code(const Reading *reading, const char *heading, Place place) {
    const char *start = heading + strlen(CODE_PREFIX);
    g_autofree char *names = g_strndup(start, strlen(start) - strlen(CODE_SUFFIX));
    g_auto(GStrv) path = g_strsplit(names, "\\", -1);
    if (!*path)
        return reading_code(reading, "", place);
    for (char **step = path; *step; step++) {
        g_autofree char *untrimmed = *step;
        *step = name_trim(untrimmed);
    }
    return builder_code(reading->builder, (const char *const *)path, g_strv_length(path), NULL, place);
}

static bool has_positions(const Dedoose *dedoose) {
    return dedoose->range != NO_COLUMN || (dedoose->start != NO_COLUMN && dedoose->end != NO_COLUMN);
}

static const char *why_unusable(const Dedoose *dedoose, const TableRow *header) {
    size_t column = 0;
    while (column < header->count && !is_code_heading(header->cells[column]))
        column++;
    if (column == header->count)
        return "this Dedoose export has no \"Code: ... Applied\" columns; export the excerpts again with a "
               "column for each code";
    if (dedoose->creator == NO_COLUMN && !dedoose->reading->input->coder)
        return "this Dedoose export has no \"Excerpt Creator\" column; name its coder as in NAME=FILE";
    if (!has_positions(dedoose) && dedoose->copy == NO_COLUMN)
        return "this Dedoose export has neither positions nor text; export the excerpts again with their "
               "range";
    return NULL;
}

Dedoose *dedoose_new(const Reading *reading, const TableRow *header) {
    Dedoose dedoose = {.reading = reading,
                       .title = column_find(header, " mediatitle ", 0),
                       .creator = column_find(header, " excerptcreator ", 0),
                       .copy = column_find(header, " excerptcopy ", 0),
                       .start = column_find(header, " start ", 0),
                       .end = column_find(header, " end ", 0),
                       .range = column_find(header, " excerptrange ", 0)};
    const char *fault = why_unusable(&dedoose, header);
    if (fault) {
        problems_error(reading->problems, reading_place(reading, header->line), "%s", fault);
        return NULL;
    }
    builder_begin_export(reading->builder, reading->input, "Dedoose", READ_BY_CODED);
    dedoose.placer = placer_new(reading, PROJECT_COUNTING);
    dedoose.codes = g_array_new(FALSE, FALSE, sizeof(CodeColumn));
    for (size_t column = 0; column < header->count; column++) {
        if (!is_code_heading(header->cells[column]))
            continue;
        CodeColumn code = {column,
                           add_code(reading, header->cells[column], column_place(reading, header, column))};
        g_array_append_val(dedoose.codes, code);
    }
    return g_memdup2(&dedoose, sizeof dedoose);
}

void dedoose_finish(Dedoose *dedoose) {
    const Reading *reading = dedoose->reading;
    if (dedoose->used_stand_ins)
        problems_warn(
            reading->problems, reading_place(reading, 0),
            "this export gives no positions, so excerpts are matched by their exact words and the "
            "positions shown are stand-ins; if coders cut their own excerpts, export with the range");
    g_array_unref(dedoose->codes);
    placer_finish(dedoose->placer);
    g_free(dedoose);
}

static bool read_range(const Dedoose *dedoose, const TableRow *row, Range *range) {
    const Reading *reading = dedoose->reading;
    g_auto(GStrv) ends = g_strsplit(column_cell(row, dedoose->range), "-", 2);
    bool is_joined = dedoose->range != NO_COLUMN;
    const char *start = is_joined ? ends[0] : column_cell(row, dedoose->start);
    const char *end = is_joined ? (start ? ends[1] : NULL) : column_cell(row, dedoose->end);
    for (char **part = ends; *part; part++)
        g_strstrip(*part);
    if (start && strchr(start, ':')) {
        builder_skip(reading->builder, "excerpts that are placed by time or page", 1);
        return false;
    }
    Place place = column_place(reading, row, is_joined ? dedoose->range : dedoose->start);
    if (!reading_offset(reading, start, "excerpt's start", place, &range->start) ||
        !reading_offset(reading, end, "excerpt's end", place, &range->end))
        return false;
    builder_skip(reading->builder, "empty excerpts", range->start == range->end);
    return range->start != range->end;
}

/* Where the copy does not stand at the range, the draft keeps it as a quote, for the builder to report. */
static void check_against_text(Ruler *ruler, const char *copy, SegmentDraft *draft) {
    bool is_cut = g_str_has_suffix(copy, CUT_SIGN);
    g_autofree char *words = g_strndup(copy, strlen(copy) - (is_cut ? strlen(CUT_SIGN) : 0));
    if (*words && !ruler_match(ruler, draft->range, words, is_cut))
        draft->quote = copy;
    draft->range = ruler_measure(ruler, draft->range);
}

static bool place_by_words(Dedoose *dedoose, const TableRow *row, bool has_text, SegmentDraft *draft) {
    const char *copy = column_cell(row, dedoose->copy);
    if (!*copy) {
        builder_skip(dedoose->reading->builder, "excerpts without text or position", 1);
    } else if (has_text) {
        draft->quote = copy;
        draft->has_range = false;
    } else {
        draft->range =
            stand_ins_place(dedoose->reading->stand_ins, row->cells[dedoose->title], draft->coder, copy);
        dedoose->used_stand_ins = true;
    }
    return *copy;
}

static bool place_excerpt(Dedoose *dedoose, const TableRow *row, SegmentDraft *draft) {
    const Reading *reading = dedoose->reading;
    Ruler *ruler = placer_known_ruler(dedoose->placer, draft->document);
    reading_claim(reading, row->cells[dedoose->title], ruler || has_positions(dedoose),
                  reading_place(reading, row->line));
    if (!has_positions(dedoose))
        return place_by_words(dedoose, row, ruler != NULL, draft);
    if (!read_range(dedoose, row, &draft->range))
        return false;
    if (ruler)
        check_against_text(ruler, column_cell(row, dedoose->copy), draft);
    return true;
}

static bool is_applied(const Reading *reading, const TableRow *row, size_t column) {
    const char *cell = row->cells[column];
    if (!*cell || g_ascii_strcasecmp(cell, "false") == 0 || g_str_equal(cell, "0"))
        return false;
    if (g_ascii_strcasecmp(cell, "true") == 0 || g_str_equal(cell, "1"))
        return true;
    problems_error(reading->problems, column_place(reading, row, column),
                   "a code's column holds %s; it must be True or False",
                   problems_excerpt(reading->problems, cell, -1));
    return false;
}

static void add_excerpt(const Dedoose *dedoose, const TableRow *row, SegmentDraft *draft) {
    const Reading *reading = dedoose->reading;
    Place place = reading_place(reading, row->line);
    if (draft->has_range)
        builder_excerpt(reading->builder, draft->coder, draft->document, draft->range, place);
    for (guint i = 0; i < dedoose->codes->len; i++) {
        CodeColumn code = g_array_index(dedoose->codes, CodeColumn, i);
        draft->code = code.handle;
        if (is_applied(reading, row, code.column))
            builder_segment(reading->builder, draft, place);
    }
}

void dedoose_read_row(Dedoose *dedoose, const TableRow *row) {
    const Reading *reading = dedoose->reading;
    SegmentDraft draft = {.coder = reading->input->coder, .has_range = true};
    if (!draft.coder)
        draft.coder = column_name(reading, row, dedoose->creator, "Excerpt Creator");
    const char *title = column_name(reading, row, dedoose->title, "Media Title");
    if (!title || !draft.coder)
        return;
    draft.document =
        builder_document(reading->builder, title, NULL, MATCH_BY_NAME, reading_place(reading, row->line));
    if (place_excerpt(dedoose, row, &draft))
        add_excerpt(dedoose, row, &draft);
}
