#include "read/table.h"

#include "base/files.h"
#include "base/work.h"
#include "read/archive.h"
#include "read/delimited.h"
#include "read/xlsx.h"

#include <math.h>
#include <string.h>

/* The start of Microsoft's compound files: an .xls, or an .xlsx under a password. */
#define COMPOUND_FILE_SIGNATURE "\xD0\xCF\x11\xE0"

static void read_cells(const char *path, const TableOptions *options, Grid *grid, Problems *problems) {
    FILE *file = file_open(path, problems, options->asked_at);
    if (!file)
        return;
    char start[5] = {0};
    start[fread(start, 1, sizeof start - 1, file)] = '\0';
    fclose(file);

    Place whole = {path, 0, 0};
    if (g_str_has_prefix(start, ARCHIVE_SIGNATURE))
        xlsx_read(path, options, grid, problems);
    else if (g_str_has_prefix(start, COMPOUND_FILE_SIGNATURE))
        problems_error(problems, whole,
                       "this is an old .xls workbook, or one with a password; open it and save it as .xlsx "
                       "or CSV, without a password");
    else if (options->sheet)
        problems_error(problems, whole, "this file is no workbook and has no sheets; leave out --sheet");
    else
        delimited_read(path, options, grid, problems);
}

bool table_read(const char *path, const TableOptions *options, TableHandler *on_row, void *data,
                Problems *problems) {
    size_t errors = problems->errors;
    g_autoptr(Grid) grid = grid_new(path, options->no_header, on_row, data, problems);
    read_cells(path, options, grid, problems);
    if (problems->errors == errors)
        grid_finish(grid);
    return problems->errors == errors && !work_is_stopped();
}

bool table_number(const char *cell, bool decimal_comma, double *number) {
    enum { LONGEST_NUMBER = 400 };
    char plain[LONGEST_NUMBER + 1];
    size_t length = 0;
    if (g_str_has_prefix(cell, "\u2212")) { /* the typeset minus sign */
        plain[length++] = '-';
        cell += strlen("\u2212");
    }
    /* strtod alone would also take hexadecimal, "inf" and "nan". */
    for (; *cell; cell++) {
        char character = *cell == ',' && decimal_comma ? '.' : *cell;
        if (length == LONGEST_NUMBER || !(g_ascii_isdigit(character) || strchr(".+-eE", character)))
            return false;
        plain[length++] = character;
    }
    plain[length] = '\0';
    char *end;
    *number = g_ascii_strtod(plain, &end);
    return length > 0 && !*end && isfinite(*number);
}

bool table_is_error(const char *cell) {
    static const char *const errors[] = {"#N/A",  "#DIV/0!", "#NAME?",  "#NULL!", "#NUM!",
                                         "#REF!", "#VALUE!", "#SPILL!", "#CALC!", NULL};
    return cell[0] == '#' && g_strv_contains(errors, cell);
}
