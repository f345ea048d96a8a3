/* Runs coefficients on a panel, giving each the items that it is defined on. */
#ifndef COINCIDE_RATINGS_MEASURE_H
#define COINCIDE_RATINGS_MEASURE_H

#include "ratings/coefficients.h"
#include "ratings/panel.h"

/* What a group of coders rated. */
typedef struct {
    uint32_t coders; /* with a rating; where they are unknown, the most ratings on one item */
    double items, ratings;
    double single, complete; /* items with one rating, and with one from every coder */
    uint32_t commonest;      /* the value most used, or NO_ID */
    double prevalence;       /* its share of the ratings */
} Census;

typedef struct {
    const Panel *panel;
    const Group *groups;
    size_t group_count;
    const Request *requests;
    size_t request_count;
    bool usual_interval; /* nobody asked for the closed forms, so they yield to the jackknife where it is
                            better */
    Census *censuses;    /* filled in, by group */
    Outcome *outcomes;   /* filled in, by group and then by request */
} Job;

Census measure_census(const Panel *panel, const Items *items);

void measure_run(Job *job);

#endif
