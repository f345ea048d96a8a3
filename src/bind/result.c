#include "bind/result.h"

static const char *const STATUSES[] = {
    [STATUS_OK] = "ok",
    [STATUS_NO_OVERLAP] = "no-overlap",
    [STATUS_UNUSED] = "unused",
    [STATUS_UNKNOWN_LENGTH] = "unknown-length",
    [STATUS_NOT_EXCLUSIVE] = "not-exclusive",
    [STATUS_NO_SHARED_TEXT] = "no-shared-text",
    [STATUS_NO_VARIATION] = "no-variation",
};

static const char *const METHODS[] = {
    [INTERVAL_NONE] = "none",
    [INTERVAL_JACKKNIFE] = "jackknife",
    [INTERVAL_BOOTSTRAP] = "bootstrap",
    [INTERVAL_ANALYTIC] = "analytic",
    NULL,
};

static const char *const OUTCOMES[] = {
    [INTERVAL_FOUND] = "found",
    [INTERVAL_ONE_BLOCK] = "one-block",
    [INTERVAL_NO_SPREAD] = "no-spread",
    [INTERVAL_UNDEFINED_REPLICATE] = "undefined-replicate",
    [INTERVAL_OUT_OF_RANGE] = "out-of-range",
};

enum { FIELDS_IN_A_ROW = 16, FEWEST_RESAMPLES = 100, MOST_RESAMPLES = 10000000 };

static void set_count(lua_State *L, const char *key, double count) {
    if (isfinite(count))
        bind_set_integer(L, key, llround(count));
}

static void set_interval(lua_State *L, const Interval *interval) {
    bind_set_number(L, "se", interval->se);
    bind_set_number(L, "low", interval->low);
    bind_set_number(L, "high", interval->high);
    bind_set_string(L, "interval_method", METHODS[interval->method]);
    bind_set_string(L, "interval_outcome", OUTCOMES[interval->outcome]);
    set_count(L, "blocks", interval->blocks);
}

void bind_push_result(lua_State *L, const Result *result) {
    lua_createtable(L, 0, FIELDS_IN_A_ROW);
    bind_set_string(L, "status", STATUSES[result->status]);
    bind_set_number(L, "Po", result->Po);
    bind_set_number(L, "Pe", result->Pe);
    bind_set_number(L, "Do", result->Do);
    bind_set_number(L, "De", result->De);
    set_count(L, "n", result->n);
    if (result->status != STATUS_OK)
        return;
    bind_set_number(L, "value", result->value);
    if (result->interval.outcome != INTERVAL_NOT_ASKED)
        set_interval(L, &result->interval);
}

IntervalOptions bind_interval_options(lua_State *L, int table, IntervalMethod fallback) {
    IntervalOptions options = {
        .method = bind_choice_field(L, table, "interval", METHODS, fallback),
        .confidence = bind_number_field(L, table, "confidence", 0.95),
        .resamples = bind_integer_field(L, table, "resamples", 2000),
        .seed = bind_integer_field(L, table, "seed", 1),
    };
    if (options.confidence <= 0 || options.confidence >= 1)
        bind_fail(L, "confidence must lie between 0 and 1");
    if (options.resamples < FEWEST_RESAMPLES || options.resamples > MOST_RESAMPLES)
        bind_fail(L, "resamples must be from %d to %d", FEWEST_RESAMPLES, MOST_RESAMPLES);
    return options;
}
