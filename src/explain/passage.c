#include "explain/passage.h"

#include <string.h>

struct Passages {
    const Study *study;
    const GPtrArray *group_names;
    int64_t context;
    GArray **items; /* by sheet, found when first needed */
};

Passages *passages_new(const Explanation *explanation, int64_t context) {
    const Study *study = explanation->study;
    Passages *passages = g_new(Passages, 1);
    *passages = (Passages){study, explanation->group_names, context, g_new0(GArray *, study->sheet_count)};
    return passages;
}

void passages_free(Passages *passages) {
    for (uint32_t sheet = 0; sheet < passages->study->sheet_count; sheet++)
        g_clear_pointer(&passages->items[sheet], g_array_unref);
    g_free(passages->items);
    g_free(passages);
}

static Range characters_of(Passages *passages, const Dispute *dispute) {
    const Study *study = passages->study;
    if (study->unit == UNIT_CHARACTER)
        return dispute->range;
    GArray **items = &passages->items[dispute->sheet];
    if (!*items)
        *items = study_items(study, &study->sheets[dispute->sheet]);
    if (dispute->range.end > (*items)->len)
        return (Range){0, 0};
    return (Range){g_array_index(*items, Range, dispute->range.start).start,
                   g_array_index(*items, Range, dispute->range.end - 1).end};
}

/* The finaliser of SplitMix64 (Steele, Lea and Flood 2014). Changing any of this changes users' ids. */
static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) + UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94D049BB133111EB);
    return hash ^ hash >> 31;
}

static uint64_t mix_name(uint64_t hash, const char *name) {
    for (; *name; name++)
        hash = mix(hash, (unsigned char)*name);
    return mix(hash, 0);
}

/* Every other character is a consonant, so that no spreadsheet takes an id for a number or a date. */
static void spell_id(char *id, uint64_t hash) {
    static const char *const alphabets[] = {"bcdfghjkmnpqrstvwxz", "bcdfghjkmnpqrstvwxz23456789"};
    for (int i = 0; i < PASSAGE_ID_LENGTH; i++) {
        const char *alphabet = alphabets[i % 2];
        id[i] = alphabet[hash % strlen(alphabet)];
        hash /= strlen(alphabet);
    }
    id[PASSAGE_ID_LENGTH] = '\0';
}

static Slice slice_of(const Text *text, int64_t start, int64_t end) {
    size_t first = text_byte(text, start);
    return (Slice){text->bytes + first, text_byte(text, end) - first, false};
}

static Slice context_before(const Text *text, int64_t end, int64_t context) {
    Slice slice = slice_of(text, MAX(0, end - context), end);
    slice.cut = end > context;
    for (size_t i = 0; slice.cut && i < slice.size; i++)
        if (g_ascii_isspace(slice.bytes[i]))
            return (Slice){slice.bytes + i + 1, slice.size - i - 1, true};
    return slice;
}

static Slice context_after(const Text *text, int64_t start, int64_t context) {
    Slice slice = slice_of(text, start, MIN(text->length, start + context));
    slice.cut = start + context < text->length;
    for (size_t i = slice.size; slice.cut && i-- > 0;)
        if (g_ascii_isspace(slice.bytes[i]))
            return (Slice){slice.bytes, i, true};
    return slice;
}

Passage passage_of(Passages *passages, const Dispute *dispute) {
    const Project *project = passages->study->project;
    uint32_t document = passages->study->sheets[dispute->sheet].document;
    Passage passage = {.range = characters_of(passages, dispute)};
    uint64_t hash = mix_name(dispute->kind, names_at(project->document_names, document));
    hash = mix_name(hash, passages->group_names->pdata[dispute->group]);
    spell_id(passage.id, mix(mix(hash, passage.range.start), passage.range.end));
    const Text *text = project->documents[document].text;
    if (text)
        passage.text = slice_of(text, passage.range.start, passage.range.end);
    if (text && passages->context > 0) {
        passage.before = context_before(text, passage.range.start, passages->context);
        passage.after = context_after(text, passage.range.end, passages->context);
    }
    return passage;
}
