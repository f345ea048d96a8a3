#include "read/span_table.h"

#include "read/columns.h"
#include "read/placer.h"

#include <string.h>

typedef enum { CODER, DOCUMENT, CODE, START, END, QUOTE, CODE_DOMAIN, ROUND, OCCURRENCE, ROLES } Role;

static const struct {
    const char *name, *synonyms;
} HEADINGS[ROLES] = {
    [CODER] = {"coder", " annotator rater user owner codername coderid annotatorid raterid "},
    [DOCUMENT] = {"document", " file doc filename documentname documentid docid docname transcript "},
    [CODE] = {"code", " label tag codename category codes labels tags "},
    [START] = {"start", " begin startoffset startposition startpos startchar startindex from pos0 "},
    [END] = {"end", " stop endoffset endposition endpos endchar endindex to pos1 "},
    [QUOTE] = {"quote", " quotation text passage content seltext "},
    [CODE_DOMAIN] = {"domain", ""},
    [ROUND] = {"round", ""},
    [OCCURRENCE] = {"occurrence", ""},
};

struct SpanTable {
    const Reading *reading;
    Placer *placer;
    size_t columns[ROLES];
    char *code_heading, *document_heading;
    bool lists_codes; /* the heading is a plural */
    size_t textless;  /* rows whose offsets had no text to be converted by */
};

static bool has_column(const TableRow *header, const char *names) {
    return column_find(header, names, 0) != NO_COLUMN;
}

/* ATLAS.ti's quotation report and MAXQDA's list of coded segments, by headings that only they have. */
static bool counts_paragraphs(const TableRow *header) {
    bool is_atlas = has_column(header, " reference ") &&
                    has_column(header, " textcontent quotationcontent quotationname numberofcodes ");
    bool is_maxqda = has_column(header, " documentname dokumentname ") &&
                     has_column(header, " beginning anfang documentgroup weightscore ") &&
                     has_column(header, " segment ");
    return is_atlas || is_maxqda || has_column(header, " initialposition startparagraph paragraphstart ");
}

static void refuse_paragraphs(const Reading *reading, uint32_t line) {
    problems_error(
        reading->problems, reading_place(reading, line),
        "this sheet gives paragraph numbers, which do not say where in a paragraph a segment lies; "
        "export the project from ATLAS.ti or MAXQDA as REFI-QDA, and name the .qdpx");
}

/* A role's own name wins over its synonyms. False where two columns have an equal claim. */
static bool place_role(SpanTable *table, const TableRow *header, Role role) {
    g_autofree char *own = g_strdup_printf(" %s ", HEADINGS[role].name);
    const char *names = has_column(header, own) ? own : HEADINGS[role].synonyms;
    size_t column = table->columns[role] = column_find(header, names, 0);
    size_t rival = column == NO_COLUMN ? NO_COLUMN : column_find(header, names, column + 1);
    if (rival != NO_COLUMN)
        problems_error(table->reading->problems, column_place(table->reading, header, rival),
                       "the columns \"%s\" and \"%s\" could both give the %s; head only the right one \"%s\"",
                       header->cells[column], header->cells[rival], HEADINGS[role].name, HEADINGS[role].name);
    return rival == NO_COLUMN;
}

static char *list_other_columns(const SpanTable *table, const TableRow *header) {
    GString *list = g_string_new("");
    for (size_t column = 0; column < header->count; column++) {
        Role role = 0;
        while (role < ROLES && table->columns[role] != column)
            role++;
        if (role == ROLES && *header->cells[column])
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", header->cells[column]);
    }
    return g_string_free(list, FALSE);
}

/* Without positions each row covers its document, unless an unknown column may hold them. */
static const char *why_unusable(const SpanTable *table, bool has_other_columns) {
    const size_t *columns = table->columns;
    bool has_place = columns[START] != NO_COLUMN || columns[END] != NO_COLUMN || columns[QUOTE] != NO_COLUMN;
    if (!has_place && (columns[DOCUMENT] == NO_COLUMN || columns[CODE] == NO_COLUMN))
        return "this is no table of coded segments, which has the columns coder, document, code, start and "
               "end; if it holds ratings of items, use `coincide ratings`";
    if (columns[DOCUMENT] == NO_COLUMN)
        return "this table has no column headed \"document\"; add one that names each segment's document";
    if (columns[CODE] == NO_COLUMN)
        return "this table has no column headed \"code\"; add one that names each segment's code";
    if (columns[CODER] == NO_COLUMN && !table->reading->input->coder)
        return "this table has no column headed \"coder\"; add one, or name the file's coder as in NAME=FILE";
    if ((columns[START] == NO_COLUMN) != (columns[END] == NO_COLUMN))
        return "this table has only one of the columns \"start\" and \"end\"; add the other";
    if (!has_place && has_other_columns)
        return "this table has no columns headed \"start\" and \"end\", or \"quote\"; add them, or, if each "
               "code covers a whole document, keep only coder, document and code";
    return NULL;
}

SpanTable *span_table_new(const Reading *reading, const TableRow *header) {
    if (counts_paragraphs(header)) {
        refuse_paragraphs(reading, header->line);
        return NULL;
    }
    SpanTable table = {.reading = reading};
    bool is_plain = true;
    for (Role role = 0; role < ROLES; role++)
        is_plain &= place_role(&table, header, role);
    g_autofree char *others = list_other_columns(&table, header);
    const char *fault = why_unusable(&table, *others);
    if (fault)
        problems_error(reading->problems, reading_place(reading, header->line), "%s", fault);
    if (fault || !is_plain)
        return NULL;
    table.lists_codes =
        column_find(header, " codes labels tags ", table.columns[CODE]) == table.columns[CODE];
    builder_begin_export(reading->builder, reading->input, "span table", READ_BY_UNSAID);
    if (*others)
        builder_remark(reading->builder, "These columns were not used: %s.", others);
    table.code_heading = g_strdup(header->cells[table.columns[CODE]]);
    table.document_heading = g_strdup(header->cells[table.columns[DOCUMENT]]);
    table.placer = placer_new(reading, PROJECT_COUNTING);
    return g_memdup2(&table, sizeof table);
}

void span_table_finish(SpanTable *table) {
    const Reading *reading = table->reading;
    if (table->textless > 0 && reading->input->offsets)
        problems_warn(
            reading->problems, reading_place(reading, 0),
            "the rule for offsets was not applied to %zu of the rows; to apply it, give their texts "
            "under `documents` in a project file",
            table->textless);
    placer_finish(table->placer);
    g_free(table->code_heading);
    g_free(table->document_heading);
    g_free(table);
}

static const char *cell_of(const SpanTable *table, const TableRow *row, Role role) {
    return column_cell(row, table->columns[role]);
}

static Place place_of(const SpanTable *table, const TableRow *row, Role role) {
    return column_place(table->reading, row, table->columns[role]);
}

static bool has_name(const SpanTable *table, const TableRow *row, Role role) {
    return column_name(table->reading, row, table->columns[role], HEADINGS[role].name) != NULL;
}

static bool read_number(const SpanTable *table, const TableRow *row, Role role, int64_t *number) {
    return reading_offset(table->reading, cell_of(table, row, role), HEADINGS[role].name,
                          place_of(table, row, role), number);
}

/* An empty place is more likely forgotten than meant to cover the document. */
static bool read_place(const SpanTable *table, const TableRow *row, SegmentDraft *draft) {
    const char *quote = cell_of(table, row, QUOTE);
    draft->quote = *quote ? quote : NULL;
    draft->has_range = *cell_of(table, row, START) || *cell_of(table, row, END) ||
                       (table->columns[START] != NO_COLUMN && !draft->quote);
    if (draft->has_range)
        return read_number(table, row, START, &draft->range.start) &&
               read_number(table, row, END, &draft->range.end);
    if (table->columns[QUOTE] != NO_COLUMN && !has_name(table, row, QUOTE))
        return false;
    return !*cell_of(table, row, OCCURRENCE) || read_number(table, row, OCCURRENCE, &draft->occurrence);
}

static void add_code(const SpanTable *table, const TableRow *row, SegmentDraft *draft, const char *code) {
    const Reading *reading = table->reading;
    Place place = reading_place(reading, row->line);
    const char *path[] = {cell_of(table, row, CODE_DOMAIN), code};
    bool has_domain = *path[0] && !strstr(code, "::");
    draft->code = builder_code(reading->builder, path + !has_domain, 1 + has_domain, NULL, place);
    builder_segment(reading->builder, draft, place);
}

static void add_listed_codes(const SpanTable *table, const TableRow *row, SegmentDraft *draft) {
    const char *list = cell_of(table, row, CODE);
    if (strchr(list, ',') && !strpbrk(list, "|;")) {
        problems_error(table->reading->problems, place_of(table, row, CODE),
                       "\"%s\" could be one code or several; part codes with |, or head the column \"code\"",
                       list);
        return;
    }
    g_auto(GStrv) codes = g_strsplit_set(list, "|;", -1);
    for (char **code = codes; *code; code++) {
        if (*g_strstrip(*code))
            add_code(table, row, draft, *code);
    }
}

/* Coders' tables that were pasted one under another keep their headers. */
static bool repeats_header(const SpanTable *table, const TableRow *row) {
    return g_str_equal(cell_of(table, row, CODE), table->code_heading) &&
           g_str_equal(cell_of(table, row, DOCUMENT), table->document_heading);
}

bool span_table_read_row(SpanTable *table, const TableRow *row) {
    const Reading *reading = table->reading;
    if (g_str_has_prefix(cell_of(table, row, START), "\u00B6")) { /* the paragraph sign */
        refuse_paragraphs(reading, row->line);
        return false;
    }
    if (repeats_header(table, row))
        return true;
    const char *round = cell_of(table, row, ROUND);
    SegmentDraft draft = {reading->input->coder ? reading->input->coder : cell_of(table, row, CODER),
                          .round = *round ? round : NULL};
    bool is_complete = reading->input->coder || has_name(table, row, CODER);
    is_complete &= has_name(table, row, DOCUMENT);
    is_complete &= has_name(table, row, CODE);
    if (!read_place(table, row, &draft) || !is_complete)
        return true;
    draft.document = reading_document(reading, cell_of(table, row, DOCUMENT), NULL, MATCH_BY_NAME,
                                      reading_place(reading, row->line));
    if (draft.has_range) {
        Ruler *ruler = placer_known_ruler(table->placer, draft.document);
        table->textless += !ruler;
        draft.range = placer_measure(table->placer, ruler, draft.range);
    }
    if (table->lists_codes)
        add_listed_codes(table, row, &draft);
    else
        add_code(table, row, &draft, cell_of(table, row, CODE));
    return true;
}
