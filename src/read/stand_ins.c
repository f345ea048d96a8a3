#include "read/stand_ins.h"

typedef struct {
    int64_t length;
    GHashTable *ranges; /* "n:words" -> the Range of the nth excerpt of those words */
} Layout;

struct StandIns {
    Names *placed, *unplaced; /* the documents with true positions, and those with stand-ins */
    GHashTable *layouts;      /* a document's folded name -> Layout */
    GHashTable *arrivals;     /* in this input: document, coder and words -> how often they came */
};

static void free_layout(void *layout) {
    g_hash_table_unref(((Layout *)layout)->ranges);
    g_free(layout);
}

StandIns *stand_ins_new(void) {
    StandIns *stand_ins = g_new(StandIns, 1);
    stand_ins->placed = names_new();
    stand_ins->unplaced = names_new();
    stand_ins->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_layout);
    stand_ins->arrivals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return stand_ins;
}

void stand_ins_free(StandIns *stand_ins) {
    names_unref(stand_ins->placed);
    names_unref(stand_ins->unplaced);
    g_hash_table_unref(stand_ins->layouts);
    g_hash_table_unref(stand_ins->arrivals);
    g_free(stand_ins);
}

void stand_ins_begin_input(StandIns *stand_ins) {
    g_hash_table_remove_all(stand_ins->arrivals);
}

static Layout *layout_of(StandIns *stand_ins, const char *document) {
    g_autofree char *key = name_fold(document);
    Layout *layout = g_hash_table_lookup(stand_ins->layouts, key);
    if (!layout) {
        layout = g_new(Layout, 1);
        *layout = (Layout){0, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
        g_hash_table_insert(stand_ins->layouts, g_steal_pointer(&key), layout);
    }
    return layout;
}

bool stand_ins_claim(StandIns *stand_ins, const char *document, bool has_true_positions) {
    Names *alike = has_true_positions ? stand_ins->placed : stand_ins->unplaced;
    Names *unlike = has_true_positions ? stand_ins->unplaced : stand_ins->placed;
    uint32_t known = names_count(alike);
    bool is_new = names_add(alike, document) == known;
    return !is_new || names_count(unlike) == 0 || names_match(unlike, document) == NO_ID;
}

Range stand_ins_place(StandIns *stand_ins, const char *document, const char *coder, const char *words) {
    char *arrival = g_strjoin("\n", document, coder, words, NULL);
    guint nth = GPOINTER_TO_UINT(g_hash_table_lookup(stand_ins->arrivals, arrival)) + 1;
    g_hash_table_insert(stand_ins->arrivals, arrival, GUINT_TO_POINTER(nth));

    Layout *layout = layout_of(stand_ins, document);
    g_autofree char *key = g_strdup_printf("%u:%s", nth, words);
    Range *range = g_hash_table_lookup(layout->ranges, key);
    if (!range) {
        range = g_new(Range, 1);
        *range = (Range){layout->length, layout->length + g_utf8_strlen(words, -1)};
        layout->length = range->end + 1; /* excerpts that touched would join */
        g_hash_table_insert(layout->ranges, g_steal_pointer(&key), range);
    }
    return *range;
}
