#include "spans/analysis.h"

#include "base/work.h"
#include "spans/sweep.h"

enum { FEWEST_DOCUMENTS = 5 };

/* Each sweep has a number. The project's come first, being the longest; then the domains', then the codes'.
 */
enum { JOB_ALL, JOB_DOMAIN_CODES, JOB_DOMAINS, JOB_POOLED, JOB_FIRST_DOMAIN };

typedef struct {
    const Study *study;
    const MeasureOptions *options;
    const Scopes *scopes;
    const Pairs *pairs;
    uint32_t first_code_job;
    Request *requests;
    Buckets by_job;
    uint32_t *asked; /* the jobs that have a request and a span */
} Analysis;

BlockKind analysis_blocks(const Study *study) {
    if (study->sheet_count >= FEWEST_DOCUMENTS || study->unit == UNIT_DOCUMENT)
        return BLOCKS_DOCUMENTS;
    return study->unit == UNIT_EXCERPT ? BLOCKS_EXCERPTS : BLOCKS_PASSAGES;
}

static uint32_t job_of_project(const Analysis *analysis, SweepKind sweep) {
    bool all_in_domains = scope_of_domain_codes(analysis->scopes).count == analysis->study->span_count;
    if (sweep == SWEEP_DOMAIN_CODES && !all_in_domains)
        return JOB_DOMAIN_CODES;
    return sweep == SWEEP_DOMAINS ? JOB_DOMAINS : sweep == SWEEP_POOLED ? JOB_POOLED : JOB_ALL;
}

static uint32_t job_of(const Analysis *analysis, const Request *request) {
    if (request->scope == SCOPE_PROJECT)
        return job_of_project(analysis, request->measure->sweep);
    if (request->scope == SCOPE_DOMAIN)
        return JOB_FIRST_DOMAIN + request->id;
    uint32_t domain = analysis->study->project->codes[request->id].domain;
    if (request->measure->sweep == SWEEP_PARENT && domain != NO_ID)
        return JOB_FIRST_DOMAIN + domain;
    return analysis->first_code_job + request->id;
}

static Scope scope_of_job(const Analysis *analysis, uint32_t job) {
    if (job >= analysis->first_code_job)
        return scope_of_code(analysis->scopes, job - analysis->first_code_job);
    if (job >= JOB_FIRST_DOMAIN)
        return scope_of_domain(analysis->scopes, job - JOB_FIRST_DOMAIN);
    if (job == JOB_DOMAIN_CODES)
        return scope_of_domain_codes(analysis->scopes);
    return job == JOB_DOMAINS ? scope_of_domains(analysis->scopes) : scope_of_all(analysis->scopes);
}

static bool sweep_if_used(Ledger *ledger, Scope scope) {
    if (scope.count > 0)
        sweep_scope(ledger, &scope, NULL);
    return scope.count > 0;
}

/* Returns how many were used. */
static size_t sweep_domains_and_loose_codes(const Analysis *analysis, Ledger *ledger) {
    const Project *project = analysis->study->project;
    size_t used = 0;
    for (uint32_t domain = 0; domain < names_count(project->domain_names); domain++)
        used += sweep_if_used(ledger, scope_of_domain(analysis->scopes, domain));
    for (uint32_t code = 0; code < names_count(project->code_names); code++)
        if (project->codes[code].domain == NO_ID)
            used += sweep_if_used(ledger, scope_of_code(analysis->scopes, code));
    return used;
}

static Ledger fill_ledger(const Analysis *analysis, uint32_t job, const Scope *scope, Wants wants) {
    const Study *study = analysis->study;
    bool undivided = analysis->options->interval.method == INTERVAL_NONE;
    Blocks blocks = blocks_new(study, scope, undivided ? BLOCKS_DOCUMENTS : analysis_blocks(study));
    Ledger ledger = ledger_new(study, analysis->options->variant, blocks, scope->label_count, wants);
    ledger_close(&ledger, job == JOB_POOLED ? sweep_domains_and_loose_codes(analysis, &ledger)
                                            : sweep_if_used(&ledger, *scope));
    return ledger;
}

static IdList chosen_codes(const Analysis *analysis, const Request *request) {
    const Study *study = analysis->study;
    IdList within = {(uint32_t *)&request->id, 1};
    if (request->scope == SCOPE_DOMAIN)
        within = study->project->domains[request->id].codes;
    else if (request->scope == SCOPE_PROJECT)
        within = (IdList){NULL, names_count(study->project->code_names)};
    IdList chosen = {g_new(uint32_t, within.count), 0};
    for (uint32_t i = 0; i < within.count; i++) {
        uint32_t code = within.ids ? within.ids[i] : i;
        if (study->code_chosen[code])
            chosen.ids[chosen.count++] = code;
    }
    return chosen;
}

/* The status of a row whose scope has no span. */
static Status status_without_spans(const Study *study, const Measure *measure) {
    bool overlap = (measure->needs_all_coders ? study->complete_count : study->sheet_count) > 0;
    return overlap ? STATUS_UNUSED : STATUS_NO_OVERLAP;
}

static Status status_before_formula(const Analysis *analysis, const Request *request, const Ledger *ledger) {
    const Study *study = analysis->study;
    if (status_without_spans(study, request->measure) == STATUS_NO_OVERLAP)
        return STATUS_NO_OVERLAP;
    if (request->scope == SCOPE_CODE && scope_of_code(analysis->scopes, request->id).count == 0)
        return STATUS_UNUSED;
    if (study->unplaced || (request->measure->needs_size && study->unsized_count > 0))
        return STATUS_UNKNOWN_LENGTH;
    return request->measure->needs_exclusive && ledger->overlapping ? STATUS_NOT_EXCLUSIVE : STATUS_OK;
}

static Answer answer(const Analysis *analysis, const Request *request, const Scope *scope,
                     const Ledger *ledger) {
    Status status = status_before_formula(analysis, request, ledger);
    if (status != STATUS_OK)
        return answer_of(result_without_value(status), status <= STATUS_UNUSED ? 0 : NAN);
    Question question = {
        analysis->options, analysis->scopes, analysis->pairs, ledger, chosen_codes(analysis, request), 0};
    if (request->scope == SCOPE_CODE && scope->labels)
        question.label = scope->labels[request->id];
    Answer found = request->measure->compute(&question);
    g_free(question.codes.ids);
    return found;
}

static void run_job(size_t number, void *data) {
    const Analysis *analysis = data;
    uint32_t job = analysis->asked[number];
    const uint32_t *first = &analysis->by_job.order[analysis->by_job.first[job]];
    const uint32_t *end = &analysis->by_job.order[analysis->by_job.first[job + 1]];
    Scope scope = scope_of_job(analysis, job);
    Wants wants = 0;
    for (const uint32_t *index = first; index < end; index++)
        wants |= analysis->requests[*index].measure->wants;
    Ledger ledger = fill_ledger(analysis, job, &scope, wants);
    for (const uint32_t *index = first; index < end && !work_is_stopped(); index++)
        analysis->requests[*index].answer = answer(analysis, &analysis->requests[*index], &scope, &ledger);
    ledger_clear(&ledger);
}

static double cost_of(const Study *study, const MeasureOptions *options, size_t requests) {
    double resamples =
        options->interval.method == INTERVAL_BOOTSTRAP ? (double)options->interval.resamples : 0;
    return (double)study->span_count * 10 + (double)requests * resamples;
}

void analysis_run(const Study *study, const MeasureOptions *options, Request *requests, size_t count) {
    g_autoptr(Scopes) scopes = scopes_new(study);
    g_autoptr(Pairs) pairs = NULL;
    g_autofree uint32_t *jobs = g_new(uint32_t, count);
    Analysis analysis = {.study = study,
                         .options = options,
                         .scopes = scopes,
                         .requests = requests,
                         .first_code_job = JOB_FIRST_DOMAIN + names_count(study->project->domain_names)};
    for (size_t i = 0; i < count; i++) {
        jobs[i] = job_of(&analysis, &requests[i]);
        requests[i].answer =
            answer_of(result_without_value(status_without_spans(study, requests[i].measure)), 0);
        if (!pairs && requests[i].measure->wants & WANT_COVERS)
            analysis.pairs = pairs = pairs_new(study);
    }
    uint32_t job_count = analysis.first_code_job + names_count(study->project->code_names);
    analysis.by_job = buckets_new(jobs, sizeof *jobs, count, NULL, job_count);
    size_t asked_count = 0;
    g_autofree uint32_t *asked = analysis.asked = g_new(uint32_t, count);
    for (uint32_t job = 0; job < job_count; job++)
        if (analysis.by_job.first[job] < analysis.by_job.first[job + 1] &&
            scope_of_job(&analysis, job).count > 0)
            asked[asked_count++] = job;
    work_run(asked_count, cost_of(study, options, count), run_job, &analysis);
    buckets_clear(&analysis.by_job);
}
