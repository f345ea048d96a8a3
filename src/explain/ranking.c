#include "explain/ranking.h"

/* A dispute that stands for the lighter ones that overlap it. */
typedef struct {
    Dispute dispute;
    double own_weight;
} Fold;

struct Ranking {
    Listing listing;
    GArray *kept; /* of Dispute; once `pruned`, the first `limit` are in order */
    bool pruned;
    size_t offered, folded;
    GArray *folds;   /* of Fold: the panel's so far, disjoint and in order of position */
    GArray *choices; /* of Choice: scratch */
};

static void clear_dispute(void *dispute) {
    g_free(((Dispute *)dispute)->choices);
}

Ranking *ranking_new(Listing listing) {
    Ranking *ranking = g_new0(Ranking, 1);
    ranking->listing = listing;
    ranking->kept = g_array_new(false, false, sizeof(Dispute));
    g_array_set_clear_func(ranking->kept, clear_dispute);
    ranking->folds = g_array_new(false, false, sizeof(Fold));
    ranking->choices = g_array_new(false, false, sizeof(Choice));
    return ranking;
}

/* A total order, so that a shorter list is always the start of a longer one. */
static int compare_disputes(const void *first, const void *second) {
    const Dispute *a = first, *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    if (a->sheet != b->sheet)
        return a->sheet < b->sheet ? -1 : 1;
    if (a->range.start != b->range.start)
        return a->range.start < b->range.start ? -1 : 1;
    if (a->range.end != b->range.end)
        return a->range.end < b->range.end ? -1 : 1;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return (int)a->kind - (int)b->kind;
}

static void prune(Ranking *ranking) {
    g_array_sort(ranking->kept, compare_disputes);
    if (ranking->kept->len > ranking->listing.limit)
        g_array_set_size(ranking->kept, (guint)ranking->listing.limit);
    ranking->pruned = true;
}

/* Whether a dispute may yet be listed. */
static bool admit(Ranking *ranking, const Dispute *dispute) {
    size_t limit = ranking->listing.limit;
    if (limit == 0)
        return false;
    if (ranking->kept->len / 2 >= limit)
        prune(ranking);
    return !ranking->pruned ||
           compare_disputes(dispute, &g_array_index(ranking->kept, Dispute, limit - 1)) < 0;
}

static void add_choices(GArray *choices, const Panel *panel, uint32_t index) {
    const Reader *reader = &panel->readers[index];
    Choice choice = {panel->coders.ids[index], NO_ID};
    if (reader->held == 0)
        g_array_append_val(choices, choice);
    for (uint32_t bit = 0; (bit = panel_next_bit(panel, reader, NULL, bit)) != NO_ID; bit++) {
        choice.code = panel->codes[bit];
        g_array_append_val(choices, choice);
    }
}

/* Keeps a dispute with the codes that its parties now hold; with no list of parties, every reader's. */
static void keep(Ranking *ranking, const Panel *panel, Dispute dispute, const size_t *parties, size_t mark) {
    GArray *choices = g_array_set_size(ranking->choices, 0);
    for (uint32_t reader = 0; reader < panel->coders.count; reader++)
        if (!parties || parties[reader] == mark)
            add_choices(choices, panel, reader);
    dispute.choice_count = choices->len;
    dispute.choices = g_memdup2(choices->data, choices->len * sizeof(Choice));
    g_array_append_val(ranking->kept, dispute);
}

/* Disputes come in order of their ends, so those that a new one overlaps are the last in the list. */
static void fold_in(GArray *folds, Dispute dispute) {
    Fold fold = {dispute, dispute.weight};
    guint apart = folds->len;
    for (; apart > 0; apart--) {
        Fold *earlier = &g_array_index(folds, Fold, apart - 1);
        if (earlier->dispute.range.end <= dispute.range.start)
            break;
        if (earlier->own_weight >= dispute.weight) {
            earlier->dispute.weight += dispute.weight;
            return;
        }
        fold.dispute.weight += earlier->dispute.weight;
    }
    g_array_set_size(folds, apart + 1);
    g_array_index(folds, Fold, apart) = fold;
}

void ranking_offer(Ranking *ranking, const Panel *panel, Dispute dispute, const size_t *parties,
                   size_t mark) {
    if (ranking->listing.kind != DISPUTE_KINDS && ranking->listing.kind != dispute.kind)
        return;
    ranking->offered++;
    if (ranking->listing.folded)
        fold_in(ranking->folds, dispute);
    else if (admit(ranking, &dispute))
        keep(ranking, panel, dispute, parties, mark);
}

void ranking_close_panel(Ranking *ranking, Panel *panel) {
    panel_rewind(panel);
    for (guint i = 0; i < ranking->folds->len; i++) {
        Dispute dispute = g_array_index(ranking->folds, Fold, i).dispute;
        if (!admit(ranking, &dispute))
            continue;
        int64_t middle = dispute.range.start + range_size(dispute.range) / 2;
        while (panel->cursor <= middle)
            panel_advance(panel);
        keep(ranking, panel, dispute, NULL, 0);
    }
    ranking->folded += ranking->folds->len;
    g_array_set_size(ranking->folds, 0);
}

void ranking_finish(Ranking *ranking, Explanation *explanation) {
    prune(ranking);
    explanation->disputes = ranking->kept;
    explanation->dispute_count = ranking->offered;
    explanation->folded_count = ranking->folded;
    g_array_unref(ranking->folds);
    g_array_unref(ranking->choices);
    g_free(ranking);
}
