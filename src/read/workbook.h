/* Finds the parts of a workbook that hold the wanted sheet. */
#ifndef COINCIDE_READ_WORKBOOK_H
#define COINCIDE_READ_WORKBOOK_H

#include "read/archive.h"

typedef struct {
    int64_t sheet, strings; /* members; a workbook without shared strings has NO_MEMBER for them */
} WorkbookParts;

/* `sheet` is a name or a number from 1; NULL takes the first visible sheet that holds anything. Returns false
 * after recording an error at `place`. */
bool workbook_find(Archive *archive, const char *sheet, WorkbookParts *parts, Place place,
                   Problems *problems);

#endif
