#include "read/fit.h"

/* The other countings are tried on a sample, so that their cost does not grow with the input. */
enum { SAMPLE_PASSAGES = 20000, SAMPLE_BYTES = 1 << 22 };

/* Coders do slip now and then: it takes this many bad ends to say anything. */
enum { FEWEST_TELLING = 2, LOW_PERCENT = 90 };

typedef struct {
    Ruler *ruler;
    Range offsets;
} Passage;

struct Fit {
    Counting used;
    size_t ends, misses;
    GArray *sample; /* of Passage */
    size_t sample_bytes;
};

static void clear_passage(void *passage) {
    ruler_unref(((Passage *)passage)->ruler);
}

Fit *fit_new(Counting used) {
    Fit *fit = g_new0(Fit, 1);
    fit->used = used;
    fit->sample = g_array_new(FALSE, FALSE, sizeof(Passage));
    g_array_set_clear_func(fit->sample, clear_passage);
    return fit;
}

void fit_free(Fit *fit) {
    g_array_unref(fit->sample);
    g_free(fit);
}

/* In a script without spaces, any position may part two words. */
static bool joins_words(const char *at) {
    gunichar character = g_utf8_get_char(at);
    if (character < 0x80)
        return g_ascii_isalnum(character);
    bool unspaced =
        g_unichar_iswide(character) || g_unichar_break_type(character) == G_UNICODE_BREAK_COMPLEX_CONTEXT;
    return !unspaced && (g_unichar_isalnum(character) || g_unichar_ismark(character));
}

bool fit_misses_boundary(const Text *text, int64_t position) {
    if (position <= 0 || position >= text->length)
        return position > text->length;
    const char *at = text->bytes + text_byte(text, position);
    return joins_words(at) && joins_words(g_utf8_prev_char(at));
}

static size_t count_misses(const Ruler *ruler, Range range) {
    return fit_misses_boundary(ruler_text(ruler), range.start) +
           fit_misses_boundary(ruler_text(ruler), range.end);
}

static void add_to_sample(Fit *fit, Ruler *ruler, Range offsets) {
    guint count = fit->sample->len;
    bool is_new_text = count == 0 || g_array_index(fit->sample, Passage, count - 1).ruler != ruler;
    if (count == SAMPLE_PASSAGES || (is_new_text && fit->sample_bytes > SAMPLE_BYTES))
        return;
    fit->sample_bytes += is_new_text ? ruler_text(ruler)->size : 0;
    g_array_append_vals(fit->sample, &(Passage){ruler_ref(ruler), offsets}, 1);
}

Range fit_measure(Fit *fit, Ruler *ruler, Range offsets) {
    Range range = ruler_measure(ruler, offsets);
    fit->ends += 2;
    fit->misses += count_misses(ruler, range);
    add_to_sample(fit, ruler, offsets);
    return range;
}

/* Counting stops at `enough`, beyond which the result no longer matters. */
static size_t count_sample_misses(const Fit *fit, Counting counting, size_t enough) {
    size_t misses = 0;
    for (guint i = 0; i < fit->sample->len && misses < enough; i++) {
        Passage passage = g_array_index(fit->sample, Passage, i);
        misses += count_misses(passage.ruler, ruler_measure_as(passage.ruler, passage.offsets, counting));
    }
    return misses;
}

/* Rounded down, so that 100% means all. */
static size_t percent_on_boundaries(size_t misses, size_t ends) {
    return 100 * (ends - misses) / ends;
}

/* A better counting must mend at least half of the bad ends. */
static bool warn_of_better_counting(const Fit *fit, const Reading *reading) {
    size_t misses = count_sample_misses(fit, fit->used, SIZE_MAX), ends = 2 * (size_t)fit->sample->len;
    if (misses < FEWEST_TELLING)
        return false;
    size_t fewest = MIN(misses / 2, misses - FEWEST_TELLING) + 1;
    int best = -1;
    for (int number = 0; number < COUNTINGS; number++) {
        size_t other = count_sample_misses(fit, counting_at(number), fewest);
        best = other < fewest ? number : best;
        fewest = MIN(fewest, other);
    }
    if (best < 0)
        return false;
    g_autofree char *words = counting_describe(counting_at(best));
    g_autofree char *name = counting_name(counting_at(best));
    problems_warn(
        reading->problems, reading_place(reading, 0),
        "%zu%% of the passages' ends fall on word boundaries, but %zu%% would if the offsets counted "
        "%s; look at a few with `coincide segments`, and if they are shifted, add --offsets %s",
        percent_on_boundaries(misses, ends), percent_on_boundaries(fewest, ends), words, name);
    return true;
}

void fit_report(const Fit *fit, const Reading *reading) {
    if (fit->ends == 0)
        return;
    size_t percent = percent_on_boundaries(fit->misses, fit->ends);
    g_autofree char *words = counting_describe(fit->used);
    builder_remark(reading->builder,
                   "Offsets were read as %s: %zu of %zu ends (%zu%%) fall on word boundaries.", words,
                   fit->ends - fit->misses, fit->ends, percent);
    if (!warn_of_better_counting(fit, reading) && fit->misses > FEWEST_TELLING && percent < LOW_PERCENT)
        problems_warn(
            reading->problems, reading_place(reading, 0),
            "only %zu%% of the passages' ends fall on word boundaries, and no other way of counting "
            "offsets does much better; look at a few with `coincide segments`, in case a text was "
            "edited after it was coded",
            percent);
}
