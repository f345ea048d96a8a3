/* A pair's stretch ends wherever either reader's codes change, and began at the later of their previous
 * changes. So one walk over the changes finds every stretch, and with the readers in order of their last
 * change, the pairs that share a stretch come up together. */
#include "explain/explain.h"

#include "base/work.h"
#include "explain/ranking.h"
#include "explain/swaps.h"
#include "explain/usage.h"

#define AGREEMENT DISPUTE_KINDS

typedef struct {
    Explanation *explanation;
    Ranking *ranking;
    Swaps *swaps;
    const Panel *panel;
    uint32_t *changing; /* scratch: the changing readers met so far in the order */
    /* The stretch in hand: how many pairs dispute it in each way, and who, by parties[kind][reader] == mark.
     */
    Range range;
    size_t pairs[DISPUTE_KINDS], *parties[DISPUTE_KINDS], mark;
} Walk;

/* `marker` is inside a run, `other` in a gap. The gap either spans the whole run or it does not. */
static DisputeKind one_sided_kind(const Panel *panel, const Reader *marker, const Reader *other) {
    Range run = panel->runs[marker->run].range;
    bool resumes = other->run != NO_ID && panel->runs[other->run].range.start < run.end;
    return other->since > run.start || resumes ? DISPUTE_BOUNDARY : DISPUTE_MISSED;
}

/* `a` holds at least one code. */
static DisputeKind classify(const Panel *panel, const Reader *a, const Reader *b) {
    if (b->held == 0)
        return one_sided_kind(panel, a, b);
    for (uint32_t word = 0; word < panel->words; word++)
        if (a->bits[word] != b->bits[word])
            return DISPUTE_CONFUSION;
    return AGREEMENT;
}

static void tally_add(Tally *tally, DisputeKind kind, double positions) {
    tally->coded += positions;
    if (kind != AGREEMENT)
        tally->disputed[kind] += positions;
}

/* Counts the codes that `a` holds and `b` does not. */
static void tally_stacked(Walk *walk, const Reader *a, const Reader *b, double positions) {
    const Panel *panel = walk->panel;
    for (uint32_t bit = 0; (bit = panel_next_bit(panel, a, b, bit)) != NO_ID; bit++)
        walk->explanation->codes[panel->codes[bit]].stacked += positions;
}

static void tally_one_sided(Walk *walk, uint32_t marker, uint32_t other, DisputeKind kind, double positions) {
    const Panel *panel = walk->panel;
    for (uint32_t bit = 0; (bit = panel_next_bit(panel, &panel->readers[marker], NULL, bit)) != NO_ID;
         bit++) {
        Use *uses = walk->explanation->codes[panel->codes[bit]].uses;
        uses[panel->coders.ids[marker]].marked[kind] += positions;
        uses[panel->coders.ids[other]].unmarked[kind] += positions;
    }
}

static void tally_confusion(Walk *walk, uint32_t first, uint32_t second, double positions) {
    const Panel *panel = walk->panel;
    const Reader *a = &panel->readers[first], *b = &panel->readers[second];
    uint32_t only_a = panel_next_bit(panel, a, b, 0), only_b = panel_next_bit(panel, b, a, 0);
    if (a->held == b->held && panel_next_bit(panel, a, b, only_a + 1) == NO_ID) {
        swaps_add(walk->swaps, (Choice){panel->coders.ids[first], panel->codes[only_a]},
                  (Choice){panel->coders.ids[second], panel->codes[only_b]}, positions);
    } else {
        tally_stacked(walk, a, b, positions);
        tally_stacked(walk, b, a, positions);
    }
}

/* `first` holds at least one code. */
static void tally_pair(Walk *walk, uint32_t first, uint32_t second) {
    const Panel *panel = walk->panel;
    Explanation *explanation = walk->explanation;
    DisputeKind kind = classify(panel, &panel->readers[first], &panel->readers[second]);
    double positions = (double)range_size(walk->range);
    tally_add(&explanation->groups[panel->group], kind, positions);
    tally_add(&explanation->sheets[panel->sheet], kind, positions);
    tally_add(&explanation->coders[panel->coders.ids[first]], kind, positions);
    tally_add(&explanation->coders[panel->coders.ids[second]], kind, positions);
    if (kind == AGREEMENT)
        return;
    walk->pairs[kind]++;
    walk->parties[kind][first] = walk->parties[kind][second] = walk->mark;
    if (kind == DISPUTE_CONFUSION)
        tally_confusion(walk, first, second, positions);
    else
        tally_one_sided(walk, first, second, kind, positions);
}

static void compare_with_each(Walk *walk, uint32_t reader, const uint32_t *others, uint32_t count) {
    const Reader *readers = walk->panel->readers;
    for (uint32_t i = 0; i < count; i++) {
        if (readers[reader].held)
            tally_pair(walk, reader, others[i]);
        else if (readers[others[i]].held)
            tally_pair(walk, others[i], reader);
    }
}

static void offer_stretch(Walk *walk) {
    for (DisputeKind kind = 0; kind < DISPUTE_KINDS; kind++) {
        if (walk->pairs[kind] == 0)
            continue;
        Dispute dispute = {.range = walk->range,
                           .weight = (double)range_size(walk->range) * (double)walk->pairs[kind],
                           .sheet = walk->panel->sheet,
                           .group = walk->panel->group,
                           .kind = kind};
        ranking_offer(walk->ranking, walk->panel, dispute, walk->parties[kind], walk->mark);
        walk->pairs[kind] = 0;
    }
    walk->mark++;
}

/* Each reader meets those before it in the order, so its own `since` is where their stretch began. */
static void close_stretches(Walk *walk) {
    const Panel *panel = walk->panel;
    uint32_t changing = 0;
    for (uint32_t i = 0; i < panel->coders.count; i++) {
        uint32_t index = panel->order[i];
        const Reader *reader = &panel->readers[index];
        if (reader->since != walk->range.start)
            offer_stretch(walk);
        walk->range = (Range){reader->since, panel->cursor};
        if (reader->changing) {
            compare_with_each(walk, index, panel->order, i);
            walk->changing[changing++] = index;
        } else {
            compare_with_each(walk, index, walk->changing, changing);
        }
    }
    offer_stretch(walk);
}

static void walk_panel(Panel *panel, void *data) {
    Walk *walk = data;
    walk->panel = panel;
    usage_add(walk->explanation->codes, panel);
    panel_rewind(panel);
    while (panel_advance(panel) && !work_is_stopped())
        close_stretches(walk);
    ranking_close_panel(walk->ranking, panel);
}

/* An export's parent code that was itself applied has the name of the domain that its children make. */
static GPtrArray *name_groups(const Project *project) {
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (uint32_t domain = 0; domain < names_count(project->domain_names); domain++)
        g_ptr_array_add(names, g_strdup(names_at(project->domain_names, domain)));
    for (uint32_t code = 0; code < names_count(project->code_names); code++) {
        const char *name = names_at(project->code_names, code);
        bool taken = names_find(project->domain_names, name) != NO_ID;
        g_ptr_array_add(names, g_strconcat(name, taken ? " (code)" : "", NULL));
    }
    return names;
}

static Explanation *empty_explanation(const Study *study) {
    const Project *project = study->project;
    Explanation *explanation = g_new0(Explanation, 1);
    explanation->study = study;
    explanation->code_count = names_count(project->code_names);
    explanation->group_names = name_groups(project);
    explanation->groups = g_new0(Tally, explanation->group_names->len);
    explanation->sheets = g_new0(Tally, study->sheet_count);
    explanation->coders = g_new0(Tally, names_count(project->coder_names));
    explanation->codes = g_new0(CodeTally, explanation->code_count);
    return explanation;
}

Explanation *explanation_new(const Study *study, Listing listing) {
    Explanation *explanation = empty_explanation(study);
    Walk walk = {
        .explanation = explanation, .ranking = ranking_new(listing), .swaps = swaps_new(), .mark = 1};
    walk.changing = g_new(uint32_t, study->most_readers);
    for (DisputeKind kind = 0; kind < DISPUTE_KINDS; kind++)
        walk.parties[kind] = g_new0(size_t, study->most_readers);
    panels_visit(study, listing.pooled, walk_panel, &walk);
    explanation->swaps = swaps_finish(walk.swaps);
    ranking_finish(walk.ranking, explanation);
    for (DisputeKind kind = 0; kind < DISPUTE_KINDS; kind++)
        g_free(walk.parties[kind]);
    g_free(walk.changing);
    return explanation;
}

void explanation_free(Explanation *explanation) {
    for (uint32_t code = 0; code < explanation->code_count; code++)
        g_free(explanation->codes[code].uses);
    g_ptr_array_unref(explanation->group_names);
    g_free(explanation->groups);
    g_free(explanation->sheets);
    g_free(explanation->coders);
    g_free(explanation->codes);
    g_array_unref(explanation->swaps);
    g_array_unref(explanation->disputes);
    g_free(explanation);
}
