/* Finds where one coder put two codes of an exclusive domain on one position. */
#include "model/project.h"

/* Of one coder's segments so far in one domain: the one that reaches furthest, and the one that does so
 * among those of any other code. Whatever overlaps a different code overlaps one of these. */
typedef struct {
    const Segment *furthest, *runner_up;
} Reach;

typedef struct {
    const Project *project;
    uint32_t *row_of_coder; /* in `reaches`, during one pass */
    GArray *reaches;        /* a row for each coder of the pass, a column for each domain */
    void (*visit)(const Segment *earlier, const Segment *later, void *data);
    void *data;
} Search;

static int64_t end_of(const Segment *segment) {
    return segment->start == segment->end ? INT64_MAX : segment->end;
}

static void extend(Reach *reach, const Segment *segment) {
    bool same_code = reach->furthest && reach->furthest->code == segment->code;
    if (!reach->furthest || end_of(segment) > end_of(reach->furthest)) {
        reach->runner_up = same_code ? reach->runner_up : reach->furthest;
        reach->furthest = segment;
    } else if (!same_code && (!reach->runner_up || end_of(segment) > end_of(reach->runner_up))) {
        reach->runner_up = segment;
    }
}

static void search_pass(Search *search, const Pass *pass) {
    const Project *project = search->project;
    uint32_t domains = names_count(project->domain_names);
    for (uint32_t row = 0; row < pass->coders.count; row++)
        search->row_of_coder[pass->coders.ids[row]] = row;
    g_array_set_size(search->reaches, MAX(search->reaches->len, pass->coders.count * domains));
    for (size_t i = 0; i < pass->segment_count; i++) {
        const Segment *segment = &pass->segments[i];
        uint32_t domain = project->codes[segment->code].domain;
        if (domain == NO_ID || !project->domains[domain].exclusive)
            continue;
        Reach *reach =
            &g_array_index(search->reaches, Reach, search->row_of_coder[segment->coder] * domains + domain);
        if (reach->furthest && reach->furthest < pass->segments)
            *reach = (Reach){0}; /* left from an earlier pass */
        const Segment *other =
            reach->furthest && reach->furthest->code == segment->code ? reach->runner_up : reach->furthest;
        if (other && end_of(other) > segment->start)
            search->visit(other, segment, search->data);
        extend(reach, segment);
    }
}

void project_overlaps(const Project *project,
                      void (*visit)(const Segment *earlier, const Segment *later, void *data), void *data) {
    g_autofree uint32_t *row_of_coder = g_new(uint32_t, names_count(project->coder_names));
    g_autoptr(GArray) reaches = g_array_new(FALSE, TRUE, sizeof(Reach));
    Search search = {project, row_of_coder, reaches, visit, data};
    for (uint32_t id = 0; id < names_count(project->document_names); id++)
        for (uint32_t pass = 0; pass < project->documents[id].pass_count; pass++)
            search_pass(&search, &project->documents[id].passes[pass]);
}
