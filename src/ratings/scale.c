#include "ratings/scale.h"

#include "base/buckets.h"
#include "ratings/meaning.h"
#include "read/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Sums of squares of anything larger could overflow. */
#define LARGEST_NUMBER 1e60

enum { MOST_WORDS_LISTED = 12 };

typedef struct {
    Meaning meaning;
    uint32_t id; /* a spelling, or a declared value */
} Entry;

typedef struct {
    const Ratings *ratings;
    const ScaleOptions *options;
    const Lexicon *lexicon;
    Problems *problems;
    GArray *entries; /* of Entry: the spellings that are ratings */
    Scale *scale;
} Reading;

static int compare_entries(const void *a, const void *b) {
    const Entry *first = a, *second = b;
    int order = meaning_compare(first->meaning, second->meaning);
    return order ? order : (first->id > second->id) - (first->id < second->id);
}

static const char *quoted(const Reading *reading, uint32_t spelling) {
    return problems_excerpt(reading->problems, ratings_spelling(reading->ratings, spelling), -1);
}

static void refuse_undeclared(const Reading *reading, uint32_t spelling, const char *text) {
    const char *likely = names_suggest(reading->lexicon->declared, text);
    g_autofree char *hint = likely ? g_strdup_printf("did you mean \"%s\"? If not, ", likely) : g_strdup("");
    problems_error(reading->problems, ratings_place(reading->ratings, spelling),
                   "%s is not among the declared values; %sadd it to --values, or to --missing if it stands "
                   "for no rating",
                   problems_excerpt(reading->problems, text, -1), hint);
}

/* People mark a gap in many ways. Counted as a value, one would change every coefficient unseen. */
static bool refuse_filler(const Reading *reading, uint32_t spelling) {
    static const char *const fillers[] = {".", "?", "--", "–", "—", "null", "NULL", "n.a.", "<NA>", NULL};
    const Ratings *ratings = reading->ratings;
    const char *text = ratings_spelling(ratings, spelling);
    if (ratings->verbatim || g_ascii_isdigit(*text))
        return false;
    bool is_dash = strcmp(text, "-") == 0 && ratings_find(ratings, "+") == NO_ID;
    if (!is_dash && !table_is_error(text) && !g_strv_contains(fillers, text))
        return false;
    problems_error(
        reading->problems, ratings_place(ratings, spelling),
        "%s does not look like a rating; correct it, or name it with --missing if it stands for no "
        "rating, or list it among the --values if it is one",
        quoted(reading, spelling));
    return true;
}

static void read_spelling(Reading *reading, uint32_t spelling) {
    const Lexicon *lexicon = reading->lexicon;
    const char *text = ratings_spelling(reading->ratings, spelling), *stray = NULL;
    double number = ratings_number(reading->ratings, spelling);
    Entry entry = {isnan(number) ? lexicon_read(lexicon, text) : (Meaning){number, NULL}, spelling};
    bool declared = lexicon_find(lexicon, text) != NO_ID;
    if (!declared && lexicon_is_missing(lexicon, entry.meaning))
        return;
    if (!declared && refuse_filler(reading, spelling))
        return;
    if (reading->options->kind == SCALE_SETS)
        entry.meaning = lexicon_read_set(lexicon, text, &stray);
    else if (lexicon->declared && !declared)
        stray = text;
    if (stray)
        refuse_undeclared(reading, spelling, stray);
    else
        g_array_append_val(reading->entries, entry);
}

static void make_room(Scale *scale, size_t values) {
    scale->labels = g_new(const char *, values);
    scale->numbers = g_new(double, values);
}

static void add_value(Scale *scale, const char *label, double number) {
    scale->labels[scale->count] = label;
    scale->numbers[scale->count] = scale->numeric ? number : scale->count + 1;
    scale->count++;
}

/* Declared words keep their order; numbers take their own. */
static void use_declared_values(Reading *reading) {
    const Names *declared = reading->lexicon->declared;
    Scale *scale = reading->scale;
    uint32_t count = names_count(declared);
    g_autofree Entry *values = g_new0(Entry, count);
    g_autofree uint32_t *position = g_new0(uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        values[i].id = i;
        scale->numeric &=
            table_number(names_at(declared, i), reading->ratings->decimal_comma, &values[i].meaning.number);
    }
    if (scale->numeric && count > 1)
        qsort(values, count, sizeof *values, compare_entries);
    make_room(scale, count);
    for (uint32_t i = 0; i < count; i++) {
        position[values[i].id] = i;
        add_value(scale, g_string_chunk_insert(scale->strings, names_at(declared, values[i].id)),
                  values[i].meaning.number);
    }
    for (guint i = 0; i < reading->entries->len; i++) {
        uint32_t spelling = g_array_index(reading->entries, Entry, i).id;
        scale->value_of[spelling] =
            position[lexicon_find(reading->lexicon, ratings_spelling(reading->ratings, spelling))];
    }
}

/* Continuous data bring as many values as ratings. Dealt first into as many equal ranges, they are nearly in
 * order already. */
static void sort_entries(GArray *list) {
    g_autofree Entry *entries = g_memdup2(list->data, list->len * sizeof *entries);
    double least = INFINITY, most = -INFINITY;
    for (guint i = 0; i < list->len; i++) {
        least = fmin(least, entries[i].meaning.number);
        most = fmax(most, entries[i].meaning.number);
    }
    g_autofree uint32_t *range_of = g_new(uint32_t, list->len);
    for (guint i = 0; i < list->len; i++) {
        double share = (entries[i].meaning.number - least) / (most - least);
        range_of[i] = entries[i].meaning.key ? list->len
                      : share > 0            ? (uint32_t)(share * (list->len - 1))
                                             : 0;
    }
    Buckets ranges = buckets_new(range_of, sizeof *range_of, list->len, NULL, list->len + 1);
    for (guint i = 0; i < list->len; i++)
        g_array_index(list, Entry, i) = entries[ranges.order[i]];
    for (const uint32_t *first = ranges.first; first <= ranges.first + list->len; first++)
        if (first[1] - first[0] > 1)
            qsort(&g_array_index(list, Entry, first[0]), first[1] - first[0], sizeof(Entry), compare_entries);
    buckets_clear(&ranges);
}

/* A value is shown as it was first spelled. */
static void use_found_values(Reading *reading) {
    Scale *scale = reading->scale;
    sort_entries(reading->entries);
    const Entry *entries = (const Entry *)(void *)reading->entries->data;
    size_t count = reading->entries->len;
    scale->numeric = count > 0 && !entries[count - 1].meaning.key;
    make_room(scale, count);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || meaning_compare(entries[i - 1].meaning, entries[i].meaning) != 0) {
            add_value(scale, ratings_spelling(reading->ratings, entries[i].id), entries[i].meaning.number);
            if (scale->sets) {
                g_auto(GStrv) labels = g_strsplit(entries[i].meaning.key, SET_SEPARATOR, -1);
                sets_add(scale->sets, labels);
            }
        }
        scale->value_of[entries[i].id] = scale->count - 1;
    }
}

static void ask_for_order(const Reading *reading) {
    const Scale *scale = reading->scale;
    g_autoptr(GString) words = g_string_new("");
    for (uint32_t value = 0; value < MIN(scale->count, MOST_WORDS_LISTED); value++)
        g_string_append_printf(words, "%s%s", value ? ", " : "",
                               problems_excerpt(reading->problems, scale->labels[value], -1));
    problems_error(reading->problems, ratings_place(reading->ratings, 0),
                   "the ratings are words, not numbers, so their order is unknown; list them from lowest to "
                   "highest with --values. The words are %s%s",
                   words->str, scale->count > MOST_WORDS_LISTED ? " and more" : "");
}

/* Numbers sort first, so the first entry tells whether there are any. */
static void require_numbers(const Reading *reading) {
    for (guint i = 0; i < reading->entries->len; i++) {
        const Entry *entry = &g_array_index(reading->entries, Entry, i);
        if (entry->meaning.key && i == 0) {
            ask_for_order(reading);
            return;
        }
        if (entry->meaning.key)
            problems_error(reading->problems, ratings_place(reading->ratings, entry->id),
                           "%s is not a number; correct it, or name it with --missing if it stands for no "
                           "rating, or list the whole scale in order with --values",
                           quoted(reading, entry->id));
    }
}

static const char *fault_of_number(const Reading *reading, double number) {
    if (number < 0 && reading->options->has_zero)
        return "is negative, and ratios need values from zero up; use --level interval";
    return fabs(number) > LARGEST_NUMBER ? "is too large to compute with; rescale the ratings" : NULL;
}

static void check_range(const Reading *reading) {
    const Scale *scale = reading->scale;
    size_t errors = reading->problems->errors;
    for (guint i = 0; i < reading->entries->len; i++) {
        uint32_t spelling = g_array_index(reading->entries, Entry, i).id;
        const char *fault = fault_of_number(reading, scale->numbers[scale->value_of[spelling]]);
        if (fault)
            problems_error(reading->problems, ratings_place(reading->ratings, spelling),
                           "%s %s, or name it with --missing if it stands for no rating",
                           quoted(reading, spelling), fault);
    }
    for (uint32_t value = 0; value < scale->count && reading->problems->errors == errors; value++) {
        const char *fault = fault_of_number(reading, scale->numbers[value]);
        if (fault)
            problems_error(reading->problems, (Place){0}, "%s in --values %s", scale->labels[value], fault);
    }
}

/* "a, b" would count as one new label. It may well be one where other cells have the right separator, unless
 * "a" is a label too. */
static void check_separators(const Reading *reading) {
    bool has_bars = false;
    for (guint i = 0; i < reading->entries->len; i++)
        has_bars |= strstr(g_array_index(reading->entries, Entry, i).meaning.key, SET_SEPARATOR) != NULL;
    for (guint i = 0; i < reading->entries->len; i++) {
        const Entry *entry = &g_array_index(reading->entries, Entry, i);
        g_autofree char *start = g_strndup(entry->meaning.key, strcspn(entry->meaning.key, ",;"));
        if (!entry->meaning.key[strlen(start)] ||
            (has_bars && names_find(reading->scale->sets->labels, g_strchomp(start)) == NO_ID))
            continue;
        problems_error(
            reading->problems, ratings_place(reading->ratings, entry->id),
            "%s looks like several labels; write a set as a|b, or list the labels with --values if "
            "this is one",
            quoted(reading, entry->id));
        return;
    }
}

/* Whether this is 1.200 or the like, but not 0.200. */
static bool may_group_thousands(const char *text) {
    text += *text == '-';
    const char *point = strchr(text, '.');
    return point && *text != '0' && point > text && point - text <= 3 && strlen(point + 1) == 3;
}

/* Where 1,5 is one and a half, 1.200 may be twelve hundred. A decimal comma or a whole number in the hundreds
 * beside it makes that likely, unless some other point can only be decimal. */
static void check_thousands(const Reading *reading) {
    uint32_t suspect = NO_ID;
    bool has_commas = false, has_hundreds = false, has_points = false;
    for (guint i = 0; i < reading->entries->len; i++) {
        const Entry *entry = &g_array_index(reading->entries, Entry, i);
        const char *text = ratings_spelling(reading->ratings, entry->id);
        if (entry->meaning.key)
            continue;
        if (may_group_thousands(text))
            suspect = MIN(suspect, entry->id);
        else if (strchr(text, '.'))
            has_points = true;
        else if (strchr(text, ','))
            has_commas = true;
        else
            has_hundreds |= fabs(entry->meaning.number) >= 100;
    }
    if (suspect != NO_ID && !has_points && (has_commas || has_hundreds))
        problems_error(reading->problems, ratings_place(reading->ratings, suspect),
                       "the point in %s could part the thousands or the decimals; save the table without "
                       "thousands separators, and with commas for decimals",
                       quoted(reading, suspect));
}

/* Someone who lists the missing values and leaves NA out may mean it as a category, if the others are words.
 */
static void check_unlisted_missing(const Reading *reading, const bool *used) {
    for (uint32_t spelling = 0; spelling < reading->ratings->spellings.keys.count; spelling++) {
        const char *text = ratings_spelling(reading->ratings, spelling);
        bool doubtful = used[spelling] && meaning_is_usually_missing(text);
        for (const char *const *listed = reading->options->missing; doubtful && *listed; listed++)
            doubtful = g_ascii_strcasecmp(text, *listed) != 0;
        if (doubtful)
            problems_error(reading->problems, ratings_place(reading->ratings, spelling),
                           "%s is not in --missing; add it there if it stands for no rating, or list the "
                           "whole scale with --values if it is a category",
                           quoted(reading, spelling));
    }
}

static void fill_scale(Reading *reading) {
    bool declared = reading->lexicon->declared, of_sets = reading->scale->sets;
    bool ordered = reading->options->kind == SCALE_ORDERED;
    if (declared && !of_sets)
        use_declared_values(reading);
    else
        use_found_values(reading);
    if (of_sets && !declared && !reading->ratings->verbatim)
        check_separators(reading);
    if (ordered && !declared)
        require_numbers(reading);
    if (ordered && !declared && reading->ratings->decimal_comma)
        check_thousands(reading);
    if (ordered)
        check_range(reading);
}

Scale *scale_new(const Ratings *ratings, const bool *used, const ScaleOptions *options, Problems *problems) {
    g_auto(Lexicon) lexicon;
    lexicon_init(&lexicon, ratings, options);
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(Entry));
    Scale *scale = g_new(Scale, 1);
    *scale = (Scale){.numeric = true,
                     .sets = options->kind == SCALE_SETS ? sets_new() : NULL,
                     .value_of = g_new(uint32_t, ratings->spellings.keys.count),
                     .strings = g_string_chunk_new(256)};
    Reading reading = {ratings, options, &lexicon, problems, entries, scale};
    size_t errors = problems->errors;
    for (uint32_t spelling = 0; spelling < ratings->spellings.keys.count; spelling++) {
        scale->value_of[spelling] = NO_ID;
        if (used[spelling] || (spelling < ratings->listed && !options->values))
            read_spelling(&reading, spelling);
    }
    fill_scale(&reading);
    if (options->missing && !options->values && !scale->numeric && !ratings->verbatim)
        check_unlisted_missing(&reading, used);
    if (problems->errors > errors)
        g_clear_pointer(&scale, scale_free);
    return scale;
}

void scale_free(Scale *scale) {
    if (!scale)
        return;
    g_free(scale->labels);
    g_free(scale->numbers);
    sets_free(scale->sets);
    g_free(scale->value_of);
    g_string_chunk_free(scale->strings);
    g_free(scale);
}
