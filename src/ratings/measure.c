#include "ratings/measure.h"

#include "base/work.h"
#include "ratings/margin.h"

/* The items as one coefficient or another needs them. Where it does not matter who gave which rating,
 * forgetting that leaves far fewer kinds. */
typedef enum { VIEW_POOLED, VIEW_POOLED_PAIRED, VIEW_PAIRED, VIEW_COMPLETE, VIEWS } View;

typedef struct {
    size_t fewest; /* ratings on an item */
    bool pooled;
} Filter;

typedef struct {
    const Items *all;
    const Census *census;
    Items *made[VIEWS];
} Views;

static size_t filter_item(Pattern pattern, Rating *rewritten, const void *data) {
    const Filter *filter = data;
    if (pattern.count < filter->fewest)
        return 0;
    for (size_t i = 0; i < pattern.count; i++)
        rewritten[i] = (Rating){filter->pooled ? 0 : pattern.ratings[i].coder, pattern.ratings[i].value};
    return pattern.count;
}

static const Items *view_of(Views *views, View view) {
    const Census *census = views->census;
    if ((view == VIEW_PAIRED && census->single == 0) ||
        (view == VIEW_COMPLETE && census->complete == census->items))
        return views->all;
    if (view == VIEW_POOLED_PAIRED && census->single == 0)
        view = VIEW_POOLED;
    Filter filters[VIEWS] = {[VIEW_POOLED] = {1, true},
                             [VIEW_POOLED_PAIRED] = {2, true},
                             [VIEW_PAIRED] = {2, false},
                             [VIEW_COMPLETE] = {census->coders, false}};
    if (!views->made[view])
        views->made[view] = items_rewrite(views->all, filter_item, &filters[view]);
    return views->made[view];
}

static uint32_t count_coders(const Panel *panel, const Items *items) {
    if (panel->anonymous)
        return items->widest;
    g_autofree bool *seen = g_new0(bool, panel->coders);
    uint32_t coders = 0;
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        for (size_t i = 0; i < pattern.count; i++) {
            coders += !seen[pattern.ratings[i].coder];
            seen[pattern.ratings[i].coder] = true;
        }
    }
    return coders;
}

Census measure_census(const Panel *panel, const Items *items) {
    g_auto(Margin) margin = margin_count(items, items_copies(items), COUNT_RATINGS, panel->scale->count);
    Census census = {count_coders(panel, items), items->count, margin.total, .commonest = NO_ID};
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        size_t ratings = items_pattern(items, kind).count;
        census.single += ratings == 1 ? items_copies(items)[kind] : 0;
        census.complete += ratings == census.coders ? items_copies(items)[kind] : 0;
    }
    for (uint32_t value = 0; value < margin.values; value++) {
        if (margin.tallies[value].amount / margin.total > census.prevalence) {
            census.prevalence = margin.tallies[value].amount / margin.total;
            census.commonest = value;
        }
    }
    return census;
}

static Result compare_with_chance(Views *views, const Request *request) {
    /* With more values than items, as in continuous data, hardly two items are alike even when pooled. */
    bool pooling_pays = request->distance.values <= items_kinds(views->all);
    switch (request->coefficient) {
    case COEFFICIENT_ALPHA:
        return alpha_measure(view_of(views, pooling_pays ? VIEW_POOLED_PAIRED : VIEW_PAIRED), request);
    case COEFFICIENT_COHEN:
        return kappa_measure(view_of(views, VIEW_PAIRED), request);
    case COEFFICIENT_CONGER:
        return kappa_measure(views->all, request);
    default:
        return kappa_measure(view_of(views, VIEW_POOLED), request);
    }
}

static Outcome measure_one(const Job *job, Views *views, Request request) {
    const Census *census = views->census;
    bool needs_complete = request.coefficient >= COEFFICIENT_KENDALL;
    if (census->single == census->items || (needs_complete && census->complete == 0))
        return (Outcome){result_without_value(STATUS_NO_OVERLAP), NAN};
    if (request.coefficient == COEFFICIENT_KENDALL)
        return kendall_measure(view_of(views, VIEW_COMPLETE), &request);
    if (needs_complete)
        return icc_measure(view_of(views, VIEW_COMPLETE), &request);

    /* Items with a single rating inflate Gwet's standard error. */
    if (job->usual_interval && census->single > 0)
        request.uncertainty.options.method = INTERVAL_JACKKNIFE;
    Outcome outcome = {compare_with_chance(views, &request), NAN};
    if (request.test && outcome.result.status == STATUS_OK)
        outcome.p = permutation_test(view_of(views, VIEW_PAIRED), job->panel->anonymous, &request);
    return outcome;
}

static void measure_group(size_t index, void *data) {
    const Job *job = data;
    Group group = job->groups[index];
    bool whole = group.first == NO_ID && group.without == NO_ID;
    g_autoptr(Items) narrowed = whole ? NULL : panel_narrow(job->panel, group);
    Views views = {.all = whole ? job->panel->items : narrowed, .census = &job->censuses[index]};
    job->censuses[index] = measure_census(job->panel, views.all);
    for (size_t i = 0; i < job->request_count && !work_is_stopped(); i++)
        job->outcomes[index * job->request_count + i] = measure_one(job, &views, job->requests[i]);
    for (View view = 0; view < VIEWS; view++)
        items_free(views.made[view]);
}

void measure_run(Job *job) {
    /* A lone group leaves the processors to its own resamples. */
    if (job->group_count == 1) {
        measure_group(0, job);
        return;
    }
    size_t ratings = items_rating_count(job->panel->items);
    work_run(job->group_count, 10.0 * job->group_count * job->request_count * ratings, measure_group, job);
}
