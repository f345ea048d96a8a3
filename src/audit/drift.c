/* The spread among documents is taken from the earlier ones alone, so that a fall in some of the new ones
 * cannot excuse itself. A young study has few, so it starts from that of some imagined, typical documents. */
#include "audit/drift.h"

#include "infer/distributions.h"

#include <math.h>

#define IMAGINED_DOCUMENTS 8.0
#define TYPICAL_CORRELATION 0.03  /* between two misses in one document */
#define TYPICAL_APART_SPREAD 0.75 /* that of three coders who err independently; more coders have less */
#define IMAGINED_APART_WEIGHT 4.0 /* of a past in which the coder did as well as the rest */

/* Under this many surplus misses the t test is too bold: chance gives four errors in a row to one of three
 * coders once in 81 times. */
#define FEWEST_APART 4.5

static double freedom(const Ratio *before) {
    return MAX(0, before->documents - 1) + IMAGINED_DOCUMENTS;
}

/* The weighted squares of the documents' ratios around their pooled one. */
static double scatter(const Ratio *ratio) {
    return ratio->weight > 0 ? MAX(0, ratio->squares - ratio->sum * ratio->sum / ratio->weight) : 0;
}

static double deviance_term(double observed, double expected) {
    return observed > 0 && expected > 0 ? 2 * observed * log(observed / expected) : 0;
}

static double deviance(const Ratio *missed, double rate) {
    return deviance_term(missed->sum, missed->weight * rate) +
           deviance_term(missed->weight - missed->sum, missed->weight * (1 - rate));
}

/* An analysis of deviance for two quasi-binomial rates, with Pearson's dispersion. */
double drift_chance_of_fall(const Ratio *before, const Ratio *now) {
    double old_rate = before->sum / before->weight, variance = old_rate * (1 - old_rate);
    if (!(now->sum / now->weight > old_rate))
        return 1;
    double pearson = variance > 1e-9 ? scatter(before) / variance : before->documents - 1;
    double typical = 1 + TYPICAL_CORRELATION * (now->weight / now->documents - 1);
    double dispersion = (pearson + IMAGINED_DOCUMENTS * typical) / freedom(before);
    double rate = (before->sum + now->sum) / (before->weight + now->weight);
    double statistic = MAX(0, deviance(before, rate) + deviance(now, rate)) / dispersion;
    return distribution_f_tail(statistic, 1, freedom(before)) / 2;
}

/* A t test on the difference between two one-step log odds ratios, each stratified by document. */
double drift_chance_of_parting(const Ratio *before, const Ratio *now) {
    double old_weight = before->weight + IMAGINED_APART_WEIGHT;
    double change = now->sum / now->weight - before->sum / old_weight;
    if (!(change > 0) || now->sum < FEWEST_APART)
        return 1;
    double dispersion = (scatter(before) + IMAGINED_DOCUMENTS * TYPICAL_APART_SPREAD) / freedom(before);
    double variance = dispersion * (1 / now->weight + 1 / old_weight);
    return distribution_f_tail(change * change / variance, 1, freedom(before)) / 2;
}
