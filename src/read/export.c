#include "read/export.h"

#include "base/files.h"
#include "base/text.h"
#include "read/archive.h"
#include "read/brat.h"
#include "read/dedoose.h"
#include "read/json_lines.h"
#include "read/label_studio.h"
#include "read/refi.h"
#include "read/span_table.h"

#include <string.h>

struct Exports {
    Builder *builder;
    StandIns *stand_ins;
    GHashTable *named_files; /* a coder who is named after a file -> that file */
};

/* The header decides which of the two readers gets the rows. */
typedef struct {
    const Reading *reading;
    StandIns *stand_ins;
    Dedoose *dedoose;
    SpanTable *spans;
    size_t rows;
} Sheet;

static bool on_row(const TableRow *row, void *data) {
    Sheet *sheet = data;
    sheet->rows++;
    if (sheet->spans)
        return span_table_read_row(sheet->spans, row);
    if (sheet->dedoose)
        dedoose_read_row(sheet->dedoose, row);
    else if (dedoose_recognises(row))
        sheet->dedoose = dedoose_new(sheet->reading, row, sheet->stand_ins);
    else
        sheet->spans = span_table_new(sheet->reading, row);
    return sheet->dedoose || sheet->spans;
}

static void read_table(Exports *exports, const Reading *reading) {
    const Input *input = reading->input;
    Sheet sheet = {.reading = reading, .stand_ins = exports->stand_ins};
    TableOptions options = {.encoding = input->encoding, .sheet = input->sheet, .asked_at = input->asked_at};
    if (table_read(input->path, &options, on_row, &sheet, reading->problems) && sheet.rows == 1)
        problems_warn(reading->problems, reading_place(reading, 0),
                      "this table has a header but no rows; check that the export finished");
    if (sheet.dedoose)
        dedoose_finish(sheet.dedoose);
    if (sheet.spans)
        span_table_finish(sheet.spans);
}

/* doccano calls its file all.jsonl or admin.jsonl for everyone. */
static void warn_of_namesake(Exports *exports, const Reading *reading) {
    char *coder = reading_coder(reading), *path = g_canonicalize_filename(reading->input->path, NULL);
    const char *earlier = g_hash_table_lookup(exports->named_files, coder);
    if (earlier && !g_str_equal(earlier, path))
        problems_warn(reading->problems, reading_place(reading, 0),
                      "this file and another of its name are both credited to \"%s\"; say whose each is with "
                      "NAME=FILE",
                      coder);
    g_hash_table_insert(exports->named_files, coder, path);
}

static void read_json(Exports *exports, const Reading *reading) {
    g_autoptr(Records) records = records_open(reading);
    if (!records)
        return;
    if (label_studio_recognises(records_first(records))) {
        label_studio_read(reading, records);
        return;
    }
    if (!reading->input->coder && !reading->input->round)
        warn_of_namesake(exports, reading);
    json_lines_read(reading, records);
}

static void read_refi_xml(G_GNUC_UNUSED Exports *exports, const Reading *reading) {
    refi_read_file(reading, reading->input->path);
}

static void read_archive(Exports *exports, const Reading *reading) {
    g_autoptr(Archive) archive =
        archive_open(reading->input->path, reading->problems, reading->input->asked_at);
    if (archive && archive_find(archive, "xl/workbook.xml") != NO_MEMBER)
        read_table(exports, reading);
    else if (archive)
        refi_read_archive(reading, archive);
}

#define TO_QDPX(tool, step) \
    "this is " tool "'s own file, which only it can read; there, " step ", and name the .qdpx"

typedef struct {
    const char *extensions; /* each between spaces */
    const char *starts;     /* the characters that tell it apart under any other name */
    void (*read)(Exports *exports, const Reading *reading);
    const char *advice; /* for a file that cannot be used */
} Format;

static const Format FORMATS[] = {
    {" qdpx zip ", .read = read_archive},
    {" qde qdc ", "<", .read = read_refi_xml},
    {" csv tsv tab xlsx xlsm xls ", .read = read_table},
    {" json jsonl ndjson ", "{[", .read = read_json},
    {" atlproj atlasti atlpac atlcb hpr ",
     .advice = TO_QDPX("ATLAS.ti", "export the project as a QDPX bundle")},
    {" nvp nvpx nvcx ", .advice = TO_QDPX("NVivo", "choose Export Project, then REFI-QDA Project")},
    {" mx mex mqda mqex mxr mqbac ",
     .advice = TO_QDPX("MAXQDA", "choose Save Project As, then REFI-QDA Project")},
    {" qda ", .advice = TO_QDPX("QualCoder", "export the project as a REFI-QDA Project")},
    {" qrk ", .advice = TO_QDPX("Quirkos", "export the project as a REFI-QDA Project")},
    {" ods numbers xlsb ",
     .advice = "this kind of spreadsheet is not read; open it and save it as .xlsx or CSV"},
    {" ann ", .advice = "this is one of brat's files; name the folder that holds a folder for each coder"},
    {" doc docx odt rtf pdf html htm ",
     .advice = "this is a document or a printed report, without the positions of its coding; export the "
               "project from your coding tool as REFI-QDA (.qdpx)"},
};

/* A version number at the end is ignored, so that .mx24 is "mx" and .atlproj23 is "atlproj". */
static const Format *find_by_extension(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    const char *dot = strrchr(name, '.');
    if (!dot)
        return NULL;
    g_autofree char *extension = g_ascii_strdown(dot + 1, (gssize)strcspn(dot + 1, "0123456789"));
    g_autofree char *word = g_strdup_printf(" %s ", extension);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (strstr(FORMATS[i].extensions, word))
            return &FORMATS[i];
    }
    return NULL;
}

static void read_as_table(Exports *exports, const Reading *reading) {
    size_t errors = reading->problems->errors;
    read_table(exports, reading);
    if (reading->problems->errors > errors)
        problems_error(reading->problems, reading_place(reading, 0),
                       "this file's name does not say what it is, so it was tried as a table; a project file "
                       "ends in .yaml, and an export in .qdpx, .xlsx, .csv, .json or .jsonl");
}

static void read_by_content(Exports *exports, const Reading *reading) {
    FILE *file = file_open(reading->input->path, reading->problems, reading->input->asked_at);
    if (!file)
        return;
    char start[64] = {0};
    size_t size = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    char first = *g_strchug(start + text_mark_size(start, size));
    void (*read)(Exports *, const Reading *) =
        g_str_has_prefix(start, ARCHIVE_SIGNATURE) ? read_archive : read_as_table;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (first && FORMATS[i].starts && strchr(FORMATS[i].starts, first))
            read = FORMATS[i].read;
    }
    read(exports, reading);
}

static void read_folder(const Reading *reading) {
    if (!refi_read_folder(reading) && !brat_read(reading))
        problems_error(reading->problems, reading_place(reading, 0),
                       "this folder holds no project.yaml, no .qde and none of brat's .ann files; name the "
                       "files in it that you want read");
}

Exports *exports_new(Builder *builder) {
    Exports *exports = g_new(Exports, 1);
    *exports =
        (Exports){builder, stand_ins_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return exports;
}

void exports_read(Exports *exports, const Input *input) {
    Reading reading;
    if (!reading_start(&reading, exports->builder, input))
        return;
    const Format *format = find_by_extension(input->path);
    if (format && format->advice && g_file_test(input->path, G_FILE_TEST_EXISTS))
        problems_error(reading.problems, reading_place(&reading, 0), "%s", format->advice);
    else if (g_file_test(input->path, G_FILE_TEST_IS_DIR))
        read_folder(&reading);
    else if (format && format->read)
        format->read(exports, &reading);
    else
        read_by_content(exports, &reading);
}

void exports_free(Exports *exports) {
    stand_ins_free(exports->stand_ins);
    g_hash_table_unref(exports->named_files);
    g_free(exports);
}
