#include "ratings/intake.h"

#include "base/limits.h"
#include "ratings/meaning.h"

#include <string.h>

typedef struct {
    Rating rating;
    uint32_t line;
    uint32_t next; /* the same item's next entry, or NO_ID */
} Entry;

typedef struct {
    uint32_t first, last;
} Chain;

struct Intake {
    Ratings *ratings;
    Problems *problems;
    Keys item_names, coder_names; /* folded */
    Texts coder_spellings;
    GArray *coder_of;   /* of uint32_t, by spelling */
    GString *last_item; /* as typed; an item's ratings mostly come together */
    uint32_t last_id;
    GArray *entries; /* of Entry */
    GArray *chains;  /* of Chain, by item */
};

Intake *intake_new(Ratings *ratings, Problems *problems) {
    Intake *intake = g_new(Intake, 1);
    *intake = (Intake){.ratings = ratings,
                       .problems = problems,
                       .last_item = g_string_new(""),
                       .last_id = NO_ID,
                       .coder_of = g_array_new(false, false, sizeof(uint32_t)),
                       .entries = g_array_new(false, false, sizeof(Entry)),
                       .chains = g_array_new(false, false, sizeof(Chain))};
    return intake;
}

void intake_free(Intake *intake) {
    keys_clear(&intake->item_names);
    keys_clear(&intake->coder_names);
    keys_clear(&intake->coder_spellings.keys);
    g_array_unref(intake->coder_of);
    g_string_free(intake->last_item, true);
    g_array_unref(intake->entries);
    g_array_unref(intake->chains);
    g_free(intake);
}

static uint32_t find_item(Intake *intake, const char *item) {
    if (intake->last_id == NO_ID || strcmp(intake->last_item->str, item) != 0) {
        g_autofree char *folded = meaning_fold(item);
        intake->last_id = keys_add(&intake->item_names, folded, strlen(folded) + 1);
        g_string_assign(intake->last_item, item);
    }
    return intake->last_id;
}

static uint32_t find_coder(Intake *intake, const char *coder) {
    uint32_t spelling = texts_add(&intake->coder_spellings, coder);
    if (spelling == intake->coder_of->len) {
        g_autofree char *folded = meaning_fold(coder);
        uint32_t id = keys_add(&intake->coder_names, folded, strlen(folded));
        if (id == names_count(intake->ratings->coders))
            names_add(intake->ratings->coders, coder);
        g_array_append_val(intake->coder_of, id);
    }
    return g_array_index(intake->coder_of, uint32_t, spelling);
}

static void link_entry(Intake *intake, uint32_t item, uint32_t entry) {
    if (item == intake->chains->len) {
        Chain chain = {entry, entry};
        g_array_append_val(intake->chains, chain);
        return;
    }
    Chain *chain = &g_array_index(intake->chains, Chain, item);
    g_array_index(intake->entries, Entry, chain->last).next = entry;
    chain->last = entry;
}

bool intake_add(Intake *intake, const char *item, const char *coder, const char *value, Cell cell) {
    if (intake->entries->len == LIMIT_RECORDS)
        return ratings_refuse_size(intake->ratings, cell.line, intake->problems);
    uint32_t coder_id = find_coder(intake, coder);
    if (!*value)
        return true;
    Entry entry = {{coder_id, ratings_spell(intake->ratings, value, cell)}, cell.line, NO_ID};
    g_array_append_val(intake->entries, entry);
    link_entry(intake, find_item(intake, item), intake->entries->len - 1);
    return true;
}

/* The intake keeps only the folded name, so the message shows that. */
static void report_repeat(const Intake *intake, uint32_t item, const Entry *first, const Entry *again) {
    const Ratings *ratings = intake->ratings;
    const char *coder = names_at(ratings->coders, again->rating.coder),
               *name = keys_at(&intake->item_names, item);
    Place place = {ratings->file, again->line, 0};
    if (first->rating.value == again->rating.value)
        problems_warn(intake->problems, place,
                      "this repeats %s's rating of item %s on line %u, and counts once", coder, name,
                      first->line);
    else
        problems_error(intake->problems, place,
                       "%s rates item %s twice: %s here, and %s on line %u; keep one. If they are different "
                       "items, give --item again for each column that tells them apart; if they are labels "
                       "of one set, write them in one cell as a|b",
                       coder, name,
                       problems_excerpt(intake->problems, ratings_spelling(ratings, again->rating.value), -1),
                       problems_excerpt(intake->problems, ratings_spelling(ratings, first->rating.value), -1),
                       first->line);
}

void intake_close(Intake *intake) {
    typedef struct {
        uint32_t item; /* plus 1 */
        const Entry *entry;
    } Latest;
    uint32_t coders = names_count(intake->ratings->coders);
    g_autofree Latest *latest = g_new0(Latest, coders);
    g_autofree Rating *ratings = g_new(Rating, coders);
    for (uint32_t item = 0; item < intake->chains->len; item++) {
        size_t count = 0;
        for (uint32_t at = g_array_index(intake->chains, Chain, item).first; at != NO_ID;) {
            const Entry *entry = &g_array_index(intake->entries, Entry, at);
            Latest *own = &latest[entry->rating.coder];
            if (own->item == item + 1) {
                report_repeat(intake, item, own->entry, entry);
            } else {
                *own = (Latest){item + 1, entry};
                ratings[count++] = entry->rating;
            }
            at = entry->next;
        }
        items_add(intake->ratings->items, ratings, count, 1);
    }
}
