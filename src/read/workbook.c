#include "read/workbook.h"

#include "base/names.h"

#include <string.h>

typedef struct {
    int64_t member;
    bool hidden;
} Sheet;

typedef struct {
    Archive *archive;
    GHashTable *targets; /* a relationship's id -> member + 1 */
    int64_t strings;
    Names *names;
    GArray *sheets; /* of Sheet, as `names` numbers them */
} Workbook;

static void on_relationship(Xml *xml, const char *name, void *data) {
    Workbook *book = data;
    const char *id = xml_attribute(xml, "Id"), *type = xml_attribute(xml, "Type");
    const char *target = xml_attribute(xml, "Target");
    if (!g_str_equal(name, "Relationship") || !id || !type || !target)
        return;
    g_autofree char *from_root = g_canonicalize_filename(target, "/xl");
    int64_t member = archive_find(book->archive, from_root + 1);
    if (g_str_has_suffix(type, "/sharedStrings"))
        book->strings = member;
    else if (g_str_has_suffix(type, "/worksheet"))
        g_hash_table_insert(book->targets, g_strdup(id), GSIZE_TO_POINTER(member + 1));
}

static void on_sheet(Xml *xml, const char *name, void *data) {
    Workbook *book = data;
    const char *title = xml_attribute(xml, "name"), *id = xml_attribute(xml, "id");
    const char *state = xml_attribute(xml, "state");
    if (!g_str_equal(name, "sheet") || !title || !id)
        return;
    Sheet sheet = {(int64_t)GPOINTER_TO_SIZE(g_hash_table_lookup(book->targets, id)) - 1,
                   state && !g_str_equal(state, "visible")};
    if (sheet.member != NO_MEMBER && names_add(book->names, title) == book->sheets->len)
        g_array_append_val(book->sheets, sheet);
}

static bool list_sheets(Workbook *book, Place place, Problems *problems) {
    int64_t relationships = archive_find(book->archive, "xl/_rels/workbook.xml.rels");
    int64_t workbook = archive_find(book->archive, "xl/workbook.xml");
    if (relationships != NO_MEMBER && workbook != NO_MEMBER &&
        !(archive_parse(book->archive, relationships, &(XmlHandlers){on_relationship, NULL}, book) &&
          archive_parse(book->archive, workbook, &(XmlHandlers){on_sheet, NULL}, book)))
        return false;
    if (book->sheets->len == 0)
        problems_error(problems, place,
                       "this file holds no Excel worksheet; open it and save it as .xlsx or CSV");
    return book->sheets->len > 0;
}

static void append_name(GString *list, const char *name) {
    g_string_append_printf(list, "%s\"%s\"", list->len > 0 ? ", " : "", name);
}

static uint32_t find_named(Workbook *book, const char *wanted, Place place, Problems *problems) {
    uint32_t sheet = names_match(book->names, wanted);
    guint64 number;
    if (sheet != NO_ID)
        return sheet;
    if (g_ascii_string_to_unsigned(wanted, 10, 1, book->sheets->len, &number, NULL))
        return number - 1;
    g_autoptr(GString) list = g_string_new("");
    for (uint32_t i = 0; i < book->sheets->len; i++)
        append_name(list, names_at(book->names, i));
    problems_error(problems, place, "there is no sheet named \"%s\"; this workbook has %s", wanted,
                   list->str);
    return NO_ID;
}

static void on_any_value(Xml *xml, const char *name, void *found) {
    if (g_str_equal(name, "v") || g_str_equal(name, "is")) {
        *(bool *)found = true;
        xml_stop(xml);
    }
}

static uint32_t find_first_filled(Workbook *book, Place place, Problems *problems) {
    uint32_t first = NO_ID;
    g_autoptr(GString) others = g_string_new("");
    for (uint32_t i = 0; i < book->sheets->len && book->sheets->len > 1; i++) {
        Sheet sheet = g_array_index(book->sheets, Sheet, i);
        bool filled = false;
        if (!sheet.hidden &&
            !archive_parse(book->archive, sheet.member, &(XmlHandlers){on_any_value, NULL}, &filled))
            return NO_ID;
        if (filled && first == NO_ID)
            first = i;
        else if (filled)
            append_name(others, names_at(book->names, i));
    }
    if (others->len > 0)
        problems_warn(problems, place, "the sheet \"%s\" was read, and not %s; choose one with --sheet",
                      names_at(book->names, first), others->str);
    return first == NO_ID ? 0 : first;
}

bool workbook_find(Archive *archive, const char *sheet, WorkbookParts *parts, Place place,
                   Problems *problems) {
    g_autoptr(GHashTable) targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(Names) names = names_new();
    g_autoptr(GArray) sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    Workbook book = {archive, targets, NO_MEMBER, names, sheets};
    if (!list_sheets(&book, place, problems))
        return false;
    uint32_t chosen =
        sheet ? find_named(&book, sheet, place, problems) : find_first_filled(&book, place, problems);
    if (chosen == NO_ID)
        return false;
    *parts = (WorkbookParts){g_array_index(sheets, Sheet, chosen).member, book.strings};
    return true;
}
