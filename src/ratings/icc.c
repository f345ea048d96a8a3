/* Shrout and Fleiss's (1979) six intraclass correlations, with their F intervals and tests. */
#include "infer/distributions.h"
#include "ratings/anova.h"
#include "ratings/coefficients.h"

typedef struct {
    const Request *request;
    const Anova *anova;
} Icc;

/* Mean squares, as one model sees them. */
typedef struct {
    double items, coders; /* how many */
    double between, error, error_freedom;
    double bias; /* the variance among the coders' means, where the model counts it apart from the error */
} Model;

static Model model_of(Squares squares, Coefficient coefficient) {
    double n = squares.items, k = squares.coders;
    Model model = {n, k, squares.between_items / (n - 1), 0, (n - 1) * (k - 1), 0};
    if (coefficient == COEFFICIENT_ICC_ONE_WAY) {
        model.error_freedom = n * (k - 1);
        squares.residual += squares.between_coders;
    }
    model.error = squares.residual / model.error_freedom;
    if (coefficient == COEFFICIENT_ICC_AGREEMENT)
        model.bias = (squares.between_coders / (k - 1) - model.error) / n;
    return model;
}

/* The correlation if the mean square between items were `between`. The F limits are this too, with that mean
 * square divided and multiplied by a quantile. */
static double correlation(const Model *model, double between, bool of_mean) {
    double k = model->coders;
    double total = between + (of_mean ? model->bias : (k - 1) * model->error + k * model->bias);
    bool defined = model->items >= 2 && statistic_remainder(total, between + model->error) > 0;
    return defined ? (between - model->error) / total : NAN;
}

static double value_of(Squares squares, const Request *request) {
    Model model = model_of(squares, request->coefficient);
    return correlation(&model, model.between, request->of_mean);
}

static Anova fit_numbers(const Items *items, const double *weights, const Request *request) {
    const Rating *ratings = items_ratings(items);
    size_t count = items_rating_count(items);
    double *scores = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        scores[i] = request->distance.numbers[ratings[i].value];
    return anova_fit(items, scores, weights);
}

static double weighted(const void *model, const double *weights) {
    const Icc *icc = model;
    g_auto(Anova) anova = fit_numbers(icc->anova->items, weights, icc->request);
    return value_of(anova.whole, icc->request);
}

static double without(const void *model, Block block) {
    const Icc *icc = model;
    return value_of(anova_without(icc->anova, block), icc->request);
}

/* Satterthwaite's degrees of freedom for the blend of the coders' and the residual mean squares. */
static double blended_freedom(const Model *model) {
    double n = model->items, k = model->coders, single = correlation(model, model->between, false);
    double of_coders = k * single * (n * model->bias + model->error);
    double of_error = (n * (1 + (k - 1) * single) - k * single) * model->error;
    double share = of_coders / (of_coders + of_error);
    return 1 / (share * share / (k - 1) + (1 - share) * (1 - share) / model->error_freedom);
}

static Interval f_interval(const Model *model, const Request *request) {
    if (model->between == 0 || (model->error == 0 && model->bias == 0))
        return interval_absent(model->error == 0 ? INTERVAL_NO_SPREAD : INTERVAL_OUT_OF_RANGE,
                               INTERVAL_ANALYTIC, model->items);
    bool blended = request->coefficient == COEFFICIENT_ICC_AGREEMENT;
    double freedom = blended ? blended_freedom(model) : model->error_freedom;
    double p = (1 + request->uncertainty.options.confidence) / 2;
    double least = model->between / distribution_f_quantile(p, model->items - 1, freedom);
    double most = model->between * distribution_f_quantile(p, freedom, model->items - 1);
    double low = correlation(model, least, request->of_mean),
           high = correlation(model, most, request->of_mean);
    if (isnan(low) || isnan(high))
        return interval_absent(INTERVAL_OUT_OF_RANGE, INTERVAL_ANALYTIC, model->items);
    return infer_from_limits(INTERVAL_ANALYTIC, NAN, low, high, model->items);
}

Outcome icc_measure(const Items *items, const Request *request) {
    g_auto(Anova) anova = fit_numbers(items, items_copies(items), request);
    Model model = model_of(anova.whole, request->coefficient);
    double value = value_of(anova.whole, request);
    Outcome outcome = {result_without_value(isnan(value) ? STATUS_NO_VARIATION : STATUS_OK), NAN};
    outcome.result.n = items->count;
    if (isnan(value))
        return outcome;
    const Uncertainty *uncertainty = &request->uncertainty;
    Statistic statistic = {items, &(Icc){request, &anova}, weighted, .without = without};
    outcome.result.value = value;
    outcome.result.interval = uncertainty->options.method == INTERVAL_ANALYTIC && !uncertainty->by_document
                                  ? f_interval(&model, request)
                                  : statistic_interval(&statistic, value, uncertainty);
    if (request->test)
        outcome.p = distribution_f_tail(model.between / model.error, model.items - 1, model.error_freedom);
    return outcome;
}
