#include "ratings/statistic.h"

#include "base/work.h"

/* Ratings read in all, to recompute a statistic without each block: a few hundredths of a second. */
#define AFFORDABLE_STEPS 2e6

typedef struct {
    const Statistic *statistic;
    GArray *documents; /* of Block; NULL where each kind of item is a block */
} Blocks;

static size_t count_blocks(const Blocks *blocks) {
    return blocks->documents ? blocks->documents->len : items_kinds(blocks->statistic->items);
}

static GArray *list_documents(const GArray *shares) {
    GArray *documents = g_array_new(false, false, sizeof(Block));
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = &g_array_index(shares, Share, i);
        if (i == 0 || share[-1].document != share->document)
            g_array_append_vals(documents, &(Block){share, 0}, 1);
        g_array_index(documents, Block, documents->len - 1).count++;
    }
    return documents;
}

static void add_block(double *weights, Block block, double times) {
    for (size_t i = 0; i < block.count; i++)
        weights[block.shares[i].kind] += times * block.shares[i].copies;
}

static double weigh_blocks(const void *data, const double *times) {
    const Blocks *blocks = data;
    const Statistic *statistic = blocks->statistic;
    if (!blocks->documents)
        return statistic->weighted(statistic->model, times);
    g_autofree double *weights = g_new0(double, items_kinds(statistic->items));
    for (guint i = 0; i < blocks->documents->len; i++)
        add_block(weights, g_array_index(blocks->documents, Block, i), times[i]);
    return statistic->weighted(statistic->model, weights);
}

static double recompute_without(const Statistic *statistic, Block block) {
    g_autofree double *weights =
        g_memdup2(items_copies(statistic->items), items_kinds(statistic->items) * sizeof *weights);
    add_block(weights, block, -1);
    return statistic->weighted(statistic->model, weights);
}

static void leave_out_each(const void *data, double *replicates) {
    const Blocks *blocks = data;
    const Statistic *statistic = blocks->statistic;
    size_t count = count_blocks(blocks);
    double steps = (double)count * items_rating_count(statistic->items);
    bool recompute = statistic->approximate && steps <= AFFORDABLE_STEPS;
    for (size_t i = 0; i < count && !work_is_stopped(); i++) {
        Share item = {.kind = i, .copies = 1};
        Block block = blocks->documents ? g_array_index(blocks->documents, Block, i) : (Block){&item, 1};
        replicates[i] =
            recompute ? recompute_without(statistic, block) : statistic->without(statistic->model, block);
    }
}

/* Fisher's z, which the logit is too for a correlation that has been mapped onto 0 to 1. */
static Transform unskewing(const Statistic *statistic) {
    return statistic->is_share ? TRANSFORM_LOGIT : TRANSFORM_ATANH;
}

/* Documents are few and their replicates skewed, so they take the transforms that coded segments do. */
static Interval interval_over_documents(const Statistic *statistic, double value,
                                        const IntervalOptions *options) {
    g_autoptr(GArray) documents = list_documents(statistic->items->shares);
    g_autofree double *once = g_new(double, documents->len);
    for (guint i = 0; i < documents->len; i++)
        once[i] = 1;
    Sample sample = {documents->len, once, weigh_blocks, leave_out_each, &(Blocks){statistic, documents}};
    return infer_interval(&sample, value, unskewing(statistic), options);
}

static Interval interval_from_influence(const Statistic *statistic, double value, double confidence) {
    const Items *items = statistic->items;
    g_autofree double *influence = g_new(double, items_kinds(items));
    for (size_t kind = 0; kind < items_kinds(items); kind++)
        influence[kind] = statistic->influence(statistic->model, kind);
    double squares = infer_scatter(influence, items_copies(items), items_kinds(items));
    double se = sqrt(squares / (items->count - 1) / items->count);
    return infer_from_error(INTERVAL_ANALYTIC, value, se, items->count, TRANSFORM_NONE, confidence);
}

static Interval interval_over_items(const Statistic *statistic, double value,
                                    const IntervalOptions *options) {
    const Items *items = statistic->items;
    if (options->method == INTERVAL_ANALYTIC && statistic->influence)
        return interval_from_influence(statistic, value, options->confidence);
    Sample sample = {items_kinds(items), items_copies(items), weigh_blocks, leave_out_each,
                     &(Blocks){statistic, NULL}};
    return infer_interval(&sample, value, statistic->of_ranks ? unskewing(statistic) : TRANSFORM_NONE,
                          options);
}

Interval statistic_interval(const Statistic *statistic, double value, const Uncertainty *uncertainty) {
    Interval interval = (uncertainty->by_document ? interval_over_documents : interval_over_items)(
        statistic, value, &uncertainty->options);
    if (statistic->is_share && interval.low < 0)
        interval.low = 0;
    return interval;
}
