/* A table of plain values, written as CSV or as a sheet of an Excel workbook. */
#ifndef COINCIDE_WRITE_SHEET_H
#define COINCIDE_WRITE_SHEET_H

#include "write/display.h"

typedef struct {
    enum { VALUE_NONE, VALUE_TEXT, VALUE_INTEGER, VALUE_FRACTION, VALUE_BOOLEAN } kind;
    Slice text;
    gint64 integer;  /* or the boolean */
    double fraction; /* finite */
} SheetValue;

typedef struct {
    Slice title;
    bool percent, shaded;
} SheetColumn;

typedef struct {
    const char *name;
    size_t length, width;
    const SheetColumn *columns;
    SheetValue (*value_at)(void *source, size_t row, size_t column);
    void *source;
} Sheet;

/* Whether a spreadsheet program, given this text to parse, could take it for a formula. */
bool sheet_looks_like_formula(Slice text);

/* The titles, then the rows. Stops early if the work is stopped. */
void sheet_append_csv(GString *out, const Sheet *sheet);

typedef struct XlsxWriter XlsxWriter;

/* NULL if no scratch file could be made. */
XlsxWriter *xlsx_open(GError **error);
void xlsx_add_sheet(XlsxWriter *workbook, const Sheet *sheet);

/* The bytes of the file, or NULL. Nothing can be added afterwards. */
GBytes *xlsx_finish(XlsxWriter *workbook, GError **error);
void xlsx_free(XlsxWriter *workbook);

#endif
