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
    Reading reading;
};

/* The header decides which of the two readers gets the rows. */
typedef struct {
    const Reading *reading;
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
        sheet->dedoose = dedoose_new(sheet->reading, row);
    else
        sheet->spans = span_table_new(sheet->reading, row);
    return sheet->dedoose || sheet->spans;
}

static void read_table(const Reading *reading) {
    const Input *input = reading->input;
    Sheet sheet = {.reading = reading};
    TableOptions options = {.encoding = input->encoding, .sheet = input->sheet, .asked_at = input->asked_at};
    if (table_read(input->path, &options, on_row, &sheet, reading->problems) && sheet.rows == 1)
        problems_warn(reading->problems, reading_place(reading, 0),
                      "this table has a header but no rows; check that the export finished");
    if (sheet.dedoose)
        dedoose_finish(sheet.dedoose);
    if (sheet.spans)
        span_table_finish(sheet.spans);
}

static void read_json(const Reading *reading) {
    g_autoptr(Records) records = records_open(reading);
    if (!records)
        return;
    if (label_studio_recognises(records_first(records)))
        label_studio_read(reading, records);
    else
        json_lines_read(reading, records);
}

static void read_refi_xml(const Reading *reading) {
    refi_read_file(reading, reading->input->path);
}

static void read_archive(const Reading *reading) {
    g_autoptr(Archive) archive =
        archive_open(reading->input->path, reading->problems, reading->input->asked_at);
    if (archive && archive_find(archive, "xl/workbook.xml") != NO_MEMBER)
        read_table(reading);
    else if (archive)
        refi_read_archive(reading, archive);
}

#define TO_QDPX(tool, step) \
    "this is " tool "'s own file, which only it can read; there, " step ", and name the .qdpx"

typedef struct {
    const char *extensions; /* each between spaces */
    const char *starts;     /* the characters that tell it apart under any other name */
    void (*read)(const Reading *reading);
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

static void read_as_table(const Reading *reading) {
    size_t errors = reading->problems->errors;
    read_table(reading);
    if (reading->problems->errors > errors)
        problems_error(reading->problems, reading_place(reading, 0),
                       "this file's name does not say what it is, so it was tried as a table; a project file "
                       "ends in .yaml, and an export in .qdpx, .xlsx, .csv, .json or .jsonl");
}

static void read_by_content(const Reading *reading) {
    FILE *file = file_open(reading->input->path, reading->problems, reading->input->asked_at);
    if (!file)
        return;
    char start[64] = {0};
    size_t size = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    char first = *g_strchug(start + text_mark_size(start, size));
    void (*read)(const Reading *) = g_str_has_prefix(start, ARCHIVE_SIGNATURE) ? read_archive : read_as_table;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (first && FORMATS[i].starts && strchr(FORMATS[i].starts, first))
            read = FORMATS[i].read;
    }
    read(reading);
}

/* The path of the only file in a folder that has an export's extension, as a new string; else NULL. */
static char *find_sole_export(const Reading *reading) {
    g_autoptr(GPtrArray) names = reading_list_folder(reading, reading->input->path);
    const char *found = NULL;
    for (guint i = 0; i < names->len; i++) {
        const Format *format = find_by_extension(names->pdata[i]);
        if (!format || !format->read)
            continue;
        if (found)
            return NULL;
        found = names->pdata[i];
    }
    return found ? g_build_filename(reading->input->path, found, NULL) : NULL;
}

static void read_folder(const Reading *reading) {
    if (refi_read_folder(reading) || brat_read(reading))
        return;
    g_autofree char *path = find_sole_export(reading);
    if (!path) {
        problems_error(reading->problems, reading_place(reading, 0),
                       "this folder holds no project.yaml, none of brat's .ann files, and no export or more "
                       "than one; name the files in it that you want read");
    } else if (reading_may_follow(reading, path, reading->input->path)) {
        Input file = *reading->input;
        file.path = path;
        Reading inside = *reading;
        inside.input = &file;
        find_by_extension(path)->read(&inside);
    }
}

Exports *exports_new(Builder *builder) {
    Exports *exports = g_new(Exports, 1);
    exports->reading =
        (Reading){builder, builder_problems(builder), file_coders_new(), .stand_ins = stand_ins_new()};
    return exports;
}

void exports_read(Exports *exports, const Input *input) {
    Reading *reading = &exports->reading;
    if (!reading_start(reading, input))
        return;
    const Format *format = find_by_extension(input->path);
    if (format && format->advice && g_file_test(input->path, G_FILE_TEST_EXISTS))
        problems_error(reading->problems, reading_place(reading, 0), "%s", format->advice);
    else if (g_file_test(input->path, G_FILE_TEST_IS_DIR))
        read_folder(reading);
    else if (format && format->read)
        format->read(reading);
    else
        read_by_content(reading);
}

void exports_free(Exports *exports) {
    file_coders_free(exports->reading.file_coders);
    stand_ins_free(exports->reading.stand_ins);
    g_free(exports);
}
